"""The resolution axis: derived effects in their order, then destroyed cards leave, then Bursts are asked."""

from bot.engine.moves import Move
from bot.engine.spirits.book import Book
from bot.engine.spirits.burst import open_window
from bot.engine.spirits.payment import Bill, pay, payment_moves
from bot.engine.spirits.referee import PASS, RELEASE, SETTLE, Question, Referee, Task
from bot.engine.spirits.state import Frame, SpiritsState, Trigger, seat_of
from bot.engine.spirits.targets import is_possible

ACCEPT = Move("accept")


def _settle(ref: Referee, frame: Frame) -> None:
    first, second = ref.state.sides
    if ref.state.triggered:
        ref.push(RELEASE, SETTLE)
    elif destroyed := [unit for unit in first.field + second.field if unit.destroyed]:
        ref.push(SETTLE)
        for unit in destroyed:
            ref.remove(unit)
            if unit.avengeable:
                ref.occasion(seat_of(unit.label), "destruction", unit.label, unit.card)
    elif first.occasions or second.occasions:
        open_window(ref)


def _release(ref: Referee, frame: Frame) -> None:
    """Newly triggered effects go on top of the stack, and so resolve before older ones."""
    if ref.state.triggered:
        ref.push(Frame("waiting", waiting=tuple(ref.state.triggered)))
        ref.state.triggered = []


def _still_waits(state: SpiritsState, trigger: Trigger) -> bool:
    source, fallen = state.find(trigger.label), state.find(trigger.fallen)
    if source is None or trigger._replace(fallen="") in state.used:
        return False
    return fallen is None or fallen.destroyed


def _take_waiting(ref: Referee, frame: Frame) -> None:
    waiting = tuple(trigger for trigger in frame.waiting if _still_waits(ref.state, trigger))
    if len({(trigger.label, trigger.card, trigger.part) for trigger in waiting}) > 1:
        ref.push(Frame("order", ref.state.turn_seat, waiting=waiting))
    elif waiting:
        _resolve_first(ref, waiting, 0)


def _order_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    return list(dict.fromkeys(Move("first", trigger[:3]) for trigger in frame.waiting))


def _answer_order(ref: Referee, frame: Frame, move: Move) -> None:
    index = next(index for index, trigger in enumerate(frame.waiting) if trigger[:3] == move.args)
    _resolve_first(ref, frame.waiting, index)


def _resolve_first(ref: Referee, waiting: tuple[Trigger, ...], index: int) -> None:
    label, card, part, _ = waiting[index]
    if len(waiting) > 1:
        ref.push(Frame("waiting", waiting=waiting[:index] + waiting[index + 1 :]))
    ref.push(RELEASE)
    frame = Frame("act", seat_of(label), card, part, label)
    effect = ref.book.cards[card].effects[int(part)]
    if effect.has_price and not all(is_possible(ref.book, ref.state, frame, act) for act in effect.do[:2]):
        return
    if effect.may or effect.has_price:
        ref.push(frame._replace(kind="optional"))
    else:
        _begin(ref, frame)


def _answer_optional(ref: Referee, frame: Frame, move: Move) -> None:
    if move == ACCEPT:
        _begin(ref, frame._replace(kind="act"))


def _begin(ref: Referee, frame: Frame) -> None:
    card = ref.book.cards[frame.card]
    effect = card.effects[int(frame.part)]
    if effect.is_once_a_turn:
        ref.state.used.append(Trigger(frame.label, frame.card, frame.part))
    if effect.when == "summon" and card.type != "nexus":
        ref.occasion(1 - frame.seat, "summon", frame.label, frame.card)
    ref.tell("effect", unit=f"{frame.label}:{frame.card}")
    ref.push(frame)


def keeping_bill(book: Book, state: SpiritsState, frame: Frame) -> Bill:
    return Bill(frame.seat, frame.card, 0, book.cards[frame.card].levels[:1])


def _offer_brave(ref: Referee, frame: Frame) -> None:
    if ref.state.sides[frame.seat].usable_cores() >= ref.book.cards[frame.card].levels[0]:
        ref.push(frame._replace(kind="keep"))
    else:
        _answer_keep(ref, frame, PASS)


def _keep_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    return [*payment_moves(book, state, keeping_bill(book, state, frame)), PASS]


def _answer_keep(ref: Referee, frame: Frame, move: Move) -> None:
    side = ref.state.sides[frame.seat]
    brave = next(unit for unit in side.adrift if unit.label == frame.label)
    side.adrift.remove(brave)
    if move == PASS:
        (side.hand if frame.part == "hand" else side.trash).append(brave.card)
        ref.tell("brave-left", unit=brave.piece)
    else:
        brave.cores = pay(ref, keeping_bill(ref.book, ref.state, frame), move)
        side.field.append(brave)
        ref.tell("stayed", unit=brave.piece)


TASKS: dict[str, Task] = {
    "settle": _settle,
    "release": _release,
    "waiting": _take_waiting,
    "adrift": _offer_brave,
}
QUESTIONS = {
    "order": Question(_order_moves, _answer_order),
    "optional": Question(lambda book, state, frame: [ACCEPT, PASS], _answer_optional),
    "keep": Question(_keep_moves, _answer_keep),
}
