import dataclasses
import pickle

import freki
import networkx as nx
import pytest


@pytest.mark.parametrize("game", ["hunters", "helicopter", "cops", "search", "locate"])
def test_a_proof_passes_through_json_and_pickle(game):
    result = freki.solve(game, nx.grid_2d_graph(3, 4), prove=True)
    for same in (result, result.to_json(), pickle.loads(pickle.dumps(result))):
        assert freki.verify(same, strict=True).proven["lower"] == result.number
    assert not freki.verify(dataclasses.replace(result, proof=None), strict=True)
    assert all(
        freki.verify(each, strict=True) for each in freki.tradeoff(game, "path:5", prove=True)
    )


def test_the_widths_are_proven():
    graph = nx.petersen_graph()
    for width in (freki.treewidth, freki.pathwidth):
        value, shown = width(graph, prove=True)
        assert freki.verify(shown.graph["result"], strict=True).proven["lower"] == value + 1
    depth, forest = freki.treedepth(graph, prove=True)
    assert freki.verify(forest.graph["result"], strict=True).proven["least_rounds"] == depth == 6


def test_both_sides_play_out_the_capture_time():
    result = freki.solve("cops", nx.grid_2d_graph(4, 5), k=2, prove=True)
    move = freki.Move(result.strategy[0]["cops"])
    robber, rounds = result.evader_reply(move), 0
    while robber:
        move = result.pursuers_move(move.pursuers, robber)
        robber, rounds = result.evader_reply(move, robber), rounds + 1
    assert rounds == result.rounds == 3


def test_a_reply_needs_a_proof():
    with pytest.raises(freki.InputError, match="no proof"):
        freki.solve("cops", "cycle:4", k=1).evader_reply([0])


def test_premises_come_through_python_and_are_checked():
    result = freki.solve("cops", "cycle:20000", prove=True)
    assert (result.number, result.strategy) == (2, None)
    assert freki.verify(freki.Result.from_json(result.to_json()), strict=True)
    result.premises["pursuers"] = 1
    assert not freki.verify(result)


def test_a_field_that_is_not_known_stays_unchecked():
    text = freki.solve("cops", "petersen", prove=True).to_json()[:-1] + ',"rule":{"lazy":true}}'
    for result in (text, freki.Result.from_json(text)):
        verdict = freki.verify(result, strict=True)
        assert (verdict.valid, verdict.unchecked, verdict.rules) == (False, ["rule"], {})
