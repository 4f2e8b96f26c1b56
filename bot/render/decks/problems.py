"""What is wrong with a deck or a list, as plain text for Discord and the command line alike."""

from bot.decks.reading import MAX_LINES, MAX_LIST_BYTES, Problem, Reading
from bot.decks.reading.counts import MAX_COUNT
from bot.engine import AnyGame, Deck
from bot.locales import Words
from bot.render.layout import layout_of
from bot.render.text import game_name

_LIMITS = {"most": MAX_COUNT, "kib": MAX_LIST_BYTES // 1024, "lines": MAX_LINES}
_LONGEST_QUOTE = 60


def broken_rules(game: AnyGame, deck: Deck, words: Words) -> list[str]:
    layout = layout_of(game, words)
    return [layout.sentence("deck", note) for note in game.check_deck(deck)]


def reading_problems(reading: Reading, words: Words) -> list[str]:
    """All that stands between a list and a legal deck."""
    problems = [_problem(problem, reading.game, words) for problem in reading.problems]
    if reading.game and reading.cards:
        rules = broken_rules(reading.game, reading.cards, words)
        # Cards on the unread lines are missing from the count, so say what was counted.
        problems += [words("decks-of-the-rest", problem=rule) for rule in rules] if problems else rules
    return problems


def skipped_lines(reading: Reading, words: Words) -> list[str]:
    return [words("decks-skipped", line=line.number, text=_quote(line.text)) for line in reading.skipped]


def _problem(problem: Problem, game: AnyGame | None, words: Words) -> str:
    text = game_name(problem.text, words) if problem.code == "other-game" else _quote(problem.text)
    parts = [words(f"decks-problem-{problem.code}", text=text, **_LIMITS)]
    if game and problem.suggestions:
        names = [game.cards[card].name[words.language] for card in problem.suggestions]
        if len(set(names)) < len(names):
            names = list(problem.suggestions)
        parts.append(words("decks-did-you-mean", names=" / ".join(names)))
    elif problem.code == "unknown":
        parts.append(words("decks-problem-unknown.fix"))
    sentence = words("sentence-separator").join(parts)
    return words("decks-on-line", line=str(problem.line), problem=sentence) if problem.line else sentence


def _quote(text: str) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in text[: _LONGEST_QUOTE + 1])
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
