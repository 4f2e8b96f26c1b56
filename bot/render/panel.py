"""The private panel: what happened, the field, your cards, what you are asked, and your controls."""

from collections import Counter
from functools import lru_cache, partial

from discord import ButtonStyle, Embed

from bot.locales import Words
from bot.matches.automatic import PASS_ORDER
from bot.matches.outlook import Outlook, Planning
from bot.render.field import add_field
from bot.render.layout import AnyLayout, face_of, layout_of
from bot.render.learning import lesson_controls
from bot.render.menus import Focus, Menus
from bot.render.pictures import EXTENSION, draw_hand
from bot.render.screen import (
    BUTTONS_IN_A_ROW,
    PREVIEW,
    RESTING,
    YOUR_MOVE,
    Control,
    Picture,
    Screen,
    button,
)
from bot.render.story import clock_line, outcome, told
from bot.render.table import Face
from bot.render.text import MESSAGE_EMBEDS, clip, fill, last_lines, plain

QUESTION_ROOM = 1600
HAND_ROOM = 1500
LEAST_RECAP_ROOM = 500
MOST_RECAP_ROOM = 1200
MOST_CARDS_DRAWN = 40

_draw_hand = lru_cache(maxsize=64)(draw_hand)
"""Most taps leave the hand as it was."""


def panel_screen(
    outlook: Outlook, words: Words, focus: Focus | None = None, remark: str = "", *, has_acted: bool = False
) -> Screen:
    """It opens with what has happened. The result of a tap is told by the controls, where the eye is."""
    layout = layout_of(outlook.game, words, outlook.summary.names)
    table = layout.table(outlook.view)
    field = Embed(
        title=words("panel-preview", headline=table.headline) if outlook.planning else table.headline
    )
    hand, picture = _hand(layout, outlook)
    colour = PREVIEW if outlook.planning else YOUR_MOVE if outlook.prompt else RESTING
    question = Embed(description=clip("\n".join(_question(layout, outlook)), QUESTION_ROOM), colour=colour)

    room = MESSAGE_EMBEDS - len(question) - sum(map(len, hand))
    add_field(field, table, words, room - len(field) - LEAST_RECAP_ROOM, nearest=outlook.seat)
    recap_room = min(room - len(field), MOST_RECAP_ROOM) - len("\n\n")
    if not (has_acted and outlook.view.steps):
        recap = last_lines(_recap(layout, outlook), recap_room, words("story-earlier"))
        if has_acted:
            question.description = f"{recap}\n\n{question.description}".strip()
        else:
            field.description = recap
    return Screen(
        content=remark,
        embeds=[field, *hand, question],
        rows=_controls(layout, outlook, focus),
        picture=picture,
    )


def option_label(layout: AnyLayout, option: str) -> str:
    verb, _, order = option.partition("-")
    if not order:
        return layout.words(f"option-{option}")
    label = layout.words("option-order-pass") if order == PASS_ORDER else layout.say(f"order-{order}")
    return layout.words("option-stop", order=label) if verb == "stop" else label


def _recap(layout: AnyLayout, outlook: Outlook) -> list[str]:
    lines = told(layout, outlook.recap)
    if outlook.planning and outlook.planning.story:
        opponent = outlook.summary.names[1 - outlook.seat]
        lines += [f"**{fill(layout.words, 'plan-supposing', name=opponent)}**"]
        lines += told(layout, outlook.planning.story)
    return lines


def _hand(layout: AnyLayout, outlook: Outlook) -> tuple[list[Embed], Picture | None]:
    """By name alone during a choice that concerns no card, which brings the field down to the controls."""
    view, prompt = outlook.view, outlook.prompt
    if not view.hand or outlook.summary.result:
        return [], None
    title = layout.words("panel-hand", count=len(view.hand))
    at_issue = (name for move in (*view.steps, *(prompt.moves if prompt else ())) for name in move.args)
    if view.steps and not any(name in layout.cards for name in at_issue):
        return [Embed(title=title, description=clip(plain(layout.cards_listed(view.hand)), HAND_ROOM))], None
    faces = tuple(face_of(outlook.game, layout.words, card) for card in view.hand)
    picture = Picture(f"hand.{EXTENSION}", partial(_draw_hand, faces[:MOST_CARDS_DRAWN]), embed=1)
    return [Embed(title=title, description=_cards_text(faces))], picture


