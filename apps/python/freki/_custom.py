"""A game of one's own. examples/containment.py is one."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, Unpack

from . import _core
from ._errors import converted
from ._graph import Node
from ._settings import Limits, count_of, limits_of, require_known
from ._sources import GraphLike, as_graph

Place: TypeAlias = Any
"""Where a piece can be: a vertex, an edge, or any other hashable object."""

Team: TypeAlias = tuple[Place, ...]
"""The order doesn't count. Pursuers of different kinds have different places."""

_Choices: TypeAlias = dict[tuple[tuple[int, ...], tuple[int, ...]], list[int]]


class Game(ABC):
    """The pursuers are placed, and then the evader. Then they move in turn, the pursuers first.

    After the evader's start and after each move, capture is tested and the pursuers observe. They
    remember all that they have observed. One more pursuer must never hurt.
    """

    def __init__(self, graph: GraphLike) -> None:
        self.graph = as_graph(graph)
        found: dict[Node, dict[Node, None]] = {vertex: {} for vertex in self.graph.vertices}
        for one, other in self.graph.edges:
            found[one][other] = None
            if not self.graph.directed:
                found[other][one] = None
        self.neighbours = {vertex: list(others) for vertex, others in found.items()}

    @abstractmethod
    def placements(self, k: int) -> Iterable[Iterable[Place]]:
        """The search for the number ends at the first team that has none."""

    @abstractmethod
    def starts(self, team: Team) -> Iterable[Place]:
        """Where the evader may start."""

    @abstractmethod
    def pursuer_moves(self, team: Team, territory: frozenset[Place]) -> Iterable[Iterable[Place]]:
        """`territory` is where they know that the evader may be. With no move they lose."""

    @abstractmethod
    def evader_moves(self, team: Team, evader: Place) -> Iterable[Place]:
        """With no move or no start, the evader is caught."""

    @abstractmethod
    def is_caught(self, team: Team, evader: Place) -> bool:
        """Whether the game ends here."""

    def observe(self, team: Team, evader: Place) -> Any:
        """The pursuers tell two places apart when this hashable differs. By default they see it."""
        return evader

    def solve(self, k: int | None = None, **limits: Unpack[Limits]) -> "Solution":
        """The fewest pursuers or, with k, whether k win. Either way the rounds are the fewest."""
        require_known(limits, Limits.__optional_keys__)
        rules = NumberedRules(self)

        def solution_of(found: dict[str, Any]) -> Solution:
            for name in ("moves", "replies"):
                rows = found.pop(name)
                found[f"_{name}"] = {(tuple(team), tuple(places)): to for team, places, to in rows}
            found["opening"] = rules.named(found["opening"]) if found["capture"] else None
            return Solution(**found, _rules=rules)

        return converted(
            lambda: _core.solve_custom(rules, count_of("k", k), True, limits_of(limits)),
            solution_of,
        )


class NumberedRules:
    """A game as the engine takes it, with a number for each place and each observation."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.places: list[Place] = []
        self.numbers: dict[Place, int] = {}
        self.observations: dict[Hashable, int] = {}

    def number(self, place: Place) -> int:
        if place not in self.numbers:
            self.numbers[place] = len(self.places)
            self.places.append(place)
        return self.numbers[place]

    def numbered(self, places: Iterable[Place]) -> tuple[int, ...]:
        return tuple(sorted(map(self.number, places)))

    def named(self, numbers: Iterable[int]) -> Team:
        return tuple(map(self.places.__getitem__, numbers))

    def placements(self, k: int) -> list[tuple[int, ...]]:
        return [*dict.fromkeys(map(self.numbered, self.game.placements(k)))]

    def starts(self, team: list[int]) -> tuple[int, ...]:
        return self.numbered(self.game.starts(self.named(team)))

    def pursuer_moves(self, team: list[int], territory: list[int]) -> list[tuple[int, ...]]:
        moves = self.game.pursuer_moves(self.named(team), frozenset(self.named(territory)))
        return [*dict.fromkeys(map(self.numbered, moves))]

    def evader_moves(self, team: list[int], evader: int) -> tuple[int, ...]:
        return self.numbered(self.game.evader_moves(self.named(team), self.places[evader]))

    def is_caught(self, team: list[int], evader: int) -> bool:
        return bool(self.game.is_caught(self.named(team), self.places[evader]))

    def observe(self, team: list[int], evader: int) -> int:
        seen = self.game.observe(self.named(team), self.places[evader])
        return self.observations.setdefault(seen, len(self.observations))


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The fields are those of a Result. The upper bound is None until a team has won."""

    number: int | None
    bounds: tuple[int, int | None]
    pursuers: int
    capture: bool | None
    rounds: int | None
    complete: bool
    opening: Team | None
    _moves: _Choices = field(repr=False, compare=False)
    _replies: _Choices = field(repr=False, compare=False)
    _rules: NumberedRules = field(repr=False, compare=False)

    def _look_up(
        self, choices: _Choices, team: Iterable[Place], territory: Iterable[Place]
    ) -> Team | None:
        found = choices.get((self._rules.numbered(team), self._rules.numbered(set(territory))))
        return None if found is None else self._rules.named(found)

    def pursuers_move(self, team: Iterable[Place], territory: Iterable[Place]) -> Team | None:
        """Their fastest move, given where the evader may be. None where they lose."""
        return self._look_up(self._moves, team, territory)

    def evader_reply(
        self, team: Iterable[Place], territory: Iterable[Place] = ()
    ) -> frozenset[Place]:
        """After a move from a territory, or after a placement: the one in which it lasts longest.

        It is empty when the evader is caught, or that move can't arise.
        """
        return frozenset(self._look_up(self._replies, team, territory) or ())
