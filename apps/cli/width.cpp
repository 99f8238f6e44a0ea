// The three graph parameters that the games define, by their own names.

#include "cli/width.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "api/result_json.hpp"
#include "ask/widths.hpp"
#include "cli/questions.hpp"
#include "formats/contest.hpp"
#include "formats/numbered_graph.hpp"
#include "report/csv.hpp"
#include "report/words.hpp"

namespace freki::cli {
namespace {

using Kinds = std::vector<api::WidthKind>;

Kinds choose_kinds(const Arguments& arguments) {
  std::vector<std::string_view> names = arguments.widths;
  if (names.empty() && boost::iends_with(arguments.output, ".td")) names = {"treewidth"};
  if (names.empty() && boost::iends_with(arguments.output, ".tree")) names = {"treedepth"};
  Kinds chosen;
  std::ranges::copy_if(api::width_kinds, std::back_inserter(chosen),
                       [&](const api::WidthKind& kind) {
                         return names.empty() || std::ranges::count(names, kind.name) > 0;
                       });
  if (arguments.output != "-" && chosen.size() > 1)
    throw InputError("-o takes one decomposition; pass --treewidth, --pathwidth or --treedepth");
  if (boost::iends_with(arguments.output, chosen.front().counts_rounds ? ".td" : ".tree"))
    throw InputError("a .tree file is for the treedepth, and a .td file for the other two");
  return chosen;
}

/// PACE's formats number the vertices from 1. A .td may say in comments which is which, but a .tree
/// has no comments.
void explain_numbers(io::Output& file, const Graph& graph, const api::WidthKind& kind,
                     Console& console) {
  if (io::is_numbered_from(graph.labels(), 1)) return;
  if (kind.counts_rounds) {
    console.note(
        "a .tree has no labels, so the vertices are numbered from 1 in their order, as by graph "
        "--to gr");
    return;
  }
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex)
    file.print("c {} is {}\n", vertex + 1, report::name_of(graph, vertex));
}

void describe_width(io::Output& output, const Graph& graph, const api::WidthKind& kind,
                    const Width& width) {
  const Outcome& outcome = width.answer.outcome;
  const auto [lower, upper] = width.bounds;
  if (lower == upper) {
    output.print("{} {}\n", kind.name, upper);
  } else {
    output.print("{} from {} to {}. {}.\n", kind.name, lower, upper,
                 report::cause_of(outcome.limit.value_or(Limit::size)));
  }
  if (!outcome.proof) return;
  if (lower == upper) report::describe_limit(output, outcome);
  report::describe_proof(output, api::game_of(width.rules), graph, *outcome.proof,
                         !kind.counts_rounds, "  ");
}

/// An open width has no cell of its own.
report::Columns columns_of(const std::string& name, const Graph& graph, const Kinds& kinds,
                           std::span<const Width> widths) {
  report::Columns columns{{"graph", name},
                          {"vertices", std::to_string(graph.vertex_count())},
                          {"edges", std::to_string(graph.edge_count())}};
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    const auto [lower, upper] = widths[index].bounds;
    columns.emplace_back(kinds[index].name, lower == upper ? std::to_string(upper) : "");
    columns.emplace_back(fmt::format("{}_lower", kinds[index].name), std::to_string(lower));
    columns.emplace_back(fmt::format("{}_upper", kinds[index].name), std::to_string(upper));
  }
  return columns;
}

/// All but the first of the columns hold numbers.
void write_as_json(io::Output& output, const report::Columns& columns) {
  output.write(R"({"graph":)");
  io::JsonWriter(output, Labels()).text(columns[0].second);
  for (const auto& [title, cell] : std::span(columns).subspan(1))
    output.print(R"(,"{}":{})", title, cell.empty() ? "null" : cell);
  output.write("}\n");
}

void write_widths(io::Output& output, const Arguments& arguments, const io::ReadGraph& read,
                  const std::string& place, const Kinds& kinds, std::span<const Width> widths,
                  bool is_first) {
  const Graph& graph = read.graph;
  if (arguments.csv || (arguments.json && !arguments.options.prove)) {
    const report::Columns columns = columns_of(name_in_table(read, place), graph, kinds, widths);
    arguments.csv ? report::write_columns(output, columns, is_first)
                  : write_as_json(output, columns);
    return;
  }
  if (!arguments.json)
    output.print("{}Graph: {} ({}), {}\n", is_first ? "" : "\n", place, read.format,
                 report::size_of(graph));
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    const Width& width = widths[index];
    arguments.json ? api::write_result(output, graph, width.rules, width.answer, read.positions,
                                       read.name, &kinds[index])
                   : describe_width(output, graph, kinds[index], width);
  }
}

}  // namespace

void write_decomposition(io::Output& output, const Graph& graph, const api::WidthKind& kind,
                         const Width& width) {
  if (kind.game == "search") {
    io::write_path_decomposition(output, graph, api::with_bags(graph, width).decomposition.bags);
    return;
  }
  const EliminationForest forest(graph, width.order);
  kind.counts_rounds ? io::write_treedepth_decomposition(output, forest)
                     : io::write_tree_decomposition(output, graph, forest);
}

Exit width(const Arguments& arguments, Console& console) {
  const Kinds kinds = choose_kinds(arguments);
  const Options options = console.watching(arguments.options);
  std::optional<io::OutputFile> file;
  if (arguments.output != "-") file.emplace(arguments.output);
  Exit exit = Exit::answered;
  std::size_t count = 0;
  for_each_graph(arguments, false, console,
                 [&](const io::ReadGraph& read, const std::string& place) {
                   const bool is_first = count++ == 0;
                   if (file && !is_first)
                     throw InputError("this is a second graph, and -o holds only one");
                   const std::vector<Width> widths =
                       api::find_widths(read.graph, kinds, console.after_reading(options));
                   if (!std::ranges::all_of(widths, api::is_complete)) exit = Exit::limit;
                   write_widths(console.output(), arguments, read, place, kinds, widths, is_first);
                   if (file) {
                     explain_numbers(file->output(), read.graph, kinds[0], console);
                     write_decomposition(file->output(), read.graph, kinds[0], widths[0]);
                   }
                   console.answered();
                 });
  if (file && count > 0) file->finish();
  return exit;
}

}  // namespace freki::cli
