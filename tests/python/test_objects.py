"""Other libraries' graphs, tables and matrices."""

import subprocess
import sys
from itertools import pairwise

import freki
import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest

PETERSEN = nx.petersen_graph()


class LikeSage:
    """Sage's graphs can be iterated, and give a networkx graph."""

    def __iter__(self):
        return iter(PETERSEN)

    def networkx_graph(self):
        return PETERSEN


class EdgeView(list):
    pass


FORMS = {
    "edges": PETERSEN.edges,
    "edges with data": PETERSEN.edges(data=True),
    "edges with keys": nx.MultiGraph(PETERSEN).edges,
    "a list with a view's name": EdgeView(PETERSEN.edges),
    "edge frame": nx.to_pandas_edgelist(PETERSEN).assign(weight=2.5)[
        ["weight", "target", "source"]
    ],
    "two columns": pd.DataFrame(PETERSEN.edges, columns=["u", "v"]),
    "matrix frame": nx.to_pandas_adjacency(PETERSEN),
    "rows under a header": [["to", "from"], *map(list, PETERSEN.edges)],
    "edge array": np.array(PETERSEN.edges),
    "matrix": nx.to_numpy_array(PETERSEN),
    "matrix of lists": nx.to_numpy_array(PETERSEN).tolist(),
    "sparse matrix": nx.to_scipy_sparse_array(PETERSEN),
    "igraph": igraph.Graph.from_networkx(PETERSEN),
    "sage": LikeSage(),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_is_the_same_one_graph(form):
    graph = freki.solve("cops", FORMS[form]).graph
    assert set(map(frozenset, graph.edges)) == set(map(frozenset, PETERSEN.edges))
    shards = [FORMS[form]] if isinstance(FORMS[form], list) else FORMS[form]
    assert freki.census("cops", shards).totals == {3: 1}


@pytest.mark.parametrize("kind", [nx.DiGraph, nx.MultiDiGraph])
def test_directions_are_kept(kind):
    ring = nx.cycle_graph(5, kind)
    matrix = nx.to_numpy_array(ring)
    forms = [ring.edges, ring.in_edges, ring.edges(data=True), igraph.Graph.from_networkx(ring)]
    for form in (*forms, freki.read(matrix, directed=True)):
        assert freki.hunter_number(form) == 1
    assert freki.hunter_number(freki.read(matrix, undirected=True)) == 2
    with pytest.raises(freki.InputError, match="not symmetric"):
        freki.hunter_number(matrix)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (pd.DataFrame({"a": [1], "b": [2], "c": [3]}), "which two columns"),
        (pd.DataFrame({"source": [1, 2], "target": [2, None]}), "no edge"),
        (np.full((4, 4), np.nan), "missing"),
        (np.array([[0, 2, 3], [2, 0, 4], [3, 4, 0]]), "matrix or edges"),
        ([[5, 7, 0], [7, 0, 9], [0, 9, 0]], "matrix or edges"),
        ([{0, 1, 2}, {2, 3, 4}], "two vertices"),
        ([[1, 3], [0, 2], [1, 3], [0, 2]], "adjacency list"),
        (np.array([[0, 4, 5], [1, 5, 6], [2, 6, 7], [3, 7, 4]]), "number or name the rows"),
        (np.array([[2, 3, 4], [3, 4, 2]]), "rows or its columns"),
        (pd.DataFrame({"source": [1, 2, 3], "target": ["2", "3", "1"]}), "merge_labels"),
        (pd.DataFrame({"source": ["a", "b"], "target": ["b", ""]}), "no edge"),
        (pd.DataFrame({"name": ["a", "b"], "weight": [3, 4]}), "which two columns"),
        (pd.DataFrame({"from": ["Den", "den"], "to": ["a", "b"]}), "merge_labels=True"),
        ({0: [1], 1: [0]}, "mapping"),
    ],
)
def test_what_could_be_another_graph_is_refused(value, cause):
    with pytest.raises(freki.InputError, match=cause):
        freki.solve("cops", value)


def test_no_other_library_is_imported():
    script = "import freki, sys; freki.solve('cops', [(1, 2)]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "pandas", "scipy", "igraph"} & set(loaded)


MELTED = nx.to_pandas_adjacency(PETERSEN).stack().rename_axis(["a", "b"]).reset_index(name="weight")
WITH_GAPS = {
    "infinite": nx.to_numpy_array(PETERSEN, nonedge=np.inf),
    "minus one": nx.to_numpy_array(PETERSEN, nonedge=-1),
    "nan": nx.to_numpy_array(PETERSEN, nonedge=np.nan),
    "masked": np.ma.array(np.ones((10, 10)), mask=nx.to_numpy_array(PETERSEN) == 0),
    "melted frame": MELTED,
    "melted array": MELTED.to_numpy(),
    "melted rows": list(MELTED.itertuples(index=False)),
}


@pytest.mark.parametrize("form", WITH_GAPS)
def test_what_may_stand_for_no_edge_needs_a_keyword(form):
    with pytest.raises(freki.InputError, match=r"freki.read\(..., skip_missing=True\)"):
        freki.cop_number(WITH_GAPS[form])
    graph = freki.read(WITH_GAPS[form], skip_missing=True)
    assert set(map(frozenset, graph.edges)) == set(map(frozenset, PETERSEN.edges))
    assert freki.cop_number(freki.read(WITH_GAPS[form], keep_missing=True)) == 1


def test_a_table_keeps_its_own_nodes():
    nodes = [(0, 1), "1", 1, 'a "b"', "NA", "line\nbreak", frozenset({2})]
    rows = [(one, other, 0.5) for one, other in pairwise(nodes)]
    assert freki.read(rows, exact_labels=True).vertices == nodes
    frame = pd.DataFrame(rows, columns=["source", "target", "weight"])
    assert freki.read(frame.set_index("source"), exact_labels=True).edges == list(pairwise(nodes))
