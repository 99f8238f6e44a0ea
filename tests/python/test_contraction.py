"""Contraction paths against numpy, and their costs against a plain count."""

import _thread
import itertools
import math
import pickle
import random
import signal
import subprocess
import sys
import threading

import cotengra
import freki
import networkx as nx
import numpy as np
import opt_einsum
import pytest
from dask.distributed import Client, LocalCluster


def random_einsum(rng, count):
    """With scalars, indices that repeat, are open or have size 1, and often several components."""
    sizes = {letter: rng.randint(1, 3) for letter in "abcdefghi"[: rng.randint(1, 9)]}
    inputs = ["".join(rng.choices(list(sizes), k=rng.randint(0, 4))) for _ in range(count)]
    used = sorted(set("".join(inputs)))
    return inputs, "".join(rng.sample(used, rng.randint(0, min(3, len(used))))), sizes


def random_arrays(rng, inputs, sizes):
    numbers = np.random.default_rng(rng.getrandbits(32))
    return [numbers.uniform(0.5, 1.5, [sizes[index] for index in term]) for term in inputs]


def network_of(graph, size=2):
    inputs = [[frozenset(edge) for edge in graph.edges(vertex)] for vertex in graph]
    return inputs, [], {frozenset(edge): size for edge in graph.edges}


def plain_costs(inputs, output, sizes, found):
    terms = [set(term) - set(found.sliced) for term in inputs]
    flops, size = 0, math.prod(sizes[index] for index in output)
    for first, second in found.path if len(terms) > 1 else []:
        both = terms.pop(second) | terms.pop(first)
        terms.append(both & set(output).union(*terms))
        flops += math.prod(sizes[index] for index in both)
        size = max(size, math.prod(sizes[index] for index in terms[-1]))
    assert len(terms) == 1
    return flops * math.prod(sizes[index] for index in found.sliced), size


def contract_in_slices(inputs, output, sizes, arrays, found):
    terms = ["".join(index for index in term if index not in found.sliced) for term in inputs]
    total = 0
    for values in itertools.product(*(range(sizes[index]) for index in found.sliced)):
        fixed = dict(zip(found.sliced, values, strict=True))
        parts = [
            array[tuple(fixed.get(index, slice(None)) for index in term)]
            for term, array in zip(inputs, arrays, strict=True)
        ]
        total += opt_einsum.contract(f"{','.join(terms)}->{output}", *parts, optimize=found.path)
    return total


@pytest.mark.parametrize("minimize", ["flops", "size"])
def test_random_einsums_come_out_as_in_numpy(minimize):
    rng = random.Random(minimize)
    optimizer = freki.Optimizer(minimize, work=300_000, threads=1)
    for _ in range(200):
        inputs, output, sizes = random_einsum(rng, rng.randint(1, 24))
        arrays = random_arrays(rng, inputs, sizes)
        equation = f"{','.join(inputs)}->{output}"
        expected = np.einsum(equation, *arrays)
        assert np.allclose(opt_einsum.contract(equation, *arrays, optimize=optimizer), expected)
        found = freki.contraction_path(inputs, output, sizes, minimize, work=300_000, threads=1)
        assert np.allclose(contract_in_slices(inputs, output, sizes, arrays, found), expected)
        assert (found.flops, found.size) == plain_costs(inputs, output, sizes, found)
        assert found.bounds[0] <= found.bounds[1] == getattr(found, minimize)
        assert found.complete or len(inputs) > 10


@pytest.mark.parametrize("minimize", ["flops", "size"])
def test_slices_add_up_and_keep_to_the_size(minimize):
    rng = random.Random(minimize)
    sliced = 0
    for _ in range(60):
        inputs, output, sizes = random_einsum(rng, rng.randint(1, 22))
        arrays = random_arrays(rng, inputs, sizes)
        cap = math.prod(sizes[index] for index in output) * rng.randint(1, 3)
        found = freki.contraction_path(inputs, output, sizes, minimize, cap, work=10**6, threads=1)
        assert (found.flops, found.size) == plain_costs(inputs, output, sizes, found)
        assert found.size <= cap
        assert found.bounds[0] <= found.bounds[1]
        expected = np.einsum(f"{','.join(inputs)}->{output}", *arrays)
        assert np.allclose(contract_in_slices(inputs, output, sizes, arrays, found), expected)
        sliced += bool(found.sliced)
    assert sliced > 10


def test_the_memory_limit_of_opt_einsum_is_honoured_or_refused():
    def largest(limit):
        _, info = opt_einsum.contract_path(
            "ab,bc,cd->ad",
            *[(2, 40), (40, 6), (6, 1)],
            shapes=True,
            optimize=freki.Optimizer(),
            memory_limit=limit,
        )
        return info.largest_intermediate

    assert largest(None) == largest(40) == 40
    assert largest(39) == 12
    with pytest.raises(freki.InputError, match="keeps to 11 entries, and the best needs 12"):
        largest(11)
    with pytest.raises(freki.InputError, match="the output alone"):
        largest(1)


