"""The numbers that papers name. Each raises LimitError where a limit leaves it open."""

import math
from typing import Any

from ._errors import LimitError, converted
from ._many import solve_many
from ._sources import GraphLike, as_graph


def _row(game: str, graph: GraphLike, k: int | None, rounds: bool, settings: Any) -> dict[str, Any]:
    graphs = [as_graph(graph, game, settings)]
    return converted(
        lambda: solve_many(game, graphs, k, rounds=rounds, progress=False, **settings),
        lambda rows: rows[0] if rows else {},
    )


def _open(name: str, lower: int, upper: Any) -> LimitError:
    upper = math.inf if upper is None else upper
    message = f"a limit came first; the {name} is from {lower} to {upper}"
    return LimitError(message, (lower, upper))


def _number(game: str, name: str, graph: GraphLike, settings: dict[str, Any]) -> int:
    if game == "cops" and settings.get("start"):
        raise TypeError("start fixes the team, so there is no cop number; solve() says who wins")
    row = _row(game, graph, None, False, settings)
    if row["number"] is None:
        raise _open(name, row["lower"], row["upper"])
    return int(row["number"])


def cop_number(graph: GraphLike, **settings: Any) -> int:
    """The fewest cops that catch the robber. The keywords are the rules and limits of solve()."""
    return _number("cops", "cop number", graph, settings)


def hunter_number(graph: GraphLike, **settings: Any) -> int:
    """The fewest hunters that hit the rabbit."""
    return _number("hunters", "hunter number", graph, settings)


def capture_time(graph: GraphLike, k: int | None = None, **settings: Any) -> int | float:
    """The fewest rounds of k cops, or of the fewest that win. It is math.inf where they lose."""
    row = _row("cops", graph, k, True, settings)
    if row["capture"] is False:
        return math.inf
    if k is None and row["number"] is None:
        raise _open("capture time", 0, None)
    if not row["fastest"]:
        raise _open("capture time", row["least_rounds"] or 0, row["rounds"])
    return int(row["rounds"])
