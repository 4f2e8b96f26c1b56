"""A message before it is sent, and the controls on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from discord import ButtonStyle, Embed, SelectOption, ui

from bot.render.text import clip

ROWS = 5
BUTTONS_IN_A_ROW = 5
BUTTON_WIDTH = 38
"""Discord takes a label of 80 characters, but advises no more than this."""
OPTIONS = 25
OPTION_TEXT = 100

ACCENT = 0x5865F2
YOUR_MOVE = 0xF1C40F
PREVIEW = 0x9B59B6
RESTING = 0x607D8B

Control = ui.Button[Any] | ui.Select[Any]


class Picture(NamedTuple):
    """Drawn when the message is sent, off the event loop, and only where attachments are allowed."""

    name: str
    draw: Callable[[], bytes]
    embed: int = 0
    """Which of the screen's embeds shows it."""


@dataclass(frozen=True, slots=True)
class Screen:
    content: str = ""
    embeds: Sequence[Embed] = ()
    rows: Sequence[Sequence[Control]] = ()
    picture: Picture | None = None
    file: tuple[str, bytes] | None = None


class Option(NamedTuple):
    value: str
    label: str
    detail: str = ""


def titled(title: str, description: str | None) -> Embed:
    return Embed(title=title, description=description, colour=ACCENT)


def custom_id(route: str, *args: str | int) -> str:
    """Holds all that the control's handler needs, so it outlives any restart."""
    return "|".join([route, *map(str, args)])


def button(label: str, route: str, *args: str | int, style: ButtonStyle = ButtonStyle.secondary) -> Control:
    return ui.Button(label=clip(label, 80), custom_id=custom_id(route, *args), style=style)


def link(label: str, guild: int, channel: int) -> Control:
    return ui.Button(label=label, url=f"https://discord.com/channels/{guild}/{channel}")


def select(
    placeholder: str, options: Sequence[Option], route: str, *args: str | int, many: bool = False
) -> Control:
    return ui.Select(
        custom_id=custom_id(route, *args),
        placeholder=clip(placeholder, 150),
        max_values=len(options) if many else 1,
        options=[
            SelectOption(
                label=clip(option.label, OPTION_TEXT),
                value=option.value,
                description=clip(option.detail, OPTION_TEXT) or None,
            )
            for option in options
        ],
    )


def selects(
    placeholder: str, options: Sequence[Option], route: str, *args: str | int, most: int = ROWS
) -> list[list[Control]]:
    """A row for each menu that the options fill. The handler is given which menu it was, last."""
    starts = range(0, len(options), OPTIONS)[:most]
    return [[select(placeholder, options[at : at + OPTIONS], route, *args, at)] for at in starts]


def pager(route: str, *args: str | int, page: int, pages: int) -> list[Control]:
    """First, previous, next and last. The handler is given the page, then which button it was."""
    steps = {"⏮": 0, "◀": page - 1, "▶": page + 1, "⏭": pages - 1}
    buttons = [button(label, route, *args, to, index) for index, (label, to) in enumerate(steps.items())]
    for control, to in zip(buttons, steps.values(), strict=True):
        control.disabled = to == page or not 0 <= to < pages
    return buttons if pages > 1 else []
