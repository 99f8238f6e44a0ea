"""What a limit and Ctrl-C leave of a call."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

_Raw = TypeVar("_Raw")
_Value = TypeVar("_Value")


class LimitError(RuntimeError):
    """A limit ended the search. For a width, the decomposition shows the upper of the bounds."""

    def __init__(self, message: str, bounds: tuple[int, Any], decomposition: Any = None) -> None:
        super().__init__(message, bounds, decomposition)
        self.bounds = bounds
        self.decomposition = decomposition

    def __str__(self) -> str:
        return str(self.args[0])


class UndecidedError(LimitError):
    """A limit left some of pick()'s graphs open. Both lists are as pick() gives graphs back."""

    def __init__(self, picked: list[Any], undecided: list[Any]) -> None:
        message = f"a limit left {len(undecided)} of the graphs undecided, and {len(picked)} picked"
        super().__init__(message, (len(picked), len(picked) + len(undecided)))
        self.picked = picked
        self.undecided = undecided

    def __reduce__(self) -> tuple[Any, ...]:
        return UndecidedError, (self.picked, self.undecided)


@contextmanager
def keeping(best_of: Callable[[Any], object]) -> Iterator[None]:
    """Gives a KeyboardInterrupt the best so far as its `result`, from the one it had, or None."""
    try:
        yield
    except KeyboardInterrupt as interrupt:
        vars(interrupt)["result"] = best_of(getattr(interrupt, "result", None))
        raise


def converted(call: Callable[[], _Raw], convert: Callable[[_Raw], _Value]) -> _Value:
    """convert(call()). After Ctrl-C, the best so far is converted in the same way."""
    with keeping(lambda best: None if best is None else convert(best)):
        raw = call()
    return convert(raw)