@lru_cache(maxsize=512)
def _cards_text(faces: tuple[Face, ...]) -> str:
    """With each card's text if that fits, else with its stats, else by name alone."""
    cards = Counter(faces).items()
    names = [f"**{plain(clip(face.name, 40))}**" + (f" ×{n}" if n > 1 else "") for face, n in cards]
    stats = [f"{name} · {plain(face.summary)}" for name, (face, _) in zip(names, cards, strict=True)]
    texts = [f"{line}\n{plain(face.text)}".strip() for line, (face, _) in zip(stats, cards, strict=True)]
    fitting = (text for lines in (texts, stats, names) if len(text := "\n".join(lines)) <= HAND_ROOM)
    return next(fitting, None) or clip("\n".join(names), HAND_ROOM)


def _question(layout: AnyLayout, outlook: Outlook) -> list[str]:
    summary, view, words = outlook.summary, outlook.view, layout.words
    if summary.lesson:
        lesson = f"lesson-{summary.lesson}"
        lines = [f"__{plain(layout.say(f'{lesson}.title'))}__"]
        if summary.result:
            won = summary.result.winner == outlook.seat
            return [*lines, plain(layout.say(f"{lesson}.done")) if won else words("lesson-missed")]
        lines += [plain(layout.say(lesson)), ""]
    elif summary.result:
        return [f"**{outcome(layout, summary)}**"]
    else:
        lines = [f"ℹ️ {words(f'plan-stopped-{outlook.plan_stopped}')}"] if outlook.plan_stopped else []
        lines += _plan(layout, outlook, outlook.planning) if outlook.planning else []

    if outlook.prompt:
        lines.append(f"**{plain(layout.say(f'prompt-{outlook.prompt.kind}'))}**")
        lines += [f"⚠️ **{plain(layout.sentence('note', warning))}**" for warning in view.warnings]
        if view.steps:
            steps = layout.listed(layout.label(view, step) for step in view.steps)
            lines.append(fill(words, "panel-steps", steps=clip(steps, 500)))
        lines += [plain(layout.sentence("note", note)) for note in view.notes]
    elif not outlook.planning and not summary.paused:
        waiting = "panel-thinking" if summary.computer else "panel-waiting"
        waiting = "panel-idle" if "return" in outlook.options else waiting
        lines.append(f"**{fill(words, waiting, name=summary.names[summary.awaiting])}**")
    if not summary.lesson and not (outlook.planning and outlook.prompt):
        lines.append(clock_line(summary, words, brief=True))
    return lines


def _plan(layout: AnyLayout, outlook: Outlook, planning: Planning) -> list[str]:
    words, opponent = layout.words, outlook.summary.names[1 - outlook.seat]
    if not planning.moves:
        return [fill(words, "panel-waiting" if planning.end else "plan-invitation", name=opponent)]
    moves = [
        f"{number}\\. {plain(layout.listed(layout.label(outlook.view, step) for step in steps))}"
        for number, steps in enumerate(planning.moves, 1)
    ]
    standing = "plan-confirmed" if planning.confirmed == len(planning.moves) else "plan-unconfirmed"
    lines = [fill(words, standing, name=opponent), last_lines(moves, 500, "…")]
    lines.append(words("plan-bold" if planning.bold else "plan-careful"))
    return [*lines, words(f"plan-end-{planning.end}") if planning.end else ""]


def _controls(layout: AnyLayout, outlook: Outlook, focus: Focus | None) -> list[list[Control]]:
    summary, words = outlook.summary, layout.words
    rows = []
    if outlook.prompt:
        menus = Menus(layout, outlook, outlook.prompt)
        rows = menus.focused(focus) if focus else menus.rows()
    if focus and outlook.prompt:
        return [*rows, [button(words("panel-back"), "hand", summary.id)]]

    own = [
        button(
            option_label(layout, option),
            "option",
            summary.id,
            outlook.token,
            option,
            style=ButtonStyle.success if option == "confirm" else ButtonStyle.secondary,
        )
        for option in outlook.options
    ]
    if summary.lesson:
        own += lesson_controls(layout, outlook, summary.lesson)
    elif not summary.result and (not outlook.prompt or outlook.planning):
        own.append(button(words("panel-refresh"), "hand", summary.id))
    return [*rows, own[:BUTTONS_IN_A_ROW]]
