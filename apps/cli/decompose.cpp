// Tree decompositions by cost: finding one, and checking anyone's.

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/split.hpp>

#include "api/decomposition_json.hpp"
#include "cli/questions.hpp"
#include "formats/contest.hpp"
#include "formats/decomposition_reader.hpp"
#include "formats/hypergraphs.hpp"
#include "formats/numbered_graph.hpp"
#include "graph/text.hpp"
#include "report/words.hpp"

namespace freki::cli {
namespace {

/// Gets a hypergraph, and where it came from and how large it is, in words.
using TakeHypergraph = std::function<void(const Hypergraph&, const std::string&)>;

void for_each_hypergraph(const Arguments& arguments, Console& console, const TakeHypergraph& take) {
  const auto take_graph = [&](const io::ReadGraph& read, const std::string& place) {
    take(Hypergraph::of(read.graph),
         fmt::format("Graph: {} ({}), {}", place, read.format, report::size_of(read.graph)));
  };
  const auto take_other = [&](io::Input& input) {
    const io::HypergraphFormat* format = io::choose_hypergraph_format(input, arguments.read);
    if (format == nullptr) return false;
    const Hypergraph hypergraph = format->read(input);
    take(hypergraph, fmt::format("Hypergraph: {} ({}), {}, {}", input.name(), format->title,
                                 counted(hypergraph.vertex_count(), "vertex", "vertices"),
                                 counted(hypergraph.edges.size(), "hyperedge")));
    return true;
  };
  for_each_graph(arguments, false, console, take_graph, take_other);
}

DecompositionGoal goal_for(const Hypergraph& hypergraph, const Arguments& arguments,
                           Console& console) {
  DecompositionGoal goal{api::minimize_named(arguments.minimize)};
  std::vector<std::string> labels;
  if (!arguments.last.empty())
    boost::split(labels, arguments.last, [](char byte) { return byte == ','; });
  for (const std::string& label : labels) {
    const std::optional<Vertex> vertex = hypergraph.labels.find(label);
    if (!vertex) throw InputError(fmt::format("--last: there is no vertex {}", quote(label)));
    goal.last.push_back(*vertex);
  }
  if (!arguments.start.empty()) {
    io::Input input = console.open(arguments.start);
    goal.start_bags = io::read_start(input, hypergraph);
  }
  return goal;
}

/// A long number is given by its first digits and its magnitude.
std::string abridged(const std::string& digits) {
  constexpr std::size_t most_digits = 24;
  if (digits.size() <= most_digits) return digits;
  return fmt::format("about {}.{}e{}", digits[0], digits.substr(1, 3), digits.size() - 1);
}

void describe_costs(io::Output& output, std::int64_t width, const std::string& largest,
                    const std::string& total) {
  output.print("width {}\nlargest {}\ntotal {}\n", width, abridged(largest), abridged(total));
}

void describe_decomposition(io::Output& output, Minimize minimize, const Decomposition& found) {
  describe_costs(output, found.width, found.largest, found.total);
  const std::string_view what =
      minimize == Minimize::largest ? "largest cost" : api::name_of(minimize);
  if (found.complete) {
    output.print("The {} is the least there is.\n", what);
  } else {
    output.print("The least {} is from {} to {}. {}.\n", what, abridged(found.bounds.lower),
                 abridged(found.bounds.upper),
                 found.limit == Limit::size
                     ? "More search has ceased to pay; --time-limit asks for more"
                     : report::cause_of(*found.limit));
  }
}

void write_td(io::Output& file, const Labels& labels, const RootedTree& tree) {
  if (!io::is_numbered_from(labels, 1)) {
    const Graph named(labels, {});
    for (Vertex vertex = 0; vertex < labels.size(); ++vertex)
      file.print("c {} is {}\n", vertex + 1, report::name_of(named, vertex));
  }
  io::write_rooted_tree(file, labels.size(), tree);
}

void describe_check(io::Output& output, const DecompositionVerdict& verdict) {
  output.write("The tree decomposition is valid.\n");
  describe_costs(output, verdict.width, verdict.largest, verdict.total);
}

void describe_check(io::Output& output, const DepthVerdict& verdict) {
  output.print("The treedepth decomposition is valid.\ndepth {}\n", verdict.depth);
}

}  // namespace

Exit decompose(const Arguments& arguments, Console& console) {
  if (boost::iends_with(arguments.output, ".tree"))
    throw InputError("decompose writes a .td; for a .tree, see width --treedepth");
  if (arguments.start == "-" && arguments.source == "-")
    throw InputError("the input and --start can't both be standard input");
  std::optional<io::OutputFile> file;
  if (arguments.output != "-") file.emplace(arguments.output);
  Options options = console.watching(arguments.options);
  options.with_strategy = file || arguments.json;
  Exit exit = Exit::answered;
  std::size_t count = 0;
  for_each_hypergraph(arguments, console, [&](const Hypergraph& input, const std::string& title) {
    if (count++ > 0 && file) throw InputError("this is a second graph, and -o holds only one");
    const DecompositionGoal goal = goal_for(input, arguments, console);
    const Decomposition found = freki::decompose(input, goal, console.after_reading(options));
    if (!found.complete) exit = Exit::limit;
    if (arguments.json) {
      api::write_decomposition_json(console.output(), input.labels, goal.minimize, found,
                                    arguments.is_nice);
    } else {
      console.output().print("{}{}\n", count > 1 ? "\n" : "", title);
      describe_decomposition(console.output(), goal.minimize, found);
    }
    if (file) write_td(file->output(), input.labels, found);
    console.answered();
  });
  if (file && count > 0) file->finish();
  return exit;
}

Exit verify_against_graph(const Arguments& arguments, Console& console) {
  if (arguments.source == "-" && arguments.graph == "-")
    throw InputError("the decomposition and --graph can't both be standard input");
  Arguments of_graph = arguments;
  of_graph.source = arguments.graph;
  std::optional<Hypergraph> hypergraph;
  for_each_hypergraph(of_graph, console, [&](const Hypergraph& read, const std::string& /*title*/) {
    if (hypergraph) throw InputError("this is a second graph, and --graph takes one");
    hypergraph = read;
  });
  if (!hypergraph) throw InputError("--graph needs a graph");
  io::Input input = console.open(arguments.source);
  const auto check = [&](const auto& file) {
    const auto verdict = io::verify_file(*hypergraph, file);
    if (arguments.json) {
      api::write_verdict_json(console.output(), verdict);
    } else if (verdict.fault.empty()) {
      describe_check(console.output(), verdict);
    } else {
      console.output().print("The decomposition is wrong: {}.\n", verdict.fault);
    }
    return verdict.fault.empty() ? Exit::answered : Exit::wrong;
  };
  return std::visit(check, io::read_decomposition(input));
}

}  // namespace freki::cli
