"""Checks a fault run's evidence against the bot's promises.

It trusts none of the bot's own counters. Whom a match awaited, since when, and what each seat could know
are all worked out anew, by playing the stored log through the engine.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from math import floor, inf
from typing import NamedTuple

from bot.engine import GAMES
from bot.matches.replays import ReplayError, check, frames
from tests.support.faults.secrecy import leaks, names_in_logs

ROUNDING = 1
"""The log keeps whole seconds."""


class Violation(NamedTuple):
    kind: str
    match: str
    detail: str


class Wait(NamedTuple):
    """A point at which a match waited, after a move or a timeout and all that followed by itself."""

    at: int
    seat: int | None
    """Who was then awaited; None once the match was over."""
    turn: int
    timed_out: bool


class Window(NamedTuple):
    """The span of time in which a tap's move can have been logged."""

    start: float
    end: float


def violations(evidence) -> list[Violation]:
    found = [Violation(kind, "", detail) for kind, detail in _check_output(evidence)]
    found += [Violation("tournament", "", fault) for fault in evidence.tournament_faults]
    for trace in evidence.traces:
        name = trace.match.id if trace.match else "?"
        found += [Violation(kind, name, detail) for kind, detail in _check_match(trace, evidence.outages)]
    return found


def timeouts_in(trace):
    return [entry for entry in trace.replay.entries if _is_timeout(entry)]


def _check_match(trace, outages) -> Iterator[tuple[str, str]]:
    if trace.replay is None:
        yield "stuck", "it never ended"
        return
    yield from _check_moves(trace)
    game = _game_of(trace)
    try:
        check(trace.replay)
    except ReplayError as error:
        yield "corrupt", str(error)
        return
    played = list(frames(game, trace.replay))
    snapshot = game.load(trace.match.state)
    snapshot.outcome = played[-1].state.outcome  # A concession is no move.
    if game.dump(snapshot) != game.dump(played[-1].state):
        yield "corrupt", "the snapshot is not where the log leads"
    waits = _waits(game, played)
    yield from _check_timeouts(trace, waits, [one for one in outages if one.shard in (None, trace.shard)])
    if not trace.match.mode.is_solo:
        yield from _check_pings(trace, waits)
    yield from (("leaked", leak) for leak in leaks(game, trace, played))


def _game_of(trace):
    """Returns the built-in game if it has every card of the match, since binding another is slow."""
    game, decks = GAMES[trace.match.game], trace.replay.opening.decks
    return game if {*decks[0], *decks[1]} <= game.cards.keys() else trace.replay.cards.bind()


def _check_moves(trace):
    """Checks that each logged move has a tap of its own, and each confirmed tap a logged move."""
    verbs = GAMES[trace.match.game].verbs

    def key(seat, move):
        # A button names a proposed payment by its verb alone.
        verb = move.split()[0]
        return seat, verb if verbs[verb].proposes else move

    logged, possible, promised = defaultdict(list), defaultdict(list), defaultdict(list)
    for entry in trace.replay.entries:
        for move in entry.moves if entry.by in ("player", "plan") else ():
            logged[key(entry.seat, move)].append(entry.at)
        # The only way to end a play or a move is taken with the tap before it.
        if len(entry.moves) > 1 and verbs[entry.moves[-1].split()[0]].action in ("play", "move"):
            possible[key(entry.seat, entry.moves[-1])].append(Window(entry.at, entry.at))
    for seat in (0, 1):
        taps = [tap for tap in trace.taps if tap.seat == seat and tap.outcome != "refused"]
        timeouts = [entry.at for entry in timeouts_in(trace) if entry.seat == seat]
        done = following = inf  # When this tap's choice was confirmed as complete, and the next one.
        for tap in reversed(taps):
            is_sure, start = tap.outcome == "confirmed" and not tap.planned, floor(tap.sent)
            if is_sure and not tap.unfinished:
                done, following = tap.answered, done
            dropped = tap.unfinished and (done == inf or any(start <= at <= done for at in timeouts))
            for step in (tap.move, *tap.further):
                possible[key(seat, step)].append(Window(start, done if is_sure else following))
            if is_sure and not dropped:
                promised[key(seat, tap.move)].append(Window(start, done))
    for (seat, move), windows in promised.items():
        for window in _match_up(logged[seat, move], windows)[1]:
            yield "lost", f"seat {seat} was told that `{move}`, sent at {window.start}, was played"
    for (seat, move), moments in logged.items():
        for at in _match_up(moments, possible[seat, move])[0]:
            yield "doubled", f"no tap of seat {seat} accounts for `{move}` at {at}"


