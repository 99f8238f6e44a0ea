// Approximate minimum degree (Amestoy, Davis and Duff 1996). No edge is ever added: an eliminated
// region stands for the clique on its border, and vertices with equal neighbours go on as one.
//
// Reading a hub's list at each of its neighbours would take quadratic time, so a long list is read
// only once a share of it has changed.

#include <cmath>
#include <utility>

#include "engines/orders/piece.hpp"
#include "graph/bucket_queue.hpp"

namespace freki::orders {
namespace {

class MinimumDegree {
 public:
  MinimumDegree(const Piece& piece, Scoring scoring, WorkCounter& counter)
      : piece_(piece),
        scoring_(scoring),
        counter_(counter),
        nodes_(piece.graph.vertex_count()),
        lists_(nodes_.size()),
        next_twin_(first_vertices(nodes_.size())),
        waiting_(piece.free_count),
        left_(piece.first_region()) {
    for (Vertex vertex = 0; vertex < nodes_.size(); ++vertex) {
      const auto around = piece.graph.neighbours(vertex);
      counter.count(20 + around.size());
      lists_[vertex].assign(around.begin(), around.end());
      std::erase(lists_[vertex], vertex);
      if (vertex < left_) continue;
      nodes_[vertex] = {Kind::region, piece.graph.degree(vertex),
                        piece.region_depths[vertex - left_]};
    }
  }

  Order run(Random& random) {
    std::vector<Vertex> shuffled = first_vertices(piece_.free_count);
    std::ranges::shuffle(shuffled, random);
    for (const Vertex vertex : shuffled) {
      std::size_t degree = 0;
      for (const Vertex other : lists_[vertex]) {
        const bool is_region = nodes_[other].kind == Kind::region;
        degree += is_region ? nodes_[other].weight - 1 : 1;
        nodes_[vertex].depth = std::max(nodes_[vertex].depth, is_region ? nodes_[other].depth : 0);
      }
      score(vertex, degree, 0);
    }
    // Meshes and road maps take under a tenth of this. Large random graphs would take far more.
    const std::size_t most_work = 20'000'000 + (60 * (nodes_.size() + piece_.graph.edge_count()));
    Order order;
    while (const auto head = waiting_.pop()) {
      order.push_back(*head);
      for (Vertex twin = next_twin_[*head]; twin != *head; twin = next_twin_[twin])
        order.push_back(twin);
      if (work_ < most_work) eliminate(*head);
    }
    return order;
  }

 private:
  enum class Kind : std::uint8_t { vertex, region, gone };

  struct Node {
    Kind kind = Kind::vertex;
    /// A vertex with its twins, or a region's border.
    Vertex weight = 1;
    /// Of the region, or of the deepest region next to the vertex.
    Vertex depth = 0;
    /// The last head whose border held the vertex, or met the region's.
    Vertex seen_at = no_vertex;
    /// A region's border without that head's, or a vertex's changes since its list was read.
    Vertex count = 0;
  };

  struct Update {
    std::uint64_t hash;
    Vertex vertex;
    std::size_t outside;
  };

  void count(std::size_t steps) {
    work_ += steps;
    counter_.count(steps);
  }

  void score(Vertex vertex, std::size_t degree, Vertex clique) {
    if (vertex >= piece_.free_count) return;
    const Node& node = nodes_[vertex];
    auto value = static_cast<double>(std::min<std::size_t>(degree, left_ - node.weight));
    if (scoring_.by_fill) {
      value = std::sqrt(((value * value) - (1.0 * clique * clique)) / std::sqrt(node.weight));
    }
    constexpr double buckets_per_neighbour = 4;
    value += scoring_.depth_weight * (node.depth + node.weight - 1);
    waiting_.push(vertex, static_cast<Vertex>(buckets_per_neighbour * value));
  }

  /// Makes the head a region, which takes in those next to it.
  void merge_regions(Vertex head) {
    std::vector<Vertex> border;
    Node merged{Kind::region, 0, nodes_[head].depth + nodes_[head].weight, head};
    left_ -= nodes_[head].weight;
    nodes_[head].kind = Kind::gone;
    const auto add = [&](Vertex vertex) {
      Node& node = nodes_[vertex];
      if (node.kind != Kind::vertex || std::exchange(node.seen_at, head) == head) return;
      border.push_back(vertex);
      merged.weight += node.weight;
      node.depth = std::max(node.depth, merged.depth);
    };
    for (const Vertex other : lists_[head]) {
      add(other);
      if (nodes_[other].kind != Kind::region) continue;
      nodes_[other].kind = Kind::gone;
      count(lists_[other].size());
      std::ranges::for_each(std::exchange(lists_[other], {}), add);
    }
    nodes_[head] = merged;
    lists_[head] = std::move(border);
  }

