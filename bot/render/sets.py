"""A server's own cards: an upload's problems or report, and its sets and formats."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from pydantic import BaseModel, Field

from bot.engine import AnyGame
from bot.formats.library import FormatRules, Library, ListedSet
from bot.formats.limits import MIB
from bot.locales import Words
from bot.render.screen import ATTENTION, Box, File, Option, Picture, Screen, Style, button, menu
from bot.render.text import FIELD, clip, columns, escape_markdown, fill, game_name

MAX_PROBLEMS_TEXT = 900
MAX_SHOWN = 3


class Findings(BaseModel):
    """What a report says. Its texts are plain, and in the uploader's language."""

    summary: list[str] = Field(default_factory=list)
    strong: list[str] = Field(default_factory=list)
    warnings: list[str] = Field(default_factory=list)
    texts: list[tuple[str, str, str]] = Field(default_factory=list)
    """Each card's name, figures and generated text."""


def problems_screen(problems: Sequence[str], words: Words) -> Screen:
    """Lists the problems. If they do not all fit, the whole list is attached as a file too."""
    shown = _fitting([f"• {escape_markdown(clip(each, 400))}" for each in problems], MAX_PROBLEMS_TEXT)
    hidden = len(problems) - len(shown)
    footer = words("sets-more-problems", count=hidden) if hidden else ""
    box = Box(words("sets-not-added", count=len(problems)), "\n".join(shown), (), footer, ATTENTION)
    return Screen(box, _text_file("problems.txt", problems) if hidden else None)


def report_screen(new: ListedSet, found: Findings, preview: bytes, words: Words, *, replaces: bool) -> Screen:
    """Shows the start of each part of the report. The attached file has all of it."""
    texts = [f"{name}: {text or figures}" for name, figures, text in found.texts]
    parts = {"strong": found.strong, "warnings": found.warnings, "texts": texts}
    parts = {words(f"sets-report.{part}"): lines for part, lines in parts.items() if lines}

    box = Box(
        fill(words, "sets-report", name=new.name, game=game_name(new.game, words)),
        "\n".join(map(escape_markdown, found.summary)),
        [(title, _first(lines, words)) for title, lines in parts.items()],
        words("sets-report.footer"),
        picture=Picture("preview.png", lambda: preview, words("sets-report.preview")),
    )
    parts[words("sets-report.texts")] = ["\n  ".join(filter(None, card)) for card in found.texts]
    whole = [*found.summary, *(line for title, lines in parts.items() for line in ("", f"# {title}", *lines))]
    add = words("sets-replace" if replaces else "sets-add")
    return Screen(
        box,
        _text_file("report.txt", whole),
        [
            button(add, "set-add", _digest(new), style=Style.SUCCESS),
            button(words("sets-discard"), "set-discard", _digest(new)),
        ],
    )


def added_screen(new: ListedSet, library: Library, deck: str, words: Words) -> Screen:
    """Says that a set is offered, with a deck to try it with, and which formats leave it out."""
    lines = [fill(words, "sets-added", name=new.name, game=game_name(new.game, words), deck=deck)]
    formats = [each for each in library.formats if each.game == new.game]
    if left_out := [each.name for each in formats if new not in library.sets_in(new.game, each)]:
        lines.append(fill(words, "sets-added.left-out", formats=words("list-separator").join(left_out)))
    return Screen("\n".join(lines))


def removal_screen(old: ListedSet, words: Words) -> Screen:
    confirm = button(words("sets-remove"), "set-remove", _digest(old), style=Style.DANGER)
    return Screen(fill(words, "sets-remove.ask", name=old.name, count=old.cards), [confirm])


def library_screen(library: Library, max_bytes: int, words: Words) -> Screen:
    """Lists a server's sets and formats, with a menu that opens each format."""
    if not library.sets and not library.formats:
        return Screen(words("sets-none"))
    sets = [
        fill(words, "sets-line", name=each.name, game=game_name(each.game, words), count=each.cards)
        for each in library.sets
    ]
    used = ceil(sum(each.size for each in library.sets) / MIB)
    footer = words("sets-storage", used=used, limit=max_bytes // MIB)
    formats = [
        f"**{escape_markdown(each.name)}** · {game_name(each.game, words)}"
        + (f" · {words('formats-default')}" if each.is_default else "")
        for each in library.formats
    ]
    options = [Option(each.name, each.name, game_name(each.game, words)) for each in library.formats]
    return Screen(
        Box(words("sets-title"), "\n".join(sets), footer=footer) if sets else None,
        Box(words("formats-title"), "\n".join(formats) or words("formats-none")),
        menu(words("formats-open"), options, "format"),
    )


def format_screen(rules: FormatRules, library: Library, game: AnyGame, words: Words) -> Screen:
    """Shows a format. `game` holds all of the server's cards, and so knows the name of every banned one."""
    names = [words("formats-built-in")] * rules.has_built_in
    names += [each.name for each in library.sets_in(rules.game, rules)]
    names += [words("formats-later-sets")] * (rules.sets is None)
    where = [words("formats-default")] * rules.is_default + [f"<#{channel}>" for channel in rules.channels]
    listed = words("list-separator").join
    fields = [
        (words("formats-sets"), clip(escape_markdown(listed(names)), FIELD)),
        (words("formats-where"), listed(where) or words("formats-by-name")),
    ]
    limited, is_cut = _limited(rules.limits, game, words), False
    for title, cards in limited.items():
        text = escape_markdown(listed(cards))
        fields.append((title, clip(text, FIELD // 2)))
        is_cut |= len(text) > FIELD // 2
    whole = [line for title, cards in limited.items() for line in (f"# {title}", *cards)]
    box = Box(f"{escape_markdown(rules.name)} · {game_name(rules.game, words)}", fields=fields[:6])
    return Screen(box, _text_file("limits.txt", whole) if is_cut or len(fields) > 6 else None)


def _limited(limits: Mapping[str, int], game: AnyGame, words: Words) -> dict[str, list[str]]:
    """Returns the names of the banned cards and of those at each limit, under their headings."""
    groups: dict[str, list[str]] = {}
    for card, limit in sorted(limits.items(), key=lambda each: each[1]):
        if card in game.cards:
            title = words("formats-limited", limit=limit) if limit else words("formats-banned")
            groups.setdefault(title, []).append(game.cards[card].name[words.language])
    return groups


def _first(lines: Sequence[str], words: Words) -> str:
    shown = _fitting([f"• {escape_markdown(clip(line, 200))}" for line in lines[:MAX_SHOWN]], FIELD // 4)
    hidden = len(lines) - len(shown)
    return "\n".join([*shown, *([words("sets-more", count=hidden)] if hidden else [])])


def _fitting(lines: Sequence[str], room: int) -> list[str]:
    """Returns as many of the first lines as fit in that many columns, and at least one."""
    kept = list(lines[:1])
    for line in lines[1:]:
        if (room := room - columns(kept[-1]) - 1) < columns(line):
            break
        kept.append(line)
    return kept


def _digest(listed: ListedSet) -> str:
    """Returns a set's name in the store without its server, which a control takes from where it is used."""
    return listed.content.partition(":")[2]


def _text_file(name: str, lines: Iterable[str]) -> File:
    return File(name, "".join(f"{line}\n" for line in lines).encode())
