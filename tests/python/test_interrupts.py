"""Ctrl-C raises KeyboardInterrupt, which carries the best result so far."""

import signal
from contextlib import contextmanager

import freki
import networkx as nx
import pytest

HARD = nx.random_regular_graph(5, 200, seed=1)


@contextmanager
def interrupted():
    """The signal comes after a second of work, however busy the machine is."""
    former = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 1)
    try:
        with pytest.raises(KeyboardInterrupt) as caught:
            yield caught
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, former)


def test_a_search_gives_its_bounds_and_its_strategy():
    with interrupted() as caught:
        freki.solve("hunters", HARD)
    result = caught.value.result
    assert (result.limit, result.bounds[0] < result.bounds[1]) == ("interrupt", True)
    assert freki.verify(result)


def test_a_width_gives_its_decomposition():
    with interrupted() as caught:
        freki.treewidth(HARD)
    width, tree = caught.value.result
    assert tree.graph["bounds"][0] < width == max(map(len, tree)) - 1


def test_many_graphs_give_those_that_are_done():
    graphs = ["A_", "Bw", HARD]
    with interrupted() as caught:
        freki.solve_many("hunters", graphs, threads=1, progress=False)
    assert [row["number"] for row in caught.value.result] == [1, 2, None]
    with interrupted() as caught:
        freki.census("hunters", [freki.Geng("-c 4"), HARD])
    assert (caught.value.result.graphs, caught.value.result.complete) == (6, False)


def test_a_game_of_ones_own_gives_its_bounds():
    class Stopped(freki.Game):
        """Cops that never move, until Ctrl-C comes while two of them are tried."""

        def placements(self, k):
            if k > 1:
                raise KeyboardInterrupt
            return [[0] * k]

        def starts(self, team):
            return [5]

        def pursuer_moves(self, team, territory):
            return [team]

        def evader_moves(self, team, evader):
            return [evader]

        def is_caught(self, team, evader):
            return evader in team

    with pytest.raises(KeyboardInterrupt) as caught:
        Stopped(nx.petersen_graph()).solve()
    assert (caught.value.result.bounds, caught.value.result.complete) == ((2, None), False)
