"""nauty's generator of graphs."""

from dataclasses import dataclass

from . import _core
from ._core import InputError


@dataclass(frozen=True)
class Geng:
    """Part `res` of `mod` of what nauty's geng generates for arguments such as "-c 10"."""

    arguments: str
    res: int = 0
    mod: int = 1

    def _source(self) -> "_core._Source":
        return "geng", self.arguments, f"{self.res}/{self.mod}" if self.mod > 1 else ""


def geng(arguments: str, parts: int = 1) -> list[Geng]:
    """All of geng's graphs, as so many shards."""
    if parts < 1:
        raise InputError(f"parts must be at least 1, not {parts}")
    return [Geng(arguments, res, parts) for res in range(parts)]
