"""Decompositions by cost on one thread, beside the best known totals and goatd.

Run it with a Python that has goatd.
"""

import argparse
import csv
import gzip
import itertools
import json
import math
import tempfile
import time
from pathlib import Path
from typing import Any

import goatd
from timing import DEFAULT_FREKI, mark, print_header, print_row, run


def ask(freki: str, file: Path, seconds: float, minimize: str = "total") -> tuple[Any, float]:
    """The result, and the seconds that the whole process took."""
    limits = [f"--time-limit={seconds}", "--threads=1"]
    done = run([freki, "decompose", str(file), "--json", f"--minimize={minimize}", *limits])
    return json.loads(done.output), done.seconds


def compare_networks(freki: str, folder: Path, seconds: float) -> None:
    print_header("Network", "Total", "Lower bound", "Seconds", "Best known", "")
    with open(folder / "known.tsv", encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    newly_proven = 0
    for row in rows:
        found, took = ask(freki, folder / f"{row['network']}.bif.gz", seconds)
        known, is_optimum = int(row["best_total"]), row["proven"] == "yes"
        if is_optimum:
            is_met = found["bounds"] == [known, known] and took <= 1
        else:
            # Nothing is below a known total that is proven to be the least.
            is_met = found["total"] < known or found["bounds"] == [known, known]
            newly_proven += found["complete"]
        lower, total = found["bounds"]
        print_row(row["network"], total, lower, f"{took:.2f}", known, mark(is_met))
    print_row("Newly proven", newly_proven, "", "", "", mark(newly_proven > 0))


def primal_graph(file: Path) -> goatd.Graph:
    lines = [line.split() for line in gzip.decompress(file.read_bytes()).decode().splitlines()]
    count = next(int(words[2]) for words in lines if words[:1] == ["p"])
    edges: set[tuple[int, int]] = set()
    for words in lines:
        if words and words[0][0] not in "cpw":
            edges.update(itertools.combinations(sorted({abs(int(w)) - 1 for w in words[:-1]}), 2))
    return goatd.Graph(count, sorted(edges))


def compare_formulas(freki: str, files: list[Path], budgets: list[float]) -> None:
    print_header("CNF", "Limit", "Width", "goatd", "log2 total", "goatd", "Seconds", "goatd", "")
    for file, seconds in itertools.product(files, budgets):
        graph, start = primal_graph(file), time.perf_counter()
        # goatd runs for twice its budget.
        peer = goatd.decompose(graph, budget_ms=round(500 * seconds))
        peer_took = time.perf_counter() - start
        peer_total = sum(2 ** len(bag) for bag in peer.bags)
        width = ask(freki, file, seconds, "width")[0]["width"]
        found, took = ask(freki, file, seconds)
        print_row(
            file.name.split(".")[0],
            seconds,
            width,
            peer.treewidth,
            *(f"{math.log2(total):.2f}" for total in (found["total"], peer_total)),
            *(f"{each:.2f}" for each in (took, peer_took)),
            mark(width <= peer.treewidth and found["total"] <= peer_total),
        )


def try_a_million(freki: str, seconds: float) -> None:
    """Each clause has three variables from a window of 30, as in an unrolled circuit."""
    print_header("Variables", "Limit", "Seconds", "MB", "Width", "")
    for count in (250_000, 1_000_000):
        with tempfile.NamedTemporaryFile("w", suffix=".cnf") as file:
            file.write(f"p cnf {count} {count - 30}\n")
            for v in range(1, count - 29):
                file.write(f"{v} -{v + 1 + v * v % 13} {v + 14 + v * v % 17} 0\n")
            file.flush()
            done = run([freki, "decompose", file.name, f"--time-limit={seconds}", "--threads=1"])
        width = done.output.split(b"width ")[1].split()[0].decode()
        cells = f"{done.seconds:.1f}", f"{done.megabytes:.0f}", width
        print_row(count, seconds, *cells, mark(done.seconds <= seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds networks/, with known.tsv, and cnf/")
    parser.add_argument("--freki", default=DEFAULT_FREKI)
    parser.add_argument("--only", choices=["networks", "cnf", "million"])
    parser.add_argument("--formulas", default="*", help="a pattern for the names of the CNFs")
    parser.add_argument("--seconds", type=float, nargs="+", default=[0.1, 1, 10])
    arguments = parser.parse_args()
    if arguments.only in (None, "networks"):
        compare_networks(arguments.freki, arguments.data / "networks", max(arguments.seconds))
    if arguments.only in (None, "cnf"):
        files = sorted((arguments.data / "cnf").glob(f"{arguments.formulas}.cnf.gz"))
        compare_formulas(arguments.freki, files, arguments.seconds)
    if arguments.only in (None, "million"):
        try_a_million(arguments.freki, max(arguments.seconds))


if __name__ == "__main__":
    main()
