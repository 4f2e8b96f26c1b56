"""Playing a card from hand: summons, Nexuses, and Magic with what limits or negates it."""

from bot.engine.events import Event, Shows
from bot.engine.moves import Move
from bot.engine.spirits.book import Book
from bot.engine.spirits.payment import Bill, pay
from bot.engine.spirits.referee import PASS, SETTLE, Question, Referee, Task, move_of
from bot.engine.spirits.state import Frame, SpiritsState, Trigger, Unit

ALONE = "alone"


def magic_surcharge(book: Book, state: SpiritsState, seat: int) -> int | None:
    """What the opponent's cards add to the cost of Magic, or None if they allow no more this turn."""
    surcharge = 0
    for unit in state.sides[1 - seat].field:
        if traits := book.form(unit).traits:
            if any(state.sides[seat].magic_used >= limit.amount for limit in traits.get("magic-limit", ())):
                return None
            surcharge += sum(trait.amount for trait in traits.get("surcharge", ()))
    return surcharge


def play_moves(book: Book, state: SpiritsState, seat: int, *, flash_only: bool) -> list[Move]:
    side = state.sides[seat]
    held = dict.fromkeys(side.hand + side.opened)
    cards = [book.cards[card] for card in held if not flash_only or "flash" in book.scripts[card]]
    if not cards:
        return []
    symbols, cores = book.symbols(side), side.usable_cores()
    moves = []
    for card in cards:
        left = cores - book.reduced_cost(card.id, symbols)
        if left < 0:
            continue
        if card.type == "magic":
            surcharge = magic_surcharge(book, state, seat)
            if surcharge is None or surcharge > left:
                continue
            if not (card.main and card.flash):
                moves.append(move_of("play", card.id))
                continue
            moves += [move_of("play", card.id, part) for part in ("main", "flash")[flash_only:]]
        elif card.type == "brave":
            hosts = [host for host in book.hosts(side, card.id) if left >= book.form(host).levels[0]]
            moves += [move_of("play", card.id, host.label) for host in hosts]
            if left >= card.levels[0]:
                moves.append(move_of("play", card.id, ALONE))
        elif left >= card.levels[0]:
            moves.append(move_of("play", card.id))
    return moves


def might_flash(book: Book, state: SpiritsState, seat: int) -> bool:
    """Whether the seat could use a flash effect, for all that the opponent knows."""
    side = state.sides[seat]
    suspects = book.flashes if side.hand else [card for card in side.opened if book.cards[card].flash]
    surcharge = magic_surcharge(book, state, seat) if suspects else None
    if surcharge is None:
        return False
    cores = side.usable_cores() - surcharge
    if book.cards[suspects[0]].cost <= cores:
        return True
    symbols = book.symbols(side)
    return any(book.reduced_cost(card, symbols) <= cores for card in suspects)


def bill_for(book: Book, state: SpiritsState, seat: int, play: Move) -> Bill:
    card = book.cards[play.args[0]]
    cost = book.reduced_cost(card.id, book.symbols(state.sides[seat]))
    if card.type == "magic":
        return Bill(seat, card.id, cost + (magic_surcharge(book, state, seat) or 0))
    if card.type == "brave" and play.args[1] != ALONE:
        return Bill(seat, card.id, cost, host=play.args[1])
    return Bill(seat, card.id, cost, card.levels)


def play_card(ref: Referee, seat: int, payment: Move) -> None:
    """Completes the `play` step that opened the choice."""
    state, side, play = ref.state, ref.state.sides[seat], ref.state.steps[0]
    bill = bill_for(ref.book, state, seat, play)
    card = ref.book.cards[bill.card]
    (side.opened if card.id in side.opened else side.hand).remove(card.id)
    state.arranged = False
    state.resolved = 0
    if card.type == "magic":
        part = play.args[1] if len(play.args) > 1 else "main" if card.main else "flash"
        side.magic_used += 1
        ref.events.append(Event("used", {"seat": seat, "card": card.id}, Shows.OWN_SECRET))
        ref.push(Frame("magic", seat, card.id, part), Frame("trash", seat, held=(card.id,)), SETTLE)
        pay(ref, bill, payment)
        return
    ref.push(SETTLE)
    cores = pay(ref, bill, payment)
    if bill.host:
        _summon_onto(ref, seat, card.id, side[bill.host])
    else:
        ref.enter(seat, card.id, cores, Shows.OWN_SECRET)


def _summon_onto(ref: Referee, seat: int, brave: str, host: Unit) -> None:
    host.brave, host.brave_label = brave, ref.state.sides[seat].new_label(seat)
    ref.events.append(Event("combined", {"seat": seat, "card": brave, "unit": host.piece}, Shows.OWN_SECRET))
    ref.state.triggered += [
        Trigger(host.label, brave, str(index))
        for index, effect in enumerate(ref.book.cards[brave].effects)
        if effect.when == "summon"
    ]


def _negations(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    colours = frozenset(book.cards[frame.card].colours)
    moves = []
    for unit in state.sides[1 - state.turn_seat].field:
        form = book.form(unit)
        wall = form.lists("ice-wall", colours) and not unit.exhausted
        if wall or ("ward" in form.traits and unit.cores >= form.traits["ward"][0].amount):
            moves.append(Move("negate", (unit.label,)))
    return [*moves, PASS]


def _use_magic(ref: Referee, frame: Frame) -> None:
    if frame.seat == ref.state.turn_seat and _negations(ref.book, ref.state, frame) != [PASS]:
        ref.push(frame._replace(kind="negate", seat=1 - frame.seat))
    else:
        ref.push(frame._replace(kind="act"))


def _answer_magic(ref: Referee, frame: Frame, move: Move) -> None:
    if move == PASS:
        ref.push(frame._replace(kind="act", seat=1 - frame.seat))
        return
    unit = ref.state[move.args[0]]
    if wards := ref.book.form(unit).traits.get("ward"):
        unit.cores -= wards[0].amount
        ref.state.sides[frame.seat].spent += wards[0].amount
    else:
        unit.exhausted = True
    ref.tell("negated", unit=unit.piece, card=frame.card)


def _trash_held(ref: Referee, frame: Frame) -> None:
    ref.state.sides[frame.seat].trash += frame.held


TASKS: dict[str, Task] = {"magic": _use_magic, "trash": _trash_held}
QUESTIONS = {"negate": Question(_negations, _answer_magic)}
