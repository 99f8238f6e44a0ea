// A lower bound on the team, with its evidence.
#pragma once

#include <utility>

#include "graph/minors.hpp"

namespace freki {

/// Why the smaller teams lose: a sentence for the reader, and a certificate for the checker.
struct Reason {
  /// Makes the certificate that `team` loses on a minor of the graph, given as its branch sets.
  using Certify =
      std::function<Certificate(const Graph& graph, VertexLists minor, std::size_t team, Control&)>;

  /// For a theorem whose certificate is the minor alone.
  static Reason by_theorem(std::string_view words, CertificateKind kind);

  /// For a search, which must be run again to list its states.
  static Reason by_search(std::string_view words, Certify certify) {
    return {words, std::move(certify), true};
  }

  /// {0} is the bound, {1} is one less, and {2} is the number of vertices of the minor.
  std::string_view words{};
  /// Empty where the bound is plain from the rules, or is left to the game's own prover.
  Certify certify{};
  /// A limit may then end `certify`, which holds for every smaller team too.
  bool takes_search = false;
};

struct LowerBound {
  /// Takes the other if it is higher.
  void raise(LowerBound other) {
    if (other.team > team) *this = std::move(other);
  }

  /// Why no smaller team wins.
  [[nodiscard]] std::string in_words() const;

  /// The smallest team that is not ruled out.
  std::size_t team = 0;
  Reason reason{};
  /// Where the reason holds. With no vertex kept, in the graph as a whole.
  Minor minor{};
  /// What that minor is, where the sentence should say so.
  enum class Scope : std::uint8_t { unnamed, subgraph, region } scope = Scope::unnamed;
};

}  // namespace freki
