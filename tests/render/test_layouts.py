"""Every game can put all that happens in it into words, in every language."""

import random
import re

import pytest

from bot.engine import GAMES, IllegalMove, Move
from bot.locales import LANGUAGES, words_in
from bot.render.layout import layout_of
from tests.support.playing import decks_for, every_game, random_match

pytestmark = [every_game, pytest.mark.parametrize("language", LANGUAGES)]


@pytest.fixture
def layout(game_id, language):
    return layout_of(GAMES[game_id], words_in(language), ("Ann", "Bob"))


def test_every_card_has_a_face_and_rules_that_explain_it(layout):
    for card in layout.cards.values():
        face = layout.face(card)
        assert face.name == card.name[layout.words.language]
        assert layout.say(f"type-{card.type}") in face.kind
        assert face.text or face.stats
        assert all(layout.say(f"colour-{colour}") for colour in card.colours)
        assert all(layout.can_say(f"rule-{topic}") for topic in layout.topics(card))


def test_a_whole_match_can_be_told(layout):
    game, rng, seen = layout.game, random.Random(0), []
    for seed in range(len(game.starters)):
        for state, prompt, played in random_match(game, seed):
            after = game.clone(state)
            for event in game.apply(after, played):
                assert all(layout.sentence("event", event.seen_by(seat)) for seat in (0, 1))
            assert layout.say(f"prompt-{prompt.kind}")
            assert prompt.drafting or "Ann" in layout.say(f"prompt-{prompt.kind}.public", seat="Ann")
            seen.append(played)
            if rng.random() < 0.15:
                check_controls(layout, state, prompt)
                check_refusal(layout, state, prompt, rng.choice(seen))
        assert layout.say(f"outcome-{game.outcome(after).reason}", winner="Ann", loser="Bob")
        assert [side.name for side in layout.table(game.view(after, None)).sides] == ["Ann", "Bob"]


def check_controls(layout, state, prompt):
    view = layout.game.view(state, prompt.seat)
    assert layout.table(view).headline
    assert all(layout.sentence("note", note) for note in view.notes + view.warnings)
    assert all(layout.label(view, step) for step in view.steps)
    assert len({layout.label(view, move) for move in prompt.moves}) == len(prompt.moves)
    for move in prompt.moves[:30]:
        assert not move.args or layout.say(f"move-{move.verb}.menu")
        for length in range(1, len(move.args) + 1):
            begun = Move(move.verb, move.args[:length])
            assert layout.label(view, begun) != layout.detail(view, begun)


def check_refusal(layout, state, prompt, move):
    if move not in prompt.moves:
        with pytest.raises(IllegalMove) as refused:
            layout.game.apply(state, move)
        assert layout.sentence("refusal", refused.value.reason)


def test_every_refusal_names_a_rule_that_can_be_looked_up(layout):
    prefixes = (f"{layout.game.id}-refusal-", "game-refusal-")
    topics = {layout.words(f"{key}.rule") for key in layout.words.keys if key.startswith(prefixes)}
    for topic in topics:
        assert 0 < len(layout.say(f"rule-{topic}")) < 900
        assert layout.say(f"rule-{topic}.title") and layout.say(f"rule-{topic}.keywords")


def test_every_lesson_has_its_words(layout):
    for name in layout.game.lessons:
        assert all(layout.say(f"lesson-{name}{part}") for part in ("", ".title", ".done"))


def test_life_has_a_full_value_for_its_gauge(layout):
    game = layout.game
    table = layout.table(game.view(game.start(*decks_for(game, 0), seed=0), None))
    assert all(side.life.value == side.life.full for side in table.sides)


def test_prompts_menus_and_outcomes_read_alike_in_every_game(layout):
    words, own = layout.words, [key for key in layout.words.keys if key.startswith(f"{layout.game.id}-")]
    menus = [words(f"{key}.menu") for key in own if f"{key}.menu" in words]
    asked = [words(f"{key}.public", seat="Ann") for key in own if f"{key}.public" in words]
    results = [words(key, winner="Ann", loser="Bob") for key in own if "-outcome-" in key]
    assert menus and all(menu.endswith("…") for menu in menus)
    assert asked and not any(line.endswith((".", "。")) for line in asked)
    assert results and all(re.search("^Ann wins|^A draw|Annの勝利！$|引き分け。$", line) for line in results)
