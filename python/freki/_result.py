"""Results, and their way to and from the command line's JSON."""

import html
import json
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

from . import _core
from ._core import InputError
from ._graph import Graph, Node

Rename = Callable[[Node], Node]

_ONE_VERTEX = {"from", "to"}
_VERTEX_LISTS = {"when", "cops", "start", "evader", "vertices"}


def _rename_fields(entry: dict[str, Any], rename: Rename) -> dict[str, Any]:
    def renamed(key: str, value: Any) -> Any:
        if value is None:
            return None
        if key in _VERTEX_LISTS:
            return [rename(vertex) for vertex in value]
        if key == "next":
            return [_rename_fields(reply, rename) for reply in value]
        return rename(value) if key in _ONE_VERTEX else value

    return {key: renamed(key, value) for key, value in entry.items()}


def _rename_all(data: dict[str, Any], rename: Rename) -> dict[str, Any]:
    def renamed(move: Any) -> Any:
        if isinstance(move, dict):
            return _rename_fields(move, rename)
        return [rename(vertex) for vertex in move] if isinstance(move, list | set) else rename(move)

    parts = {
        key: _rename_fields(data[key], rename) for key in ("rules", "obstacle") if data.get(key)
    }
    if data.get("strategy") is None:
        return data | parts
    return data | parts | {"strategy": [renamed(move) for move in data["strategy"]]}


@dataclass(frozen=True, kw_only=True)
class Result:
    """The fields of the JSON result, with the caller's own nodes wherever that has labels."""

    format: str = field(default="freki-result", repr=False)
    version: int = field(default=1, repr=False)
    game: str
    rules: dict[str, Any] = field(default_factory=dict)
    graph: Graph = field(repr=False)
    number: int | None = None
    bounds: tuple[int, int] | None = None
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

    def to_json(self) -> str:
        """One line, as `freki solve --json` prints it. A node's label is its str()."""
        labels, edges, directed, positions = self.graph._board()
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        data = _rename_all(data, lambda node: labels[self.graph._place(node)])
        pairs = [[labels[one], labels[other]] for one, other in edges]
        data["graph"] = {"vertices": labels, "edges": pairs, "directed": directed}
        if positions:
            data["positions"] = positions
        if self.obstacle is None:
            del data["obstacle"]
        return json.dumps(data, separators=(",", ":"))

    @staticmethod
    def from_json(text: str | bytes) -> "Result":
        """Reads one result. Its nodes are its labels."""
        try:
            data = json.loads(text)
            if (data["format"], data["version"]) != ("freki-result", 1):
                raise InputError("this is not a freki-result of version 1")
            stored = data["graph"]
            graph = Graph(
                [str(label) for label in stored["vertices"]],
                [(str(one), str(other)) for one, other in stored["edges"]],
                bool(stored.get("directed")),
                [(x, y) for x, y in data.get("positions") or []],
            )
            return result_of(data, graph)
        except KeyError as error:
            raise InputError(f"the field {error} is missing") from error
        except (TypeError, ValueError) as error:
            raise InputError(f"this is not a result: {error}") from error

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


def nodes_by_label(graph: Graph) -> Rename:
    nodes = dict(zip(graph._labels, graph.vertices, strict=True))
    return lambda label: nodes.get(str(label), label)


def result_of(data: dict[str, Any], graph: Graph) -> Result:
    known = {each.name for each in fields(Result)}
    data = _rename_all(data, nodes_by_label(graph))
    data |= {"graph": graph, "bounds": data.get("bounds") and tuple(data["bounds"])}
    return Result(
        **{key: value for key, value in data.items() if key in known and value is not None}
    )


@dataclass(frozen=True)
class Verdict:
    """The fields of `freki verify --json`. It is true when the result is valid."""

    valid: bool
    rounds: int | None
    fault: str | None
    escape: Any

    def __bool__(self) -> bool:
        return self.valid
