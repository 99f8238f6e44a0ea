"""Results, and their way to and from the command line's JSON."""

import html
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from typing import Any, Unpack

from . import _core
from ._core import InputError
from ._graph import Graph, Node, graph_of
from ._settings import Limits, limits_of, require_known


def renamed(value: Any, rename: Callable[[Node], Node]) -> Any:
    """Renames each vertex in a part of a result. The core says which fields hold none."""
    if isinstance(value, list | set):
        return [renamed(each, rename) for each in value]
    if not isinstance(value, dict):
        return None if value is None else rename(value)
    plain = _core.fields_without_vertices
    return {key: each if key in plain else renamed(each, rename) for key, each in value.items()}


def _rename_all(data: dict[str, Any], rename: Callable[[Node], Node]) -> dict[str, Any]:
    parts = {key: renamed(data.get(key), rename) for key in ("strategy", "obstacle")}
    rules = {
        name: [*map(rename, value or [])] if _core.rule_defaults.get(name) == [] else value
        for name, value in (data.get("rules") or {}).items()
    }
    return data | parts | {"rules": rules}


@dataclass(frozen=True)
class Move:
    """Where the pursuers are afterwards, and the place in that list of the one that flew."""

    pursuers: list[Node]
    flyer: int | None = None
    slid_from: Node | None = None
    """Where that one comes from, if it slides along an edge."""


