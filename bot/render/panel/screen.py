"""Puts the panel together, in two forms: around a picture of the table, and as text alone."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.engine import Note
from bot.locales import Words
from bot.matches.views import PlayerView
from bot.render import check_in
from bot.render.button_rows import pack
from bot.render.check_in import Elsewhere
from bot.render.events import recap, told
from bot.render.field import field_text
from bot.render.focus import Focus
from bot.render.layout import AnyLayout, face_of, layout_of
from bot.render.learning import lesson_controls
from bot.render.panel import text
from bot.render.panel.button_factory import ButtonFactory
from bot.render.panel.marks import player_table
from bot.render.panel.moves import MoveControls, move_controls
from bot.render.panel.options import option_buttons
from bot.render.puzzles import puzzle_controls
from bot.render.reserves import reserve_lines
from bot.render.screen import Button, Menu, Row, Screen, Style, button
from bot.render.table_picture import table_picture
from bot.render.text import clip, escape_markdown, last_lines, lines_on_phone, small, text_room

SPARE_LINES = 11
"""The lines of text that fit a phone's screen beside the status and the picture. A row takes two."""
RECAP_LINES = 2
MAX_RECAP_LINES = 4
MIN_CARD_LINES = 2
MAX_CONTROL_COMPONENTS = 36
"""Discord allows 40 in a message. The others are two texts, the picture and the Log button."""


class Occasion(NamedTuple):
    """Why a panel is being shown."""

    has_acted: bool = False
    """It answers a tap or a typed move, rather than being opened."""
    remark: str = ""
    """Markdown, for its top."""
    unmade: Note | None = None
    """A good play that the last tap would have given up, so that it was not carried out."""
    command: str = ""
    """The typed command, if it was one and not a tap that was stopped for that reason."""
    elsewhere: Elsewhere | None = None


def panel_screen(player: PlayerView, words: Words, occasion: Occasion = Occasion()) -> Screen:  # noqa: B008
    layout = layout_of(player.game, words, player.summary.names)
    focus = _focus(player)
    return Screen(
        keeps_order=True,
        picture_form=partial(_with_picture, layout, player, focus, occasion),
        text_form=partial(_as_text, layout, player, focus, occasion),
    )


def _with_picture(layout: AnyLayout, player: PlayerView, focus: Focus | None, occasion: Occasion) -> Screen:
    table = player_table(layout, player, focus)
    heading = _heading(layout, player, occasion)
    below = [small(escape_markdown(effect))] if (effect := layout.in_progress(player.view)) else []
    question = text.question(layout, player, focus, in_full=False) + _warning(layout, occasion)
    question += check_in.closing_lines(player, occasion.elsewhere, layout.words)
    opening = check_in.opening_lines(player, occasion.elsewhere, layout.words, check_in.PANEL_DIGEST_LINES)
    moves, own = _controls(layout, player, focus, occasion, is_verbose=False)

    room = SPARE_LINES - 2 * (len(moves) + len(pack(own)))
    room -= sum(map(lines_on_phone, [*opening[-1:], *heading[1:], *below, *question]))
    events = [] if focus or player.view.steps else text.major_news(layout, player)
    at_issue = text.cards_at_issue(layout, player, table, focus)
    cards = text.card_texts(layout, at_issue, max(room - RECAP_LINES * bool(events), MIN_CARD_LINES))
    room -= sum(map(lines_on_phone, cards))
    told_lately, is_cut = recap(layout, events, min(max(room, RECAP_LINES), MAX_RECAP_LINES))
    with_log = [*own, button(layout.words("panel-log"), "log", player.summary.id)]
    if is_cut and len(pack(with_log)) == len(pack(own)):  # Cards leads to the log too.
        own = with_log
    return Screen(
        "\n".join([*opening, *heading, *([small(told_lately)] if told_lately else [])]),
        table_picture(table, layout.words),
        "\n".join([*below, *cards, *question]),
        *moves,
        *pack(own),
        keeps_order=True,
    )


