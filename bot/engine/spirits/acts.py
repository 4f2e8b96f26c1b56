"""Runs the script of an effect, one act to a frame, so that a match can rest between any two."""

from bot.engine.moves import Move
from bot.engine.spirits.book import Book
from bot.engine.spirits.player_verbs import PLAYER_VERBS
from bot.engine.spirits.referee import RELEASE, Question, Referee, Task
from bot.engine.spirits.state import Frame, SpiritsState
from bot.engine.spirits.targets import act_of, is_possible, targets
from bot.engine.spirits.unit_verbs import UNIT_VERBS

MAX_ACTS = 200
"""More than this from one action is an endless loop, and the match is a draw."""


def _act(ref: Referee, frame: Frame) -> None:
    book, state = ref.book, ref.state
    state.resolved += 1
    if state.resolved > MAX_ACTS:
        ref.finish(None, "loop")
        return
    act, *rest = book.scripts[frame.card][frame.part][frame.at :]
    if rest:
        ref.push(frame._replace(at=frame.at + 1))
        if rest[0].link == "after":
            ref.push(RELEASE)
    if act.link in ("if-done", "by") and not state.fulfilled:
        return
    if act.verb in PLAYER_VERBS:
        state.fulfilled = is_possible(book, state, frame, act)
        PLAYER_VERBS[act.verb](ref, frame, act)
        return
    units = targets(book, state, frame, act)
    state.fulfilled = bool(units)
    if len(units) > 1 and not act.target.all:
        ref.push(frame._replace(kind="target"))
        return
    if not units and act.target.who != "this":
        ref.tell("no-target", card=frame.card)
    for unit in units:
        UNIT_VERBS[act.verb](ref, frame, act, unit)


def _target_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    return [Move("target", (unit.label,)) for unit in targets(book, state, frame, act_of(book, frame))]


def _answer_target(ref: Referee, frame: Frame, move: Move) -> None:
    act = act_of(ref.book, frame)
    UNIT_VERBS[act.verb](ref, frame, act, ref.state[move.args[0]])


TASKS: dict[str, Task] = {"act": _act}
QUESTIONS = {"target": Question(_target_moves, _answer_target)}
