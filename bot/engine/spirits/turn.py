"""The seven steps of a turn. Only Main and Attack hold decisions."""

from bot.engine.moves import Move
from bot.engine.piles import draw
from bot.engine.spirits.arranging import DONE, arranging_moves, finish_arranging
from bot.engine.spirits.battle import declare_attack
from bot.engine.spirits.book import Book
from bot.engine.spirits.burst import set_burst, set_moves
from bot.engine.spirits.playing import play_card, play_moves
from bot.engine.spirits.referee import END, SETTLE, Question, Referee, Task, move_of
from bot.engine.spirits.state import Frame, SpiritsState

_ATTACK_STEP = Frame("attack-step")
_NEXT_TURN = Frame("next-turn")


def begin_turn(ref: Referee) -> None:
    """The Start, Core, Draw and Refresh steps."""
    state, seat = ref.state, ref.state.turn_seat
    side = state.sides[seat]
    state.phase = "main"
    ref.tell("turn", turn=state.turn, seat=seat)
    if not side.deck:
        ref.finish(1 - seat, "deck")
        return
    if state.turn > 1:
        side.reserve += 1
    draw(side, seat, 1, ref.events)
    for unit in side.field:
        unit.exhausted = False
    side.reserve += side.spent
    side.spent = 0
    ref.push(Frame("main", seat))


def _main_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    """The first attack is offered here too, which saves a tap on leaving the step."""
    side = state.sides[frame.seat]
    if state.steps:
        return [DONE, *arranging_moves(book, side, state.steps)]
    moves = play_moves(book, state, frame.seat, flash_only=False)
    if not side.has_set:
        moves += set_moves(book, side)
    if not state.arranged:
        moves += arranging_moves(book, side)
    return moves + _attack_moves(book, state, frame)


def _answer_main(ref: Referee, frame: Frame, move: Move) -> None:
    if move.verb in ("attack", "end"):
        _answer_attack(ref, frame, move)
        return
    ref.push(frame)
    if move.verb == "pay":
        play_card(ref, frame.seat, move)
    elif move.verb == "set":
        ref.state.arranged = False
        set_burst(ref, frame.seat, move.args[0])
    else:
        finish_arranging(ref, frame.seat)


def _attack_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    if state.turn == 1:
        return [END]
    return [*[move_of("attack", unit.label) for unit in book.ready_spirits(state.sides[frame.seat])], END]


def _answer_attack(ref: Referee, frame: Frame, move: Move) -> None:
    if move == END:
        _end_step(ref)
    else:
        ref.state.phase = "attack"
        ref.push(_ATTACK_STEP)
        declare_attack(ref, move.args[0])


def _attack_step(ref: Referee, frame: Frame) -> None:
    seat = ref.state.turn_seat
    if ref.state.ceasefire or not ref.book.ready_spirits(ref.state.sides[seat]):
        _end_step(ref)
    else:
        ref.push(Frame("attack", seat))


def _end_step(ref: Referee) -> None:
    ref.state.phase = "end"
    ref.state.resolved = 0
    ref.trigger_all(ref.state.turn_seat, "end-step")
    ref.push(SETTLE, _NEXT_TURN)


def _next_turn(ref: Referee, frame: Frame) -> None:
    state = ref.state
    for side in state.sides:
        side.has_set = False
        side.magic_used = 0
        for unit in side.field:
            unit.turn_bp = 0
    state.used = []
    state.arranged = state.ceasefire = False
    state.turn += 1
    state.turn_seat = 1 - state.turn_seat
    begin_turn(ref)


TASKS: dict[str, Task] = {"attack-step": _attack_step, "next-turn": _next_turn}
QUESTIONS = {"main": Question(_main_moves, _answer_main), "attack": Question(_attack_moves, _answer_attack)}
