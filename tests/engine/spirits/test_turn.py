"""Decks, set-up, the seven steps and the ways to end."""

from tests.engine.spirits.fixtures import CARDS, GAME, Match

DECK = dict.fromkeys(list(CARDS)[:20], 2)


def problems(deck):
    return [problem.code for problem in GAME.check_deck(deck)]


def test_a_deck_has_forty_cards_or_more_and_three_of_a_name_at_most():
    assert problems(DECK) == problems(dict.fromkeys(CARDS, 3)) == []
    assert problems({**DECK, "imp": 1}) == ["too-few"]
    assert problems({**DECK, "imp": 4}) == ["too-many-copies"]


def test_the_first_turn_draws_a_card_but_gains_no_core():
    state = GAME.start(DECK, DECK, seed=1)
    first, second = state.sides[state.turn_seat], state.sides[1 - state.turn_seat]
    assert [(side.life, side.reserve, len(side.hand)) for side in (first, second)] == [(5, 4, 5), (5, 4, 4)]


def test_only_the_very_first_turn_has_no_attack_step():
    match = Match("turn: 1; a field: imp; b field: imp")
    assert match.refusal("attack a1") == "first-turn"
    assert "attack b1" in match.play("end").moves


def test_a_turn_gains_a_core_draws_and_refreshes_cards_and_spent_cores():
    match = Match("b field: imp exhausted; b reserve: 1; b spent: 3; b deck: ogre, elf", "end")
    assert (match.b.reserve, match.b.spent, match.b.hand) == (5, 0, ["ogre"])
    assert not match.unit("b1").exhausted


def test_spent_cores_and_exhaustion_last_through_the_opponents_turn():
    match = Match("a field: imp exhausted; a spent: 3", "end")
    assert (match.a.spent, match.unit("a1").exhausted) == (3, True)


def test_hand_and_life_have_no_cap():
    match = Match("a hand: ogre*12; a field: well", "end", "end")
    assert (len(match.a.hand), match.a.life) == (13, 6)


def test_an_empty_deck_loses_in_the_start_step_and_not_on_drawing():
    match = Match("a deck: ; a hand: study", "use study", "end")
    assert (match.a.hand, match.state.outcome) == ([], None)
    assert match.play("end").state.outcome == (1, "deck-out")


def test_losing_the_last_life_together_is_a_draw():
    assert Match("a hand: doom; a life: 1; b life: 1", "use doom").state.outcome == (None, "both")


def test_this_turn_effects_outlast_end_step_effects_and_then_expire():
    match = Match("a field: imp, well, well; a hand: pump", "use pump", "end")
    assert (match.asked, match.state.phase, match.unit("a1").bp) == ("a order", "end", 5000)
    assert match.play("first a2 well 1").unit("a1").bp == 2000


def test_there_is_no_way_back_from_the_attack_step():
    match = Match("a field: imp, imp; a reserve: 1; a hand: elf", "attack a1", "flashes")
    assert match.moves == ["attack a2", "end"]
    assert (match.refusal("play elf"), match.refusal("cores a2 2")) == ("main-only", "arrange-timing")


def test_the_attack_step_ends_by_itself_when_nothing_can_attack():
    assert Match("a field: imp", "attack a1").asked == "b main"


def test_an_endless_loop_is_a_draw():
    assert Match("a field: treadmill; a hand: pact", "use pact").state.outcome == (None, "loop")


def test_an_effect_that_refreshes_works_once_a_turn_for_each_card():
    match = Match("a field: tireless; b life: 9", "attack a1", "attack a1")
    assert (match.asked, match.b.life) == ("b main", 7)
    assert match.play("end", "attack a1", "flashes").asked == "a attack"


def test_defaults_play_nothing_and_decline_everything():
    match = Match("a field: imp; a hand: elf; a reserve: 1; b field: imp; b hand: bolt; b burst: on-attack")
    assert str(GAME.prompt(match.state).default) == "end"
    match.play("attack a1")
    for asked in ("b burst", "b flash", "a flash", "b block"):
        assert (match.asked, str(GAME.prompt(match.state).default)) == (asked, "pass")
        match.play("pass")


def test_hands_decks_and_a_set_card_are_hidden_but_counted():
    match = Match("a hand: titan; a deck: hunter; a burst: snipe; a trash: bomb")
    for onlooker in (1, None):
        view = match.view(onlooker)
        assert not any(secret in repr(view) for secret in ("titan", "hunter", "snipe"))
        side = view.sides[0]
        assert (side.hand_size, side.deck_size, side.has_burst, view.trashes[0]) == (1, 1, True, ("bomb",))
    assert match.view(0).sides[0].burst == "snipe"


def test_the_outline_ignores_life_and_cores_but_sees_a_lost_or_exhausted_attacker():
    def outline(position):
        return GAME.outline(GAME.position(position))

    assert outline("a field: imp") == outline("a field: imp cores=3; b life: 2; b hand: bolt")
    assert len({outline("a field: imp"), outline("a field: imp exhausted"), outline("turn: 3")}) == 3
