"""Decks, their problems and card lists as plain text, for Discord and the command line alike."""

from collections import Counter
from typing import Any

from bot.decks.reading import MAX_LINES, MAX_LIST_BYTES, Problem, Reading
from bot.decks.reading.counts import MAX_COUNT
from bot.decks.writing import card_types, in_order
from bot.engine import AnyGame, Card, Deck
from bot.locales import LANGUAGES, Words, words_in
from bot.render.layout import layout_of

_LIMITS = {"most": MAX_COUNT, "kib": MAX_LIST_BYTES // 1024, "lines": MAX_LINES}
_LONGEST_QUOTE = 60
_WIDEST_BAR = 16


def game_name(game: AnyGame, words: Words) -> str:
    return words(f"{game.id}-name")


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
    text = words(f"{problem.text}-name") if problem.code == "other-game" else _quote(problem.text)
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


def cost_curve(game: AnyGame, deck: Deck) -> list[str]:
    """A bar for each cost. Types that never cost anything are left out, as they would dwarf the rest."""
    priced = {card.type for card in game.cards.values() if card.weight}
    counts: Counter[int] = Counter()
    for card in in_order(game, deck):
        if card.type in priced:
            counts[card.weight] += deck[card.id]
    if not counts:
        return []
    scale = min(1, _WIDEST_BAR / max(counts.values()))
    span = range(min(counts), max(counts) + 1)
    costs = span if len(span) <= 12 else sorted(counts)
    return [
        f"{cost:>2} {'█' * max(round(counts[cost] * scale), counts[cost] > 0)} {counts[cost]}"
        for cost in costs
    ]


def card_data(game: AnyGame, card: Card) -> dict[str, Any]:
    """Every field of a card, and its text in each language."""
    faces = {language: layout_of(game, words_in(language)).face(card) for language in LANGUAGES}
    return card.model_dump(mode="json", by_alias=True) | {
        "summary": {language: face.summary for language, face in faces.items()},
        "text": {language: face.text or face.summary for language, face in faces.items()},
    }


def cards_markdown(game: AnyGame, words: Words) -> str:
    """A page with a table for each type of card, and the starters."""
    layout, language = layout_of(game, words), words.language
    command = f"duelpost cards list --game {game.id} --markdown"
    lines = [
        f"# {words('cards-page', game=game_name(game, words))}",
        "",
        words("cards-page.about", command=command),
    ]
    cards = in_order(game, game.cards)
    for card_type in card_types(game):
        lines += [
            "",
            f"## {layout.say(f'type-{card_type}')}",
            "",
            words("cards-page.columns"),
            "|---|---|---|---|",
        ]
        for card in (card for card in cards if card.type == card_type):
            face = layout.face(card)
            names = "<br>".join(dict.fromkeys(_cell(card.name[each]) for each in (language, *LANGUAGES)))
            text = "<br>".join(filter(None, (_cell(face.text), face.flavour and f"*{_cell(face.flavour)}*")))
            lines.append(f"| {card.art} {names} | `{card.id}` | {_cell(face.summary)} | {text} |")
    lines += ["", f"## {words('cards-page.starters')}"]
    for starter_id, deck in game.starters.items():
        starter = game.card_set.starters[starter_id]
        held = layout.listed(f"{deck[card.id]} {card.name[language]}" for card in in_order(game, deck))
        lines += [
            "",
            f"### {_cell(starter.name[language])}",
            "",
            _cell(starter.about[language]),
            "",
            _cell(held),
        ]
    return "\n".join(lines) + "\n"


def _cell(text: str) -> str:
    return "".join(f"\\{letter}" if letter in "\\|*_<`[" else letter for letter in " ".join(text.split()))
