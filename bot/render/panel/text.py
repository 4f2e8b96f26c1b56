"""The panel's words. Each function returns markdown, with everyone's text escaped."""

from collections.abc import Iterable, Sequence

from bot.engine import Move, Note
from bot.matches.options import Option
from bot.matches.views import PlanView, PlayerView
from bot.render.events import clock_line, outcome
from bot.render.focus import ALL_MOVES, Focus
from bot.render.layout import AnyLayout, face_of
from bot.render.puzzles import puzzle_status
from bot.render.table import Table
from bot.render.text import clip, escape_markdown, fill, lines_on_phone, moment, small

EXPLAINED_TURNS = 2
"""The usual question of a turn is put in words only this early, and in lessons."""


def status(layout: AnyLayout, player: PlayerView) -> str:
    """Returns the first line: whose move it is and by when, or how the match ended."""
    summary, words = player.summary, layout.words
    if summary.lesson:
        return _lesson(layout, player, summary.lesson)
    if summary.puzzle:
        return puzzle_status(player, words)
    if summary.result:
        sign = "🏆 " if summary.result.winner == player.seat else ""
        return f"{sign}**{outcome(layout, summary)}**"
    if summary.paused:
        return clock_line(summary, words, brief=True)
    opponent = summary.names[1 - player.seat]
    if player.plan and player.prompt:
        return fill(words, "panel-planning", name=opponent)
    whose = words("panel-your-move") if player.prompt else fill(words, "panel-their-move", name=opponent)
    parts = [f"**{whose}**", words("panel-turn", turn=summary.turn) if summary.turn and player.prompt else ""]
    parts.append("" if summary.computer and not player.prompt else f"⏳ {moment(summary.deadline)}")
    line = " · ".join(filter(None, parts))
    return f"{line}\n{words('deadline-last-chance')}" if summary.last_chance and player.prompt else line


def major_news(layout: AnyLayout, player: PlayerView) -> Sequence[Note]:
    return [event for event in player.news if event.code not in layout.minor_events]


def question(layout: AnyLayout, player: PlayerView, focus: Focus | None, *, in_full: bool) -> list[str]:
    """Returns the lines above the controls: what is asked, and what to know before answering."""
    prompt, view, words = player.prompt, player.view, layout.words
    if prompt is None:
        return _waiting(layout, player)
    if focus == ALL_MOVES:
        return [words("panel-manual")]
    if focus:
        return [f"**{escape_markdown(layout.focus_question(view, focus.prefix))}**"]
    lines = []
    is_new = in_full or view.turn <= EXPLAINED_TURNS
    if prompt.kind not in layout.usual_prompts or (is_new and not player.summary.lesson):
        lines.append(escape_markdown(layout.say(f"prompt-{prompt.kind}")))
    if view.steps:
        lines.append(small(fill(words, "panel-steps", steps=clip(_steps(layout, player, view.steps), 300))))
    notes = [note for note in view.notes if in_full or not layout.is_minor(view, note)]
    if notes:
        lines.append(small(clip(_sentences(layout, notes), 800)))
    return lines + [f"⚠️ **{_sentences(layout, [warning])}**" for warning in view.warnings]


def cards_at_issue(layout: AnyLayout, player: PlayerView, table: Table, focus: Focus | None) -> list[str]:
    """Returns the ids of the cards whose text matters now, the most pressing first."""
    on_field = {label: piece.cards for piece in table.pieces if piece.signs for label in piece.labels}
    names = [*(focus.prefix.args if focus else ()), *(label for pair in table.attacks for label in pair)]
    for move in player.prompt.moves if player.prompt else ():
        is_usable = player.game.verbs[move.verb].action in ("play", "use", "set", "choose")
        if is_usable and (focus is None or focus.covers(move)):
            names += move.args[:1]
    cards = (card for name in names for card in on_field.get(name, [name]) if card in layout.cards)
    return list(dict.fromkeys(cards))


def card_texts(layout: AnyLayout, cards: Iterable[str], room: int) -> list[str]:
    """Returns whole texts for as many of the cards as fit that many lines. Cards has the rest."""
    lines = []
    for card in cards:
        face = face_of(layout.game, layout.words, card)
        needs = lines_on_phone(f"{face.name} {face.text}")
        if (
            face.text
            and needs <= room
            and (layout.cards[card].printed or not layout.is_plain(layout.cards[card]))
        ):
            lines.append(small(f"**{escape_markdown(face.name)}** {escape_markdown(face.text)}"))
            room -= needs
    return lines


def _lesson(layout: AnyLayout, player: PlayerView, name: str) -> str:
    key, result = f"lesson-{name}", player.summary.result
    title = escape_markdown(layout.say(f"{key}.title"))
    if result is None:
        return f"**{title}**\n{escape_markdown(layout.say(key))}"
    if result.winner != player.seat:
        return f"**{title}**\n{layout.words('lesson-missed')}"
    won, moral = layout.words("panel-lesson-won", title=title), escape_markdown(layout.say(f"{key}.done"))
    return f"🏆 **{won}**\n{moral}"


def _waiting(layout: AnyLayout, player: PlayerView) -> list[str]:
    if player.plan and player.plan.moves:
        return _plan(layout, player, player.plan)
    if Option.RETURN in player.options:
        return [fill(layout.words, "panel-idle", name=player.summary.names[1 - player.seat])]
    return []


def _plan(layout: AnyLayout, player: PlayerView, plan: PlanView) -> list[str]:
    words, opponent = layout.words, player.summary.names[1 - player.seat]
    moves = " › ".join(_steps(layout, player, steps) for steps in plan.moves)
    return [
        f"{fill(words, 'plan-set', name=opponent)} {words(f'plan-end-{plan.end}') if plan.end else ''}",
        small(escape_markdown(clip(moves, 200))),
        small(words("plan-bold" if plan.bold else "plan-careful")),
    ]


def _steps(layout: AnyLayout, player: PlayerView, steps: Sequence[Move]) -> str:
    """Names the steps of one choice, less the one that only completes it."""
    told = [step for step in steps if not player.game.verbs[step.verb].finishes] or steps
    return layout.listed(layout.label(player.view, step) for step in told)


def _sentences(layout: AnyLayout, notes: Iterable[Note]) -> str:
    return escape_markdown(layout.sentences(layout.sentence("note", note) for note in notes))
