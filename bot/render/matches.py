"""Lists of matches: a player's own, and those that a command might mean."""

from collections.abc import Sequence

from bot.locales import Words
from bot.matches.outlook import Summary
from bot.matches.starting.challenge import Challenge
from bot.render.screen import Option, Screen, pager, select, selects, titled
from bot.render.story import versus
from bot.render.text import game_name, mention, moment, plain

LIST_PAGE = 12


def matches_screen(
    user: int,
    matches: Sequence[tuple[Summary, int]],
    challenges: Sequence[Challenge],
    words: Words,
    page: int,
) -> Screen:
    """Each match comes with the place where it is played."""
    lines = [_match_line(user, summary, place, words) for summary, place in matches]
    lines += [_challenge_line(user, challenge, words) for challenge in challenges]
    if not lines:
        return Screen(words("matches-none"))
    pages = -(-len(lines) // LIST_PAGE)
    page = min(page, pages - 1)
    shown = slice(page * LIST_PAGE, (page + 1) * LIST_PAGE)
    embed = titled(words("matches-title"), "\n".join(lines[shown]))
    options = [match_option(summary, words) for summary, _ in matches[shown]]
    menu = [select(words("matches-open"), options, "which", "hand")] if options else []
    return Screen(embeds=[embed], rows=[menu, pager("matches", page=page, pages=pages)])


def which_match_screen(summaries: Sequence[Summary], then: str, words: Words) -> Screen:
    options = [match_option(summary, words) for summary in summaries]
    return Screen(words("matches-several"), rows=selects(words("matches-pick"), options, "which", then))


def match_option(summary: Summary, words: Words) -> Option:
    awaited = summary.names[summary.awaiting]
    standing = words("board-over") if summary.result else words("matches-awaits", name=awaited)
    detail = words(
        "matches-detail", game=game_name(summary.game, words), turn=summary.turn, standing=standing
    )
    return Option(summary.id, versus(summary, words), detail)


def _match_line(user: int, summary: Summary, place: int, words: Words) -> str:
    seat = summary.users.index(user)
    standing = "paused" if summary.paused else "yours" if summary.awaiting == seat else "theirs"
    return words(
        f"matches-line-{standing}",
        name=plain(summary.names[1 - seat]),
        game=game_name(summary.game, words),
        when=moment(summary.deadline),
        link=f"<#{place}>",
    )


def _challenge_line(user: int, challenge: Challenge, words: Words) -> str:
    home, challenger = challenge.home, challenge.challenger
    other = mention(challenge.opponent) if challenge.opponent else words("matches-anyone")
    return words(
        "matches-line-sent" if challenger.user == user else "matches-line-received",
        name=other if challenger.user == user else plain(challenger.name),
        game=game_name(challenge.game, words),
        when=moment(challenge.expires),
        link=f"https://discord.com/channels/{home.guild}/{home.channel}/{challenge.message or ''}",
    )
