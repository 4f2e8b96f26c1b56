"""Burst: setting a card face down, declaring it, and applying it.

A player is asked after each of the four events whatever their card's condition. The card is first looked
at to list that player's own moves, so nothing that the opponent can observe depends on it.
"""

from bot.engine.events import Event, Note, Shows
from bot.engine.moves import Move
from bot.engine.spirits.book import Book
from bot.engine.spirits.payment import Bill, pay, payment_moves
from bot.engine.spirits.referee import PASS, RELEASE, SETTLE, Question, Referee, Task, move_of
from bot.engine.spirits.state import Frame, Occasion, Side, SpiritsState, Trigger
from bot.engine.spirits.vocabulary import MAX_AMOUNT, Burst

ACTIVATE = Move("activate")
INSIST = Move("insist")
"""Activates a Burst whose own requirement is unmet. A standing order must not throw a card away so."""


def burst_of(book: Book, card: str) -> Burst:
    burst = book.cards[card].burst
    assert burst is not None, "only a card with Burst is ever set"
    return burst


# Setting


def set_moves(book: Book, side: Side) -> list[Move]:
    return [move_of("set", card) for card in dict.fromkeys(side.hand) if card in book.bursts]


def set_burst(ref: Referee, seat: int, card: str) -> None:
    """Counts as the turn's set even if an effect does it. The new card answers no earlier event."""
    side = ref.state.sides[seat]
    discard_burst(ref, seat, Shows.OWN_SECRET)
    side.hand.remove(card)
    side.burst = card
    side.has_set = True
    for unit in side.field:
        unit.avengeable = False
    own = Note("set-card", {"seat": seat, "card": card})
    ref.events.append(Event("set", {"seat": seat}, private=(seat, own)))


def discard_burst(ref: Referee, seat: int, shows: Shows) -> bool:
    side = ref.state.sides[seat]
    if not side.burst:
        return False
    ref.events.append(Event("burst-discarded", {"seat": seat, "card": side.burst}, shows))
    side.trash.append(_empty_area(side))
    return True


def _empty_area(side: Side) -> str:
    card, side.burst, side.declared, side.occasions = side.burst, "", False, []
    return card


# Declaring


def open_window(ref: Referee) -> None:
    """Both declare before either applies, the defender first. The events are then used up."""
    state = ref.state
    asks = []
    for seat in (1 - state.turn_seat, state.turn_seat):
        side = state.sides[seat]
        if side.occasions:
            asks.append(Frame("burst", seat, causes=tuple(side.occasions)))
            side.occasions = []
    ref.push(*asks, *(ask._replace(kind="burst-declared") for ask in asks))


def causes_met(book: Book, state: SpiritsState, frame: Frame) -> tuple[Occasion, ...]:
    condition = burst_of(book, state.sides[frame.seat].burst).after
    return tuple(cause for cause in frame.causes if cause.condition == condition)


def _declaring_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    side = state.sides[frame.seat]
    if not causes_met(book, state, frame):
        return [PASS]
    return [ACTIVATE if side.life <= (burst_of(book, side.burst).max_life or side.life) else INSIST, PASS]


def _declare(ref: Referee, frame: Frame, move: Move) -> None:
    if move != PASS:
        side = ref.state.sides[frame.seat]
        side.declared = True
        ref.events.append(Event("burst", {"seat": frame.seat, "card": side.burst}, Shows.OWN_SECRET))


# Applying


def _apply_declared(ref: Referee, frame: Frame) -> None:
    side = ref.state.sides[frame.seat]
    if side.declared:
        ref.push(SETTLE)
        apply_burst(ref, Frame("burst-end", frame.seat, side.burst), causes_met(ref.book, ref.state, frame))


def apply_burst(ref: Referee, end: Frame, causes: tuple[Occasion, ...] = ()) -> None:
    """`end` names the card, and holds it if it came from the deck.

    This is no use of Magic, so it goes straight to the card's acts, past negation and limits.
    """
    seat, card = end.seat, end.card
    side, burst = ref.state.sides[seat], burst_of(ref.book, card)
    followers = tuple(
        Trigger(unit.label, *effect)
        for unit in side.field
        for effect in ref.book.form(unit).effects.get("burst", ())
    )
    ref.push(end, RELEASE, Frame("waiting", waiting=followers))
    if burst.max_life is not None and side.life > burst.max_life:
        ref.tell("burst-failed", card=card, life=burst.max_life)
        return
    if burst.pay_for:
        ref.push(Frame("burst-offer", seat, card, burst.pay_for))
    if burst.do:
        ref.push(Frame("act", seat, card, "burst", causes=causes))


def _end_burst(ref: Referee, frame: Frame) -> None:
    side = ref.state.sides[frame.seat]
    if frame.held:
        side.trash += frame.held
    elif side.declared:
        side.trash.append(_empty_area(side))


def cost_bill(book: Book, state: SpiritsState, frame: Frame) -> Bill:
    return Bill(frame.seat, frame.card, book.reduced_cost(frame.card, book.symbols(state.sides[frame.seat])))


def _offer_effect(ref: Referee, frame: Frame) -> None:
    if cost_bill(ref.book, ref.state, frame).cost <= ref.state.sides[frame.seat].usable_cores():
        ref.push(frame._replace(kind="burst-cost"))


def _cost_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    return [*payment_moves(book, state, cost_bill(book, state, frame)), PASS]


def _answer_cost(ref: Referee, frame: Frame, move: Move) -> None:
    if move != PASS:
        bill = cost_bill(ref.book, ref.state, frame)
        ref.tell("burst-paid", seat=frame.seat, card=frame.card, count=bill.cost)
        ref.push(frame._replace(kind="act"))
        pay(ref, bill, move)


def _own_end(state: SpiritsState, frame: Frame) -> int | None:
    """Where on the stack the running Burst ends, unless its card has already gone elsewhere."""
    for index in reversed(range(len(state.stack))):
        end = state.stack[index]
        if end.kind == "burst-end":
            is_there = end.card == frame.card and (end.held or state.sides[frame.seat].declared)
            return index if is_there else None
    return None


def offer_summon(ref: Referee, frame: Frame) -> bool:
    if _own_end(ref.state, frame) is None:
        return False
    if ref.state.sides[frame.seat].usable_cores() < ref.book.cards[frame.card].levels[0]:
        ref.tell("no-cores", card=frame.card)
        return False
    ref.push(frame._replace(kind="burst-summon"))
    return True


def summon_bill(book: Book, state: SpiritsState, frame: Frame) -> Bill:
    """Any number of cores may be placed, as there may be no Main step in which to add more."""
    return Bill(frame.seat, frame.card, 0, tuple(range(book.cards[frame.card].levels[0], MAX_AMOUNT + 1)))


def _summon_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    return payment_moves(book, state, summon_bill(book, state, frame))


def _answer_summon(ref: Referee, frame: Frame, move: Move) -> None:
    index = _own_end(ref.state, frame)
    assert index is not None, "checked before asking"
    if not ref.state.stack.pop(index).held:
        _empty_area(ref.state.sides[frame.seat])
    cores = pay(ref, summon_bill(ref.book, ref.state, frame), move)
    ref.enter(frame.seat, frame.card, cores, Shows.NOTHING)


TASKS: dict[str, Task] = {
    "burst-declared": _apply_declared,
    "burst-offer": _offer_effect,
    "burst-end": _end_burst,
}
QUESTIONS = {
    "burst": Question(_declaring_moves, _declare),
    "burst-cost": Question(_cost_moves, _answer_cost),
    "burst-summon": Question(_summon_moves, _answer_summon),
}
