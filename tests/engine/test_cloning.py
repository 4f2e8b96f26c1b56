"""The generated `clone`."""

from dataclasses import dataclass, field

import pytest

from bot.engine.cloning import Cloneable


@dataclass(slots=True)
class Counter(Cloneable):
    count: int = 0


@dataclass(slots=True)
class Tray(Counter):
    names: list[str] = field(default_factory=list)
    rows: list[list[Counter]] = field(default_factory=list)
    pair: tuple[Counter, int] | None = None
    inner: "Tray | None" = None


def test_a_clone_is_equal_and_can_change_at_every_depth_without_its_original():
    def tray():
        return Tray(1, ["a"], [[Counter(2)]], (Counter(3), 4), Tray(5))

    original = tray()
    clone = original.clone()
    assert clone == original
    clone.names.append("b")
    clone.rows[0][0].count = clone.pair[0].count = clone.inner.count = 0
    assert original == tray()


def test_a_subclass_clones_its_own_fields_after_its_parent_has_cloned():
    Counter().clone()

    @dataclass(slots=True)
    class Named(Counter):
        name: str = ""

    assert Named(1, "a").clone() == Named(1, "a")


@pytest.mark.parametrize("hint", [dict[str, int], set[str], list, tuple[Counter, ...], tuple[list[int], ...]])
def test_a_field_that_a_clone_would_share_is_refused(hint):
    @dataclass
    class Odd(Cloneable):
        value: hint

    with pytest.raises(TypeError, match="cannot clone"):
        Odd(None).clone()
