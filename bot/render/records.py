"""Looking things up: a player's matches, a match's log and trash, and its replay."""

from collections import Counter
from collections.abc import Sequence

from discord import Embed

from bot.engine import AnyGame, Note, View
from bot.locales import Words
from bot.matches.challenge import Challenge
from bot.matches.outlook import Summary
from bot.render.board import outcome, table_embed, table_picture, told, versus
from bot.render.layout import layout_of
from bot.render.screen import ACCENT, OPTIONS, Option, Screen, button, pager, select
from bot.render.text import DESCRIPTION, clip, fill, in_blocks, last_lines, mention, moment, plain

LOG_PAGE = 1500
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
    embed = Embed(title=words("matches-title"), description="\n".join(lines[shown]), colour=ACCENT)
    options = [match_option(summary, words) for summary, _ in matches[shown]]
    menu = [select(words("matches-open"), options, "which", "hand")] if options else []
    return Screen(embeds=[embed], rows=[menu, pager("matches", page=page, pages=pages)])


def which_match_screen(summaries: Sequence[Summary], then: str, words: Words) -> Screen:
    options = [match_option(summary, words) for summary in summaries]
    menus = [
        [select(words("matches-pick"), options[start : start + OPTIONS], "which", then, start)]
        for start in range(0, len(options), OPTIONS)
    ]
    return Screen(words("matches-several"), rows=menus)


def match_option(summary: Summary, words: Words) -> Option:
    awaited = summary.names[summary.awaiting]
    standing = words("board-over") if summary.result else words("matches-awaits", name=awaited)
    detail = words("matches-detail", game=words(f"{summary.game}-name"), turn=summary.turn, standing=standing)
    return Option(summary.id, versus(summary, words), detail)


def log_screen(
    summary: Summary, game: AnyGame, story: Sequence[Note], words: Words, page: int | None
) -> Screen:
    """Opens at the end unless a page is given."""
    pages = in_blocks(told(layout_of(game, words, summary.names), story), LOG_PAGE) or ["—"]
    page = len(pages) - 1 if page is None else min(page, len(pages) - 1)
    embed = Embed(title=plain(versus(summary, words)), description=pages[page], colour=ACCENT)
    embed.set_footer(text=words("page", page=page + 1, pages=len(pages)))
    return Screen(embeds=[embed], rows=[pager("log", summary.id, page=page, pages=len(pages))])


def trash_screen(summary: Summary, game: AnyGame, view: View, words: Words) -> Screen:
    layout, embeds = layout_of(game, words, summary.names), []
    for name, trash in zip(summary.names, view.trashes, strict=True):
        counts = Counter(reversed(trash))
        lines = [f"{count}× {plain(clip(layout.card_name(card), 45))}" for card, count in counts.items()]
        title = f"{plain(name)} · {layout.say('count-trash')} {len(trash)}"
        embeds.append(Embed(title=title, description=clip("\n".join(lines), 2800) or "—", colour=ACCENT))
    return Screen(embeds=embeds)


def replay_screen(
    summary: Summary,
    game: AnyGame,
    view: View,
    story: Sequence[Note],
    hands: Sequence[Sequence[str]] | None,
    words: Words,
    *,
    step: int,
    steps: int,
    may_offer: bool,
) -> Screen:
    layout = layout_of(game, words, summary.names)
    lines = told(layout, story)
    if step == steps - 1:
        lines.append(f"**{outcome(layout, summary)}**")
    for name, hand in zip(summary.names, hands or (), strict=False):
        cards = clip(layout.listed(map(layout.card_name, hand)), 400) or "—"
        lines.append(fill(words, "replay-hand", name=name, cards=cards))
    table = layout.table(view)
    embed = table_embed(table, summary, words, last_lines(lines, DESCRIPTION // 2, "…"))
    embed.set_footer(text=f"{step + 1} / {steps}")
    extra = [button(words("replay-file"), "replay-file", summary.id)] if hands else []
    extra += [button(words("replay-offer"), "show-hands", summary.id)] if may_offer and not hands else []
    rows = [pager("replay", summary.id, page=step, pages=steps), extra]
    return Screen(embeds=[embed], rows=rows, picture=table_picture(table))


def _match_line(user: int, summary: Summary, place: int, words: Words) -> str:
    seat = summary.users.index(user)
    standing = "paused" if summary.paused else "yours" if summary.awaiting == seat else "theirs"
    return words(
        f"matches-line-{standing}",
        name=plain(summary.names[1 - seat]),
        game=words(f"{summary.game}-name"),
        when=moment(summary.deadline),
        link=f"<#{place}>",
    )


def _challenge_line(user: int, challenge: Challenge, words: Words) -> str:
    home, challenger = challenge.home, challenge.challenger
    other = mention(challenge.opponent) if challenge.opponent else words("matches-anyone")
    return words(
        "matches-line-sent" if challenger.user == user else "matches-line-received",
        name=other if challenger.user == user else plain(challenger.name),
        game=words(f"{challenge.game}-name"),
        when=moment(challenge.expires),
        link=f"https://discord.com/channels/{home.guild}/{home.channel}/{challenge.message or ''}",
    )
