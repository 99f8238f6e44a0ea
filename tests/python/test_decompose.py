import doctest
import os
import pickle
import signal
import threading
from pathlib import Path

import freki
import networkx as nx
import pytest
from dask.distributed import Client, LocalCluster

ROOT = Path(__file__).resolve().parents[2]
HARD = nx.random_regular_graph(4, 150, seed=1)


def test_the_manual_shows_what_the_package_does(monkeypatch):
    monkeypatch.chdir(ROOT)
    outcome = doctest.testfile("docs/costs.md", module_relative=False, encoding="utf-8")
    assert outcome.attempted > 8
    assert outcome.failed == 0


def test_sizes_choose_the_chord_and_nodes_are_the_callers():
    ring = nx.cycle_graph([(0, 0), "b", 2, frozenset()])
    found = freki.decompose(ring, {(0, 0): 10, 2: 10})
    assert (found.width, found.largest, found.total, found.bounds) == (2, 40, 80, (80, 80))
    assert (found.complete, found.limit, found.parents) == (True, None, [1, None])
    assert set(found.bags[0]) & set(found.bags[1]) == {"b", frozenset()}
    assert freki.decompose(ring, [10, 2, 10, 2]) == found == pickle.loads(pickle.dumps(found))
    assert freki.decompose(ring, 3, "largest").bounds == (27, 27)
    assert freki.decompose(ring, {2: 10}, last=[2, (0, 0)]).order[-2:] == [2, (0, 0)]


def test_hypergraphs_and_costs_of_thousands_of_digits():
    wide = freki.Hypergraph([range(300), ["a", 0]], 10**18, vertices=["alone"])
    found = freki.decompose(wide)
    assert found.total == 10**5400 + 10**36 + 10**18
    assert "width 299" in repr(found)
    assert freki.decompose(freki.Hypergraph([])).bags == []


def test_files_and_starts(tmp_path):
    formula, tree = tmp_path / "a.cnf", tmp_path / "a.td"
    formula.write_text("p cnf 3 2\n1 2 0\n-2 3 0\n")
    tree.write_text("s td 1 3 3\nb 1 1 2 3\n")
    assert freki.decompose(formula, {2: 5}, start=tree, last=[1]).total == 20
    good = freki.decompose(HARD, work=20_000_000, threads=1)
    assert (good.complete, good.limit) == (False, "work")
    assert good.total < freki.decompose(HARD, work=0).total
    assert freki.decompose(HARD, start=good, work=0).total == good.total
    assert freki.decompose(HARD, start=good.order, time_limit=0).total == good.total


@pytest.mark.parametrize(
    "keywords",
    [
        {"sizes": {0: 0}},
        {"sizes": {0: 2.5}},
        {"sizes": {9: 2}},
        {"sizes": [2, 2]},
        {"minimize": "flops"},
        {"last": [9]},
        {"last": [1, 1]},
        {"start": [0, 1]},
        {"time_limit": -1},
    ],
)
def test_bad_arguments_are_refused(keywords):
    with pytest.raises(freki.InputError):
        freki.decompose(nx.path_graph(3), **keywords)


@pytest.mark.parametrize("seed", range(5))
def test_a_nice_decomposition_is_one(seed):
    graph = nx.gnp_random_graph(14, 0.2, seed=seed)
    found = freki.decompose(graph)
    nodes = found.nice()
    for node in nodes:
        below = [nodes[child].bag for child in node.children]
        wanted = {
            "leaf": [],
            "introduce": [node.bag - {node.vertex}],
            "forget": [node.bag | {node.vertex}],
            "join": [node.bag, node.bag],
        }
        assert below == wanted[node.kind]
        assert (node.vertex in node.bag) == (node.kind == "introduce")
    assert sorted(child for node in nodes for child in node.children) == [*range(len(nodes) - 1)]
    assert sorted(node.vertex for node in nodes if node.kind == "forget") == sorted(graph)
    assert all(any(set(edge) <= node.bag for node in nodes) for edge in graph.edges)
    assert (nodes[-1].bag, max(len(node.bag) for node in nodes)) == (set(), found.width + 1)


def test_ctrl_c_carries_the_best_so_far():
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt) as caught:
        freki.decompose(HARD, time_limit=100)
    best = caught.value.result
    assert (best.limit, sorted(best.order)) == ("interrupt", sorted(HARD))


def test_a_cluster_gives_the_best_of_its_seeds():
    alone = [freki.decompose(HARD, seed=seed, work=3_000_000, threads=1) for seed in (5, 6, 7)]
    cluster = LocalCluster(
        n_workers=1, threads_per_worker=3, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        found = freki.decompose(HARD, seed=5, work=3_000_000, client=client)
        assert freki.decompose("petersen", client=client).complete
    assert len({each.total for each in alone}) > 1
    assert found.total == min(each.total for each in alone)
