"""Times treewidth and treedepth on PACE instances beside their peers, and the trade-off between."""

import argparse
import csv
import json
import os
import queue
import shlex
import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import DEFAULT_FREKI, Run, mark, print_header, print_row, run

SECONDS = 10
TARGET_RATIO = 0.5
TARGET_TREEWIDTHS = 85
TARGET_LEAD_IN_TREEDEPTHS = 3
ONE_THREAD, TWO_THREADS = "freki, one thread", "freki, two threads"

Times = dict[str, float]


class Challenge:
    def __init__(self, name: str, arguments: argparse.Namespace) -> None:
        self.name = name
        self.folder: Path = arguments.data / name
        self.validator: str | None = getattr(arguments, f"{name}_validator")
        self.freki = [arguments.freki, "judge", name, "--memory-limit=8G"]
        self.peers: dict[str, str] = dict(getattr(arguments, f"{name}_peer"))
        with open(self.folder / "known.tsv", encoding="utf-8") as file:
            self.known = {row["name"]: row[name] for row in csv.DictReader(file, delimiter="\t")}
        self.free_cores: queue.Queue[int] = queue.Queue()
        for core in os.sched_getaffinity(0):
            self.free_cores.put(core)

    def check(self, instance: str, finished: Run) -> None:
        words = finished.output.split()
        value = int(words[3]) - 1 if self.name == "treewidth" else int(words[0])
        if self.known[instance] not in ("?", str(value)):
            raise SystemExit(f"{instance}: {value}, but the optimum is {self.known[instance]}")
        with tempfile.NamedTemporaryFile() as answer:
            Path(answer.name).write_bytes(finished.output)
            files = [str(self.folder / f"{instance}.gr"), answer.name]
            if self.validator and run([*shlex.split(self.validator), *files]).exit_code != 0:
                raise SystemExit(f"{instance}: the validator refuses the answer")

    def time_one(self, solver: str, instance: str) -> float | None:
        """All but the two-thread runs are kept to one core, so that they can go side by side."""
        if solver in self.peers:
            command = shlex.split(self.peers[solver].format(name=instance, folder=self.folder))
        else:
            command = [*self.freki, f"--threads={2 if solver == TWO_THREADS else 1}"]
        core = self.free_cores.get()
        pin = [] if solver == TWO_THREADS else ["taskset", "-c", str(core)]
        finished = run([*pin, *command], self.folder / f"{instance}.gr", SECONDS)
        self.free_cores.put(core)
        if finished.exit_code != 0:
            return None
        if solver not in self.peers:
            self.check(instance, finished)
        return finished.seconds

    def time_all(self, solver: str) -> Times:
        with ThreadPoolExecutor(1 if solver == TWO_THREADS else self.free_cores.qsize()) as pool:
            times = pool.map(lambda instance: self.time_one(solver, instance), self.known)
            return {name: time for name, time in zip(self.known, times, strict=True) if time}

    def report(self) -> None:
        peers = {peer: self.time_all(peer) for peer in self.peers}
        best = max(peers.values(), key=len, default={})
        wanted = {
            "treewidth": max(TARGET_TREEWIDTHS, len(best) + 1),
            "treedepth": len(best) + TARGET_LEAD_IN_TREEDEPTHS,
        }[self.name]
        print_header(self.name, "Solved", "Their seconds", "Time against the best peer", "Targets")
        for peer, times in peers.items():
            print_row(peer, len(times), f"{sum(times.values()):.0f}", "", "")
        for solver in (ONE_THREAD, TWO_THREADS):
            times = self.time_all(solver)
            ratios = [times[name] / best[name] for name in times if best.get(name, 0) > 0.1]
            ratio = statistics.geometric_mean(ratios or [float("inf")])
            is_met = len(times) >= wanted and ratio <= TARGET_RATIO
            against = f"{ratio:.3f} on {len(ratios)}"
            print_row(solver, len(times), f"{sum(times.values()):.0f}", against, mark(is_met))


def vertex_count(file: Path) -> int:
    with open(file, encoding="utf-8") as lines:
        return next(int(line.split()[2]) for line in lines if line.startswith("p"))


def time_tradeoffs(freki: str, data: Path) -> None:
    files = [*(data / "named").glob("*.gr"), *(data / "treedepth").glob("*.gr")]
    command = [freki, "tradeoff", "helicopter", "--json", f"--time-limit={SECONDS}"]
    runs = {file.stem: run(command, file) for file in files if vertex_count(file) <= 40}
    done = [name for name, each in runs.items() if each.exit_code == 0]
    varied = [name for name in done if len(runs[name].output.splitlines()) > 1]
    slowest = max(runs, key=lambda name: runs[name].seconds)
    print_header("Trade-offs of up to 40 vertices", "Done", "Slowest", "Target")
    time = f"{slowest}, {runs[slowest].seconds:.2f} s"
    print_row(len(runs), len(done), time, mark(len(done) == len(runs)))
    print_header("Where more pursuers are faster", "Team: flights")
    for name in sorted(varied):
        rows = map(json.loads, runs[name].output.splitlines())
        print_row(name, ", ".join(f"{row['pursuers']}: {row['rounds']}" for row in rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds treewidth/, treedepth/ and named/")
    parser.add_argument("--freki", default=DEFAULT_FREKI)
    for name in ("treewidth", "treedepth"):
        parser.add_argument(
            f"--{name}-peer",
            action="append",
            default=[],
            nargs=2,
            metavar=("NAME", "COMMAND"),
            help="it reads the graph on stdin, or from {folder}/{name}.gr",
        )
        parser.add_argument(f"--{name}-validator", help="takes the graph's and the answer's file")
    arguments = parser.parse_args()
    time_tradeoffs(arguments.freki, arguments.data)
    for name in ("treewidth", "treedepth"):
        Challenge(name, arguments).report()


if __name__ == "__main__":
    main()
