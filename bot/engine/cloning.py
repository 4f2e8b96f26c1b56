"""Copies of a state, which the computer's search makes by the thousand."""

from collections.abc import Callable
from dataclasses import fields
from types import NoneType, UnionType
from typing import Any, Self, Union, get_args, get_origin, get_type_hints


class Cloneable:
    """A dataclass that can change. Its fields are immutable values, other `Cloneable`s, or lists of either.

    Like a dataclass's `__init__`, its `clone` is source code written from its fields. That is as quick as
    one written by hand, thirty times quicker than `deepcopy`, and cannot forget a field.
    """

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        # The fields are not known yet, and a parent's finished `clone` must not be inherited.
        cls.clone = Cloneable.clone  # type: ignore[method-assign]

    def clone(self) -> Self:
        """A copy that shares nothing that can change."""
        type(self).clone = _write_clone(type(self))  # type: ignore[method-assign, assignment]
        return self.clone()


def _write_clone(kind: type[Any]) -> Callable[[Any], Any]:
    hints = get_type_hints(kind)
    copies = [
        f"copy.{each.name} = {_copy_of(f'self.{each.name}', hints[each.name])}" for each in fields(kind)
    ]
    namespace: dict[str, Any] = {"new": object.__new__, "kind": kind}
    exec("\n    ".join(["def clone(self):", "copy = new(kind)", *copies, "return copy"]), namespace)
    clone: Callable[[Any], Any] = namespace["clone"]
    return clone


def _copy_of(value: str, hint: Any) -> str:
    """An expression that copies `value`, which is itself an expression of type `hint`."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is None and isinstance(hint, type) and issubclass(hint, Cloneable):
        return f"{value}.clone()"
    if origin is list:
        each = _copy_of("each", inner[0])
        return f"{value}[:]" if each == "each" else f"[{each} for each in {value}]"
    if all(_copy_of(value, part) == value for part in inner) and (origin or hint) not in (list, dict, set):
        return value
    if origin is tuple and ... not in inner:
        return f"({''.join(_copy_of(f'{value}[{at}]', part) + ', ' for at, part in enumerate(inner))})"
    if origin in (Union, UnionType) and inner[1:] == (NoneType,):
        return f"({value} and {_copy_of(value, inner[0])})"
    raise TypeError(f"cannot clone {value}: {hint}")
