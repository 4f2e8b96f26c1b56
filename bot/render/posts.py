"""The public messages other than the board: challenges, notices and the closing summary."""

from collections.abc import Sequence

from discord import ButtonStyle, Embed

from bot.engine import GAMES
from bot.locales import Words
from bot.matches.challenge import Challenge
from bot.matches.match import Notice
from bot.matches.outlook import Summary
from bot.matches.ratings import RatingChange
from bot.render.board import clock_line, outcome, versus
from bot.render.layout import layout_of
from bot.render.screen import ACCENT, RESTING, Screen, button, link
from bot.render.text import duration, fill, mention, moment, plain


def challenge_screen(challenge: Challenge, words: Words) -> Screen:
    name, opponent = plain(challenge.challenger.name), challenge.opponent
    content = words("challenge-open", name=name)
    if opponent:
        content = words("challenge-direct", name=name, opponent=mention(opponent))
    lines = [words(f"{challenge.game}-name.about"), words("pace", pace=duration(words, challenge.pace))]
    embed = Embed(title=words(f"{challenge.game}-name"), colour=ACCENT)
    if challenge.status != "open":
        embed.description = "\n".join([*lines, f"**{words(f'challenge-{challenge.status}')}**"])
        embed.colour = RESTING
        return Screen(content, [embed])

    embed.description = "\n".join([*lines, words("challenge-expires", when=moment(challenge.expires))])
    buttons = [
        button(words("accept"), "accept", challenge.id, style=ButtonStyle.success),
        button(words("challenge-pick-deck"), "decks", challenge.id),
        *([button(words("decline"), "decline", challenge.id, "opponent")] if opponent else []),
        button(words("challenge-withdraw"), "decline", challenge.id, "challenger"),
    ]
    return Screen(content, [embed], [buttons])


def table_notice(summary: Summary, words: Words) -> Screen:
    """The message that a thread grows from, for a match that no challenge announced."""
    game = words(f"{summary.game}-name")
    return Screen(fill(words, "table-opened", versus=versus(summary, words), game=game))


def notice_screen(summary: Summary, notice: Notice, words: Words, pings: Sequence[int]) -> Screen:
    text = words(
        f"notice-{notice.kind}",
        name=plain(summary.names[notice.seat]),
        pace=duration(words, summary.pace),
        until=moment(summary.away_until[notice.seat] or summary.deadline, "f"),
    )
    buttons = []
    if notice.kind.startswith("offer"):
        buttons = [
            button(
                words("offer-agree"), "offer", summary.id, notice.serial, "yes", style=ButtonStyle.success
            ),
            button(words("decline"), "offer", summary.id, notice.serial, "no"),
        ]
    elif notice.kind.startswith("remind"):
        text += f"\n{clock_line(summary, words)}"
        buttons = [button(words("board-open"), "hand", summary.id, style=ButtonStyle.primary)]
    return Screen(" ".join([*map(mention, pings), text]), rows=[buttons])


def private_reminder(place: int, summary: Summary, words: Words) -> Screen:
    opponent, game = summary.names[1 - summary.awaiting], words(f"{summary.game}-name")
    text = f"{fill(words, 'ping-move', opponent=opponent, game=game)}\n{clock_line(summary, words)}"
    buttons = [
        button(words("board-open"), "hand", summary.id, style=ButtonStyle.primary),
        link(words("go-to-match"), summary.home.guild, place),
    ]
    return Screen(text, rows=[buttons])


def closing_screen(summary: Summary, ratings: Sequence[RatingChange], words: Words) -> Screen:
    lines = [f"**{outcome(layout_of(GAMES[summary.game], words, summary.names), summary)}**"]
    lines.append(words("closing-length", game=words(f"{summary.game}-name"), turns=summary.turn))
    lines += [
        f"{plain(name)}: {change.before} → **{change.after}** ({change.after - change.before:+})"
        for name, change in zip(summary.names, ratings, strict=False)
    ] or [words("closing-unrated")]
    buttons = [
        button(words("closing-rematch"), "rematch", summary.id, style=ButtonStyle.primary),
        button(words("closing-replay"), "replay", summary.id, 0, 0),
    ]
    embed = Embed(title=plain(versus(summary, words)), description="\n".join(lines), colour=ACCENT)
    return Screen(embeds=[embed], rows=[buttons])
