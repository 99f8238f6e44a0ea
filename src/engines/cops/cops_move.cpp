#include "engines/cops/cops_move.hpp"

namespace freki::cops {
namespace {

void unite(Word* __restrict result, const Word* __restrict words, std::size_t count, Word mask) {
  for (std::size_t i = 0; i < count; ++i) result[i] |= words[i] & mask;
}

/// add_cop() for the teams of one, where most of the time goes.
void add_second_cop(Word* smaller, const Word* table, std::size_t limit, std::size_t cop,
                    Word mask) {
  unite(smaller, table + (cop * (cop + 1) / 2), std::min(limit, cop + 1), mask);
  std::size_t place = ((cop + 1) * (cop + 2) / 2) + cop;
  for (std::size_t other = cop + 1; other < limit; place += ++other)
    smaller[other] |= table[place] & mask;
}

}  // namespace

CopSteps::CopSteps(const Graph& graph, const Rules& rules, Control& control)
    : may_stay(!rules.active && !rules.zombies), is_lazy(rules.lazy), planes_(1) {
  const Vertex count = graph.vertex_count();
  for (Vertex cop = 0; cop < count; ++cop) {
    for (const Vertex next : graph.neighbours(cop)) planes_[0].push_back({next});
    if (rules.zombies || (rules.active && graph.degree(cop) == 0)) planes_[0].push_back({cop});
    starts_.push_back(planes_[0].size());
  }
  if (!rules.zombies) return;
  for (Step& step : planes_[0]) step.robbers = 0;
  control.make_room((count / 64) * planes_[0].size() * sizeof(Step));
  planes_.resize((count + 63) / 64, planes_[0]);
  const Graph backwards = reversed(graph);
  for (Vertex robber = 0; robber < count; ++robber) {
    control.poll();
    const std::vector<Vertex> distance = distances_from(backwards, {&robber, 1});
    for (Vertex cop = 0; cop < count; ++cop) {
      for (std::size_t index = starts_[cop]; index < starts_[cop + 1]; ++index) {
        Step& step = planes_[robber / 64][index];
        const bool stays = distance[cop] == no_vertex || cop == robber;
        if (stays ? step.to == cop : distance[step.to] < distance[cop])
          step.robbers |= Word{1} << (robber % 64);
      }
    }
  }
}

CopsMove::CopsMove(const Graph& graph, const TeamIndex& index, std::size_t largest,
                   const CopSteps& steps, WorkBudget& budget)
    : index_(index), steps_(steps), counter_(budget) {
  for (Vertex vertex = 0, farthest = 0; vertex < graph.vertex_count(); ++vertex) {
    farthest = std::max(farthest, vertex);
    for (const Vertex next : graph.neighbours(vertex)) farthest = std::max(farthest, next);
    reach_.push_back(farthest + 1);
  }
  for (std::size_t size = 0; size < largest; ++size) {
    moved_.emplace_back(index.count(size, graph.vertex_count()));
    still_.emplace_back(steps.is_lazy ? moved_.back().size() : 0);
  }
}

/// Each team of `size` below `limit` gains the word that the table has for it with one more cop.
void CopsMove::add_cop(Word* smaller, const Word* table, std::size_t size, Vertex limit,
                       CopSteps::Step step) {
  const auto [cop, mask] = step;
  if (mask == 0) return;
  if (size == 1) {
    add_second_cop(smaller, table, limit, cop, mask);
    return;
  }
  counter_.count(index_.count(2, limit));
  unite(smaller, table + index_.count(size + 1, cop), index_.count(size, std::min(limit, cop + 1)),
        mask);
  for (Vertex highest = cop + 1; highest < limit; ++highest) {
    Word* part = smaller + index_.count(size, highest);
    const Word* source = table + index_.count(size + 1, highest);
    size == 2 ? add_second_cop(part, source, highest + 1, cop, mask)
              : add_cop(part, source, size - 1, highest + 1, step);
  }
}

void CopsMove::run(Tables tables, std::size_t size, Vertex first, Vertex limit, Word* result,
                   std::size_t plane) {
  counter_.count(4 * std::size_t{limit - first});
  if (size == 1) {
    const Word staying = steps_.may_stay ? ~Word{0} : 0;
    for (Vertex cop = first; cop < limit; ++cop) {
      Word word = tables.moved[cop] & staying;
      for (const auto [next, mask] : steps_.from(cop, plane)) word |= tables.still[next] & mask;
      result[cop] |= word;
    }
    return;
  }
  Word* moved = moved_[size - 1].data();
  Word* still = steps_.is_lazy ? still_[size - 1].data() : moved;
  for (Vertex cop = first; cop < limit; ++cop) {
    const Vertex reach = reach_[cop];
    std::fill_n(moved, index_.count(size - 1, reach), 0);
    if (steps_.may_stay) add_cop(moved, tables.moved, size - 1, reach, {cop});
    for (const CopSteps::Step step : steps_.from(cop, plane))
      add_cop(moved, tables.still, size - 1, reach, step);
    if (steps_.is_lazy) {
      std::fill_n(still, index_.count(size - 1, reach), 0);
      add_cop(still, tables.still, size - 1, reach, {cop});
    }
    run({moved, still}, size - 1, 0, cop + 1, result + index_.count(size, cop), plane);
  }
}

}  // namespace freki::cops