def test_cotengra_gets_a_sliced_tree():
    rng = random.Random(0)
    edges, _, _ = network_of(nx.grid_2d_graph(5, 5))
    letters = {}
    inputs = [
        "".join(letters.setdefault(edge, opt_einsum.get_symbol(len(letters))) for edge in term)
        for term in edges
    ]
    sizes = dict.fromkeys(letters.values(), 2)
    arrays = random_arrays(rng, inputs, sizes)
    optimizer = freki.Optimizer(max_size=16, work=10**6, threads=1)
    tree = cotengra.array_contract_tree(inputs, "", sizes, optimize=optimizer)
    assert tree.max_size() <= 16
    assert tree.sliced_inds
    assert np.isclose(tree.contract(arrays), opt_einsum.contract(",".join(inputs), *arrays))
    found = freki.contraction_path(inputs, "", sizes, max_size=16, work=10**6, threads=1)
    assert (found.flops, found.size) == (tree.total_flops(), tree.max_size())


def test_counts_are_exact_at_any_length():
    network = network_of(nx.complete_graph(40), size=2**64 - 1)
    found = freki.contraction_path(*network, work=10**6)
    assert (found.flops, found.size) == plain_costs(*network, found)
    assert found.flops > 10**5000


def test_a_seed_and_counted_work_fix_the_path():
    network = network_of(nx.random_regular_graph(3, 80, seed=1))
    paths = [
        freki.contraction_path(*network, seed=seed, work=10**6, threads=1).path
        for seed in (1, 1, 2)
    ]
    assert paths[0] == paths[1] != paths[2]


def test_ctrl_c_carries_the_best_so_far():
    network = network_of(nx.random_regular_graph(3, 200, seed=1))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt) as caught:
        freki.contraction_path(*network, max_size=2**20, time_limit=60)
    found = caught.value.result
    assert (found.flops, found.size) == plain_costs(*network, found)
    assert (found.complete, found.size <= 2**20) == (False, True)


def test_a_cluster_gives_the_best_of_its_seeds():
    network = network_of(nx.random_regular_graph(3, 80, seed=1))
    settings = {"max_size": 2**8, "work": 10**6}
    alone = [freki.contraction_path(*network, seed=s, threads=1, **settings) for s in (5, 6, 7)]
    with (
        LocalCluster(
            n_workers=1, threads_per_worker=3, processes=False, dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        found = freki.contraction_path(*network, seed=5, client=client, **settings)
    assert found == min(alone, key=lambda each: each.flops)


def test_an_optimizer_can_be_pickled():
    copy = pickle.loads(pickle.dumps(freki.Optimizer("size", time_limit=2)))
    assert isinstance(copy, freki.Optimizer)
    assert isinstance(copy, opt_einsum.paths.PathOptimizer)
    assert (copy.minimize, copy.limits) == ("size", {"time_limit": 2})


def test_numpy_and_opt_einsum_are_optional():
    script = (
        "import sys, freki\n"
        "assert not {'numpy', 'opt_einsum'} & set(sys.modules)\n"
        "sys.modules['opt_einsum'] = None\n"
        "print(freki.Optimizer()(['ab', 'b'], 'a', {'a': 2, 'b': 2}))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[(0, 1)]\n"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"inputs": []}, "on no tensor"),
        ({"inputs": [], "output": ""}, "at least one tensor"),
        ({"inputs": "ab,bc"}, "indices of each tensor"),
        ({"inputs": [1, 2]}, "must list indices"),
        ({"output": "az"}, "'z' is on no tensor"),
        ({"output": "aa"}, "repeats"),
        ({"sizes": {"a": 2, "b": 2}}, "'c' has no size"),
        ({"sizes": {"a": 2, "b": 0, "c": 2}}, "size of 'b'"),
        ({"sizes": {"a": 2, "b": 2.5, "c": 2}}, "size of 'b'"),
        ({"minimize": "time"}, "minimize takes"),
        ({"max_size": math.nan}, "max_size takes"),
        ({"max_size": 7}, "output alone has 8 entries"),
        ({"time_limit": -1}, "time_limit takes"),
    ],
)
def test_bad_input_is_named(changes, cause):
    given = {"inputs": ["ab", "bc"], "output": "ac", "sizes": {"a": 2, "b": 3, "c": 4}}
    with pytest.raises(freki.InputError, match=cause):
        freki.contraction_path(**given | changes)
