#include "engines/lower_bound.hpp"

#include <fmt/format.h>

namespace freki {

Reason Reason::by_theorem(std::string_view words, CertificateKind kind) {
  return {words, [kind](const Graph&, VertexLists minor, std::size_t team, Control&) {
            return Certificate{kind, team, std::nullopt, std::move(minor)};
          }};
}

std::string LowerBound::in_words() const {
  const std::size_t size = minor.kept.size();
  std::string words = fmt::format(fmt::runtime(reason.words), team, team - 1, size);
  if (scope == Scope::subgraph) words += fmt::format(", on a subgraph of {} vertices", size);
  return scope == Scope::region ? "within the evader's region, " + words : words;
}

}  // namespace freki
