"""Graphs for the benchmarks, always relabelled at random."""

import json
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Graph:
    size: int
    edges: list[tuple[int, int]]

    def relabelled(self, seed: int) -> "Graph":
        rng = random.Random(seed)
        names = rng.sample(range(self.size), self.size)
        edges = [(names[one], names[other]) for one, other in self.edges]
        return Graph(self.size, rng.sample(edges, len(edges)))

    def write(self, file: Path, header: str = "p tw ", first: int = 1) -> Path:
        """In PACE's format by default."""
        lines = [f"{one + first} {other + first}\n" for one, other in self.edges]
        file.write_text(f"{header}{self.size} {len(self.edges)}\n{''.join(lines)}")
        return file


def load(freki: str, source: str | Path) -> Graph:
    """A family or a file. Every result holds its graph, and with no hunters one comes at once."""
    command = [freki, "solve", "hunters", str(source), "-k", "0", "--json"]
    graph = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["graph"]
    index = {label: place for place, label in enumerate(graph["vertices"])}
    return Graph(len(index), [(index[one], index[other]) for one, other in graph["edges"]])
