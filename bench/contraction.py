"""Contraction paths on one thread, beside omeco, cotengra and opt_einsum.

Run it with a Python that has freki, omeco, cotengra, cotengrust, kahypar, optuna and opt_einsum.
Each solver's path is counted by the same code here. The figures are base-2 logarithms.
"""

import argparse
import importlib
import json
import math
import os
import random
import resource
import statistics
import time
import timeit
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

import freki
import networkx
from timing import mark, print_header, print_row

SECTIONS = ["flops", "size", "sycamore", "sliced", "small", "large"]


class Network(NamedTuple):
    inputs: list[list[int]]
    output: list[int]
    sizes: dict[int, int]


class Goal(NamedTuple):
    seconds: float
    minimize: Any = "flops"
    max_size: int | None = None


# The operands of each step, where step k makes the tensor n + k; and the sliced indices.
Plan = tuple[list[tuple[int, ...]], list[Any]]
Solver = Callable[[Network, Goal], Plan]


def read_network(file: Path) -> Network:
    given = json.loads(file.read_text(encoding="utf-8"))
    places = {index: place for place, index in enumerate(given["size_dict"])}
    *inputs, output = [[places[i] for i in term] for term in [*given["inputs"], given["output"]]]
    return Network(inputs, output, dict(enumerate(given["size_dict"].values())))


def network_of(graph: Any, size: Callable[[], int]) -> Network:
    places = {frozenset(edge): place for place, edge in enumerate(graph.edges)}
    inputs = [[places[frozenset(edge)] for edge in graph.edges(vertex)] for vertex in graph]
    random.Random(0).shuffle(inputs)
    return Network(inputs, [], {place: size() for place in places.values()})


def count(network: Network, plan: Plan) -> dict[str, int]:
    steps, sliced = plan
    assert sorted(node for step in steps for node in step) == list(range(2 * len(steps)))
    terms = [set(term) - set(sliced) for term in network.inputs]
    holders = Counter(index for term in [*terms, network.output] for index in term)
    flops = size = 0
    for one, other in steps:
        holders.subtract(terms[one] & terms[other])
        both = terms[one] | terms[other]
        terms.append({index for index in both if holders[index] > 1})
        flops += math.prod(network.sizes[index] for index in both)
        size = max(size, math.prod(network.sizes[index] for index in terms[-1]))
    return {"flops": flops * math.prod(network.sizes[index] for index in sliced), "size": size}


def ask_freki(network: Network, goal: Goal) -> Plan:
    found = freki.contraction_path(
        *network, goal.minimize, goal.max_size, time_limit=goal.seconds, threads=1
    )
    nodes = list(range(len(network.inputs)))
    steps: list[tuple[int, ...]] = []
    for first, second in found.path:
        steps.append((nodes.pop(second), nodes.pop(first)))
        nodes.append(len(network.inputs) + len(steps) - 1)
    assert count(network, (steps, found.sliced)) == {"flops": found.flops, "size": found.size}
    return steps, found.sliced


def ask_width_engine(network: Network, goal: Goal) -> Plan:
    """Joins each index's tensors, in an elimination order of least width."""
    terms = [*network.inputs, network.output]
    line_graph = networkx.Graph(pair for term in terms for pair in combinations(term, 2))
    order = freki.elimination_order(line_graph, exact=False, time_limit=goal.seconds, threads=1)
    live = {node: set(term) for node, term in enumerate(network.inputs)}
    steps: list[tuple[int, ...]] = []
    for index in [*order, None]:
        while len(held := [node for node in live if index is None or index in live[node]]) > 1:
            one, other = sorted(held, key=lambda node: len(live[node]))[:2]
            live[len(network.inputs) + len(steps)] = live.pop(one) | live.pop(other)
            steps.append((one, other))
    return steps, []


def ask_omeco(network: Network, goal: Goal) -> Plan:
    omeco = importlib.import_module("omeco")
    weights = {"sc_weight": 0.0} if goal.minimize == "flops" else {"sc_target": 0.0}

    def run(iterations: int) -> Any:
        method = omeco.TreeSA(ntrials=1, niters=iterations, score=omeco.ScoreFunction(**weights))
        return omeco.optimize_code(*network, method)

    # omeco has no time limit, so two short runs show how many iterations fit.
    one, four = (timeit.timeit(partial(run, iterations), number=1) for iterations in (1, 4))
    each = max((four - one) / 3, four / 8)
    steps: list[tuple[int, ...]] = []

    def add(node: dict[str, Any]) -> int:
        if "tensor_index" in node:
            return int(node["tensor_index"])
        steps.append(tuple(map(add, node["args"])))
        return len(network.inputs) + len(steps) - 1

    add(run(max(1, round(1 + (goal.seconds - one) / each))).to_dict())
    return steps, []


def ask_cotengra(network: Network, goal: Goal, anneals: bool = False) -> Plan:
    cotengra = importlib.import_module("cotengra")
    sliced = {"target_size": goal.max_size} if goal.max_size else {}
    options: dict[str, Any] = {"reconf_opts": {}}
    if anneals:
        options = {"simulated_annealing_opts": sliced}
    elif sliced:
        options = {"slicing_reconf_opts": sliced}
    optimizer = cotengra.HyperOptimizer(
        methods=["greedy", "kahypar"],
        minimize=goal.minimize,
        max_time=goal.seconds,
        max_repeats=10**6,
        parallel=False,
        **options,
    )
    name = cotengra.get_symbol
    *inputs, output = [tuple(map(name, term)) for term in [*network.inputs, network.output]]
    tree = optimizer.search(inputs, output, {name(i): size for i, size in network.sizes.items()})
    return tree.get_ssa_path(), [i for i in network.sizes if name(i) in tree.sliced_inds]


