"""From whatever names a graph to that graph."""

import math
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from . import _core
from ._core import InputError
from ._errors import LimitError, keeping
from ._graph import Graph, graph_of
from ._objects import from_object

GraphLike: TypeAlias = Graph | str | bytes | os.PathLike[str] | Iterable[Any] | Any
"""Another library's graph, a table of edges, a matrix, graph6, a family's name or a file's path."""


def read(
    source: GraphLike,
    *,
    format: str | None = None,
    directed: bool = False,
    undirected: bool = False,
    header: bool | None = None,
    separator: str | None = None,
    columns: Sequence[str | int] | None = None,
    skip_missing: bool = False,
    keep_missing: bool = False,
    merge_labels: bool = False,
    exact_labels: bool = False,
    from_zero: bool = False,
) -> Graph:
    """The one graph of a file, a family or an object. The keywords are the input flags."""
    flags = {
        "directed": directed,
        "undirected": undirected,
        "skip_missing": skip_missing,
        "keep_missing": keep_missing,
        "merge_labels": merge_labels,
        "exact_labels": exact_labels,
        "from_zero": from_zero,
    }
    if columns is not None and not isinstance(columns, str):
        columns = ",".join(map(str, columns)) or ","
    texts = {"format": format, "separator": separator, "columns": columns}
    keywords: _core._Keywords = {name: True for name, flag in flags.items() if flag}
    keywords |= {name: text for name, text in texts.items() if text}
    keywords |= {} if header is None else {"header": bool(header)}
    if isinstance(source, str | os.PathLike):
        return _only(source_of(source), keywords)
    if header is not None or separator or from_zero:
        raise InputError("header, separator and from_zero are for files")
    return from_object(source, keywords)


def source_of(name: str | os.PathLike[str]) -> "_core._Source":
    """A path is never a family."""
    return "name" if isinstance(name, str) else "file", os.fspath(name), ""


def read_all(
    source: "_core._Source",
    keywords: "_core._Keywords | None" = None,
    game: str | None = None,
    seconds: float | None = None,
) -> list[tuple[str, Graph]]:
    """Each graph of a source, after what stands for it in a table.

    `game` is the one that the graphs go to, and `seconds` limits the building of a family's graph.
    """
    try:
        with keeping(lambda _: None):
            found, notes = _core.read(
                source, keywords or {}, not game or _core.takes_arcs(game), seconds
            )
    except _core.OutOfTime as error:
        raise LimitError(str(error), (0, math.inf)) from None
    for note in notes:
        warnings.warn(note, stacklevel=5)
    return [
        (family or line or source[1], graph_of(board, family, ids))
        for board, _, family, line, ids in found
    ]


def _only(source: "_core._Source", *arguments: Any) -> Graph:
    graphs = read_all(source, *arguments)
    if len(graphs) != 1:
        raise InputError(f"{source[1]} holds {len(graphs)} graphs, and one is needed")
    return graphs[0][1]


def _from_line(name: str, text: str) -> Graph:
    return _only(("text", name, text), {"format": "graph6"})


def is_line(text: str) -> bool:
    """Whether a string is meant as graph6, sparse6 or digraph6, and not as a name."""
    if _core.is_family(text):
        return False
    if not os.path.isfile(text):
        return text.startswith(">>") or all(
            "?" <= each <= "~" for each in text.strip().lstrip(":&")
        )
    is_graph = False
    with suppress(InputError):
        is_graph = _from_line(text, text) is not None
    if is_graph:
        raise InputError(f"{text!r} is both a file and graph6; pass a Path for the one, or bytes")
    return False


def as_graph(
    graph: GraphLike, game: str | None = None, settings: Mapping[str, Any] | None = None
) -> Graph:
    if isinstance(graph, bytes):
        return _from_line("the string", graph.decode())
    if isinstance(graph, str) and is_line(graph):
        return _from_line(f"{graph[:40]!r} (no file or family, so read as graph6)", graph)
    if isinstance(graph, str | os.PathLike):
        return _only(source_of(graph), {}, game, (settings or {}).get("time_limit"))
    return from_object(graph, {})
