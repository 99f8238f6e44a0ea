"""Contraction paths for einsums and tensor networks, also as opt_einsum and cotengra take them."""

import functools
import importlib
import math
import numbers
import operator
import time
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal, NamedTuple, Self, TypeAlias, Unpack

from . import _core
from ._core import InputError
from ._errors import converted, keeping
from ._settings import Limits, limits_of, memory_of_dask_worker, require_known

Term: TypeAlias = Iterable[Hashable]
Cost: TypeAlias = Literal["flops", "size"]


@dataclass(frozen=True)
class Contraction:
    """A way to contract a network, two tensors at a time. All counts are exact."""

    path: list[tuple[int, ...]]
    """In opt_einsum's form: a step takes the tensors at two places, and puts its result last."""
    flops: int
    """The sum over the steps of the product of all their indices' sizes, for all slices."""
    size: int
    """The entries of the largest tensor that a step makes, in one slice."""
    sliced: list[Hashable]
    """The path is run once for each choice of these indices' values, and the results are added."""
    bounds: tuple[int, int]
    """On what was minimised. The lower holds for every pairwise contraction."""
    complete: bool
    """Whether the bounds have met, so that the path is optimal."""


class _Question(NamedTuple):
    """As the core takes it, with the indices as numbers."""

    inputs: list[list[int]]
    output: list[int]
    sizes: list[int]
    is_for_size: bool
    max_size: float | None
    may_slice: bool


def _size_of(index: Hashable, sizes: Mapping[Any, int]) -> int:
    try:
        given = sizes[index]
    except LookupError:
        raise InputError(f"the index {index!r} has no size") from None
    try:
        if 0 < (size := operator.index(given)) < 2**64:
            return size
    except TypeError:
        pass
    raise InputError(f"the size of {index!r} must be a whole number from 1 to 2^64 - 1: {given!r}")


def _check_goal(minimize: str, max_size: float | None) -> None:
    if minimize not in ("flops", "size"):
        raise InputError(f'minimize takes "flops" or "size", not {minimize!r}')
    if max_size is not None and not (isinstance(max_size, numbers.Real) and max_size >= 1):
        raise InputError(f"max_size takes a number of entries from 1 on, not {max_size!r}")


def _rounded_down(max_size: float | None) -> float | None:
    if max_size is None or max_size == math.inf:
        return None
    whole = min(int(max_size), 2**1023)
    return float(whole) if float(whole) <= whole else math.nextafter(whole, 0)


def _numbered(
    inputs: Iterable[Term], output: Term
) -> tuple[list[Hashable], list[list[int]], list[int]]:
    """The indices, and the inputs and the output in terms of their places."""
    if isinstance(inputs, str):
        raise InputError(f'inputs takes the indices of each tensor, as ["ab", "bc"]: {inputs!r}')
    places: dict[Hashable, int] = {}
    try:
        # The order of a set of strings differs from run to run, and the path should not.
        terms = [
            [
                places.setdefault(index, len(places))
                for index in (sorted(term, key=repr) if isinstance(term, set | frozenset) else term)
            ]
            for term in inputs
        ]
        kept = [places[index] for index in output]
    except KeyError as error:
        raise InputError(f"the output's index {error.args[0]!r} is on no tensor") from None
    except TypeError as error:
        raise InputError(f"each input and the output must list indices: {error}") from None
    if len(set(kept)) < len(kept):
        raise InputError("an index repeats in the output")
    return list(places), terms, kept


def _whole(digits: str) -> int:
    """int() refuses a text of some thousand digits, or of 640 at its strictest setting."""
    return int(digits) if len(digits) < 640 else int(Decimal(digits))


def _answer(question: _Question, limits: "_core._Limits") -> Contraction:
    """Its sliced indices are still numbers."""

    def convert(raw: "_core._Contraction") -> Contraction:
        path, sliced = raw[:2]
        flops, size, lower = map(_whole, raw[2:])
        upper = size if question.is_for_size else flops
        # opt_einsum needs a step to sum, trace or transpose a single tensor.
        return Contraction(path or [(0,)], flops, size, [*sliced], (lower, upper), lower == upper)

    return converted(lambda: _core.find_contraction(*question, limits), convert)


def _best_of(answers: list[Contraction], question: _Question) -> Contraction | None:
    if not answers:
        return None
    cap = question.max_size or math.inf
    best = min(answers, key=lambda each: (each.size > cap, each.bounds[1], each.flops))
    # A bound on the size without slices does not hold with them.
    lower = max(each.bounds[0] for each in answers if bool(each.sliced) == bool(best.sliced))
    return replace(best, bounds=(lower, best.bounds[1]), complete=lower == best.bounds[1])


