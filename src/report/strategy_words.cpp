// Each game's strategy in words.

#include <fmt/ranges.h>

#include <set>

#include "report/words.hpp"

namespace freki::report {
namespace {

void describe_own(io::Output& output, const Graph& graph, const hunters::Rules& rules,
                  const hunters::Plan& plan) {
  if (plan.empty()) return;
  constexpr Vertex most_vertices_followed = 30;  // More don't fit on a line.
  std::vector<std::vector<std::string>> rows{{"Round", "Shoot"}};
  std::optional<hunters::Rulebook> rulebook;
  if (graph.vertex_count() <= most_vertices_followed) rulebook.emplace(graph, rules);
  if (rulebook) rows[0].emplace_back("Then the rabbit may be on");
  Territory territory = rulebook ? rulebook->starts({}) : Territory();
  for (std::size_t round = 0; round < std::min(plan.size(), most_lines_shown); ++round) {
    const std::vector volley(plan[round].begin(), plan[round].end());
    rows.push_back({std::to_string(round + 1),
                    volley.empty() ? "(wait)" : names_of(graph, volley, " ", most_lines_shown)});
    if (!rulebook) continue;
    territory = rulebook->after({volley}, territory);
    std::ranges::sort(territory);
    rows.back().push_back(territory.empty() ? "nothing: it is caught"
                                            : names_of(graph, territory, " "));
  }
  output.put('\n');
  write_table(output, rows, plan.size());
}

void describe_obstacle(io::Output& output, const Graph& graph, const hunters::Obstacle& obstacle) {
  const std::span<const Vertex> vertices = obstacle.vertices;
  if (obstacle.kind == hunters::Obstacle::Kind::cycle) {
    output.print(
        "\nWhy: the graph has a cycle. On it the rabbit always has two vertices to jump to,\n"
        "and one shot covers only one of them.\n  Cycle: {}\n",
        names_of(graph, vertices, " - ", most_lines_shown));
    return;
  }
  output.print(
      "\nWhy: the graph has a spider with three legs of three edges. While the hunter clears\n"
      "one leg, the rabbit has time to slip from a second into the third.\n  Body: {}\n",
      name_of(graph, vertices[0]));
  for (std::size_t leg = 1; leg < vertices.size(); leg += 3) {
    output.print("  Leg:  {}\n", names_of(graph, vertices.subspan(leg, 3), " - "));
  }
}

/// Shows the decision tree as an outline, in which only a choice indents.
class FlightOutline {
 public:
  FlightOutline(io::Output& output, const Graph& graph, const helicopter::Strategy& strategy)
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
      const helicopter::Flight& flight = strategy_[index];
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
  const helicopter::Strategy& strategy_;
  /// The last entry holds the opening flights.
  std::vector<std::vector<std::uint32_t>> followers_;
  std::size_t lines_ = 0;
};

void describe_own(io::Output& output, const Graph& graph, const helicopter::Rules& /*rules*/,
                  const helicopter::Strategy& strategy) {
  constexpr std::size_t most_flights_outlined = 10'000;
  if (strategy.size() > most_flights_outlined) {
    output.print("\nThe strategy has {} flights in all. --json gives them.\n", strategy.size());
  } else if (!strategy.empty()) {
    FlightOutline(output, graph, strategy).write();
  }
}

/// describe(reply) says which case it is for, and is empty for all that are left.
template <class Reply, class Describe>
std::string describe_replies(const std::vector<Reply>& replies, std::string_view none,
                             const Describe& describe) {
  constexpr std::size_t most_replies = 6;
  std::string text;
  for (std::size_t shown = 0; const Reply& reply : replies) {
    if (shown > 0) text += "; ";
    if (shown++ == most_replies) return text + "...";
    const std::string cases = describe(reply);
    const std::string_view rest = shown == 1 ? "anywhere" : "elsewhere";
    text += fmt::format("{}: {}", cases.empty() ? rest : cases, reply.step);
  }
  return text.empty() ? std::string(none) : text;
}

void describe_own(io::Output& output, const Graph& graph, const cops::Rules& rules,
                  const cops::Strategy& strategy) {
  if (strategy.empty()) return;
  const bool steps_on = !rules.surround && rules.radius == 0 && rules.sight > 0;
  if (steps_on) {
    output.write(
        "\nA cop next to the robber steps onto it. Otherwise the cops go to the next step.\n");
  } else if (!rules.surround && rules.sight > rules.radius) {
    output.write(
        "\nCops that can capture with one step do so. Otherwise they go to the next step.\n");
  } else {
    output.put('\n');
  }
  const auto describe = [&](const cops::Reply& reply) {
    constexpr std::size_t most_named = 6;
    std::vector<std::string> cases;
    if (!reply.when.empty()) {
      cases.push_back((rules.sight == infinite ? "on " : "seen on ") +
                      names_of(graph, reply.when, " ", most_named));
    }
    if (!reply.saw.empty())
      cases.push_back("last seen on " + names_of(graph, reply.saw, " ", most_named));
    return fmt::format("{}", fmt::join(cases, " or "));
  };
  std::vector<std::vector<std::string>> rows{
      {"Step", "Cops on", "The next step, if the robber is"}};
  for (std::size_t index = 0; index < std::min(strategy.size(), most_lines_shown); ++index) {
    rows.push_back({std::to_string(index),
                    names_of(graph, strategy[index].cops, " ", most_lines_shown),
                    describe_replies(strategy[index].next,
                                     steps_on ? "it is next to a cop, wherever it goes"
                                              : "it is caught, wherever it goes",
                                     describe)});
  }
  write_table(output, rows, strategy.size());
}

void describe_own(io::Output& output, const Graph& graph, const locate::Rules& /*rules*/,
                  const locate::Strategy& strategy) {
  if (strategy.empty()) return;
  output.write("\nWhere the answers fit several vertices, the cops go to the next step.\n");
  std::vector<std::vector<std::string>> rows{{"Step", "Probe", "The next step, by the distances"}};
  for (std::size_t index = 0; index < std::min(strategy.size(), most_lines_shown); ++index) {
    const locate::Step& step = strategy[index];
    const auto describe = [&](const locate::Reply& reply) {
      std::vector<std::string> cases;
      for (const Vertex robber : reply.when) {
        const std::vector<Vertex> distance = distances_from(graph, {&robber, 1});
        std::string& text = cases.emplace_back();
        for (const Vertex probe : step.probes) {
          text += text.empty() ? "" : " ";
          text += distance[probe] == no_vertex ? "inf" : std::to_string(distance[probe]);
        }
      }
      return fmt::format("{}", fmt::join(cases, " or "));
    };
    rows.push_back({std::to_string(index), names_of(graph, step.probes, " ", most_lines_shown),
                    describe_replies(step.next, "it is located, whatever they are", describe)});
  }
  write_table(output, rows, strategy.size());
}

void describe_slides(io::Output& output, const Graph& graph, const search::Strategy& strategy) {
  std::vector<std::vector<std::string>> rows{{"Move", "A pursuer"}};
  for (std::size_t index = 0; index < std::min(strategy.size(), most_lines_shown); ++index) {
    const auto& [from, to, is_lift] = strategy[index];
    const std::string how =
        from ? fmt::format("slides from {} to", name_of(graph, *from)) : "is placed on";
    rows.push_back({std::to_string(index + 1),
                    fmt::format("{} {}", is_lift ? "is lifted from" : how, name_of(graph, to))});
  }
  output.put('\n');
  write_table(output, rows, strategy.size());
}

void describe_own(io::Output& output, const Graph& graph, const search::Rules& rules,
                  const search::Strategy& strategy) {
  if (strategy.empty()) return;
  if (Declaration<search::Rules>::is_variant(rules)) {
    describe_slides(output, graph, strategy);
    return;
  }
  std::vector<std::vector<std::string>> rows{{"Round", "Land on", "From"}};
  for (std::size_t round = 0; round < std::min(strategy.size(), most_lines_shown); ++round) {
    const auto& [from, to, is_lift] = strategy[round];
    rows.push_back({std::to_string(round + 1), name_of(graph, to),
                    from ? name_of(graph, *from) : "(a new pursuer)"});
  }
  output.put('\n');
  write_table(output, rows, strategy.size());
}

}  // namespace

std::string describe_flight(const Graph& graph, const helicopter::Flight& flight) {
  if (!flight.from) return fmt::format("land a new pursuer on {}", name_of(graph, flight.to));
  return fmt::format("fly from {} to {}", name_of(graph, *flight.from), name_of(graph, flight.to));
}

void describe_strategy(io::Output& output, const Graph& graph, const api::Rules& rules,
                       const Answer& answer) {
  if (const auto* obstacle = std::get_if<hunters::Obstacle>(&answer.evidence))
    describe_obstacle(output, graph, *obstacle);
  const auto describe = [&]<class Own>(const Own& own) {
    describe_own(output, graph, own, std::get<api::StrategyOf<Own>>(*answer.strategy));
  };
  if (answer.strategy) std::visit(describe, rules);
}

}  // namespace freki::report
