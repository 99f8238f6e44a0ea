// An upper bound passes as the source's order or premise, from which the bounded game makes its own
// evidence. A lower bound passes with its certificate, which the checker of the bounded game
// accepts by a clause of its own. tests/inequalities_test.cpp tries each row on all small graphs.

#include "engines/inequalities.hpp"

#include <bit>

#include "engines/cops/components.hpp"
#include "engines/helicopter/parts.hpp"
#include "engines/search/components.hpp"

namespace freki {
namespace {

bool is_in_force(const Parameter& parameter, std::string_view option) {
  return std::ranges::count(parameter.options, option) > 0;
}

template <class Search>
std::unique_ptr<TeamSearch> start_search(const Graph& graph, const Parameter& /*bounded*/,
                                         Control& control) {
  return std::make_unique<Search>(graph, control);
}

/// The cops are lazy where those of the variant are.
std::unique_ptr<TeamSearch> start_classic_cops(const Graph& graph, const Parameter& variant,
                                               Control& control) {
  const cops::Rules rules{.lazy = is_in_force(variant, "lazy")};
  if (variant.options.size() == (rules.lazy ? 1U : 0U)) return nullptr;
  return std::make_unique<cops::Components>(graph, rules, false, control);
}

std::size_t as_many(std::size_t number, Vertex /*vertex_count*/) { return number; }
std::size_t half_as_many(std::size_t number, Vertex /*vertex_count*/) { return (number + 1) / 2; }
std::size_t as_many_per_halving(std::size_t number, Vertex vertex_count) {
  return number * static_cast<std::size_t>(std::bit_width(vertex_count));
}

constexpr auto helicopter_game = start_search<helicopter::Parts>;
constexpr auto node_search = start_search<search::Components>;
using enum Inequality::Side;

// clang-format off
constexpr std::array table_of_inequalities{
    Inequality{"pw(G) >= tw(G)", "A path decomposition is a tree decomposition",
               "search", {}, helicopter_game, lower, as_many,
               "even in plain sight the evader escapes on a minor of {2} vertices", CertificateKind::blocks},
    Inequality{"pw(G) + 1 <= (tw(G) + 1) (floor(log2 n) + 1)", "The regions of a decomposition are cleared in turn, the largest last",
               "search", {}, helicopter_game, upper, as_many_per_halving},
    Inequality{"h(G) <= pw(G) + 1", "The hunters sweep along the landings: see hunters/sweep.cpp",
               "hunters", {"arcs", "may_stay", "evader"}, node_search, upper, as_many},
    Inequality{"c(G) <= floor(tw(G) / 2) + 1", "Joret, Kamiński and Theis 2010",
               "cops", {}, helicopter_game, upper, half_as_many},
    Inequality{"lazy c(G) <= tw(G) + 1", "The cops hold a bag, and one walks on to the next",
               "cops", {"lazy"}, helicopter_game, upper, as_many},
    Inequality{"c(G) with a radius <= c(G)", "A cop on the robber is within any radius of it",
               "cops", {"lazy", "radius"}, start_classic_cops, upper, as_many},
    Inequality{"c(G) in a harder variant >= c(G)", "The robber of the classic game never ends a move next to a cop, and may play so here",
               "cops", {"lazy", "speed", "surround", "zombies", "attack", "sight"}, start_classic_cops, lower, as_many,
               "even in the classic game the robber escapes from every opening", CertificateKind::classic_positions},
};
// clang-format on

LowerBound passed_on(LowerBound bound, const Inequality& row, Vertex vertex_count) {
  bound.team = row.bound(bound.team, vertex_count);
  if (!bound.reason.takes_search) return bound;
  bound.reason = Reason::by_search(
      row.words, [kind = row.kind, certify = bound.reason.certify](
                     const Graph& graph, VertexLists minor, std::size_t team, Control& control) {
        Certificate certificate = certify(graph, std::move(minor), team, control);
        certificate.kind = kind;
        return certificate;
      });
  return bound;
}

}  // namespace

std::span<const Inequality> inequalities() { return table_of_inequalities; }

bool Inequality::holds_for(const Parameter& parameter) const {
  return parameter.game == game && std::ranges::all_of(parameter.options, [&](auto option) {
           return std::ranges::count(holds_under.names, option) > 0;
         });
}

bool BoundSources::is_open() const {
  return !sources_ || std::ranges::any_of(*sources_, &Source::is_open);
}

bool BoundSources::can_help() const {
  const Vertex count = part_.graph().vertex_count();
  return !sources_ || std::ranges::any_of(*sources_, [&](const Source& source) {
    const Bounds bounds = source.search->bounds();
    return source.is_open && std::ranges::any_of(source.rows, [&](const Inequality* row) {
             return row->side == Inequality::Side::upper
                        ? row->bound(bounds.lower, count) < part_.upper()
                        : row->bound(bounds.upper, count) > part_.lower() &&
                              source.search->is_in_reach();
           });
  });
}

void BoundSources::start() {
  const Graph& graph = part_.graph().directed()
                           ? undirected_.emplace(without_directions(part_.graph()))
                           : part_.graph();
  std::vector<Source> sources;
  const bool is_connected = components(graph).size() == 1;
  for (const Inequality& row : inequalities()) {
    if (!is_connected || !row.holds_for(parameter_)) continue;
    const auto known = std::ranges::find(sources, row.start,
                                         [](const Source& each) { return each.rows[0]->start; });
    if (known != sources.end()) {
      known->rows.push_back(&row);
    } else if (auto search = row.start(graph, parameter_, part_.control())) {
      sources.push_back({{&row}, std::move(search)});
    }
  }
  sources_ = std::move(sources);
}

void BoundSources::pass_on(Source& source, const TakeUpper& take) {
  const Vertex count = part_.graph().vertex_count();
  const Bounds bounds = source.search->bounds();
  std::size_t team = infinite;
  for (const Inequality* row : source.rows) {
    if (row->side == Inequality::Side::upper) {
      team = std::min(team, row->bound(bounds.upper, count));
    } else if (row->bound(bounds.lower, count) > part_.lower()) {
      part_.raise(passed_on(source.search->lower_bound(), *row, count));
    }
  }
  if (team < std::exchange(source.taken_upper, team)) take(*source.search, team);
}

void BoundSources::work(std::int64_t steps, const TakeUpper& take) {
  if (!sources_) start();
  for (Source& source : *sources_) {
    if (!source.is_open) continue;
    source.is_open = source.search->work(steps / std::ssize(*sources_));
    pass_on(source, take);
  }
}

}  // namespace freki
