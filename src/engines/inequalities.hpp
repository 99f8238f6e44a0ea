// Which bound passes from which game to which. This is all that the games see of each other.
#pragma once

#include "engines/driver.hpp"
#include "rules/declaration.hpp"

namespace freki {

/// A game's number under some rules: the names of the options in force, with "arcs" for a directed
/// graph.
struct Parameter {
  template <class Rules>
  static Parameter of(const Graph& graph, const Rules& rules) {
    Parameter parameter{Declaration<Rules>::info.name};
    if (graph.directed()) parameter.options.emplace_back("arcs");
    for_each_option(rules, [&](const RuleOption& option, const auto& /*value*/, bool is_in_force) {
      if (is_in_force) parameter.options.push_back(option.name);
    });
    return parameter;
  }

  std::string_view game;
  std::vector<std::string_view> options{};
};

/// A bound on one game's number by another's, on every connected graph.
struct Inequality {
  enum class Side : std::uint8_t { lower, upper };

  [[nodiscard]] bool holds_for(const Parameter& parameter) const;

  std::string_view statement;
  /// The paper that proves it, or the idea of its proof.
  std::string_view reference;
  /// The game that is bounded, and the options that may be in force.
  std::string_view game;
  ProvenFor holds_under;
  /// Starts the search of the other game, the source, on the graph without directions. Null where
  /// that would be the very question that is asked.
  std::unique_ptr<TeamSearch> (*start)(const Graph& graph, const Parameter& bounded, Control&);
  Side side;
  /// The bound, given the source's number.
  std::size_t (*bound)(std::size_t number, Vertex vertex_count);
  /// For a lower bound that the source found by a search: the sentence, and the kind that its
  /// certificate has in the bounded game. A theorem's sentence and certificate pass unchanged.
  std::string_view words{};
  CertificateKind kind = CertificateKind::unknown;
};

std::span<const Inequality> inequalities();

/// Runs the searches of other games for a connected part, and passes their bounds on to it.
class BoundSources {
 public:
  /// Turns the source's evidence into the part's own, for a team that an inequality gives.
  using TakeUpper = std::function<void(const TeamSearch& source, std::size_t team)>;

  BoundSources(Part& part, Parameter parameter) : part_(part), parameter_(std::move(parameter)) {}

  /// Whether a source has work left.
  [[nodiscard]] bool is_open() const;
  /// Whether that work may still tighten the part's bounds by the inequalities themselves.
  [[nodiscard]] bool can_help() const;

  /// `take` is called whenever a source's upper bound has fallen.
  void work(std::int64_t steps, const TakeUpper& take);

 private:
  struct Source {
    std::vector<const Inequality*> rows;
    std::unique_ptr<TeamSearch> search;
    bool is_open = true;
    std::size_t taken_upper = infinite;
  };

  void start();
  void pass_on(Source& source, const TakeUpper& take);

  Part& part_;
  Parameter parameter_;
  std::optional<Graph> undirected_;
  /// Empty until the first turn.
  std::optional<std::vector<Source>> sources_;
};

}  // namespace freki
