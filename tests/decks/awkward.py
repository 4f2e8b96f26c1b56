"""DT's rules with a small fixed set of cards, and a legal deck of them."""

from pathlib import Path

from bot.decks.reading import read_deck
from bot.engine import GAMES
from bot.engine.card_files import read_card_files

GAME = GAMES["dt"].with_cards(
    read_card_files([Path(__file__).with_name("cards.toml")], GAMES["dt"].card_adapter)
)
DECK = {"ash-cell": 22, "big-rex": 4, "armor": 3, "droid-seven": 2, "xeno": 4, "eclair": 1, "spark": 4}


def entries(language="en"):
    return [(GAME.cards[card].name[language], count) for card, count in DECK.items()]


def written(pattern="{n} {name}", language="en", between="\n"):
    rows = enumerate(entries(language), 1)
    return between.join(pattern.format(n=count, name=name, row=row) for row, (name, count) in rows)


def read(source):
    return read_deck(source, {"dt": GAME}, GAME)


def assert_reads(source, cards=DECK):
    reading = read(source)
    assert (reading.cards, reading.problems) == (cards, [])


def problems(source):
    return [(problem.line, problem.code) for problem in read(source).problems]
