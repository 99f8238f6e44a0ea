#include "engines/cops/table.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "graph/structure.hpp"

namespace freki::cops {
namespace {

Word* plane_of(Lines& blocks, std::size_t plane) { return blocks[64 * plane].words.data(); }

Layout layout_that_fits(const Graph& graph, std::size_t team, Orbits orbits, Control& control) {
  control.make_room(Table::estimate_bytes(graph.vertex_count(), team, orbits, control.threads()));
  return {graph.vertex_count(), team, std::move(orbits)};
}

}  // namespace

double Table::estimate_words(Vertex vertex_count, std::size_t team, const Orbits& orbits) {
  const auto rows = static_cast<double>(orbits.representatives.size());
  const double teams = rows == 0 ? Layout::estimate_row(vertex_count, team)
                                 : rows * Layout::estimate_row(vertex_count, team - 1);
  return std::ceil(vertex_count / 64.0) * teams;
}

double Table::estimate_steps(const Graph& graph, std::size_t team, const Orbits& orbits) {
  // A chase takes about as many rounds as the graph is wide, and a step moves some four words.
  std::vector<Vertex> distances = distances_from(graph, std::array<Vertex, 1>{0});
  std::erase(distances, no_vertex);
  const double degree = 1 + (2.0 * static_cast<double>(graph.edge_count()) / graph.vertex_count());
  return estimate_words(graph.vertex_count(), team, orbits) * std::ranges::max(distances) *
         static_cast<double>(team) * degree / 4;
}

std::size_t Table::estimate_bytes(Vertex vertex_count, std::size_t team, const Orbits& orbits,
                                  unsigned threads) {
  const auto rows = static_cast<double>(orbits.representatives.size());
  const double tables = rows == 0 ? 2 : 2 + (1 / rows);
  const double scratch =
      4.0 * threads * Layout::estimate_row(vertex_count, team - (rows == 0 ? 1 : 2));
  const double words = (tables * estimate_words(vertex_count, team, orbits)) + scratch;
  return static_cast<std::size_t>(std::min(words * sizeof(Word), 1e18));
}

Table::Table(const Graph& graph, std::size_t team, const Rules& rules, Orbits orbits,
             Control& control)
    : graph_(graph),
      rules_(rules),
      control_(control),
      budget_(control),
      plane_count_((graph.vertex_count() + 63) / 64),
      layout_(layout_that_fits(graph, team, std::move(orbits), control)),
      is_classic_(classic_proven_for.covers(graph, rules)),
      cop_steps_(graph, rules, control),
      robber_move_(graph, rules),
      won_(allocate(layout_.rows() * layout_.row_words())),
      trapped_(allocate(layout_.rows() * layout_.row_words())),
      stepped_(allocate(layout_.has_fixed_cop() ? layout_.row_words() : 0)),
      blocks_(control.threads()) {
  for (unsigned worker = 0; worker < control.threads(); ++worker) {
    movers_.emplace_back(graph, layout_.index(), layout_.free_cops(), cop_steps_, budget_);
  }
  if (robber_move_.is_fast() || rules.attack) occupied_ = allocate(won_[0].size());
  if (rules.attack) lost_attacks_ = allocate(won_[0].size());
  if (rules.attack && team > 1) {
    fewer_ = std::make_unique<Table>(graph, team - 1, rules, Orbits(), control);
    noted_ = allocate(fewer_->won_[0].size());
  }
}

Table::Planes Table::allocate(std::size_t words) {
  constexpr std::size_t words_between_polls = std::size_t{1} << 22U;
  control_.make_room(plane_count_ * words * sizeof(Word));
  Planes planes(plane_count_);
  for (std::vector<Word>& plane : planes) {
    plane.reserve(words);
    while (plane.size() < words) {
      control_.poll();
      plane.resize(std::min(words, plane.size() + words_between_polls));
    }
  }
  return planes;
}

void Table::for_each_block(std::size_t words,
                           const std::function<void(std::size_t, Blocks&)>& work) {
  constexpr std::size_t task_words =
      8 * block_words;  // Some microseconds, to outweigh handing it out.
  control_.for_each((words + task_words - 1) / task_words, [&](std::size_t task, unsigned worker) {
    Blocks& blocks = blocks_[worker];
    blocks.given.resize(64 * plane_count_);
    blocks.made.resize(64 * plane_count_);
    blocks.occupied.resize(64 * occupied_.size());
    const std::size_t end = std::min(words, (task + 1) * task_words);
    budget_.spend((end - (task * task_words)) * plane_count_);
    for (std::size_t start = task * task_words; start < end; start += block_words) {
      work(start, blocks);
    }
  });
}

void Table::load(const Planes& planes, std::size_t start, Lines& lines) const {
  for (std::size_t plane = 0; plane < plane_count_; ++plane)
    std::copy_n(&planes[plane][start], block_words, plane_of(lines, plane));
}

/// Gives each team the vertices within a distance of its cops.
void Table::unite_over_cops(Planes& result, std::size_t radius) {
  Planes near = allocate(graph_.vertex_count());
  for (Vertex cop = 0; cop < graph_.vertex_count(); ++cop) {
    const auto add = [&](Vertex robber) { near[robber / 64][cop] |= Word{1} << (robber % 64); };
    add(cop);
    if (radius == 1) std::ranges::for_each(graph_.neighbours(cop), add);
    if (radius <= 1) continue;
    control_.poll();
    std::ranges::for_each(ball(graph_, {&cop, 1}, radius), add);
  }
  for_each_block(result[0].size(), [&](std::size_t start, Blocks& /*blocks*/) {
    const std::size_t first = start % layout_.row_words();
    const std::size_t teams = std::min(block_words, layout_.row_teams() - first);
    for (std::size_t plane = 0; plane < plane_count_; ++plane) {
      Team team = layout_.team_at(start);
      const Word fixed = layout_.has_fixed_cop() ? near[plane][team.back()] : 0;
      team.resize(layout_.free_cops());
      for (std::size_t i = 0; i < teams; ++i, next_team(team)) {
        Word word = fixed;
        for (const Vertex cop : team) word |= near[plane][cop];
        result[plane][start + i] = word;
      }
    }
  });
}

/// What is won with no move or, in the classic game, with one. A vertex where the robber may not be
/// counts as won.
void Table::catch_at_once() {
  control_.count_states(layout_.rows() * layout_.row_teams() * graph_.vertex_count());
  unite_over_cops(won_, is_classic_ ? 1 : rules_.radius);
  if (!occupied_.empty()) unite_over_cops(occupied_, 0);
  if (fewer_) fewer_->catch_at_once();
  if (!rules_.surround) return;
  VertexLists around;
  for (Vertex robber = 0; robber < graph_.vertex_count(); ++robber)
    around.push_back(graph_.neighbours(robber));
  for_each_block(won_[0].size(), [&](std::size_t start, Blocks& blocks) {
    load(won_, start, blocks.given);
    kernels::meet_bits(blocks.given, around, blocks.made);
    for (std::size_t plane = 0; plane < plane_count_; ++plane) {
      const Word* surrounded = plane_of(blocks.made, plane);
      for (std::size_t i = 0; i < block_words; ++i) won_[plane][start + i] |= surrounded[i];
    }
  });
}

/// Into `blocks.made`.
void Table::find_trapped(std::size_t start, std::size_t round, Blocks& blocks) const {
  load(won_, start, blocks.given);
  for (std::size_t plane = 0; plane < lost_attacks_.size(); ++plane) {
    Word* bad = plane_of(blocks.given, plane);
    for (std::size_t i = 0; i < block_words; ++i)
      bad[i] = (bad[i] & ~occupied_[plane][start + i]) | lost_attacks_[plane][start + i];
  }
  if (robber_move_.is_fast()) load(occupied_, start, blocks.occupied);
  robber_move_.run(blocks.given, blocks.occupied, blocks.made);
  if (is_classic_ || rules_.surround) return;
  // A robber that is caught doesn't get to move.
  const Planes& caught = round == 1 ? won_ : trapped_;
  for (std::size_t plane = 0; plane < plane_count_; ++plane) {
    Word* trapped = plane_of(blocks.made, plane);
    for (std::size_t i = 0; i < block_words; ++i) trapped[i] |= caught[plane][start + i];
  }
}

/// False when no more positions are trapped than before.
bool Table::move_robber(std::size_t round) {
  std::atomic<bool> has_grown = false;
  for_each_block(won_[0].size(), [&](std::size_t start, Blocks& blocks) {
    find_trapped(start, round, blocks);
    for (std::size_t plane = 0; plane < plane_count_; ++plane) {
      const Word* now = plane_of(blocks.made, plane);
      Word* before = &trapped_[plane][start];
      if (std::equal(now, now + block_words, before)) continue;
      has_grown.store(true, std::memory_order_relaxed);
      for (std::size_t digit = 0; digit < digits_.size(); ++digit) {
        if (((round >> digit) & 1U) == 0) continue;
        Word* marks = &digits_[digit][plane][start];
        for (std::size_t i = 0; i < block_words; ++i) marks[i] |= now[i] ^ before[i];
      }
      std::copy_n(now, block_words, before);
    }
  });
  return has_grown;
}

void Table::move_fixed_cop(std::size_t row) {
  const Orbits& orbits = layout_.orbits();
  const Vertex representative = orbits.representatives[row];
  for (std::size_t plane = 0; plane < plane_count_; ++plane) {
    Word* words = stepped_[plane].data();
    cop_steps_.may_stay
        ? std::copy_n(&trapped_[plane][row * layout_.row_words()], layout_.row_words(), words)
        : std::fill_n(words, layout_.row_words(), 0);
  }
  for (std::size_t step = 0; step < cop_steps_.from(representative, 0).size(); ++step) {
    const Vertex next = cop_steps_.from(representative, 0)[step].to;
    const Permutation& renaming = orbits.to_representative(next);
    VertexLists sources;
    for (const Vertex& image : renaming) sources.push_back({&image, 1});
    const std::size_t source_row = orbits.row[next] * layout_.row_words();
    for_each_block(layout_.row_words(), [&](std::size_t start, Blocks& blocks) {
      const std::size_t teams = std::min(block_words, layout_.row_teams() - start);
      Team team = layout_.index().team_at(layout_.free_cops(), start);
      Team image = team;
      for (std::size_t i = 0; i < teams; ++i, next_team(team)) {
        std::ranges::transform(team, image.begin(), [&](Vertex cop) { return renaming[cop]; });
        const std::size_t place = source_row + layout_.index().index_of(image);
        for (std::size_t plane = 0; plane < plane_count_; ++plane) {
          plane_of(blocks.given, plane)[i] = trapped_[plane][place];
        }
      }
      kernels::meet_bits(blocks.given, sources, blocks.made);
      for (std::size_t plane = 0; plane < plane_count_; ++plane) {
        const Word* words = plane_of(blocks.made, plane);
        const Word mask = cop_steps_.from(representative, plane)[step].robbers;
        for (std::size_t i = 0; i < teams; ++i) stepped_[plane][start + i] |= words[i] & mask;
      }
    });
  }
}

void Table::move_cops() {
  const Vertex count = graph_.vertex_count();
  const std::size_t size = layout_.free_cops();
  // A task is some choices of the highest cop: the fewer cops below it, the more.
  const Vertex task_cops = std::array{count, 16U, 1U}[std::min<std::size_t>(size, 3) - 1];
  const std::size_t plane_tasks = (count + task_cops - 1) / task_cops;
  for (std::size_t row = 0; row < layout_.rows(); ++row) {
    if (layout_.has_fixed_cop()) move_fixed_cop(row);
    const std::size_t start = row * layout_.row_words();
    control_.for_each(plane_count_ * plane_tasks, [&](std::size_t task, unsigned worker) {
      const std::size_t plane = task / plane_tasks;
      const auto first = static_cast<Vertex>(task % plane_tasks * task_cops);
      const Word* before = &trapped_[plane][start];
      const Word* moved = layout_.has_fixed_cop() ? stepped_[plane].data() : before;
      movers_[worker].run({moved, rules_.lazy ? before : moved}, size, first,
                          std::min(count, first + task_cops), &won_[plane][start], plane);
    });
  }
}

/// False when nothing has changed, nor ever will.
bool Table::play_round(std::size_t round, bool with_levels) {
  if (with_levels && std::has_single_bit(round)) digits_.push_back(allocate(won_[0].size()));
  if (fewer_) note_attacks();
  const bool have_fewer_gained = fewer_ && fewer_->play_round(round, with_levels);
  if (!move_robber(round)) return have_fewer_gained;
  move_cops();
  return true;
}

bool Table::advance(bool with_levels, std::optional<Win>& win) {
  if (rounds_ == 0) {
    catch_at_once();
  } else if (!play_round(rounds_, with_levels)) {
    return true;
  }
  ++rounds_;
  if (auto opening = find_opening())
    win = {std::move(*opening), is_classic_ ? rounds_ : rounds_ - 1};
  return win.has_value();
}

std::optional<Table::Win> Table::solve(bool with_levels) {
  std::optional<Win> win;
  for (bool is_decided = false; !is_decided;) is_decided = advance(with_levels, win);
  return win;
}

void Table::solve_all() {
  catch_at_once();
  for (std::size_t round = 1; play_round(round, true);) ++round;
}

void Table::levels(Team& team, std::span<const Vertex> robbers, std::span<Vertex> result) const {
  if (team.size() < layout_.free_cops() + (layout_.has_fixed_cop() ? 1 : 0)) {
    fewer_ ? fewer_->levels(team, robbers, result) : void(std::ranges::fill(result, no_vertex));
    return;
  }
  const auto [place, renaming] = layout_.locate(team);
  for (std::size_t i = 0; i < robbers.size(); ++i) {
    const Vertex robber = renaming == nullptr ? robbers[i] : (*renaming)[robbers[i]];
    Word level = digits_.empty() ? (trapped_[robber / 64][place] >> (robber % 64)) & 1U : 0;
    for (std::size_t digit = 0; digit < digits_.size(); ++digit) {
      level |= ((digits_[digit][robber / 64][place] >> (robber % 64)) & 1U) << digit;
    }
    result[i] = level == 0 ? no_vertex : static_cast<Vertex>(level) - (is_classic_ ? 0 : 1);
  }
}

}  // namespace freki::cops
