"""Times the cops census of 9 vertices beside geng and a peer, and then each game's of a size."""

import argparse
import json
import shlex
import tempfile
from pathlib import Path

from timing import DEFAULT_FREKI, mark, median_run, print_header, print_row, run

TARGET_AGAINST_PEER = 10
TARGET_AGAINST_GENG = 2


def compare(freki: str, peer: str, file: Path) -> None:
    generated = median_run(["nauty-geng", "-qc", "9"])
    file.write_bytes(generated.output)
    ours = median_run([freki, "census", "cops", "--threads=1"], file, repeats=5).seconds
    theirs = run(["env", "OMP_NUM_THREADS=1", *shlex.split(peer)], file).seconds
    is_met = (
        theirs >= TARGET_AGAINST_PEER * ours and ours <= TARGET_AGAINST_GENG * generated.seconds
    )
    print_header("freki, one thread", "Peer", "geng", "Targets")
    print_row(f"{ours:.3f} s", f"{theirs:.2f} s", f"{generated.seconds:.3f} s", mark(is_met))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--freki", default=DEFAULT_FREKI)
    parser.add_argument("--peer", required=True, help='such as "copwin2 -c 7 -e"')
    parser.add_argument("--vertices", type=int, default=10)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        compare(arguments.freki, arguments.peer, Path(scratch, "graphs.g6"))
    print_header("Census", "Time, with geng", "MB", "Number: graphs (example)")
    for game in ("hunters", "helicopter", "cops", "cops --lazy", "search"):
        census = f"{shlex.quote(arguments.freki)} census {game} --json"
        done = run(["sh", "-c", f"nauty-geng -qc {arguments.vertices} | {census}"])
        rows = json.loads(done.output)["counts"]
        counts = ", ".join(f"{row['number']}: {row['count']} ({row['example']})" for row in rows)
        print_row(game, f"{done.seconds:.1f} s", f"{done.megabytes:.0f}", counts)


if __name__ == "__main__":
    main()
