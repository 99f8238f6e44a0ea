#include "freki/helicopter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>

#include "io/json_reader.hpp"
#include "io/json_writer.hpp"
#include "table/answer.hpp"
#include "table/words.hpp"

namespace freki::table::helicopter_game {
namespace {

using helicopter::Flight;
using helicopter::Strategy;

helicopter::Rules own_rules(const Rules& rules) {
  return {.start = rules.start, .evader = rules.evader};
}

std::string explain(const Rules& /*rules*/) {
  return "Each round, one pursuer flies to any vertex. While it is in the air the evader,\n"
         "       in plain sight, runs as far as it likes, but not past a sitting pursuer.\n"
         "       It is caught when the flyer lands on it and it has nowhere to run.";
}

std::string describe_flight(const Graph& graph, const Flight& flight) {
  if (!flight.from) return fmt::format("land a new pursuer on {}", name_of(graph, flight.to));
  return fmt::format("fly from {} to {}", name_of(graph, *flight.from), name_of(graph, flight.to));
}

/// Shows the decision tree as an outline, in which only a choice indents.
class Outline {
 public:
  Outline(io::Output& output, const Graph& graph, const Strategy& strategy)
      : output_(output), graph_(graph), strategy_(strategy), followers_(strategy.size() + 1) {
    for (std::uint32_t index = 0; index < strategy.size(); ++index) {
      followers_[strategy[index].after.value_or(strategy.size())].push_back(index);
    }
  }

  void write() {
    output_.put('\n');
    write_followers(strategy_.size(), 1, 2);
    if (lines_ < strategy_.size()) {
      output_.print("  ... and {} more flights. --json gives them all.\n",
                    strategy_.size() - lines_);
    }
  }

 private:
  /// The depth of this recursion is at most the number of lines shown.
  void write_followers(std::size_t node, std::size_t round, std::size_t indent) {
    const bool is_choice = followers_[node].size() > 1;
    std::set<Vertex> taken;
    for (const std::uint32_t index : followers_[node]) {
      if (lines_ == most_lines_shown) return;
      ++lines_;
      std::string text = describe_flight(graph_, strategy_[index]);
      if (is_choice) {
        constexpr std::size_t most_named = 8;
        text = fmt::format("if the evader is on {}: {}",
                           names_of(graph_, newly_covered(index, taken), " ", most_named), text);
      }
      output_.print("{:{}}{}. {}{}\n", "", indent, round, text,
                    followers_[index].empty() ? ", and it is caught" : "");
      write_followers(index, round + 1, is_choice ? indent + 3 : indent);
    }
  }

  std::vector<Vertex> newly_covered(std::uint32_t first, std::set<Vertex>& taken) const {
    std::vector<Vertex> covered;
    for (std::vector<std::uint32_t> waiting{first}; !waiting.empty();) {
      const std::uint32_t index = waiting.back();
      waiting.pop_back();
      const Flight& flight = strategy_[index];
      if (flight.when.empty()) {
        covered.push_back(flight.to);
        waiting.insert(waiting.end(), followers_[index].begin(), followers_[index].end());
      }
      covered.insert(covered.end(), flight.when.begin(), flight.when.end());
    }
    std::ranges::sort(covered);
    std::erase_if(covered, [&](Vertex vertex) { return !taken.insert(vertex).second; });
    return covered;
  }

  io::Output& output_;
  const Graph& graph_;
  const Strategy& strategy_;
  /// The last entry holds the opening flights.
  std::vector<std::vector<std::uint32_t>> followers_;
  std::size_t lines_ = 0;
};

void describe_strategy(io::Output& output, const Graph& graph, const Strategy& strategy) {
  constexpr std::size_t most_flights_outlined = 10'000;
  if (strategy.size() > most_flights_outlined) {
    output.print("\nThe strategy has {} flights in all. --json gives them.\n", strategy.size());
  } else if (!strategy.empty()) {
    Outline(output, graph, strategy).write();
  }
}

void write_strategy(io::JsonWriter& json, const Strategy& strategy) {
  json.list(strategy, [&](const Flight& flight) {
    json.object([&] {
      json.key("after").number(flight.after);
      json.key("from").vertex(flight.from);
      json.key("to").vertex(flight.to);
      if (!flight.when.empty()) json.key("when").vertices(flight.when);
    });
  });
}

Answer solve(const Graph& graph, const Rules& rules, const Options& options) {
  return answer_with(graph, helicopter::solve(graph, own_rules(rules), options), write_strategy,
                     describe_strategy);
}

Flight read_flight(const io::Json& json, std::uint32_t index, const Labels& labels) {
  json.allow_only({"after", "from", "to", "when"});
  Flight flight{.to = json.require("to").vertex(labels)};
  if (const auto from = json.find("from")) flight.from = from->vertex(labels);
  if (const auto when = json.find("when")) {
    flight.when = when->vertices(labels);
    if (flight.when.empty()) when->fail("\"when\" lists no vertex");
  }
  if (const auto after = json.find("after")) {
    if (after->number() >= index) {
      after->fail(fmt::format("flight {} must be after an earlier one; they count from 0", index));
    }
    flight.after = static_cast<std::uint32_t>(after->number());
  } else if (index > 0 && !json.has("after")) {
    flight.after = index - 1;
  }
  return flight;
}

void write_escape(io::JsonWriter& json, const helicopter::Verdict& verdict) {
  json.object([&] {
    json.key("start").vertex(verdict.escape_start);
    json.key("runs").array([&] {
      for (const helicopter::Run& run : verdict.escape) {
        json.object([&] {
          json.key("flight").number(run.flight);
          json.key("path").vertices(run.path);
        });
      }
    });
  });
}

void describe_escape(io::Output& output, const Graph& graph, const Strategy& strategy,
                     const helicopter::Verdict& verdict) {
  Vertex position = verdict.escape_start;
  output.print("It starts on {}.\n", name_of(graph, position));
  for (std::size_t round = 0; const helicopter::Run& run : verdict.escape) {
    output.print("  {}. {}: it {} {}\n", ++round, describe_flight(graph, strategy[run.flight]),
                 run.path.size() == 1 ? "stays on" : "runs", names_of(graph, run.path, " - "));
    position = run.path.back();
  }
  output.print("There it sits still: no further flight is meant for an evader on {}.\n",
               name_of(graph, position));
}

Replayed verify(const Graph& graph, const Rules& rules, std::size_t pursuers,
                const io::Json& json) {
  const auto strategy = std::make_shared<Strategy>();
  strategy->reserve(json.size());
  for (std::uint32_t index = 0; index < json.size(); ++index) {
    strategy->push_back(read_flight(json[index], index, graph.labels()));
  }
  const auto verdict = std::make_shared<helicopter::Verdict>(
      json.blame([&] { return helicopter::verify(graph, own_rules(rules), pursuers, *strategy); }));
  return {static_cast<const Check&>(*verdict),
          [verdict](io::JsonWriter& writer) { write_escape(writer, *verdict); },
          [verdict, strategy, &graph](io::Output& output) {
            describe_escape(output, graph, *strategy, *verdict);
          },
          [strategy](io::JsonWriter& writer) { write_strategy(writer, *strategy); },
          [strategy, &graph, rules] { return view::tell(graph, own_rules(rules), *strategy); }};
}

}  // namespace

Game row() {
  return {.name = "helicopter",
          .rule_names = {"start", "evader"},
          .pursuer = "pursuer",
          .evader = "evader",
          .round = "flight",
          .floor_rounds = std::nullopt,
          .explain = explain,
          .solve = solve,
          .verify = verify};
}

}  // namespace freki::table::helicopter_game
