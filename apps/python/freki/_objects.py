"""From other libraries' objects to a graph. None of those libraries is imported for that."""

import math
import sys
from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from numbers import Integral
from typing import Any

from . import _core
from ._core import InputError
from ._graph import Graph, Node
from ._tables import from_entries, from_table, is_gap, names_columns

_VIEWS = "networkx.classes.reportviews"


def _is(value: object, module: str, *classes: str) -> bool:
    """Whoever has such an object has imported its module."""
    loaded = sys.modules.get(module)
    return loaded is not None and isinstance(value, tuple(getattr(loaded, c) for c in classes))


def _is_edge_view(value: object) -> bool:
    return _is(value, _VIEWS, "OutEdgeView", "OutEdgeDataView")


def is_one_graph(value: object) -> bool:
    """Most of these can be iterated, and so could be taken for many graphs."""
    return (
        any(hasattr(value, name) for name in ("nodes", "networkx_graph", "tocoo"))
        or _is(value, "igraph", "Graph")
        or _is(value, "pandas", "DataFrame")
        or (_is(value, "numpy", "ndarray") and getattr(value, "ndim", 0) == 2)
        or _is_edge_view(value)
    ) and not _is(value, "pandas", "Series")


def _from_networkx(graph: Any) -> Graph:
    try:
        positions = [(float(x), float(y)) for _, (x, y) in graph.nodes(data="pos")]
    except (TypeError, ValueError):
        positions = []
    if not all(math.isfinite(x + y) for x, y in positions):
        positions = []
    return Graph(list(graph), list(graph.edges()), graph.is_directed(), positions)


def _from_igraph(graph: Any) -> Graph:
    names = graph.vs["name"] if "name" in graph.vs.attributes() else [None]
    has_names = None not in names and len(set(names)) == len(names)
    nodes = names if has_names else list(range(graph.vcount()))
    edges = [(nodes[one], nodes[other]) for one, other in graph.get_edgelist()]
    return Graph(nodes, edges, graph.is_directed())


def _from_pairs(edges: list[tuple[Node, Node]], directed: bool) -> Graph:
    vertices = list(dict.fromkeys(node for edge in edges for node in edge))
    if all(isinstance(node, Integral) for node in vertices):
        vertices.sort()
    return Graph(vertices, edges, directed)


def _from_matrix(matrix: Any, nodes: list[Node] | None, keywords: "_core._Keywords") -> Graph:
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"an adjacency matrix is square, but this one is {matrix.shape}")
    if matrix.dtype.kind not in "biufc":
        raise InputError("an adjacency matrix holds only numbers")
    if hasattr(matrix, "tocoo"):
        sparse = matrix.tocsr().tocoo()
        entries = sparse.row, sparse.col, sparse.data
    else:
        # As in a file, -1 may stand for no edge.
        values = matrix[matrix.nonzero()]
        entries = *matrix.nonzero(), sys.modules["numpy"].where(values == -1, math.nan, values)
    nodes = nodes or list(range(matrix.shape[0]))
    return from_entries(nodes, zip(*(each.tolist() for each in entries), strict=True), keywords)


def _is_plain_matrix(array: Any, keywords: "_core._Keywords") -> bool:
    """A square table of two or three columns could be a list of edges too."""
    is_square = array.ndim == 2 and array.shape[0] == array.shape[1]
    says_edges = "columns" in keywords or keywords.get("format", "matrix") != "matrix"
    return is_square and not says_edges and (len(array) not in (2, 3) or array.dtype.kind == "b")


def _from_array(array: Any, keywords: "_core._Keywords") -> Graph:
    numpy = sys.modules["numpy"]
    if array.shape == (2, 3) and "columns" not in keywords:
        raise InputError(
            "the edges may be this array's rows or its columns; pass array.T for the columns, or "
            "freki.read(array, columns=(1, 2)) for the rows"
        )
    if not _is_plain_matrix(array, keywords):
        # A masked array lists its masked entries as None.
        return _from_rows(array.tolist(), keywords)
    if numpy.ma.is_masked(array):
        array = array.astype(float).filled(math.nan)
    return _from_matrix(numpy.asarray(array), None, keywords)


