"""Reads the options of a phase command as moves, and suggests what may come next.

The first option picks a verb and its first argument, the second the rest of that move, and each later one
a whole further step. People may submit a suggestion's value, its label, or just a name.
"""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.engine import Action, IllegalMove, MalformedMove, Move
from bot.locales import LANGUAGES, Words, words_in
from bot.matches.draft import PLAIN_OPTIONS, Draft
from bot.refusal import Refusal
from bot.render.layout import layout_of
from bot.render.menus import Focus, Pick, by_next_argument
from bot.render.panel import option_label
from bot.render.screen import OPTION_TEXT, Option
from bot.render.text import clip


class Phrase(NamedTuple):
    action: Action
    first: str | None = None
    second: str | None = None
    steps: Sequence[str | None] = ()
    hold: bool = False
    """Leave the choice open for more steps."""


class Reader:
    def __init__(self, draft: Draft, words: Words) -> None:
        self._draft = draft
        self._verbs = draft.game.verbs
        self._layout = layout_of(draft.game, words)

    def play(self, phrase: Phrase) -> Focus | None:
        """Plays as much as the phrase settles. Gives the menu to ask with, if a move is left open."""
        if phrase.action == "choose" and phrase.first and (option := self._option(phrase.first)):
            self._draft.choose(option)
            return None
        if not phrase.first and not any(phrase.steps):
            return self._play_bare(phrase)
        if phrase.first:
            pick = self._opening(phrase.action, phrase.first, phrase.second)
            if not pick.whole:
                return Focus(pick.move)
            self._draft.play(pick.move)
        self._play_steps(phrase.steps)
        finisher = next(iter(self._bare_moves(phrase.action, finishing=True)), None)
        if finisher and self._draft.seat.steps and not phrase.hold and not self._draft.view.warnings:
            self._draft.play(finisher)
        return None

    def suggest(self, phrase: Phrase, slot: str, typed: str) -> list[Option]:
        """For the `first` or `second` option or a `step`, given the options before it."""
        if slot == "first":
            picks = self._first_picks(phrase.action) if self._draft.prompt else []
        elif slot == "second":
            picks = self._completions(self._first(phrase.action, phrase.first).move) if phrase.first else []
        else:
            picks = self._step_picks(phrase)
        options = [Option(str(pick.move), self._label(pick)) for pick in self._narrowed(picks, typed)]
        if phrase.action == "choose":
            own = [Option(name, option_label(self._layout, name)) for name in self._draft.options()]
            options = [option for option in own if _fold(typed) in _fold(option.label)] + options
        return options

    def _play_bare(self, phrase: Phrase) -> Focus | None:
        if bare := self._bare_moves(phrase.action):
            self._draft.play(bare[0])
        elif picks := self._first_picks(phrase.action):
            return Focus(Move(picks[0].move.verb)) if phrase.action != "choose" else None
        else:
            self._draft.play(Move(self._verbs_of(phrase.action, prefer=phrase.action)[0]))
        return None

    def _play_steps(self, steps: Sequence[str | None]) -> None:
        for count, text in enumerate(filter(None, steps), 1):
            if not self._draft.seat.steps:
                raise Refusal("too-many-picks", count=count)
            picks = self._first_picks("choose")
            self._draft.play((self._match(picks, text) or self._guess_step(picks, text)).move)

    def _step_picks(self, phrase: Phrase) -> list[Pick]:
        """Only within an unfinished choice: what follows a whole one may not be seen until it is saved."""
        with suppress(IllegalMove):
            if phrase.first:
                self._draft.play(self._opening(phrase.action, phrase.first, phrase.second).move)
            self._play_steps(phrase.steps)
            if self._draft.seat.steps:
                return self._first_picks("choose")
        return []

    def _opening(self, action: Action, first: str, second: str | None) -> Pick:
        pick = self._first(action, first)
        if not second:
            return pick
        start = Move(pick.move.verb, pick.move.args[:1])
        return self._match(self._completions(start), second) or self._guess(start, second)

    def _first(self, action: Action, text: str) -> Pick:
        moves = self._moves_of(action)
        with suppress(MalformedMove):
            exact = self._draft.game.parse_move(text)
            if exact in moves and sum(move.starts_with(exact) for move in moves) == 1:
                return Pick(exact, True)
        start = Move(self._verbs_of(action, prefer=action)[0])
        return self._match(self._first_picks(action), text) or self._guess(start, text)

    def _first_picks(self, action: Action) -> list[Pick]:
        moves = self._moves_of(action)
        return [Pick(move, True) for move in moves] if action == "choose" else by_next_argument(moves, 0)

    def _completions(self, start: Move) -> list[Pick]:
        start = Move(start.verb, start.args[:1])
        moves = self._draft.required_prompt().moves
        return [Pick(move, True) for move in moves if move.starts_with(start) and len(move.args) > 1]

    def _moves_of(self, action: Action) -> list[Move]:
        verbs = self._verbs_of(action)
        return [move for move in self._draft.required_prompt().moves if move.verb in verbs]

    def _bare_moves(self, action: Action, *, finishing: bool = False) -> list[Move]:
        if action == "choose" or (finishing and not self._draft.prompt):
            return []
        bare = [move for move in self._moves_of(action) if not move.args]
        return [move for move in bare if self._verbs[move.verb].finishes or not finishing]

    def _verbs_of(self, action: Action, prefer: str = "") -> list[str]:
        verbs = [name for name, verb in self._verbs.items() if action in ("choose", verb.action)]
        if not verbs:
            raise Refusal("no-such-action", command=action, game=self._layout.say("name"))
        return sorted(verbs, key=lambda verb: verb != prefer)

    def _option(self, text: str) -> str | None:
        options = dict.fromkeys([*self._draft.options(), *PLAIN_OPTIONS])
        named = (
            name for name in options if _fold(text) in (_fold(name), _fold(option_label(self._layout, name)))
        )
        return next(named, None)

    def _match(self, picks: list[Pick], text: str) -> Pick | None:
        """An exact value wins, then an exact name, then a part of a name. Nothing is guessed between two."""
        wanted = _fold(text)
        found = [pick for pick in picks if str(pick.move) == text.strip()]
        found = found or [pick for pick in picks if wanted in self._names(pick)]
        # A name that is all of one move's arguments means that move, though it is part of longer ones too.
        found = [pick for pick in found if pick.whole and len(pick.move.args) == 1] or found
        if not found and wanted and not self._named_card(text):
            found = self._narrowed(picks, text)
        if len(found) > 1:
            raise Refusal("ambiguous", text=text[:60], options=clip(" / ".join(map(self._label, found)), 600))
        return found[0] if found else None

    def _guess(self, start: Move, text: str) -> Pick:
        """What was probably meant, so that the engine can say which rule forbids it."""
        with suppress(MalformedMove):
            return Pick(self._draft.game.parse_move(text), True)
        label = re.match(r"\s*([A-Za-z][0-9]+)\b", text)
        argument = label[1] if label else self._named_piece(text, start.verb) or self._named_card(text)
        if argument is None:
            raise Refusal("unrecognised", text=text[:60])
        return Pick(Move(start.verb, (*start.args, argument)), True)

    def _guess_step(self, picks: list[Pick], text: str) -> Pick:
        return self._guess(Move(next((pick.move.verb for pick in picks if pick.move.args), "")), text)

    def _named_card(self, text: str) -> str | None:
        wanted = _fold(text)
        cards = self._draft.game.cards.values()
        named = (card.id for card in cards if wanted in map(_fold, (card.id, card.name.en, card.name.ja)))
        return next(named, None)

    def _named_piece(self, text: str, verb: str) -> str | None:
        if verb in self._verbs and self._verbs[verb].action in ("play", "discard", "set"):
            return None
        sides = self._layout.table(self._draft.view).sides
        pieces = (piece for side in sides for row in side.rows for piece in row.pieces)
        return next(
            (piece.label for piece in pieces if piece.label and _fold(piece.name) == _fold(text)), None
        )

    def _narrowed(self, picks: list[Pick], typed: str) -> list[Pick]:
        wanted = _fold(typed)
        return (
            [pick for pick in picks if any(wanted in name for name in self._names(pick))] if wanted else picks
        )

    def _names(self, pick: Pick) -> set[str]:
        move, view = pick.move, self._draft.view
        label = self._label(pick)
        names = {str(move), " ".join(move.args), label, clip(label, OPTION_TEXT), *move.args}
        for layout in (layout_of(self._draft.game, words_in(language)) for language in LANGUAGES):
            names.add(layout.label(view, move))
            for argument in move.args:
                is_card = argument in layout.cards
                name = layout.card_name(argument) if is_card else layout.argument(view, move.verb, argument)
                names |= {name, name.removeprefix(f"{argument} ")}
        return set(map(_fold, names))

    def _label(self, pick: Pick) -> str:
        return self._layout.label(self._draft.view, pick.move) + ("" if pick.whole else "…")


def _fold(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())