def _answer_on_cluster(question: _Question, limits: "_core._Limits", client: Any) -> Contraction:
    """Each of the cluster's threads gets a task with a seed of its own."""
    seconds, size, threads, seed, steps = limits
    count = max(1, sum(client.nthreads().values()) // (threads or 1))
    # Wrapped in a function, the lists of a large network are not searched for dask's own objects.
    tasks = client.map(
        functools.partial(_answer_in_task, question, (seconds, size, threads or 1, seed, steps)),
        range(count),
        pure=False,
    )

    def best_so_far(_: object) -> Contraction | None:
        return _best_of([task.result() for task in tasks if task.status == "finished"], question)

    try:
        with keeping(best_so_far):
            best = _best_of(client.gather(tasks), question)
    finally:
        client.cancel(tasks)
    assert best is not None
    return best


def _answer_in_task(question: _Question, limits: "_core._Limits", task: int) -> Contraction:
    seconds, size, threads, seed, steps = limits
    size = memory_of_dask_worker() if size is None else size
    return _answer(question, (seconds, size, threads, seed + task, steps))


def _find(
    inputs: Iterable[Term],
    output: Term,
    sizes: Mapping[Any, int],
    minimize: Cost,
    max_size: float | None,
    may_slice: bool,
    client: Any,
    settings: Limits,
) -> Contraction:
    start = time.monotonic()
    require_known(settings, Limits.__optional_keys__)
    _check_goal(minimize, max_size)
    seconds, size, threads, seed, steps = limits_of(settings)
    indices, terms, kept = _numbered(inputs, output)
    dimensions = [_size_of(index, sizes) for index in indices]
    cap = _rounded_down(max_size)
    question = _Question(terms, kept, dimensions, minimize == "size", cap, may_slice)
    if seconds is not None:
        # The way back from the core takes less time than the way there.
        seconds = max(0, seconds - 1.5 * (time.monotonic() - start))
    limits = seconds, size, threads, seed, steps

    def named(found: Contraction) -> Contraction:
        sliced = [indices[place] for place in found.sliced if isinstance(place, int)]
        return replace(found, sliced=sliced) if sliced else found

    if client is None:
        return converted(lambda: _answer(question, limits), named)
    return converted(lambda: _answer_on_cluster(question, limits, client), named)


def contraction_path(
    inputs: Iterable[Term],
    output: Term,
    sizes: Mapping[Any, int],
    minimize: Cost = "flops",
    max_size: float | None = None,
    seed: int | None = 0,
    client: Any = None,
    **limits: Any,
) -> Contraction:
    """The best path that the limits allow. Without any, it ends once more search no longer pays.

    `inputs` lists each tensor's indices, `output` those that stay, and `sizes` maps an index to its
    dimension. With `max_size`, indices are sliced until no step makes a tensor of more entries.
    With a dask.distributed client, each thread of the cluster tries a seed of its own.
    """
    settings: Any = {**limits, "seed": seed}
    return _find(inputs, output, sizes, minimize, max_size, True, client, settings)


class Optimizer:
    """For `optimize=` in opt_einsum and cotengra. It takes contraction_path()'s settings."""

    def __new__(cls, *_arguments: Any, **_settings: Any) -> Self:
        plain: type = cls
        made: Self = object.__new__(_as_path_optimizer(plain))
        return made

    def __init__(
        self,
        minimize: Cost = "flops",
        max_size: float | None = None,
        *,
        client: Any = None,
        **limits: Unpack[Limits],
    ) -> None:
        require_known(limits, Limits.__optional_keys__)
        _check_goal(minimize, max_size)
        limits_of(limits)
        self.minimize = minimize
        self.max_size = max_size
        self.client = client
        self.limits = limits

    def __call__(
        self,
        inputs: Iterable[Term],
        output: Term,
        size_dict: Mapping[Any, int],
        memory_limit: int | None = None,
    ) -> list[tuple[int, ...]]:
        """A path alone can't slice. So it keeps to `memory_limit` and `max_size`, or is refused."""
        caps = (memory_limit, self.max_size)
        cap = min((each for each in caps if each is not None and each != -1), default=None)
        found = _find(
            inputs, output, size_dict, self.minimize, cap, False, self.client, self.limits
        )
        if cap is not None and found.size > cap:
            raise InputError(
                f"found no path that keeps to {cap} entries, and the best needs {found.size}; "
                "freki.contraction_path(..., max_size=...) can slice"
            )
        return found.path

    def search(self, inputs: Iterable[Term], output: Term, size_dict: Mapping[Any, int]) -> Any:
        """A cotengra.ContractionTree, sliced to `max_size`."""
        terms, kept = [tuple(term) for term in inputs], tuple(output)
        found = _find(
            terms, kept, size_dict, self.minimize, self.max_size, True, self.client, self.limits
        )
        trees = importlib.import_module("cotengra").ContractionTree
        tree = trees.from_path(terms, kept, size_dict, path=found.path)
        for index in found.sliced:
            tree.remove_ind(index, inplace=True)
        return tree

    def __reduce__(self) -> tuple[Any, ...]:
        return vars(type(self)).get("_plain_class", type(self)), (), vars(self)


@functools.cache
def _as_path_optimizer(plain: type) -> type:
    """opt_einsum takes only a PathOptimizer. It is imported here, so `import freki` stays quick."""
    try:
        base = importlib.import_module("opt_einsum.paths").PathOptimizer
    except ImportError:
        return plain
    if issubclass(plain, base):
        return plain
    return type(plain.__name__, (plain, base), {"_plain_class": plain, "__module__": __name__})