  bool is_worth_reading(Vertex vertex, Vertex head) {
    constexpr std::size_t entries_per_change = 64;
    std::vector<Vertex>& list = lists_[vertex];
    if (list.size() > entries_per_change * (++nodes_[vertex].count + lists_[head].size())) {
      list.push_back(head);
      return false;
    }
    if (std::exchange(nodes_[vertex].count, 0) > 1) {
      std::ranges::sort(list);
      list.erase(std::ranges::unique(list).begin(), list.end());
    }
    return true;
  }

  void eliminate(Vertex head) {
    merge_regions(head);
    updates_.clear();
    for (const Vertex vertex : lists_[head]) {
      if (!is_worth_reading(vertex, head)) continue;
      updates_.push_back({0, vertex, 0});
      count(20 + (2 * lists_[vertex].size()));
      for (const Vertex other : lists_[vertex]) {
        Node& region = nodes_[other];
        if (region.kind != Kind::region || other == head) continue;
        if (std::exchange(region.seen_at, head) != head) region.count = region.weight;
        region.count -= nodes_[vertex].weight;
      }
    }
    for (Update& update : updates_) shorten_list(update, head);
    merge_twins();
    for (const Update& update : updates_) {
      if (nodes_[update.vertex].kind == Kind::gone) continue;
      const Vertex clique = nodes_[head].weight - nodes_[update.vertex].weight;
      score(update.vertex, update.outside + clique, clique);
    }
  }

  /// Drops what the head's region stands for, and counts the rest.
  void shorten_list(Update& update, Vertex head) {
    std::erase_if(lists_[update.vertex], [&](Vertex other) {
      Node& node = nodes_[other];
      if (other == head || (node.kind == Kind::vertex && node.seen_at == head)) return true;
      if (node.kind == Kind::region && node.count == 0) node.kind = Kind::gone;
      if (node.kind == Kind::gone) return true;
      update.outside += node.kind == Kind::region ? node.count : node.weight;
      const std::uint64_t mixed = (other + std::uint64_t{1}) * 0x9E3779B97F4A7C15U;
      update.hash += mixed ^ (mixed >> 29U);
      return false;
    });
    lists_[update.vertex].push_back(head);
  }

  void merge_twins() {
    std::ranges::sort(updates_, {},
                      [](const Update& each) { return std::pair(each.hash, each.vertex); });
    for (std::size_t first = 0, next = 1; next < updates_.size(); ++next) {
      const Vertex kept = updates_[first].vertex;
      const Vertex twin = updates_[next].vertex;
      if (updates_[first].hash != updates_[next].hash || twin >= piece_.free_count ||
          !have_equal_lists(kept, twin)) {
        first = next;
        continue;
      }
      nodes_[kept].weight += nodes_[twin].weight;
      nodes_[kept].depth = std::max(nodes_[kept].depth, nodes_[twin].depth);
      nodes_[twin].kind = Kind::gone;
      std::swap(next_twin_[kept], next_twin_[twin]);
      waiting_.erase(twin);
    }
  }

  bool have_equal_lists(Vertex one, Vertex other) {
    std::ranges::sort(lists_[one]);
    std::ranges::sort(lists_[other]);
    return lists_[one] == lists_[other];
  }

  const Piece& piece_;
  Scoring scoring_;
  WorkCounter& counter_;
  std::vector<Node> nodes_;
  /// A vertex's neighbours and regions, or a region's border. What is gone may linger.
  std::vector<std::vector<Vertex>> lists_;
  /// Each set of twins is a ring.
  std::vector<Vertex> next_twin_;
  BucketQueue waiting_;
  std::vector<Update> updates_;
  Vertex left_;
  std::size_t work_ = 0;
};

}  // namespace

Order order_by_degree(const Piece& piece, Scoring scoring, Random& random, WorkCounter& counter) {
  return MinimumDegree(piece, scoring, counter).run(random);
}

}  // namespace freki::orders
