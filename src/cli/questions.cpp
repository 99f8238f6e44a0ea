#include "cli/questions.hpp"

#include <filesystem>

#include "freki/error.hpp"
#include "graph/families.hpp"
#include "graph/text.hpp"
#include "io/graph_reader.hpp"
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

void require_rules(const table::Game& game, const Arguments& arguments) {
  if (arguments.may_stay) require_rule(game, "may_stay");
  if (arguments.lazy) require_rule(game, "lazy");
  if (arguments.start) require_rule(game, "start");
  if (arguments.evader) require_rule(game, "evader");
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

Exit for_each_question(const Arguments& arguments, Console& console,
                       const std::function<bool(const Question&)>& answer) {
  const table::Game& game = table::find_game(arguments.subject);
  require_rules(game, arguments);
  const Options options = console.watching(arguments.options);
  Exit exit = Exit::answered;
  bool is_first = true;
  const auto ask = [&](const Graph& graph, const std::string& place, std::string_view format) {
    try {
      const table::Rules rules{arguments.may_stay, arguments.lazy,
                               find_vertices(graph, "--start", arguments.start),
                               find_vertices(graph, "--evader", arguments.evader)};
      const std::string origin = fmt::format("{} ({})", place, format);
      if (!answer({game, graph, rules, options, origin, is_first})) exit = Exit::limit;
      is_first = false;
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", place, error.what()));
    }
  };
  const auto require_undirected_is_meant = [&](const Graph& graph, std::string_view format) {
    if (arguments.read.directed && !graph.directed()) {
      throw InputError(fmt::format("{}: --directed is for edge lists, and this is {}",
                                   arguments.source, format));
    }
  };
  if (names_family(arguments.source)) {
    const Graph graph = family(arguments.source);
    require_undirected_is_meant(graph, "a family");
    ask(graph, arguments.source, "family");
    return exit;
  }
  io::Input input = console.open(arguments.source);
  io::ReadOptions reading = arguments.read;
  reading.note = [&](const std::string& note) { console.tell(note); };
  io::GraphReader reader(input, reading);
  while (const auto read = reader.next()) {
    Console::stop_if_interrupted();
    require_undirected_is_meant(read->graph, read->format);
    ask(read->graph, read->line ? fmt::format("{}:{}", input.name(), *read->line) : input.name(),
        read->format);
  }
  if (is_first) console.tell(fmt::format("{} holds no graph", input.name()));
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
