"""Rows, arrays and matrices. They are written as text, so that the rules for files decide."""

import math
import re
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from numbers import Real
from typing import Any

from . import _core
from ._core import InputError
from ._graph import Graph, Node


def is_gap(value: Any) -> bool:
    """Whether a table has nothing in a cell."""
    return value is None or (
        value == "" if isinstance(value, str) else isinstance(value, Real) and math.isnan(value)
    )


class _Cells:
    """Gives each value a cell of its own, and each label its value back."""

    def __init__(self) -> None:
        self.nodes: dict[str, Node] = {}
        self._cells: dict[Hashable, str] = {}

    def cell(self, value: Any) -> str:
        if is_gap(value):
            return "NA"
        if not isinstance(value, Hashable):
            return "{}"
        if value not in self._cells:
            self._cells[value] = self._new_cell(value)
        cell = self._cells[value]
        # A weight of 1.0 may have come before the vertex 1.
        if isinstance(value, int):
            self.nodes[cell] = value
        return cell

    def _new_cell(self, value: Any) -> str:
        is_number = isinstance(value, Real)
        if is_number:
            label = str(
                int(value) if math.isfinite(value) and value == int(value) else float(value)
            )
        else:
            label = str(value) if str(value).isprintable() else repr(str(value))
        # Values that print alike, such as 1 and "1", get labels that look like a slip.
        while label in self.nodes:
            label, is_number = label + " ", False
        self.nodes[label] = value
        return label if is_number else '"' + label.replace('"', '""') + '"'


def _read(text: str, keywords: "_core._Keywords", names_rows: bool) -> tuple["_core._Board", str]:
    """The graph and its format. The lines of the text mean nothing to the caller."""
    try:
        found, _ = _core.read(("text", "table", text), keywords, True, None)
    except InputError as error:
        place = r"in row \1, counted from 1 with any header: " if names_rows else ""
        message = re.sub(r"^table:(\d+): ", place, str(error)).removeprefix("table: ")
        raise InputError(message.partition(". The formats are")[0]) from None
    return (found[0][0], found[0][1]) if found else (([], [], False, []), "")


def names_columns(row: Sequence[Any]) -> bool:
    """Whether a first row is a header by its names, as csv.reader gives one."""
    if not all(isinstance(each, str) and each for each in row):
        return False
    with suppress(InputError):
        return not _read(" ".join(map(_Cells().cell, row)), {"separator": "space"}, False)[0][0]
    return False


def from_table(
    rows: Sequence[Sequence[Any]], titles: Sequence[Any] | None, keywords: "_core._Keywords"
) -> Graph:
    """Edges, or a small matrix. Without `titles` the columns have no names."""
    cells = _Cells()
    lines = [" ".join(map(cells.cell, row)) for row in rows]
    is_numeric = all(each is None or isinstance(each, Real) for row in rows[:1] for each in row)
    may_be_matrix = is_numeric and all(len(row) == len(rows) for row in rows)
    if titles is not None:
        names = [f"column {each}" if isinstance(each, Real) else each for each in titles]
        lines.insert(0, " ".join(map(cells.cell, names)))
    # Saying whether there is a header also says that the table holds edges.
    header: _core._Keywords = {} if may_be_matrix else {"header": titles is not None}
    text = "\n".join(lines)
    (labels, pairs, has_arcs, _), kind = _read(
        text, header | keywords | {"separator": "space"}, True
    )
    nodes: list[Node]
    if kind != "adjacency matrix":
        nodes = [cells.nodes.get(label, label) for label in labels]
    else:
        nodes = list(range(len(labels)) if titles is None else titles)
    return Graph(nodes, [(nodes[one], nodes[other]) for one, other in pairs], has_arcs)


def from_entries(
    nodes: list[Node], entries: Iterable[tuple[int, int, Any]], keywords: "_core._Keywords"
) -> Graph:
    """A matrix, by the row, the column and the value of each entry that isn't 0."""
    lines = [f"{row} {column} {float(abs(value))}" for row, column, value in entries]
    head = (
        f"%%MatrixMarket matrix coordinate real general\n{len(nodes)} {len(nodes)} {len(lines)}\n"
    )
    own: _core._Keywords = {"format": "mtx", "from_zero": True}
    (_, pairs, has_arcs, _), _ = _read(head + "\n".join(lines), keywords | own, False)
    return Graph(nodes, [(nodes[one], nodes[other]) for one, other in pairs], has_arcs)