def _as_text(layout: AnyLayout, player: PlayerView, focus: Focus | None, occasion: Occasion) -> Screen:
    """Returns all that the picture shows and more, in the order in which a screen reader should say it."""
    table, words = player_table(layout, player, focus), layout.words
    headline = f"{table.preview_word} · {table.headline}" if table.is_preview else table.headline
    opening = check_in.opening_lines(player, occasion.elsewhere, words, check_in.TEXT_PANEL_DIGEST_LINES)
    heading = "\n".join([*opening, *_heading(layout, player, occasion), small(escape_markdown(headline))])
    question = [escape_markdown(table.action)] if table.action and not player.summary.result else []
    question += text.question(layout, player, focus, in_full=True) + _warning(layout, occasion)
    asked = "\n".join(
        [clip("\n".join(question), 1000), *check_in.closing_lines(player, occasion.elsewhere, words)]
    ).strip()

    room = text_room(words) - len(heading) - len(asked)
    field = field_text(table, words, room * 2 // 3, nearest=player.seat)
    hand = _hand(layout, player, (room - len(field)) * 3 // 4)
    has_recap = not (occasion.has_acted and (focus or player.view.steps))
    recap_room = min(room - len(field) - len(hand), 1000)
    lately = last_lines(told(layout, player.news), recap_room, words("story-earlier")) if has_recap else ""
    moves, own = _controls(layout, player, focus, occasion, is_verbose=True)
    return Screen(
        "\n".join(filter(None, (heading, lately))),
        "\n\n".join(filter(None, (field, hand, asked))),
        *moves,
        *pack(own),
        keeps_order=True,
    )


def _focus(player: PlayerView) -> Focus | None:
    """Returns the stored focus, unless it covers none of the moves on offer."""
    if not (player.focus and player.prompt):
        return None
    focus = Focus.parse(player.focus)
    return focus if any(move.args and focus.covers(move) for move in player.prompt.moves) else None


def _heading(layout: AnyLayout, player: PlayerView, occasion: Occasion) -> list[str]:
    reserves = [] if player.summary.result else reserve_lines(player.summary, layout.words)
    lines = [text.status(layout, player), *reserves, occasion.remark]
    if player.plan_stopped and player.prompt and not (occasion.has_acted or player.view.steps):
        lines.append(f"ℹ️ {layout.words(f'plan-stopped-{player.plan_stopped}')}")
    return [line for part in lines for line in part.splitlines()]


def _warning(layout: AnyLayout, occasion: Occasion) -> list[str]:
    if occasion.unmade is None:
        return []
    unmade = escape_markdown(layout.sentence("note", occasion.unmade))
    how = "panel-type-again" if occasion.command else "panel-tap-again"
    return [f"⚠️ **{unmade}** {layout.words(how, command=occasion.command)}"]


def _controls(
    layout: AnyLayout, player: PlayerView, focus: Focus | None, occasion: Occasion, *, is_verbose: bool
) -> tuple[Sequence[Row | Menu], list[Button]]:
    """Returns the rows of moves, and the buttons that go below them."""
    summary, words = player.summary, layout.words
    factory = ButtonFactory(layout, player, is_verbose=is_verbose, is_manual=bool(focus and focus.is_manual))
    moves = move_controls(layout, player, player.prompt, focus, factory) if player.prompt else MoveControls()
    cards, manual = button(words("panel-cards"), "cards", summary.id), moves.manual
    if focus:
        return moves.rows, [factory.focus_button(words("panel-back"), None), cards, *manual]
    own = [*moves.concluding, *option_buttons(layout, player), cards, *manual]
    if summary.lesson:
        lesson = lesson_controls(layout, player, summary.lesson)
        return moves.rows, lesson + own if summary.result else own + lesson
    if summary.puzzle:
        puzzle = puzzle_controls(player, words)
        return moves.rows, puzzle + own if summary.result else own + puzzle
    if summary.is_practice and player.prompt and len(player.prompt.moves) > 1 and not player.view.steps:
        with_hint = [*own, button(words("hint-button"), "hint-move", summary.id)]
        if _count_components([*moves.rows, *pack(with_hint)]) <= MAX_CONTROL_COMPONENTS:
            own = with_hint
    onward = check_in.onward_buttons(player, occasion.elsewhere, words)
    if summary.result:
        # Practice in a DM has no board to offer it.
        again = [button(words("closing-rematch"), "rematch", summary.id)] if summary.is_practice else []
        review = button(words("review-open"), "review", summary.id, style=Style.PRIMARY)
        replay = button(words("closing-replay"), "replay", summary.id, 0)
        return moves.rows, [*onward, review, *again, replay, cards]
    notes = [] if player.view.steps else [button(words("notes-open"), "notes", summary.id)]
    if player.prompt is None:
        own = [*onward, *own, *notes, button(words("panel-refresh"), "hand", summary.id)]
    elif _count_components([*moves.rows, *pack([*own, *onward, *notes])]) <= MAX_CONTROL_COMPONENTS:
        own += [*onward, *notes]
    return moves.rows, own


def _count_components(rows: Sequence[Row | Menu]) -> int:
    return sum(2 if isinstance(row, Menu) else 1 + len(row) for row in rows)


def _hand(layout: AnyLayout, player: PlayerView, room: int) -> str:
    """Lists the hand with each card's text if that fits, else with its stats, else by name alone."""
    hand = player.view.hand
    if not hand or player.summary.result:
        return ""
    faces = [(face_of(player.game, layout.words, card), count) for card, count in Counter(hand).items()]
    names = [f"**{escape_markdown(clip(face.name, 40))}**" + (f" ×{n}" if n > 1 else "") for face, n in faces]
    title = f"__{layout.words('panel-hand', count=len(hand))}__"
    for details in ([face.small_print for face, _ in faces], [face.summary for face, _ in faces]):
        lines = (f"{name} · {escape_markdown(detail)}" for name, detail in zip(names, details, strict=True))
        if len(listed := "\n".join([title, *lines])) <= room:
            return listed
    return clip("\n".join([title, *names]), max(room, 100))
