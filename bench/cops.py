"""Times cops and robber on relabelled graphs, beside a peer."""

import argparse
import json
import random
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from graphs import Graph, load
from timing import DEFAULT_FREKI, mark, median_run, print_header, print_row, run


def random_girth_five(size: int, seed: int) -> Graph:
    """4-regular. Joins random far pairs, and cuts an edge when there is none."""
    rng = random.Random(seed)
    around: list[set[int]] = [set() for _ in range(size)]
    while needy := [vertex for vertex in range(size) if len(around[vertex]) < 4]:
        one = rng.choice(needy)
        near = {one}
        for _ in range(3):
            near = near.union(*(around[vertex] for vertex in near))
        if far := [vertex for vertex in needy if vertex not in near]:
            other = rng.choice(far)
            around[one].add(other)
            around[other].add(one)
        elif around[cut := rng.randrange(size)]:
            other = rng.choice(sorted(around[cut]))
            around[cut].remove(other)
            around[other].remove(cut)
    return Graph(size, [(a, b) for a in range(size) for b in sorted(around[a]) if a < b])


class Bench:
    def __init__(self, arguments: argparse.Namespace, scratch: Path) -> None:
        self.freki: str = arguments.freki
        self.data: Path = arguments.data
        self.peer = shlex.split(arguments.peer)
        self.file = scratch / "graph.g6"

    def store(self, graph: Graph | str) -> None:
        if isinstance(graph, str):
            graph = load(self.freki, self.data / graph if graph.endswith(".g6") else graph)
        plain = graph.relabelled(1).write(self.file.with_suffix(".gr"))
        subprocess.run([self.freki, "graph", plain, "-o", self.file], check=True)

    def solve(self, *flags: str) -> tuple[str, float]:
        done = median_run([self.freki, "solve", "cops", "--json", *flags], self.file)
        result = json.loads(done.output)
        if not result["capture"]:
            return f"{result['pursuers']} lose", done.seconds
        rounds = f" in {result['rounds']}" if result["fastest"] else ""
        return f"{result['pursuers']}{rounds}", done.seconds

    def compare(self, name: str, graph: Graph | str, target: int) -> None:
        self.store(graph)
        answer, seconds = self.solve("--threads=1")
        peer = run(["env", "OMP_NUM_THREADS=1", *self.peer], self.file)
        found = re.search(r"c=(\d+) capture_rounds=(\d+)", peer.output.decode())
        if not found or answer != f"{found[1]} in {found[2]}":
            raise SystemExit(f"{name}: {answer}, but the peer says {peer.output!r}")
        ratio = peer.seconds / seconds
        times = (f"{seconds:.3f} s", f"{peer.seconds:.2f} s")
        print_row(name, answer, *times, f"{ratio:.0f}", target, mark(ratio >= target))

    def reach(self, source: str, target: int, *flags: str) -> None:
        self.store(source)
        answer, seconds = self.solve(*flags)
        task = " ".join([source, *flags])
        print_row(task, answer, f"{seconds:.2f} s", f"{target} s", mark(seconds <= target))

    def reach_petersens(self) -> None:
        times = {}
        for name in (f"petersen:{n},{k}" for n in range(3, 32) for k in range(1, (n + 1) // 2)):
            self.store(name)
            times[name] = self.solve()[1]
        name, seconds = max(times.items(), key=lambda entry: entry[1])
        print_row(
            f"The slowest of {len(times)}", name, f"{seconds:.2f} s", "5 s", mark(seconds <= 5)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds gp26_10.g6 and the others")
    parser.add_argument("--freki", default=DEFAULT_FREKI)
    parser.add_argument("--peer", required=True, help='such as "copwin2 -c 7 -e"')
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(parser.parse_args(), Path(scratch))
        print_header("Graph", "Cops", "freki, one thread", "Peer", "Ratio", "Target", "")
        for name in ("gp26_10.g6", "meringer.g6"):
            bench.compare(name, name, 20)
        for size in (30, 40, 50):
            bench.compare(f"4-regular, girth 5, {size}", random_girth_five(size, 1), 5)
        print_header("Task", "Cops", "Time", "Target", "")
        bench.reach("q6.g6", 5)
        bench.reach_petersens()
        bench.reach("hs_minus_nv.g6", 60)
        bench.reach("hoffman_singleton.g6", 60)
        bench.reach("grid:30x30", 60, "-k2")
        bench.reach("regular:200,3", 60, "-k3")


if __name__ == "__main__":
    main()
