from dataclasses import replace

import pytest

from bot.render.pictures import draw_card, draw_hand
from bot.render.pictures.art import sprite
from tests.render.pictures.samples import FACE, assert_tidy, opened, shown


@pytest.mark.parametrize("count", [1, 5, 9, 40])
def test_a_hand_shows_every_card_in_order(written, count):
    names = [f"Card {number}" for number in range(count)]
    draw_hand([replace(FACE, name=name) for name in names])
    placed = sorted((line.box.y, line.box.x, line.shown) for line in written if line.shown in names)
    assert [name for *_, name in placed] == names
    assert_tidy(written)


def test_an_empty_hand_is_an_empty_place():
    assert opened(draw_hand([])).size == opened(draw_hand([FACE])).size


def test_a_card_shows_all_that_is_printed_on_it(written):
    draw_card(FACE)
    assert {FACE.name, FACE.kind, FACE.cost, "POW", "5", FACE.flavour} <= set(shown(written))
    assert FACE.text in " ".join(shown(written))
    assert_tidy(written)


def test_a_card_grows_to_hold_long_text(written):
    text = " ".join([FACE.text] * 20)
    tall = opened(draw_card(replace(FACE, text=text)))
    assert text in " ".join(shown(written))
    assert_tidy(written)
    assert tall.height > opened(draw_card(FACE)).height


@pytest.mark.parametrize("art", ["no emoji", "🦖🦖", "\ufe0f", ""])
def test_art_that_the_font_lacks_gets_a_stand_in(art):
    assert draw_card(replace(FACE, art=art)) == draw_card(replace(FACE, art="🃏")) != draw_card(FACE)


def test_copies_of_a_card_are_drawn_once_with_their_number(written):
    assert opened(draw_hand([FACE] * 7)).size == opened(draw_hand([FACE])).size
    assert f"{FACE.name} ×7" in shown(written)


def test_the_green_disc_is_green_and_not_yellow():
    red, green, _, _ = sprite("🟢", 32).getpixel((16, 16))
    assert green > 2 * red
