// The line graph has a vertex for each index and a clique for each term. Its elimination orders
// give contraction trees, and each tree gives a tree decomposition of it, with a bag for each step
// (Markov and Shi 2008).
#pragma once

#include "engines/contraction/network.hpp"
#include "graph/elimination.hpp"

namespace freki::contraction {

/// The edges among the chosen indices. A term with very many gets only a part of its clique, which
/// keeps the memory linear.
std::vector<Edge> line_edges(const Network& network, const std::vector<bool>& is_chosen);

/// The line graph with its components joined by single edges, since the heuristics for orders want
/// a connected graph.
Graph connected_line_graph(const Network& network);

/// For each index in turn, joins the tensors that hold it, the smallest first. The indices of
/// the output have their turns at the end, and the components are joined last.
Tree tree_of_order(const Network& network, std::span<const Index> order);

}  // namespace freki::contraction
