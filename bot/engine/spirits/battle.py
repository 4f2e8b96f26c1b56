"""One battle: attack, flash timing, block, flash timing, resolution, end."""

from bot.engine.moves import Move
from bot.engine.spirits.book import Book
from bot.engine.spirits.playing import might_flash, play_card, play_moves
from bot.engine.spirits.referee import PASS, SETTLE, Question, Referee, Task
from bot.engine.spirits.state import Battle, Frame, SpiritsState, Unit

_BLOCK_STEP = Frame("block-step")
_COMPARE = Frame("compare")
_BATTLE_END = Frame("battle-end")
_PRIORITY = [[Frame("priority", seat, at=passes) for passes in range(3)] for seat in (0, 1)]
_FLASH = [[Frame("flash", seat, at=passes) for passes in range(2)] for seat in (0, 1)]


def battle_of(state: SpiritsState) -> Battle:
    assert state.battle is not None, "only asked between an attack and the end of its battle"
    return state.battle


def declare_attack(ref: Referee, label: str) -> None:
    state, defender = ref.state, 1 - ref.state.turn_seat
    attacker = state[label]
    attacker.exhausted = True
    state.battle = Battle(label)
    state.resolved = 0
    ref.tell("attacked", seat=state.turn_seat, unit=attacker.piece)
    ref.trigger(attacker, "attack")
    ref.occasion(defender, "attack", label, attacker.card)
    ref.push(SETTLE, _PRIORITY[defender][0], _BLOCK_STEP, _BATTLE_END)


def _give_priority(ref: Referee, frame: Frame) -> None:
    seat = frame.seat
    for passes in range(frame.at, 2):
        if might_flash(ref.book, ref.state, seat):
            ref.state.stack.append(_FLASH[seat][passes])
            return
        seat = 1 - seat


def _flash_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    return [*play_moves(book, state, frame.seat, flash_only=True), PASS]


def _answer_flash(ref: Referee, frame: Frame, move: Move) -> None:
    if move == PASS:
        ref.state.stack.append(_PRIORITY[1 - frame.seat][frame.at + 1])
    else:
        ref.push(_PRIORITY[1 - frame.seat][0])
        play_card(ref, frame.seat, move)


def blockers(book: Book, state: SpiritsState, attacker: Unit) -> list[Unit]:
    units = book.ready_spirits(state.sides[1 - state.turn_seat])
    for trait in book.form(attacker).traits.get("elusive", ()):
        units = [unit for unit in units if book.bp(state, unit) < trait.bp]
    return units


def _block_moves(book: Book, state: SpiritsState, frame: Frame) -> list[Move]:
    battle = battle_of(state)
    attacker = state[battle.attacker]
    form = book.form(attacker)
    challenged = state.find(battle.challenged)
    if challenged and not book.is_protected(challenged, form.colours):
        return [Move("block", (challenged.label,))]
    units = blockers(book, state, attacker)
    moves = [Move("block", (unit.label,)) for unit in units]
    if "clash" in form.traits and not all(book.is_protected(unit, form.colours) for unit in units):
        return moves
    return [*moves, PASS]


def _block_step(ref: Referee, frame: Frame) -> None:
    if ref.state.find(battle_of(ref.state).attacker) is None:
        return
    moves = _block_moves(ref.book, ref.state, frame)
    if len(moves) > 1:
        ref.push(Frame("block", 1 - ref.state.turn_seat))
    else:
        _answer_block(ref, frame, moves[0])


def _answer_block(ref: Referee, frame: Frame, move: Move) -> None:
    state, battle, defender = ref.state, battle_of(ref.state), 1 - ref.state.turn_seat
    if move == PASS:
        attacker = state[battle.attacker]
        ref.push(SETTLE)
        ref.tell("shielded" if battle.shielded else "unblocked", unit=attacker.piece)
        if not battle.shielded:
            ref.lose_life(defender, len(ref.book.form(attacker).symbols))
            ref.check_life()
        return
    blocker = state[move.args[0]]
    blocker.exhausted = True
    state.battle = battle._replace(blocker=blocker.label)
    ref.tell("blocked", seat=defender, unit=blocker.piece)
    ref.trigger(blocker, "block")
    ref.push(SETTLE, _PRIORITY[defender][0], _COMPARE, SETTLE)


def _compare(ref: Referee, frame: Frame) -> None:
    state, battle = ref.state, battle_of(ref.state)
    attacker, blocker = state.find(battle.attacker), state.find(battle.blocker)
    if attacker and blocker:
        attack, block = ref.book.bp(state, attacker), ref.book.bp(state, blocker)
        ref.tell("compared", unit=attacker.piece, bp=str(attack), other=blocker.piece, other_bp=str(block))
        if attack <= block:
            ref.destroy(attacker, by=1 - state.turn_seat)
        if block <= attack:
            ref.destroy(blocker, by=state.turn_seat)


def _end_battle(ref: Referee, frame: Frame) -> None:
    state, battle = ref.state, battle_of(ref.state)
    state.battle = None
    for side in state.sides:
        for unit in side.field:
            unit.battle_bp = 0
            if unit.label in (battle.attacker, battle.blocker):
                ref.trigger(unit, "battle-end")
    if state.triggered:
        ref.push(SETTLE)


TASKS: dict[str, Task] = {
    "priority": _give_priority,
    "block-step": _block_step,
    "compare": _compare,
    "battle-end": _end_battle,
}
QUESTIONS = {"flash": Question(_flash_moves, _answer_flash), "block": Question(_block_moves, _answer_block)}
