"""Where a unit can stop. The answer depends on few facts that recur, so it is worked out once for each."""

from collections.abc import Iterable
from functools import lru_cache

from bot.engine.detainer.board import ALL, MESSENGER, NAMES, OFF, WITHIN, beside
from bot.engine.detainer.catalogue import Catalogue, Profile
from bot.engine.detainer.stacks import may_hold
from bot.engine.detainer.state import DETAINERS, Unit
from bot.engine.moves import Move

_OFF_BOARD = len(ALL)


def walks(
    catalogue: Catalogue, unit: Unit, profile: Profile, occupied: int, mounts: list[Unit]
) -> Iterable[Move]:
    flying = "flying" in profile.keywords
    taken = occupied & WITHIN[unit.square][profile.move]
    for mount in mounts:
        # A flyer may not become acted on another unit, so it stops only on one that it can equip at once.
        if not flying or (mount.ready and may_hold(catalogue, unit, mount.label)):
            taken &= ~(1 << mount.square)
    way_out = None if unit.label in DETAINERS else MESSENGER[unit.seat]
    stops = _stops(unit.square, profile.move, taken, flying, way_out)
    return map(to_each_square("move", unit.label).__getitem__, stops)


@lru_cache(maxsize=512)
def to_each_square(verb: str, subject: str) -> tuple[Move, ...]:
    """By square, the move that sends a unit or card there."""
    return tuple(Move(verb, (subject, name)) for name in (*NAMES, OFF))


@lru_cache(maxsize=1 << 15)
def _stops(start: int, steps: int, taken: int, flying: bool, way_out: int | None) -> tuple[int, ...]:
    entered, leaves = 1 << start, False
    for _ in range(steps):
        leaves = way_out is not None and bool(entered >> way_out & 1)
        entered |= beside(entered) & (-1 if flying else ~taken)
    return _listed(entered & ~taken | leaves << _OFF_BOARD)


@lru_cache(maxsize=1 << 13)
def _listed(squares: int) -> tuple[int, ...]:
    return tuple([square for square in (*ALL, _OFF_BOARD) if squares >> square & 1])
