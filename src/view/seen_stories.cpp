// The evader's choices are followed round by round, all at once, and the last to be left is shown.

#include <algorithm>
#include <deque>
#include <set>

#include "graph/structure.hpp"
#include "view/story.hpp"

namespace freki::view {
namespace {

/// The evader at a node of the strategy, with the pursuers to move.
struct Moment {
  Vertex node = no_vertex;
  Vertex evader = 0;
  const Moment* before = nullptr;
};

class Timeline {
 public:
  void add(const Moment& moment) {
    if (latest_.emplace(moment.node, moment.evader).second) moments_.push_back(moment);
  }

  [[nodiscard]] bool has(Vertex node, Vertex evader) const {
    return latest_.contains({node, evader});
  }

  /// play(moment) adds what may follow, and returns false when the strategy has no answer.
  template <class Play>
  std::vector<Moment> longest(const Play& play) {
    if (moments_.empty()) return {};
    const Moment* last = nullptr;
    bool has_escaped = false;
    for (std::size_t done = 0, round = 0; done < moments_.size() && round < max_story_rounds;
         ++round) {
      last = &moments_[done];
      latest_.clear();
      for (const std::size_t end = moments_.size(); done < end && !has_escaped; ++done) {
        has_escaped = !play(moments_[done]);
        if (has_escaped) last = &moments_[done];
      }
      if (has_escaped) break;
    }
    std::vector<Moment> way;
    for (; last != nullptr; last = last->before) way.push_back(*last);
    std::ranges::reverse(way);
    return way;
  }

 private:
  std::deque<Moment> moments_;
  std::set<std::pair<Vertex, Vertex>> latest_;
};

bool holds(const std::vector<Vertex>& vertices, Vertex vertex) {
  return std::ranges::find(vertices, vertex) != vertices.end();
}

class Flights {
 public:
  Flights(const Graph& graph, const helicopter::Rules& rules, const helicopter::Strategy& strategy)
      : rules_(rules),
        strategy_(strategy),
        followers_(strategy.size() + 1),
        covers_(strategy.size(), std::vector<bool>(graph.vertex_count())) {
    for (auto index = static_cast<Vertex>(strategy.size()); index-- > 0;) {
      const helicopter::Flight& flight = strategy[index];
      followers_[flight.after.value_or(strategy.size())].push_back(index);
      for (const Vertex vertex : flight.when) covers_[index][vertex] = true;
      if (!flight.when.empty()) continue;
      for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        covers_[index][vertex] = vertex == flight.to || answer(index, vertex);
      }
    }
  }

  [[nodiscard]] std::optional<Vertex> answer(Vertex last, Vertex evader) const {
    std::optional<Vertex> first;
    for (const Vertex index : followers_[last == no_vertex ? strategy_.size() : last]) {
      if (covers_[index][evader]) first = index;
    }
    return first;
  }

  /// While that flight is in the air.
  [[nodiscard]] std::vector<Vertex> sitting(Vertex index) const {
    std::vector<Vertex> way{index};
    while (const auto after = strategy_[way.back()].after) way.push_back(*after);
    std::vector<Vertex> perches = rules_.start;
    for (; !way.empty(); way.pop_back()) {
      const helicopter::Flight& flight = strategy_[way.back()];
      const auto left = std::ranges::find(perches, flight.from.value_or(no_vertex));
      if (left != perches.end()) perches.erase(left);
      if (way.size() > 1) perches.push_back(flight.to);
    }
    return perches;
  }

 private:
  const helicopter::Rules& rules_;
  const helicopter::Strategy& strategy_;
  /// Last first. The last entry holds the opening flights.
  std::vector<std::vector<Vertex>> followers_;
  std::vector<std::vector<bool>> covers_;
};

std::vector<Vertex> free_vertices(const Graph& graph, const std::vector<Vertex>& taken) {
  std::vector<Vertex> vertices = first_vertices(graph.vertex_count());
  std::erase_if(vertices, [&](Vertex vertex) { return holds(taken, vertex); });
  return vertices;
}

std::vector<Vertex> steps_from(const Graph& graph, Vertex robber, const std::vector<Vertex>& cops) {
  std::vector<Vertex> steps(graph.neighbours(robber).begin(), graph.neighbours(robber).end());
  steps.push_back(robber);
  std::erase_if(steps, [&](Vertex vertex) { return holds(cops, vertex); });
  return steps;
}

}  // namespace

