import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render.pictures.lettering import fit, halves, measure, stencil, wrap
from bot.render.pictures.shaping import MISSING, shaped, tidy


def glyphs(text):
    return [(glyph.font, glyph.id) for glyph in shaped(tidy(text)).glyphs]


@pytest.mark.parametrize(
    "name", ["Łukasz", "Şükrü", "Nguyễn", "Їжак", "한국어", "محمد", "שלום", "ไทย", "हिन्दी"]
)
def test_names_in_common_scripts_have_real_glyphs(name):
    drawn = glyphs(name)
    assert drawn
    assert all(glyph_id for _, glyph_id in drawn)
    assert glyphs(MISSING)[0] not in drawn


def test_a_script_that_no_font_has_is_drawn_as_boxes():
    assert glyphs("ᏣᎳᎩ") == glyphs(MISSING * 3)


def test_ornamental_letters_are_drawn_plain():
    assert glyphs("𝓝𝓪𝓶𝓮") == glyphs("Name")


def test_right_to_left_words_run_right_to_left_without_moving_their_neighbours():
    assert glyphs("x אב גד y") == [glyph for letter in "x_דג_בא_y" for glyph in _letter(letter)]


def _letter(letter):
    return [(glyph.font, glyph.id) for glyph in shaped(letter.replace("_", " ")).glyphs]


def test_arabic_letters_join():
    assert not set(glyphs("ببب")) >= set(glyphs("ب"))


def test_control_characters_draw_nothing():
    assert tidy("a\u202eb\x00\x1b\ud800c\r\n\td") == "abc d"


def test_a_pile_of_accents_is_cut_down():
    assert tidy("x" + "\u0489" * 90) == "x" + "\u0489" * 3


@pytest.mark.parametrize("emoji", ["🐈‍⬛", "🇯🇵", "👍🏽", "❤️", "🏳️‍🌈", "1️⃣"])
def test_an_emoji_sequence_is_one_picture(emoji):
    assert [drawn for drawn, _ in shaped(tidy(f"1{emoji}a")).emoji] == [emoji]


def test_text_is_narrowed_before_it_is_cut():
    width = measure("Killer Mantis", 20)
    assert fit("Killer Mantis", 20, width * 3 // 4).text == "Killer Mantis"
    assert fit("Killer Mantis", 20, width // 2).text.endswith("…")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(st.characters(), max_size=40), st.integers(0, 300))
def test_any_text_fits_any_room(text, room):
    line = fit(text, 24, room)
    assert line.width <= room
    assert stencil(line).width <= room + 2


@pytest.mark.parametrize("room", range(150, 400, 50))
def test_japanese_wraps_whole_and_no_line_starts_with_a_stop(room):
    text = "このユニットが攻撃したとき、「カード」を1枚引く。その後、HPを+2する。"
    lines = wrap(text, 24, room)
    assert "".join(lines) == text
    assert all(measure(line, 24) <= room and line[0] not in "、。」" and line[-1] != "「" for line in lines)


def test_english_wraps_between_words_and_keeps_its_paragraphs():
    assert wrap("Draw two cards.\nWin.", 20, measure("Draw two c", 20)) == ["Draw two", "cards.", "Win."]


def test_a_long_name_is_halved_evenly():
    assert halves("Keeper of the Last Lantern") == ["Keeper of the ", "Last Lantern"]
