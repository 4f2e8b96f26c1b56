"""Faults to plant in a clean run's evidence, each with the kind of violation that the checker should find."""

from copy import deepcopy

from bot.engine import GAMES
from tests.support.faults.checker import timeouts_in
from tests.support.faults.evidence import Outage, Tap
from tests.support.faults.secrecy import cards_in


def lose_a_move(evidence, dossier):
    """A player is told that a move was played, and the store has no more of it than before."""
    dossier.taps.append(deepcopy(sure_taps(dossier)[-1]))


def double_a_move(evidence, dossier):
    """The store has a move once more than it was sent."""
    tap = sure_taps(dossier)[0]
    dossier.taps[:] = [one for one in dossier.taps if one.move != tap.move]
    dossier.taps.append(Tap(tap.seat, tap.move, tap.sent, outcome="refused"))


def keep_an_outage(evidence, dossier):
    at = timeouts_in(dossier)[0].at
    evidence.outages.append(Outage(dossier.replay.entries[0].at, at - dossier.match.pace / 2, dossier.shard))


def time_out_twice(evidence, dossier):
    entries, timeout = dossier.replay.entries, timeouts_in(dossier)[0]
    entries.insert(entries.index(timeout), timeout)


def drop_a_ping(evidence, dossier):
    dossier.shown.remove(pings(dossier)[0])


def ping_the_wrong_player(evidence, dossier):
    ping = pings(dossier)[0]
    dossier.shown[dossier.shown.index(ping)] = ping._replace(calls=tuple({*dossier.users} - {*ping.calls}))


def ping_twice(evidence, dossier):
    dossier.shown.insert(0, pings(dossier)[0])


def swap_the_panels(evidence, dossier):
    other = dict(zip(dossier.users, reversed(dossier.users), strict=True))
    dossier.shown[:] = [shown._replace(only_for=other.get(shown.only_for)) for shown in dossier.shown]


def publish_a_panel(evidence, dossier):
    dossier.shown.append(first_panel(dossier)._replace(only_for=None))


def log_a_panel(evidence, dossier):
    evidence.output += f"sent {first_panel(dossier).text}\n"


def log_the_token(evidence, dossier):
    evidence.output += f"using {evidence.credentials[0]}\n"


def sure_taps(dossier):
    return [tap for tap in dossier.taps if tap.outcome == "confirmed" and not (tap.planned or tap.unfinished)]


def pings(dossier):
    return [shown for shown in dossier.shown if shown.calls]


def first_panel(dossier):
    game = GAMES[dossier.match.game]
    return next(shown for shown in dossier.shown if shown.only_for and cards_in(game, shown.text))


TAMPERINGS = {
    lose_a_move: "lost",
    double_a_move: "doubled",
    keep_an_outage: "early",
    time_out_twice: "twice",
    drop_a_ping: "unannounced",
    ping_the_wrong_player: "unannounced",
    ping_twice: "pinged twice",
    swap_the_panels: "leaked",
    publish_a_panel: "leaked",
    log_a_panel: "leaked",
    log_the_token: "leaked",
}