def _from_frame(frame: Any, keywords: "_core._Keywords") -> Graph:
    titles, rows = frame.columns.tolist(), frame.index.tolist()
    by_text = {str(title): title for title in titles}
    if "columns" not in keywords and sorted(map(str, rows)) == sorted(by_text):
        # read_csv gives the rows numbers, and the columns the same numbers as text.
        matrix = frame[[by_text[str(row)] for row in rows]].to_numpy()
        if rows != list(range(len(rows))) or _is_plain_matrix(matrix, keywords):
            return _from_matrix(matrix, rows, keywords)
        return from_table(matrix.tolist(), None, keywords)
    if any(frame.index.names) and not set(frame.index.names) & set(titles):
        return _from_frame(frame.reset_index(), keywords)
    table = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    return from_table(table, None if titles == list(range(len(titles))) else titles, keywords)


def _cells_of(row: Any) -> tuple[Node, ...]:
    if isinstance(row, str | bytes | Mapping) or not isinstance(row, Iterable):
        raise InputError(f"an edge is two vertices and perhaps a weight, not {row!r}")
    cells = tuple(row)
    if isinstance(row, Set) and len(cells) != 2:
        raise InputError(f"a set that is an edge has two vertices, and {row!r} has {len(cells)}")
    # networkx ends an edge with its data.
    return cells[:2] if len(cells) == 3 and isinstance(cells[2], Mapping) else cells


def _may_list_neighbours(table: list[tuple[Node, ...]]) -> bool:
    """Whether row i could be the neighbours of vertex i, in another graph than the rows' edges."""
    if not all(isinstance(each, Integral) for row in table for each in row):
        return False
    arcs = {(place, each) for place, row in enumerate(table) for each in row if each != place}
    if len(arcs) != sum(map(len, table)) or any((end, start) not in arcs for start, end in arcs):
        return False
    return set(map(frozenset, arcs)) != {frozenset(row[:2]) for row in table}


def _from_rows(rows: Any, keywords: "_core._Keywords") -> Graph:
    if isinstance(rows, Mapping):
        raise InputError("a mapping is no list of edges; pass networkx.Graph(mapping) instead")
    if not isinstance(rows, Iterable):
        raise InputError(f"this is no graph: {rows!r}")
    rows = list(rows)
    table = [_cells_of(row) for row in rows]
    if table and names_columns(table[0]) and "columns" not in keywords:
        return from_table(table[1:], table[0], keywords)
    if "columns" not in keywords and "format" not in keywords:
        is_square = all(len(row) == len(table) for row in table)
        if _may_list_neighbours(table):
            raise InputError(
                "these rows may be an adjacency list; pass networkx.Graph(dict(enumerate(rows))) "
                "if so, or else freki.read(rows, columns=(1, 2))"
            )
        if odd := [row for row in table if len(row) not in (2, 3) and not is_square]:
            raise InputError(f"an edge is two vertices and perhaps a weight, not {odd[0]!r}")
        # A program's own pairs have one reading, however alike their nodes print.
        has_gaps = any(is_gap(each) for row in table for each in row)
        are_pairs = all(len(row) == 2 for row in table) and not (
            is_square and any(isinstance(row, list) for row in rows)
        )
        if are_pairs and not has_gaps and "merge_labels" not in keywords:
            return _from_pairs([(row[0], row[1]) for row in table], "directed" in keywords)
    return from_table(table, None, keywords)


def _convert(value: Any, keywords: "_core._Keywords") -> Graph:
    if isinstance(value, Graph):
        return value
    if _is(value, "pandas", "DataFrame"):
        return _from_frame(value, keywords)
    if _is(value, "numpy", "ndarray"):
        return _from_array(value, keywords)
    if hasattr(value, "tocoo"):
        return _from_matrix(value, None, keywords)
    if _is(value, "igraph", "Graph"):
        return _from_igraph(value)
    if _is_edge_view(value):
        is_plain = _is(
            value, _VIEWS, "EdgeView", "EdgeDataView", "MultiEdgeView", "MultiEdgeDataView"
        )
        return _from_pairs([edge[:2] for edge in value], not is_plain)
    if hasattr(value, "networkx_graph"):
        return _from_networkx(value.networkx_graph())
    return _from_networkx(value) if hasattr(value, "nodes") else _from_rows(value, keywords)


def from_object(value: Any, keywords: "_core._Keywords") -> Graph:
    """The keywords are those of read() that are in force."""
    graph = _convert(value, keywords)
    if "directed" in keywords and not graph.directed:
        raise InputError("directed=True is for edges and matrices, and this graph is undirected")
    return replace(graph, directed=False) if "undirected" in keywords else graph
