#include "cli/show.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <filesystem>

#include "freki/error.hpp"
#include "graph/structure.hpp"
#include "graph/text.hpp"
#include "table/exhibits.hpp"
#include "table/result_json.hpp"
#include "view/figures.hpp"

namespace freki::cli {
namespace {

enum class Medium : std::uint8_t { page, svg, tikz };

Medium choose_medium(const Arguments& arguments) {
  const std::string extension =
      absl::AsciiStrToLower(std::filesystem::path(arguments.output).extension().string());
  if (extension == ".svg") return Medium::svg;
  if (extension == ".tex") return Medium::tikz;
  if (extension != ".html" && extension != ".htm") {
    throw InputError(fmt::format("{}: the name must end in .html, .svg or .tex", arguments.output));
  }
  if (arguments.range) throw InputError("--rounds is for .svg and .tex; the page has all rounds");
  return Medium::page;
}

void draw_rounds(view::Canvas& canvas, const view::Exhibit& exhibit, const Arguments& arguments,
                 Console& console) {
  const Range wanted = arguments.range.value_or(Range());
  const std::size_t end = exhibit.story.size() - 1;
  if (wanted.least > end) throw InputError(fmt::format("--rounds: the chase ends at {}", end));
  const std::size_t last = std::min(end, wanted.most);
  const std::size_t fitting = wanted.least + view::most_panels(exhibit.graph) - 1;
  if (fitting < last) {
    console.tell(fmt::format("the figure ends at {} of {}; --rounds picks others", fitting, end));
  }
  draw_strip(canvas, exhibit, wanted.least, std::min(last, fitting));
}

void draw_tradeoff(view::Canvas& canvas, std::vector<view::Exhibit> exhibits) {
  for (const view::Exhibit& each : exhibits) {
    const view::Exhibit& first = exhibits.front();
    if (each.round != first.round || each.pursuer != first.pursuer ||
        !is_same_graph(each.graph, first.graph)) {
      throw InputError("a figure shows one result or one tradeoff; .html takes several graphs");
    }
  }
  std::erase_if(exhibits, [](const view::Exhibit& each) { return !each.rounds; });
  if (exhibits.empty()) throw InputError("none of the results has a strategy that wins");
  std::ranges::sort(exhibits, {}, &view::Exhibit::team);
  draw_chart(canvas, exhibits);
}

void present(io::Input& input, Destination& destination, const Arguments& arguments,
             Console& console) {
  const Medium medium = choose_medium(arguments);
  std::vector<view::Exhibit> exhibits = table::read_exhibits(input);
  io::Output& output = destination.output();
  const auto canvas = medium == Medium::svg ? view::svg_canvas(output) : view::tikz_canvas(output);
  if (medium == Medium::page) {
    write_page(output, exhibits);
  } else if (exhibits.size() == 1) {
    draw_rounds(*canvas, exhibits.front(), arguments, console);
  } else if (arguments.range) {
    throw InputError("--rounds is for one result, and several make a chart");
  } else {
    draw_tradeoff(*canvas, std::move(exhibits));
  }
  destination.finish();
}

}  // namespace

Exit show(const Arguments& arguments, Console& console) {
  choose_medium(arguments);
  io::Input input = console.open(arguments.source);
  Destination destination(console, arguments.output);
  present(input, destination, arguments, console);
  return Exit::answered;
}

Showing::Showing(const Arguments& arguments, Console& console)
    : arguments_(arguments), console_(console) {
  if (arguments.output == "-") return;
  choose_medium(arguments);
  destination_.emplace(console, arguments.output);
}

void Showing::check(const Question& question) const {
  if (destination_) view::require_drawable(question.graph);
}

void Showing::add(const Question& question, const table::Answer& answer) {
  if (!destination_) return;
  io::Output output([&](std::string_view text) { results_ += text; });
  table::write_result(output, question.game, question.graph, question.rules, answer,
                      question.positions);
  output.flush();
}

void Showing::finish() {
  if (!destination_) return;
  if (results_.empty()) throw InputError("the input holds no graph, so there is nothing to show");
  io::Input input(arguments_.output, io::text_source(results_));
  present(input, *destination_, arguments_, console_);
}

}  // namespace freki::cli
