#include "arguments/cops.hpp"

#include <fmt/format.h>

#include "freki/error.hpp"
#include "graph/checks.hpp"
#include "graph/text.hpp"

namespace freki {

void require_playable(const Graph& graph, const cops::Rules& rules,
                      std::optional<std::size_t> team) {
  require_vertices(graph, rules.start);
  require_vertices(graph, rules.evader);
  if (rules.speed == 0) throw InputError(option("speed") + " takes 1 or more, or inf");
  if (!rules.start.empty() && team.value_or(rules.start.size()) != rules.start.size()) {
    throw InputError(fmt::format("{} places {}, so the team can't be {}", option("start"),
                                 counted(rules.start.size(), "cop"), *team));
  }
  const auto refuse = [](bool holds, const char* one, const char* other, const char* cause) {
    if (holds)
      throw InputError(
          fmt::format("{} and {} don't combine: {}", option(one), option(other), cause));
  };
  refuse(rules.lazy && rules.zombies, "lazy", "zombies", "every zombie must step");
  refuse(rules.lazy && rules.active, "lazy", "active", "every active cop must step");
  refuse(rules.surround && rules.radius > 0, "radius", "surround", "each says what capture is");
  refuse(rules.surround && rules.attack, "surround", "attack",
         "a robber that is to be surrounded never steps onto a cop");
  refuse(rules.zombies && rules.sight != infinite, "zombies", "sight",
         "a zombie must know where the robber is");
}

}  // namespace freki
