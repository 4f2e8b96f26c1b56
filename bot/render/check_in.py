"""The way from one match to the next, as the panel shows it, and the screen on which it ends."""

from typing import NamedTuple

from bot.locales import Words
from bot.matches.check_in import Digest
from bot.matches.views import PlayerView
from bot.render.digest import digest_text, next_button, opponent_and_game
from bot.render.screen import Button, Screen, Style, button
from bot.render.text import small

DIGEST_LINES = 8
PANEL_DIGEST_LINES = 4
TEXT_PANEL_DIGEST_LINES = 3
"""A panel without its picture needs most of a message's text for the field."""


class Elsewhere(NamedTuple):
    """What a panel says of the player's other matches."""

    due: int
    """How many wait for them, not counting those that they skipped."""
    skipped: int
    digest: Digest | None = None
    """Set when the panel was opened as the next match."""


def opening_lines(player: PlayerView, elsewhere: Elsewhere | None, words: Words, most: int) -> list[str]:
    """Returns what goes above a panel opened as the next match: any news, and which match this is."""
    if not (elsewhere and elsewhere.digest):
        return []
    digest = elsewhere.digest
    news = [digest_text(digest, words, most=most), ""] if digest.has_news else []
    return [*news, small(opponent_and_game(digest.user, player.summary, words))]


def closing_lines(player: PlayerView, elsewhere: Elsewhere | None, words: Words) -> list[str]:
    """Returns the line that says how many other matches wait, if that is known and no digest says it."""
    if elsewhere is None or (elsewhere.digest and elsewhere.digest.has_news):
        return []
    if player.prompt is None and not elsewhere.due:
        return [words("next-nothing", skipped=elsewhere.skipped)]
    if not elsewhere.due:
        return [small(words("next-nothing-else"))] if player.plan and not elsewhere.skipped else []
    line = words("next-waiting", count=elsewhere.due)
    return [small(line) if player.prompt else line]


def onward_buttons(player: PlayerView, elsewhere: Elsewhere | None, words: Words) -> list[Button]:
    """Returns the button, if any, that leads on from this match."""
    is_done = player.prompt is None
    if elsewhere is None:
        return [next_button(words, Style.SECONDARY)] if is_done and not player.summary.computer else []
    if elsewhere.due and elsewhere.digest:
        return [button(words("next-skip"), "skip", player.summary.id)]
    if elsewhere.due:
        return [next_button(words, Style.PRIMARY if is_done else Style.SECONDARY)]
    return _back_to_skipped(elsewhere.skipped, words) if is_done else []


def caught_up_screen(digest: Digest, live: int, skipped: int, words: Words) -> Screen:
    """Returns the end of a check-in, with any news that is still untold."""
    lines = [digest_text(digest, words, most=DIGEST_LINES), ""] if digest.has_news else []
    lines += [words("next-nothing", skipped=skipped), *([] if live else [words("matches-none")])]
    listing = [button(words("matches-title"), "matches", 0)] if live else []
    return Screen("\n".join(lines), [*_back_to_skipped(skipped, words), *listing])


def _back_to_skipped(skipped: int, words: Words) -> list[Button]:
    return [button(words("next-skipped"), "next", "all")] if skipped else []
