#include "formats/formats.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>

#include "formats/codecs.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

/// The content is tried in this order. What no other claims must fit the last one.
constexpr std::array formats{
    Format{"planar_code", "planar_code", looks_like_planar_code, read_planar_code},
    Format{"mtx", "mtx mm", looks_like_matrix_market, read_matrix_market, write_matrix_market,
           false, 1},
    Format{"json", "json", looks_like_node_link, read_node_link},
    Format{"gml", "gml", looks_like_gml, read_gml},
    Format{"pajek", "pajek net paj", looks_like_pajek, read_pajek},
    Format{"graph6", "g6 graph6", looks_like_nauty, read_nauty, write_graph6, true, 0},
    Format{"sparse6", "s6 sparse6", nullptr, read_nauty, write_sparse6, true, 0},
    Format{"digraph6", "d6 digraph6", nullptr, read_nauty, write_digraph6, true, 0},
    Format{"dgf", "dgf", looks_like_dgf, read_dgf},
    Format{"col", "col dimacs clq", looks_like_dimacs, read_dimacs, write_dimacs, false, 1},
    Format{"gr", "gr pace", looks_like_pace, read_pace, write_pace, false, 1},
    Format{"graphml", "graphml", looks_like_graphml, read_graphml, write_graphml},
    Format{"dot", "dot gv", looks_like_dot, read_dot, write_dot, true},
    Format{"metis", "metis", looks_like_metis, read_metis},
    Format{"tgf", "tgf", looks_like_tgf, read_tgf},
    Format{"matrix", "matrix", looks_like_matrix, read_matrix, write_matrix},
    Format{"adjacency", "adjacency adjlist", looks_like_adjacency, read_adjacency},
    Format{"csv", "csv", nullptr, read_edge_list, write_csv},
    Format{"edges", "edges edgelist", nullptr, read_edge_list, write_edge_list},
};

/// Files with these extensions hold other formats too, tables among them, so there the content
/// decides.
bool is_vague(const Format& format) {
  return format.name == "json" || format.name == "pajek" || format.name == "dgf";
}

/// What could be read as an edge list, and so gives way to the flags that describe one.
bool is_table(const Format& format) {
  return format.name == "metis" || format.name == "tgf" || format.name == "matrix" ||
         format.name == "adjacency";
}

}  // namespace

std::string format_names(bool only_written) {
  std::string names;
  for (const Format& format : formats) {
    if (format.write != nullptr || !only_written) names += fmt::format(", {}", format.name);
  }
  return names.substr(2);
}

const Format* find_format(std::string_view name) {
  const std::string wanted = lower_case(name);
  for (const Format& format : formats) {
    for (std::string_view rest = format.extensions; !rest.empty();) {
      if (take_word(rest) == wanted) return &format;
    }
  }
  return nullptr;
}

const Format* format_of_file(const std::string& path) {
  const std::string extension = std::filesystem::path(path).extension().string();
  return extension.empty() ? nullptr : find_format(extension.substr(1));
}

const Format& choose_format(Input& input, const Reading& options) {
  require_valid(options);
  if (!options.format.empty()) {
    if (const Format* named = find_format(options.format)) return *named;
    throw InputError(fmt::format("there is no format {}; the formats are {}", quote(options.format),
                                 format_names()));
  }
  const std::string extension = extension_of(input);
  if (extension == "sif") input.fail("this is SIF; save the graph as GraphML or as an edge list");
  // Some programs shorten GraphML to .gml.
  if (extension == "gml" && looks_like_graphml(input, options)) return *find_format("graphml");
  const bool is_edge_list = options.header || !options.columns.empty();
  if (const Format* named = find_format(extension); named != nullptr && !is_vague(*named)) {
    // A spreadsheet holds a matrix as often as a list, and igraph calls its matrices .adjacency.
    return (extension == "csv" || extension == "adjacency") && !is_edge_list &&
                   looks_like_matrix(input, options)
               ? *find_format("matrix")
               : *named;
  }
  for (const Format& format : formats) {
    if (format.looks_like == nullptr || (is_edge_list && is_table(format))) continue;
    if (format.looks_like(input, options)) return format;
  }
  return formats.back();
}

void read_graphs(Input& input, const Reading& options, const TakeGraph& take) {
  choose_format(input, options).read(input, options, [&](ReadGraph&& read) {
    if (options.directed && !read.graph.directed()) {
      input.fail_at(read.line.value_or(1),
                    fmt::format("{} is for lists and matrices, and this {} is undirected",
                                option("directed"), read.format));
    }
    take(std::move(read));
  });
}

}  // namespace freki::io
