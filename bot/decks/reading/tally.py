"""Adds up a list's lines, and decides from the list as a whole what each unknown line was."""

import re
from collections.abc import Sequence

from bot.decks.catalogue import HOLDS_TEXT, LIKELY_TYPO, Catalogue
from bot.decks.reading.counts import MAX_COUNT, Split, count_of, is_count, splits
from bot.decks.reading.headings import is_heading, is_sideboard
from bot.decks.reading.lines import Meaning, looks_like_heading, meanings_of
from bot.decks.reading.result import Line, Problem, Reading
from bot.decks.spelling import loose_key

_MOST_SEARCHES = 300
"""Fuzzy search costs as much as the game has cards, and nobody reads more suggestions than this."""
_DECK_WORD = re.compile(r"\bdeck(?:list)?\b|デッキ|\d-card", re.IGNORECASE)
_LONGEST_NAME = 200


def tally(lines: Sequence[Line], catalogue: Catalogue) -> Reading:
    lines = [line for line in lines if line.text.strip() or line.copies]
    meanings = [each for line in lines for each in meanings_of(line, catalogue, alone=len(lines) == 1)]
    return _Tally(meanings, catalogue).read()


class _Tally:
    def __init__(self, meanings: list[Meaning], catalogue: Catalogue) -> None:
        self._meanings = meanings
        self._catalogue = catalogue
        self._reading = Reading(catalogue.game)
        styles = [meaning.style for meaning in meanings if meaning.kind == "card"]
        self._styles = set(styles)
        self._mostly_bare = styles.count("bare") * 2 >= len(styles)
        self._doubts: list[Line] = []
        self._searches = 0
        self._begun = False
        self._in_sideboard = False

    def read(self) -> Reading:
        for place, meaning in enumerate(self._meanings):
            if meaning.kind == "card":
                self._add(meaning)
            elif meaning.kind == "unknown":
                self._judge(meaning.line, place)
            elif meaning.kind == "heading" and self._may_be_cut_short(meaning.line):
                self._doubts.append(meaning.line)
            else:
                self._note(meaning.line, is_title=meaning.kind != "heading")
        reading = self._reading
        if reading.is_legal:
            reading.skipped += self._doubts
        else:
            # The deck is not whole without them, so they may well have been cards.
            reading.problems += map(self._unknown, self._doubts)
        reading.problems.sort(key=lambda problem: problem.line)
        return reading

    def _add(self, meaning: Meaning) -> None:
        self._begun = True
        line, cards = meaning.line, self._reading.cards
        card, written = meaning.options[0]
        count = count_of(written)
        if self._in_sideboard or line.sideboard:
            self._report("sideboard", line)
        elif len({(card, count_of(written)) for card, written in meaning.options}) > 1:
            self._report("ambiguous", line, *dict.fromkeys(card for card, _ in meaning.options))
        elif count is None or cards.get(card, 0) + count > MAX_COUNT:
            self._report("bad-count" if written.strip() else "no-count", line)
        else:
            cards[card] = cards.get(card, 0) + count

    def _note(self, line: Line, *, is_title: bool) -> None:
        """A line that holds no card may still name the deck, or begin or end a sideboard."""
        if is_heading(line.text, self._catalogue.game):
            # A sideboard may have sections of its own, so only a heading such as `Main` ends it.
            ends = re.match(r"main|deck|メイン|デッキ|\d-card", loose_key(line.text))
            self._in_sideboard = is_sideboard(line.text) or (self._in_sideboard and not ends)
        elif is_title and not self._begun and not self._reading.title:
            self._reading.title = line.text.strip("#/;=-*[]【】:,\"' ")

    def _judge(self, line: Line, place: int) -> None:
        if (line.copies is None and is_count(line.text)) or not line.text:
            if count_of(line.copies or line.text) != sum(self._reading.cards.values()):
                self._report("no-name", line)
        elif self._is_meant_as_card(line):
            self._reading.problems.append(self._unknown(line))
        elif looks_like_heading(line.text) or not (
            self._begun or self._mostly_bare or self._resembles_card(line)
        ):
            self._reading.skipped.append(line)
            self._note(line, is_title=True)
        elif not self._begun or self._is_set_apart(line, place):
            self._doubts.append(line)
            self._note(line, is_title=True)
        else:
            self._reading.problems.append(self._unknown(line))

    def _is_meant_as_card(self, line: Line) -> bool:
        if line.copies is not None:
            return True
        if self._begun and self._resembles_card(line):
            return True
        if not self._begun and _DECK_WORD.search(line.text):
            return False
        return any(self._counts(split) for split in splits(line.text))

    def _counts(self, split: Split) -> bool:
        """Whether the number is a count of cards, not a year or the size of a section."""
        if split.is_marked:
            return not looks_like_heading(split.name)
        return len(split.copies) != 4 and (split.style == "front" or split.style in self._styles)

    def _may_be_cut_short(self, line: Line) -> bool:
        """`4 Red` may head the red cards, or mean `4 Red Cell`."""
        counted = [split.name for split in splits(line.text) if self._counts(split)]
        names = [line.text] if line.copies else counted
        return not is_sideboard(line.text) and any(map(self._holding, names))

    def _is_set_apart(self, line: Line, place: int) -> bool:
        """After a blank line, or with no count above a card in a list that has counts."""
        following = self._meanings[place + 1 : place + 2]
        heads_cards = not self._mostly_bare and any(each.kind == "card" for each in following)
        return heads_cards or line.number > self._meanings[place - 1].line.number + 1

    def _resembles_card(self, line: Line) -> bool:
        return bool(self._similar(line.text, cutoff=LIKELY_TYPO))

    def _unknown(self, line: Line) -> Problem:
        if self._in_sideboard or line.sideboard:
            return Problem("sideboard", line.number, line.text)
        name = next((split.name for split in splits(line.text) if line.copies is None), line.text)
        return Problem("unknown", line.number, line.text, tuple(self._similar(name) or self._holding(name)))

    def _similar(self, name: str, **options: int) -> list[str]:
        self._searches += 1
        if self._searches > _MOST_SEARCHES or len(name) > _LONGEST_NAME:
            return []
        return self._catalogue.similar(name, **options)

    def _holding(self, name: str) -> list[str]:
        """For a name cut short, as `Rex`."""
        self._searches += 1
        if self._searches > _MOST_SEARCHES or not 2 <= len(loose_key(name)) <= _LONGEST_NAME:
            return []
        return [card for score, card in self._catalogue.search(name, 3) if score >= HOLDS_TEXT]

    def _report(self, code: str, line: Line, *suggestions: str) -> None:
        text = line.text if line.copies is None else f"{line.copies} {line.text}".strip()
        self._reading.problems.append(Problem(code, line.number, text, suggestions))
