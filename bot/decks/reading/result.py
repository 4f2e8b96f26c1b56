"""What goes into reading a list, and what comes out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine import AnyGame, Note


class Line(NamedTuple):
    """Text that may name a card. Lines, table rows and JSON entries all become these."""

    number: int
    text: str
    copies: str | None = None
    """As written, where a table or JSON gives it apart from the name."""
    sideboard: bool = False


class Problem(NamedTuple):
    """Something that could not be read without guessing; the message is `decks-problem-<code>`."""

    code: str
    line: int = 0
    """0 if it concerns the list as a whole."""
    text: str = ""
    suggestions: tuple[str, ...] = ()
    """Card ids."""


class Unreadable(Exception):
    """A problem that stops the reading of the whole list."""

    def __init__(self, code: str, line: int = 0, text: str = "") -> None:
        super().__init__(code)
        self.problem = Problem(code, line, text)


@dataclass(slots=True)
class Reading:
    game: AnyGame | None
    """None if it was neither given nor recognised."""
    cards: dict[str, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    skipped: list[Line] = field(default_factory=list)
    """Lines taken for titles or headings on the strength of their place alone."""
    title: str = ""
    text: str = ""
    """The list as it was decoded."""

    @property
    def broken_rules(self) -> list[Note]:
        return self.game.check_deck(self.cards) if self.game and self.cards else []

    @property
    def is_legal(self) -> bool:
        return bool(self.cards) and not self.problems and not self.broken_rules
