"""The numbers by name, and many graphs at once."""

import math
import os
import resource
import subprocess
import sys

import freki
import networkx as nx
import pandas as pd
import pytest


def test_the_numbers_that_papers_name():
    assert (freki.cop_number("petersen"), freki.cop_number("cycle:6", radius=2)) == (3, 1)
    assert freki.hunter_number("grid:4x4") == 3
    assert [freki.capture_time("grid:4x4", k) for k in (None, 1, 2)] == [3, math.inf, 3]
    with pytest.raises(freki.LimitError) as raised:
        freki.hunter_number("torus:30x30", time_limit=0)
    assert raised.value.bounds[0] < raised.value.bounds[1]


def test_the_repr_tells_a_strategys_rounds_from_the_fewest():
    assert "fewest" in repr(freki.solve("hunters", "petersen"))
    assert "rounds=3" in repr(freki.solve("cops", "grid:4x4", 2))


def test_rows_are_in_order_and_agree_with_solve():
    graphs = nx.graph_atlas_g()[1:120]
    frame = pd.DataFrame(freki.solve_many("hunters", graphs, rounds=True))
    numbers = [freki.solve("hunters", graph).number for graph in graphs]
    assert list(frame["number"]) == numbers
    pairs = zip(graphs, numbers, strict=True)
    assert list(frame["rounds"]) == [freki.solve("hunters", *pair).rounds for pair in pairs]
    assert list(frame["graph"]) == list(range(len(graphs)))


def test_rows_have_names():
    def names(graphs):
        return [row["graph"] for row in freki.solve_many("cops", graphs)]

    assert names("path:2..3") == ["path:2", "path:3"]
    assert names({"ring": nx.cycle_graph(4)}) == ["ring"]
    assert names(freki.geng("-c 3")) == ["BW", "Bw"]
    assert names([]) == []


def test_a_limit_leaves_one_row_open_and_a_long_call_shows_a_bar(capsys):
    hard, easy = freki.solve_many("hunters", ["torus:30x30", "A_"], time_limit=1.5)
    assert (hard["number"], hard["complete"], easy["number"]) == (None, False, 1)
    assert "2 of 2 graphs" in capsys.readouterr().err


def test_pick_gives_back_what_it_was_given():
    assert freki.pick("cops", freki.geng("-c -d3 -D3 10"), (3, None)) == ["ICOf@pSb?"]
    ring, line = nx.cycle_graph(4), nx.path_graph(7)
    assert freki.pick("cops", [ring, line], rounds=3) == [line]
    assert freki.pick("helicopter", [ring, nx.diamond_graph()], 3, critical=True) == [ring]


def test_a_part_of_geng_is_counted_or_refused():
    parts = [freki.census("cops", freki.geng(f"7 {part}/4")).graphs for part in range(4)]
    assert sum(parts) == 1044
    for shards in (freki.geng("7 1/4", parts=2), freki.geng("-u 7"), freki.geng(f"5 {os.devnull}")):
        with pytest.raises(freki.InputError):
            freki.census("cops", shards)


def test_an_elimination_order_has_the_treewidth():
    graph, width = nx.grid_2d_graph(4, 5), 0
    for vertex in freki.elimination_order(graph):
        width = max(width, graph.degree(vertex))
        graph.add_edges_from(nx.complete_graph(graph[vertex]).edges)
        graph.remove_node(vertex)
    assert (width, len(graph)) == (4, 0)


def test_the_best_decomposition_within_a_limit_needs_no_exception():
    width, tree = freki.treewidth("regular:200,5", time_limit=0.1, exact=False)
    assert tree.graph["bounds"][0] < tree.graph["bounds"][1] == width == max(map(len, tree)) - 1


def test_threads_that_cannot_start_are_done_without():
    def forbid_threads():
        # Each thread would get a stack of this size, for which there is no room.
        resource.setrlimit(resource.RLIMIT_STACK, (2**33, resource.RLIM_INFINITY))
        resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))

    script = """
import freki
print(freki.cop_number("petersen:26,10", threads=4), freki.solve("hunters", "grid:6x6", 4).capture)
print(freki.census("cops", freki.geng("-c 7"), threads=4).totals)
"""
    output = subprocess.check_output([sys.executable, "-c", script], preexec_fn=forbid_threads)
    assert output == b"4 True\n{1: 403, 2: 450}\n"


def test_pick_raises_where_a_limit_leaves_a_graph_open():
    with pytest.raises(freki.UndecidedError) as caught:
        freki.pick("search", ["A_", "regular:200,5"], (None, 40), work=1000)
    assert (caught.value.picked, caught.value.undecided) == (["A_"], ["regular:200,5"])
