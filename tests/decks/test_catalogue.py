import pytest

from bot.decks.catalogue import catalogue_of
from tests.decks.awkward import GAME


def found(typed):
    return [card for _, card in catalogue_of(GAME).search(typed)]


@pytest.mark.parametrize(
    "typed", ["xeno", "PHOENIX", "pheonix", "xeno the fenix", "ふぇにっくす", "ｾﾞﾉ", "フェニクス"]
)
def test_a_card_is_found_by_part_of_its_name_or_a_misspelling_in_either_language(typed):
    assert found(typed)[0] == "xeno"


def test_names_that_start_with_the_text_come_before_those_that_hold_it():
    assert found("pig") == ["pigs", "three-pigs"]


def test_nothing_typed_offers_cards_and_nonsense_offers_none():
    assert (found(""), found("qqqqzzzz")) == (list(GAME.cards), [])


@pytest.mark.parametrize("typed", ["big-rex", "B-Rex", "B-Rex · DT Lords of Genomes"])
def test_an_option_may_hold_the_id_the_name_or_our_own_label(typed):
    assert catalogue_of(GAME).chosen(typed) == ["big-rex"]
