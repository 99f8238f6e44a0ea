import json
from typing import Any, Unpack

from . import _core
from ._graph import GraphLike, as_graph
from ._result import Rename, Result, Verdict, nodes_by_label, result_of
from ._settings import Settings, count_of, limits_of, rules_of


def _ask(
    game: str, source: GraphLike, team: int | None, is_tradeoff: bool, settings: Settings
) -> list[Result]:
    may_stay, lazy, start, evader = rules_of(settings)
    graph = as_graph(source)
    rules = may_stay, lazy, [*map(graph._place, start)], [*map(graph._place, evader)]
    lines = _core.solve(game, graph._board(), rules, team, is_tradeoff, limits_of(settings))
    return [result_of(json.loads(line), graph) for line in lines.split("\n") if line]


def solve(
    game: str, graph: GraphLike, k: int | None = None, **settings: Unpack[Settings]
) -> Result:
    """The fewest pursuers and a strategy or, with k, whether k win and their fastest strategy.

    A limit gives a result with `complete` false, the proven bounds and the best strategy so far.
    """
    return _ask(game, graph, count_of("k", k), False, settings)[0]


def tradeoff(
    game: str, graph: GraphLike, max_k: int | None = None, **settings: Unpack[Settings]
) -> list[Result]:
    """A result for each team, from the smallest that wins to the first that no larger one beats."""
    return _ask(game, graph, count_of("max_k", max_k), True, settings)


def _with_nodes(escape: Any, rename: Rename) -> Any:
    if isinstance(escape, dict):
        return {key: _with_nodes(value, rename) for key, value in escape.items()}
    if isinstance(escape, list):
        return [_with_nodes(value, rename) for value in escape]
    return rename(escape) if isinstance(escape, str) else escape


def verify(result: Result | str | dict[str, Any]) -> Verdict:
    """Replays a result, or its JSON, against every possible evader."""
    if not isinstance(result, Result):
        result = Result.from_json(json.dumps(result) if isinstance(result, dict) else result)
    data = json.loads(_core.verify(result.to_json()))
    escape = _with_nodes(data["escape"], nodes_by_label(result.graph))
    return Verdict(data["valid"], data["rounds"], data["fault"], escape)
