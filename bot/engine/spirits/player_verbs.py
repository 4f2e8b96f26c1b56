"""The verbs that act on a player's life, cores, cards or Burst, and the questions that they raise."""

from collections.abc import Callable

from bot.engine.events import Event, Shows
from bot.engine.moves import Move
from bot.engine.piles import draw
from bot.engine.spirits import burst
from bot.engine.spirits.book import Book
from bot.engine.spirits.referee import PASS, Question, Referee
from bot.engine.spirits.state import Frame, SpiritsState
from bot.engine.spirits.targets import act_of, players_of, recoverable
from bot.engine.spirits.vocabulary import Act


def _draw(ref: Referee, frame: Frame, act: Act) -> None:
    draw(ref.state.sides[frame.seat], frame.seat, act.amount, ref.events)


def _gain(ref: Referee, frame: Frame, act: Act) -> None:
    ref.state.sides[frame.seat].reserve += act.amount
    ref.tell("gained", seat=frame.seat, count=act.amount)


def _heal(ref: Referee, frame: Frame, act: Act) -> None:
    side = ref.state.sides[frame.seat]
    side.life += act.amount
    ref.tell("healed", seat=frame.seat, count=act.amount, life=side.life)


def _damage(ref: Referee, frame: Frame, act: Act) -> None:
    for seat in players_of(frame, act):
        ref.lose_life(seat, act.amount)
    ref.check_life()


def _turn_over(ref: Referee, seat: int, count: int, code: str) -> list[str]:
    deck = ref.state.sides[seat].deck
    cards = [deck.pop() for _ in range(min(count, len(deck)))]
    if cards:
        ref.events.append(Event(code, {"seat": seat, "cards": cards}, Shows.UNKNOWN))
    return cards


def _mill(ref: Referee, frame: Frame, act: Act) -> None:
    for seat in players_of(frame, act):
        ref.state.sides[seat].trash += _turn_over(ref, seat, act.amount, "milled")


def _open(ref: Referee, frame: Frame, act: Act) -> None:
    side = ref.state.sides[frame.seat]
    for card in _turn_over(ref, frame.seat, act.amount, "revealed"):
        (side.opened if ref.book.cards[card].type == "magic" else side.trash).append(card)


def _dig(ref: Referee, frame: Frame, act: Act) -> None:
    frame = frame._replace(kind="dig", held=tuple(_turn_over(ref, frame.seat, act.amount, "revealed")))
    if _dig_moves(ref.book, ref.state, frame) == [PASS]:
        _answer_dig(ref, frame, PASS)
    else:
        ref.push(frame)


def _dig_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    condition = act_of(book, frame).condition
    bursts = [card for card in dict.fromkeys(frame.held) if card in book.bursts]
    return [
        *(Move("fire", (card,)) for card in bursts if burst.burst_of(book, card).after == condition),
        PASS,
    ]


def _answer_dig(ref: Referee, frame: Frame, move: Move) -> None:
    rest = list(frame.held)
    if move != PASS:
        rest.remove(move.args[0])
    ref.push(Frame("trash", frame.seat, held=tuple(rest)))
    if move != PASS:
        ref.tell("burst", seat=frame.seat, card=move.args[0])
        burst.apply_burst(ref, Frame("burst-end", frame.seat, move.args[0], held=move.args))


def _discard(ref: Referee, frame: Frame, act: Act) -> None:
    (seat,) = players_of(frame, act)
    hand = ref.state.sides[seat].hand
    if len(hand) > act.amount:
        ref.push(*[frame._replace(kind="discard", seat=seat)] * act.amount)
    elif hand:
        ref.events.append(Event("discarded", {"seat": seat, "cards": sorted(hand)}, Shows.UNKNOWN))
        ref.state.sides[seat].trash += sorted(hand)
        hand.clear()


def _discard_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    return [Move("discard", (card,)) for card in dict.fromkeys(state.sides[frame.seat].hand)]


def _answer_discard(ref: Referee, frame: Frame, move: Move) -> None:
    side = ref.state.sides[frame.seat]
    side.hand.remove(move.args[0])
    side.trash += move.args
    ref.events.append(Event("discarded", {"seat": frame.seat, "cards": move.args}, Shows.OWN_SECRET))


def _recover(ref: Referee, frame: Frame, act: Act) -> None:
    moves = _recover_moves(ref.book, ref.state, frame)
    if len(moves) > 1:
        ref.push(frame._replace(kind="recover"))
    elif moves:
        _answer_recover(ref, frame, moves[0])


def _recover_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    return [Move("recover", (card,)) for card in recoverable(book, state, frame, act_of(book, frame))]


def _answer_recover(ref: Referee, frame: Frame, move: Move) -> None:
    side = ref.state.sides[frame.seat]
    side.trash.remove(move.args[0])
    side.hand += move.args
    ref.tell("recovered", seat=frame.seat, card=move.args[0])


def _set(ref: Referee, frame: Frame, act: Act) -> None:
    """Asks even if the hand holds no Burst, which is a secret."""
    if ref.state.sides[frame.seat].hand:
        ref.push(frame._replace(kind="set"))


def _set_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    return [*burst.set_moves(book, state.sides[frame.seat]), PASS]


def _answer_set(ref: Referee, frame: Frame, move: Move) -> None:
    ref.state.fulfilled = move != PASS
    if move != PASS:
        burst.set_burst(ref, frame.seat, move.args[0])


def _expose(ref: Referee, frame: Frame, act: Act) -> None:
    burst.discard_burst(ref, 1 - frame.seat, Shows.UNKNOWN)


def _summon(ref: Referee, frame: Frame, act: Act) -> None:
    ref.state.fulfilled = burst.offer_summon(ref, frame)


def _stay(ref: Referee, frame: Frame, act: Act) -> None:
    unit = ref.state.find(frame.label)
    if unit and unit.destroyed:
        unit.destroyed = unit.avengeable = False
        ref.tell("stayed", unit=unit.piece)
        ref.deplete(frame.seat)


def _shield(ref: Referee, frame: Frame, act: Act) -> None:
    if ref.state.battle and frame.seat != ref.state.turn_seat:
        ref.state.battle = ref.state.battle._replace(shielded=True)


def _ceasefire(ref: Referee, frame: Frame, act: Act) -> None:
    if ref.state.battle:
        ref.state.ceasefire = True
        ref.tell("ceasefire")


PLAYER_VERBS: dict[str, Callable[[Referee, Frame, Act], None]] = {
    "draw": _draw,
    "gain": _gain,
    "heal": _heal,
    "damage": _damage,
    "mill": _mill,
    "open": _open,
    "dig": _dig,
    "discard": _discard,
    "recover": _recover,
    "set": _set,
    "expose": _expose,
    "summon": _summon,
    "stay": _stay,
    "shield": _shield,
    "ceasefire": _ceasefire,
}
QUESTIONS = {
    "dig": Question(_dig_moves, _answer_dig),
    "discard": Question(_discard_moves, _answer_discard),
    "recover": Question(_recover_moves, _answer_recover),
    "set": Question(_set_moves, _answer_set),
}