SOLVERS: dict[str, Solver] = {
    "freki": ask_freki,
    "omeco": ask_omeco,
    "cotengra": ask_cotengra,
    "cotengra, annealing": partial(ask_cotengra, anneals=True),
    "width engine": ask_width_engine,
}


def measure(solver: str, file: Path, goal: Goal) -> tuple[int, float]:
    warnings.simplefilter("ignore")
    network = read_network(file)
    start = time.perf_counter()
    plan = SOLVERS[solver](network, goal)
    seconds = time.perf_counter() - start
    costs = count(network, plan)
    assert costs["size"] <= (goal.max_size or math.inf)
    return costs[goal.minimize], seconds


def compare(files: Sequence[Path], goal: Goal, peers: Sequence[str], jobs: int) -> list[float]:
    """Prints a table. Returns freki's cost over the best peer's, or alone without one."""
    solvers = ["freki", *peers]
    print_header(f"{goal.minimize}, {goal.seconds} s", *solvers)
    ratios = []
    with ProcessPoolExecutor(jobs) as pool:
        rows = [[pool.submit(measure, solver, file, goal) for solver in solvers] for file in files]
        for file, row in zip(files, rows, strict=True):
            results = [task.result() for task in row]
            print_row(file.stem, *(f"{math.log2(c):.2f} ({took:.1f} s)" for c, took in results))
            ratios.append(results[0][0] / min((cost for cost, _ in results[1:]), default=1))
    if peers:
        worst = max(ratios)
        print(f"\nAgainst the best peer, at worst {worst:.4f}: {mark(worst <= 1)}")
    return ratios


def small_einsums() -> None:
    opt_einsum = importlib.import_module("opt_einsum")
    rng = random.Random(0)
    print_header("Tensors", "freki, µs", "dp, µs", "Fewer flops than dp", "Target")
    for tensors in (3, 4, 6, 8, 10):
        own, theirs, fewer = [], [], 0
        for _ in range(20):
            edges = min(3 * tensors // 2, math.comb(tensors, 2))
            while not networkx.is_connected(
                graph := networkx.gnm_random_graph(tensors, edges, rng)
            ):
                pass
            network = network_of(graph, lambda: rng.randint(2, 9))
            sets = [set(term) for term in network.inputs]
            dp = partial(opt_einsum.paths.dynamic_programming, sets, set(), network.sizes)
            exact = partial(freki.contraction_path, *network, threads=1)
            own.append(min(timeit.repeat(exact, number=1, repeat=5)))
            theirs.append(min(timeit.repeat(dp, number=1, repeat=5)))
            flops = count(network, (opt_einsum.paths.linear_to_ssa(dp()), []))["flops"]
            assert exact().complete
            assert exact().flops <= flops
            fewer += exact().flops < flops
        medians = [round(1e6 * statistics.median(times)) for times in (own, theirs)]
        print_row(tensors, *medians, f"{fewer} of 20", mark(medians[0] < medians[1]))


def time_large(name: str, seconds: float) -> Iterable[object]:
    graphs: dict[str, Callable[[], Any]] = {
        "Chain": partial(networkx.path_graph, 100_000),
        "Grid": partial(networkx.grid_2d_graph, 250, 400),
        "Random cubic": partial(networkx.random_regular_graph, 3, 100_000, 0),
    }
    network = network_of(graphs[name](), lambda: 2)
    start = time.perf_counter()
    found = freki.contraction_path(*network, time_limit=seconds, threads=1)
    took = time.perf_counter() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000
    flops = f"{math.log2(found.flops):.1f}"
    return name, seconds, f"{took:.2f}", megabytes, flops, mark(took <= seconds)


def large_networks(jobs: int) -> None:
    print_header("100,000 tensors", "Limit, s", "Time, s", "MB with networkx", "Flops", "Target")
    with ProcessPoolExecutor(jobs, max_tasks_per_child=1) as pool:
        names = ["Chain", "Grid", "Random cubic"]
        for row in pool.map(time_large, 2 * names, [1] * 3 + [10] * 3):
            print_row(*row)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of cotengra's benchmark networks")
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--seconds", nargs="+", type=float, default=[1, 10], help="for the flops")
    parser.add_argument("--networks", default="*", help="a pattern for their names")
    parser.add_argument("--jobs", type=int, default=1, help="how many solvers run side by side")
    given = parser.parse_args()
    os.environ.update(RAYON_NUM_THREADS="1", OMP_NUM_THREADS="1")
    files = sorted(given.data.glob(f"{given.networks}.json"))
    sycamore = sorted(given.data.glob("sycamore*.json"))
    peers = ["omeco", "cotengra", "cotengra, annealing"]
    for seconds in given.seconds if "flops" in given.sections else []:
        mean = statistics.geometric_mean(compare(files, Goal(seconds), peers, given.jobs))
        print(f"In the geometric mean {mean:.3f}", mark(mean <= 0.5) if seconds == 10 else "")
    if "size" in given.sections:
        compare(files, Goal(10, "size"), ["omeco", "cotengra", "width engine"], given.jobs)
    if "sycamore" in given.sections:
        print("\nAt most 2^60:", mark(max(compare(sycamore, Goal(60), [], given.jobs)) <= 2**60))
    if "sliced" in given.sections:
        compare(sycamore, Goal(60, max_size=2**30), peers[1:], given.jobs)
    if "small" in given.sections:
        small_einsums()
    if "large" in given.sections:
        large_networks(given.jobs)


if __name__ == "__main__":
    main()