def _match_up(moments, windows):
    """Matches moments to windows, and returns what is left of each. It leaves as few as can be."""
    unpaired, windows = [], sorted(windows, key=lambda window: window.end)
    for moment in sorted(moments):
        if window := next((one for one in windows if one.start <= moment <= one.end), None):
            windows.remove(window)
        else:
            unpaired.append(moment)
    return unpaired, windows


def _waits(game, played) -> list[Wait]:
    waits = []
    for frame in played:
        entry, prompt = frame.entry, game.prompt(frame.state)
        timed_out = _is_timeout(entry)
        if entry.by in ("plan", "order", "timer") and not timed_out:
            timed_out = waits.pop().timed_out
        waits.append(Wait(entry.at, prompt and prompt.seat, frame.state.turn, timed_out))
    return waits


def _check_timeouts(trace, waits, outages):
    """Checks that a player had a whole pace in which to move before each timeout."""
    since, last_timeout, pace = waits[0], -inf, trace.match.pace
    for wait in waits:
        if wait.timed_out:
            down = sum(max(0, min(one.end, wait.at) - max(one.start, since.at + ROUNDING)) for one in outages)
            if wait.at - last_timeout < pace - ROUNDING:
                yield "twice", f"timeouts at {last_timeout} and {wait.at}"
            elif (had := wait.at - since.at - down) < pace - 2 * ROUNDING:
                yield "early", f"seat {since.seat} timed out at {wait.at}, after {had:.0f} s of {pace}"
            last_timeout = wait.at
        if (wait.seat, wait.turn) != (since.seat, since.turn):
            since = wait


def _check_pings(trace, waits):
    """Checks that boards pinged just those whom the match awaited, in order, and both at its end."""
    owed, awaited = [], None
    for wait in waits:
        if wait.seat is not None and (wait.seat != awaited or wait.timed_out):
            owed.append((trace.users[wait.seat],))
        awaited = wait.seat
    reason = trace.match.result.reason
    if reason in ("forfeit", "abandoned"):
        owed.pop()  # The last timeout ended the match instead.
    made = [shown.pinged for shown in trace.shown if shown.pinged]
    by_dm = (trace.by_dm,)
    if reason == "conceded" and waits[-1].timed_out:
        # A concession may have overtaken the timeout's board.
        if owed[-1] == by_dm:
            is_overtaken = trace.dms + trace.stand_ins < owed.count(by_dm)
        else:
            is_overtaken = len(made) == len(owed) - owed.count(by_dm)
        if is_overtaken:
            owed.pop()
    if not trace.dms <= (dms_owed := owed.count(by_dm)) <= trace.dms + trace.stand_ins:
        yield (
            "pinged twice" if trace.dms > dms_owed else "unannounced",
            f"{dms_owed} DMs owed, {trace.dms} sent",
        )
    owed = [one for one in owed if one != by_dm]
    owed.append(tuple(user for user in trace.users if user != trace.by_dm))
    if made != owed:
        kind = "pinged twice" if len(made) > len(owed) else "unannounced"
        yield kind, f"{len(owed)} hand-offs, and {len(made)} pings that do not match them"


def _check_output(evidence):
    for line in evidence.output.splitlines():
        if line.startswith("{") and json.loads(line)["level"] in ("ERROR", "CRITICAL"):
            yield "error", line
    for secret in (
        *(one for one in evidence.credentials if one in evidence.output),
        *names_in_logs(evidence),
    ):
        yield "leaked", f"the log holds {secret}"


def _is_timeout(entry):
    return entry.by == "timer" and not entry.moves
