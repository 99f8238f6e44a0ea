#include "cli/questions.hpp"

#include <filesystem>

#include "freki/error.hpp"
#include "graph/families.hpp"
#include "graph/text.hpp"
#include "table/words.hpp"

namespace freki::cli {
namespace {

/// A label may have commas in it, so at each point the longest run of parts that is one wins.
std::vector<Vertex> find_vertices(const Graph& graph, std::string_view flag,
                                  const std::optional<std::string>& list) {
  std::vector<Vertex> vertices;
  if (!list) return vertices;
  constexpr int most_commas_in_label = 8;
  for (std::string_view rest = *list;;) {
    std::optional<Vertex> longest;
    std::size_t length = 0;
    for (std::size_t end = 0, commas = 0; commas <= most_commas_in_label; ++end, ++commas) {
      end = std::min(rest.find(',', end), rest.size());
      if (const auto vertex = graph.labels().find(io::trim(rest.substr(0, end)))) {
        longest = vertex;
        length = end;
      }
      if (end == rest.size()) break;
    }
    if (!longest) {
      throw InputError(fmt::format("{}: the graph has no vertex {}", flag,
                                   quote(rest.substr(0, rest.find(',')))));
    }
    vertices.push_back(*longest);
    if (length == rest.size()) return vertices;
    rest.remove_prefix(length + 1);
  }
}

bool names_family(const std::string& source) {
  std::error_code ignored;
  const auto status = std::filesystem::status(source, ignored);
  if (source == "-" || (exists(status) && !is_directory(status))) return false;
  if (is_family(source)) return true;
  if (exists(status)) return false;
  throw InputError(fmt::format("{}: no such file or family; --help lists the families", source));
}

}  // namespace

const table::Game& choose_game(const Arguments& arguments) {
  const table::Game& game = table::find_game(arguments.subject);
  if (arguments.may_stay) require_rule(game, "may_stay");
  if (arguments.lazy) require_rule(game, "lazy");
  if (arguments.start) require_rule(game, "start");
  if (arguments.evader) require_rule(game, "evader");
  return game;
}

table::Rules resolve_rules(const Arguments& arguments, const Graph& graph) {
  return {arguments.may_stay, arguments.lazy, find_vertices(graph, "--start", arguments.start),
          find_vertices(graph, "--evader", arguments.evader)};
}

void for_each_graph(const Arguments& arguments, Console& console,
                    const std::function<void(io::ReadGraph&, const std::string&)>& take) {
  bool has_any = false;
  const auto pass_on = [&](io::ReadGraph read, const std::string& name) {
    Console::stop_if_interrupted();
    has_any = true;
    const std::string place = read.line ? fmt::format("{}:{}", name, *read.line) : name;
    try {
      if (arguments.read.directed && !read.graph.directed()) {
        throw InputError(fmt::format(
            "--directed is for edge lists and matrices, and this {} is undirected", read.format));
      }
      take(read, place);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", place, error.what()));
    }
  };
  if (names_family(arguments.source)) {
    auto [graph, positions] = draw_family(arguments.source);
    pass_on({std::move(graph), "family", {}, std::move(positions)}, arguments.source);
    return;
  }
  io::Input input = console.open(arguments.source);
  io::ReadOptions reading = arguments.read;
  reading.note = [&](const std::string& note) { console.tell(note); };
  io::read_graphs(input, reading,
                  [&](io::ReadGraph&& read) { pass_on(std::move(read), input.name()); });
  if (!has_any) console.tell(fmt::format("{} holds no graph", input.name()));
}

Exit for_each_question(const Arguments& arguments, Console& console,
                       const std::function<bool(const Question&)>& answer) {
  const table::Game& game = choose_game(arguments);
  const Options options = console.watching(arguments.options);
  Exit exit = Exit::answered;
  bool is_first = true;
  for_each_graph(arguments, console, [&](const io::ReadGraph& read, const std::string& place) {
    if (!answer({game, read.graph, read.positions, resolve_rules(arguments, read.graph), options,
                 fmt::format("{} ({})", place, read.format), std::exchange(is_first, false)})) {
      exit = Exit::limit;
    }
  });
  return exit;
}

void introduce(io::Output& output, const Question& question) {
  output.print("{}Graph: {}, {}\n", question.is_first ? "" : "\n", question.origin,
               table::size_of(question.graph));
  if (question.is_first) {
    table::describe_rules(output, question.game, question.graph, question.rules);
    output.put('\n');
  }
}

}  // namespace freki::cli
