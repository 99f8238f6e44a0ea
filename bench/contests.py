"""Times the two judges and verify, beside a peer's solution of "Jumping monkey"."""

import argparse
import random
import shlex
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import DEFAULT_FREKI, mark, median_run, print_header, print_row, run

Edges = list[tuple[int, int]]

TARGET_RATIO = 100
TARGET_SECONDS = 1.0
TARGET_MEGABYTES = 300


def path(size: int, _: random.Random) -> Edges:
    return [(vertex - 1, vertex) for vertex in range(1, size)]


def star(size: int, _: random.Random) -> Edges:
    return [(0, vertex) for vertex in range(1, size)]


def random_tree(size: int, rng: random.Random) -> Edges:
    return [(rng.randrange(vertex), vertex) for vertex in range(1, size)]


def random_lobster(size: int, rng: random.Random) -> Edges:
    spine, inner = size // 3, 2 * size // 3
    legs = [(rng.randrange(spine if v < inner else inner), v) for v in range(spine, size)]
    return path(spine, rng) + legs


def tree_with_spider(size: int, rng: random.Random) -> Edges:
    spider = [(0 if vertex % 3 == 1 else vertex - 1, vertex) for vertex in range(1, 10)]
    return spider + random_tree(size, rng)[9:]


SHAPES: dict[str, Callable[[int, random.Random], Edges]] = {
    "path": path,
    "star": star,
    "random tree": random_tree,
    "random lobster": random_lobster,
}


def shuffled_lines(edges: Edges, rng: random.Random, first: int) -> str:
    """A tree's edges in random order, with its vertices renamed at random."""
    names = rng.sample(range(first, first + len(edges) + 1), len(edges) + 1)
    lines = ["{} {}\n".format(*sorted((names[one], names[other]))) for one, other in edges]
    rng.shuffle(lines)
    return "".join(lines)


def compare_with_peers(freki: str, peers: list[str], file: Path) -> None:
    rng = random.Random(1)
    trees = [shape(21, rng) for shape in (random_lobster, tree_with_spider) * 5000]
    cases = "".join(f"21 20\n{shuffled_lines(tree, rng, 0)}\n" for tree in trees)
    file.write_text(cases + "0 0\n")
    ours = median_run([freki, "judge", "monkey"], file, repeats=9)
    print_header("10,000 trees of 21 vertices", "Seconds", "Ratio", f"Target: {TARGET_RATIO}")
    print_row("freki", f"{ours.seconds:.3f}", "", "")
    for peer in peers:
        theirs = median_run(shlex.split(peer), file)
        if theirs.output != ours.output:
            raise SystemExit(f"{peer} gives other answers")
        ratio = theirs.seconds / ours.seconds
        print_row(peer, f"{theirs.seconds:.3f}", f"{ratio:.0f}", mark(ratio >= TARGET_RATIO))


def time_large_tree(freki: str, name: str, size: int, file: Path, with_verify: bool) -> None:
    rng = random.Random(2)
    edges = SHAPES[name](size, rng)
    from_one = shuffled_lines(edges, rng, 1)
    file.write_text(f"{size} {size - 1}\n{shuffled_lines(edges, rng, 0)}")
    judges = [median_run([freki, "judge", "monkey"], file)]
    file.write_text(f"{size}\n1\n2\n3\n{from_one}")
    judges.append(median_run([freki, "judge", "ratatoskr"], file))
    cells = [f"{each.seconds:.2f} s, {each.megabytes:.0f} MB" for each in judges]

    seconds = [each.seconds for each in judges]
    for question in ("hunters -k 1", "helicopter -k 2 --start 2,3 --evader 1"):
        cells.append("")
        if not with_verify:
            continue
        file.write_text(f"p tw {size} {size - 1}\n{from_one}")
        result = run([freki, "solve", *question.split(), "--json"], file).output
        if b'"capture":true' in result:
            file.write_bytes(result)
            checked = median_run([freki, "verify"], file)
            seconds.append(checked.seconds)
            cells[-1] = f"{checked.seconds:.2f} s, {checked.megabytes:.0f} MB"
    is_met = max(seconds) <= TARGET_SECONDS and all(j.megabytes < TARGET_MEGABYTES for j in judges)
    print_row(name, f"{size:,}", *cells, mark(is_met) if size == 10**6 else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--freki", default=DEFAULT_FREKI)
    parser.add_argument("--peer", action="append", default=[], help="a command that reads stdin")
    parser.add_argument("--sizes", type=int, nargs="*", default=[10**5, 10**6, 10**7])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "input"
        compare_with_peers(arguments.freki, arguments.peer, file)
        titles = ("judge monkey", "judge ratatoskr", "verify hunters", "verify helicopter")
        print_header("Tree", "Vertices", *titles, "Targets")
        for name in SHAPES:
            for size in arguments.sizes:
                time_large_tree(arguments.freki, name, size, file, with_verify=size <= 10**6)


if __name__ == "__main__":
    main()