Story tell(const Graph& graph, const helicopter::Rules& rules,
           const helicopter::Strategy& strategy) {
  const Flights flights(graph, rules, strategy);
  Story story{
      {rules.start, rules.evader.empty() ? free_vertices(graph, rules.start) : rules.evader}};
  Timeline timeline;
  for (const Vertex start : story[0].region) timeline.add({.evader = start});
  const auto way = timeline.longest([&](const Moment& moment) {
    const auto flight = flights.answer(moment.node, moment.evader);
    if (!flight || timeline.has(*flight, moment.evader)) return flight.has_value();
    // The farthest first, as it makes the liveliest chase.
    auto reach = run_from(graph, {moment.evader}, flights.sitting(*flight));
    std::erase(reach, strategy[*flight].to);
    for (; !reach.empty(); reach.pop_back()) timeline.add({*flight, reach.back(), &moment});
    return true;
  });
  for (const Moment& moment : way) {
    story.back().evader = moment.evader;
    const auto flight = flights.answer(moment.node, moment.evader);
    if (!flight) break;
    Frame frame{flights.sitting(*flight), {}, moment.evader};
    frame.region = run_from(graph, {moment.evader}, frame.pursuers);
    frame.pursuers.push_back(strategy[*flight].to);
    std::erase(frame.region, frame.pursuers.back());
    story.push_back(std::move(frame));
  }
  return story;
}

Story tell(const Graph& graph, const cops::Strategy& strategy) {
  std::vector<bool> is_reached(strategy.size());
  std::vector<Vertex> opening(graph.vertex_count(), no_vertex);
  std::vector<Vertex> cops;
  for (Vertex step = 0; step < strategy.size(); ++step) {
    for (const cops::Reply& reply : strategy[step].next) is_reached[reply.step] = true;
    if (is_reached[step]) continue;
    for (const Vertex vertex : breadth_first(graph, strategy[step].cops)) opening[vertex] = step;
    cops.insert(cops.end(), strategy[step].cops.begin(), strategy[step].cops.end());
  }
  const auto find_captor = [&](const std::vector<Vertex>& team, Vertex robber) {
    return std::ranges::find_if(team, [&](Vertex cop) { return graph.has_edge(cop, robber); });
  };
  Story story{{cops, free_vertices(graph, cops)}};
  Timeline timeline;
  for (const Vertex start : story[0].region) timeline.add({opening[start], start});
  const auto way = timeline.longest([&](const Moment& moment) {
    if (moment.node == no_vertex) return false;
    const auto& [team, replies] = strategy[moment.node];
    if (find_captor(team, moment.evader) != team.end()) return true;
    const auto reply = std::ranges::find_if(replies, [&](const cops::Reply& each) {
      return each.when.empty() || holds(each.when, moment.evader);
    });
    if (reply == replies.end()) return false;
    for (const Vertex next : steps_from(graph, moment.evader, strategy[reply->step].cops)) {
      timeline.add({reply->step, next, &moment});
    }
    return true;
  });
  if (way.empty()) return story;

  const Vertex robber = way.back().evader;
  story[0].evader = way[0].evader;
  for (std::size_t round = 1; round < way.size(); ++round) {
    std::vector<Vertex> team = strategy[way[round].node].cops;
    for (const Vertex cop : cops) {
      if (opening[cop] != way[0].node) team.push_back(cop);
    }
    story.push_back({team, steps_from(graph, way[round - 1].evader, team), way[round].evader});
  }
  std::vector<Vertex> team = story.back().pursuers;
  if (const auto captor = find_captor(team, robber); captor != team.end()) {
    team[static_cast<std::size_t>(captor - team.cbegin())] = robber;
    story.push_back({team, {}, robber});
  }
  return story;
}

}  // namespace freki::view
