"""Times pathwidth on relabelled graphs, beside a peer."""

import argparse
import json
import shlex
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from graphs import load
from timing import DEFAULT_FREKI, mark, median_run, print_header, print_row, run

SECONDS = 10
TARGET_LEAD = 5
PEER_START_SECONDS = 5

Solved = tuple[int, float] | None


def ask_freki(freki: str, file: Path) -> Solved:
    command = [freki, "solve", "search", "--json", "--threads=1", f"--time-limit={SECONDS}"]
    done = run(command, file)
    return (json.loads(done.output)["number"] - 1, done.seconds) if done.exit_code == 0 else None


def ask_peer(peer: str, file: Path) -> Solved:
    words = run(shlex.split(peer), file, SECONDS + PEER_START_SECONDS).output.split()
    return (int(words[0]), float(words[1])) if words and float(words[1]) <= SECONDS else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds named/ and dimacs/")
    parser.add_argument("--freki", default=DEFAULT_FREKI)
    parser.add_argument(
        "--peer", required=True, help="reads .gr, and prints the pathwidth and its own seconds"
    )
    arguments = parser.parse_args()
    sources = [*(arguments.data / "named").glob("*.gr"), *(arguments.data / "dimacs").glob("*.col")]
    names = [source.stem for source in sources]
    start_up = median_run([arguments.freki, "--version"], repeats=21).seconds
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
        files = [
            load(arguments.freki, source).relabelled(1).write(Path(scratch, source.name))
            for source in sources
        ]
        answers = pool.map(
            lambda f: (ask_freki(arguments.freki, f), ask_peer(arguments.peer, f)), files
        )
        rows = dict(zip(names, answers, strict=True))

    both = {name: (own, other) for name, (own, other) in rows.items() if own and other}
    if wrong := [name for name, (own, other) in both.items() if own[0] != other[0]]:
        raise SystemExit(f"the answers differ on {wrong}")
    only_own = {name: own for name, (own, other) in rows.items() if own and not other}
    only_peer = [name for name, (own, other) in rows.items() if other and not own]
    # The peer times itself, so freki is given the time that its process takes to start.
    slower = [name for name, (own, other) in both.items() if own[1] > other[1] + 2 * start_up]
    print_header("Graphs", "Both", "Only freki", "Only the peer", "freki slower on", "Targets")
    is_met = len(only_own) >= TARGET_LEAD and not only_peer and not slower
    print_row(len(rows), len(both), len(only_own), only_peer, slower, mark(is_met))
    print_header("Where both solve it", "freki", "Peer")
    totals = (sum(pair[side][1] for pair in both.values()) for side in (0, 1))
    print_row("All", *(f"{total:.2f} s" for total in totals))
    for name in slower:
        print_row(name, *(f"{side[1]:.4f} s" for side in both[name]))
    print_header("Only freki", "Pathwidth", "Time")
    for name, (width, seconds) in sorted(only_own.items()):
        print_row(name, width, f"{seconds:.2f} s")


if __name__ == "__main__":
    main()