@dataclass(frozen=True, kw_only=True)
class Result:
    """The fields of the JSON result, with the caller's own nodes wherever that has labels."""

    format: str = field(default="freki-result", repr=False)
    version: int = field(default=1, repr=False)
    game: str
    rules: dict[str, Any] = field(default_factory=dict)
    graph: Graph = field(repr=False)
    number: int | None = None
    bounds: tuple[int, Any] | None = None
    """The upper one is None where the rules fix a team that isn't known to win."""
    pursuers: int
    capture: bool | None = None
    rounds: int | None = None
    fastest: bool = False
    complete: bool = True
    limit: str | None = field(default=None, repr=False)
    least_rounds: int | None = field(default=None, repr=False)
    lower_bound_proof: str = field(default="", repr=False)
    states: int = field(default=0, repr=False)
    strategy: list[Any] | None = field(default=None, repr=False)
    obstacle: dict[str, Any] | None = field(default=None, repr=False)
    freki_version: str | None = field(default=None, repr=False, compare=False)
    proof: dict[str, Any] | None = field(default=None, repr=False)
    """As the JSON has it, with vertices by their places in `graph.vertices`."""
    throttling: int | None = field(default=None, repr=False)
    premises: dict[str, Any] | None = field(default=None, repr=False)
    """Where the upper bound stands on a theorem. It is as the JSON has it, like `proof`."""
    _others: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)
    """The JSON's other fields, which verify() must still see."""

    def __repr__(self) -> str:
        shown = {each.name: repr(getattr(self, each.name)) for each in fields(self) if each.repr}
        if self.rounds is not None and not self.fastest:
            advice = f"; k={self.pursuers} finds those" if self.complete else ""
            is_minimised = not (self.rules.get("edges") or self.rules.get("mixed"))
            shown["rounds"] = f"<{self.rounds}, not proven the fewest{advice * is_minimised}>"
        return f"Result({', '.join(f'{name}={text}' for name, text in shown.items())})"

    def to_json(self) -> str:
        """One line, as `freki solve --json` prints it. A node's label is its str()."""
        labels, edges, directed, positions = self.graph._board()
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        data = _rename_all(data.pop("_others") | data, self._label)
        pairs = [[labels[one], labels[other]] for one, other in edges]
        data["graph"] = {"vertices": labels, "edges": pairs, "directed": directed}
        if self.graph.name:
            data["name"] = self.graph.name
        if positions:
            data["positions"] = positions
        for key in ("obstacle", "freki_version", "proof", "throttling", "premises"):
            if data[key] is None:
                del data[key]
        return json.dumps(data, separators=(",", ":"))

    def _label(self, value: Any) -> Any:
        """A tuple is a node where the graph has it, and otherwise a list of them."""
        if isinstance(value, tuple | frozenset) and value not in self.graph._places:
            return [self.graph._label(node) for node in value]
        return self.graph._label(value)

    @staticmethod
    def from_json(text: str | bytes) -> "Result":
        """Reads one result. Its nodes are its labels."""
        try:
            data = json.loads(text)
        except ValueError as error:
            raise InputError(f"this is not a result: {error}") from error
        board = _core.graph_of_result(json.dumps(data))
        return result_of(data, graph_of(board, str(data.get("name") or "")))

    def pursuers_move(self, pursuers: Iterable[Node], evader: Iterable[Node]) -> Move | None:
        """The strategy's move, given where the evader may be. None where it never gets there."""
        move = _core.pursuers_move(self.to_json(), self._places(pursuers), self._places(evader))
        if move is None:
            return None
        (after, flyer, origin), nodes = move, self.graph.vertices
        return Move([nodes[i] for i in after], flyer, None if origin is None else nodes[origin])

    def evader_reply(
        self, move: Move | Iterable[Node], evader: Iterable[Node] = (), **limits: Unpack[Limits]
    ) -> list[Node] | None:
        """Where the evader goes after a move or, with no `evader`, starts after an opening.

        It lasts as long as the proof says. An unseen evader takes all vertices that it can reach,
        and in edge search and mixed search the edges too, each as a frozenset of its ends.
        The list is empty when it is caught, and None when a limit came first.
        """
        require_known(limits, Limits.__optional_keys__)
        move = move if isinstance(move, Move) else Move(list(move))
        pursuers, territory = self._places(move.pursuers), self._places(evader)
        origin = None if move.slid_from is None else self.graph._place(move.slid_from)
        reply = _core.evader_reply(
            self.to_json(), pursuers, move.flyer, origin, territory, limits_of(limits)
        )
        places = self.graph.vertices + self._hiding_edges()
        return reply and [places[place] for place in reply]

    def _hiding_edges(self) -> list[Node]:
        """Where the evader hides on the edges: each as a set of its ends, in the core's order."""
        if not (self.rules.get("edges") or self.rules.get("mixed")):
            return []
        pairs = sorted({tuple(sorted(edge)) for edge in self.graph._board()[1]})
        return [frozenset(self.graph.vertices[end] for end in pair) for pair in pairs]

    def _places(self, nodes: Iterable[Node]) -> list[int]:
        first = len(self.graph.vertices)
        edges = {edge: first + index for index, edge in enumerate(self._hiding_edges())}
        return [edges.get(node) or self.graph._place(node) for node in nodes]

    def to_html(self) -> str:
        """The playable page."""
        return _core.page(self.to_json())

    def _repr_html_(self) -> str:
        try:
            page = html.escape(self.to_html())
        except InputError as error:
            return f"<pre>{html.escape(f'{self!r}')}\n{html.escape(str(error))}</pre>"
        frame = 'title="freki" sandbox="allow-scripts allow-downloads"'
        return f'<iframe {frame} style="width:100%;height:680px;border:0" srcdoc="{page}"></iframe>'


def result_of(data: dict[str, Any], graph: Graph) -> Result:
    known = {each.name for each in fields(Result)} - {"_others"}
    data = _rename_all(data, graph._node)
    data |= {"graph": graph, "bounds": data.get("bounds") and tuple(data["bounds"])}
    others = {key: data[key] for key in data if key not in {*known, "name", "positions"}}
    own = {key: value for key, value in data.items() if key in known and value is not None}
    return Result(**own, _others=others)


@dataclass(frozen=True)
class Verdict:
    """The fields of `freki verify --json`. It is true when the result is valid."""

    valid: bool | None
    """None when a limit ended the check before any fault was found."""
    rounds: int | None
    fault: str | None
    escape: Any
    proven: dict[str, int | None] = field(default_factory=dict, repr=False, compare=False)
    unchecked: list[str] = field(default_factory=list, repr=False, compare=False)
    limit: str | None = field(default=None, repr=False, compare=False)
    game: str = field(default="", repr=False, compare=False)
    rules: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)
    graph: dict[str, int] = field(default_factory=dict, repr=False, compare=False)
    fingerprint: str = field(default="", repr=False, compare=False)

    def __bool__(self) -> bool:
        return bool(self.valid)
