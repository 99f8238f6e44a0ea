"""Times hunters and rabbit on relabelled graphs, beside two peers."""

import argparse
import json
import shlex
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphs import load
from timing import DEFAULT_FREKI, Run, mark, median_run, print_header, print_row, run

TARGET_RATIO = 100
TARGET_SPEED_UP = 1.6


@dataclass(frozen=True)
class Task:
    """The number of a graph or, given a team, its fewest rounds."""

    source: str
    seconds: float
    team: int | None = None

    def __str__(self) -> str:
        name = self.source.removesuffix(".g6")
        return f"Number of {name}" if self.team is None else f"Rounds of {self.team} on {name}"


TASKS = [
    *(Task(source, 5) for source in ("grid:10x10", "grid:9x13", "hypercube:6")),
    *(Task(f"{name}.g6", 3) for name in ("cubic30", "cubic40", "gnp30")),
    Task("grid:6x6", 3, team=4),
    Task("dodecahedron.g6", 3, team=6),
    Task("grid:14x14", 60),
    *(Task(f"{name}.g6", 60) for name in ("torus7x7", "tutte", "cubic50", "gnp40")),
    Task("binary_tree127.g6", 60),
    Task("grid:7x7", 60, team=4),
]


class Bench:
    def __init__(self, freki: str, data: Path, file: Path) -> None:
        self.freki, self.data, self.file = freki, data, file

    def command(self, task: Task, threads: int) -> list[str]:
        source = self.data / task.source if task.source.endswith(".g6") else task.source
        load(self.freki, source).relabelled(seed=1).write(self.file)
        team = [] if task.team is None else ["-k", str(task.team)]
        limits = [f"--threads={threads}", "--time-limit=120", "--memory-limit=8G"]
        return [self.freki, "solve", "hunters", str(self.file), "--json", *team, *limits]

    def time_tasks(self) -> None:
        titles = ("Answer", "Two threads", "One thread", "MB", "Target", "")
        print_header("Task", *titles)
        for task in TASKS:
            two, one = (run(self.command(task, threads)) for threads in (2, 1))
            speed_up = one.seconds / two.seconds
            target = f"{task.seconds} s"
            is_met = two.exit_code == 0 and two.seconds <= task.seconds
            if one.seconds > 5:
                target += f"; {speed_up:.2f} times against {TARGET_SPEED_UP}"
                is_met = is_met and speed_up >= TARGET_SPEED_UP
            times = (f"{each.seconds:.2f} s" for each in (two, one))
            print_row(task, answer(task, two), *times, f"{two.megabytes:.0f}", target, mark(is_met))

    def compare(self, task: Task, name: str, theirs: Run) -> None:
        ours = median_run(self.command(task, threads=1), repeats=9)
        ratio = theirs.seconds / ours.seconds
        times = (f"{each.seconds:.3f} s" for each in (ours, theirs))
        print_row(
            task, answer(task, ours), name, *times, f"{ratio:.0f}", mark(ratio >= TARGET_RATIO)
        )


def answer(task: Task, finished: Run) -> Any:
    result = json.loads(finished.output)
    if not result["complete"]:
        return f"open, {result['bounds']} hunters"
    return result["number" if task.team is None else "rounds"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the .g6 files")
    parser.add_argument("--freki", default=DEFAULT_FREKI)
    parser.add_argument("--baseline", help="takes K, and reads 'n m' and edges from 0 on stdin")
    parser.add_argument("--foxholes", help="foxhole64_solver")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.freki, arguments.data, Path(folder) / "graph.gr")
        bench.time_tasks()
        titles = ("Answer", "Peer", "freki, one thread", "Peer's time", "Ratio")
        print_header("Task", *titles, f"Target: {TARGET_RATIO}")
        if arguments.baseline:
            grid = load(arguments.freki, "grid:5x7").relabelled(seed=1)
            file = grid.write(Path(folder) / "edges", header="", first=0)
            theirs = run([*shlex.split(arguments.baseline), "4"], file)
            bench.compare(Task("grid:5x7", 0, team=4), "baseline", theirs)
        if arguments.foxholes:
            theirs = run([*shlex.split(arguments.foxholes), "-g", "-4", "-l6", "-w5", "-v3"])
            bench.compare(Task("grid:6x5", 0, team=3), "foxholes", theirs)


if __name__ == "__main__":
    main()
