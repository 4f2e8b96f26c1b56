"""Attacks, flash timings, blocks, and Magic."""

import pytest

from tests.engine.spirits.fixtures import CARDS, GAME, Match


def test_a_spirit_may_attack_on_the_turn_it_is_summoned_and_is_exhausted_by_it():
    match = Match("a hand: imp; a reserve: 1; a field: elf", "use imp", "attack a2")
    assert (match.b.life, match.refusal("attack a2")) == (4, "exhausted")


def test_a_nexus_never_attacks_or_blocks():
    match = Match("a field: banner, imp; b field: banner")
    assert match.refusal("attack a1") == "not-a-spirit"
    assert match.play("attack a2").b.life == 4


@pytest.mark.parametrize(("attacker", "lost"), [("wraith", 0), ("imp", 1), ("titan", 2)])
def test_an_unblocked_attack_moves_a_life_to_the_reserve_for_each_symbol(attacker, lost):
    match = Match(f"a field: {attacker}, imp", "attack a1")
    assert (match.b.life, match.b.reserve) == (5 - lost, lost)


def test_life_stops_at_zero_and_the_match_ends():
    match = Match("a field: titan; b life: 1", "attack a1")
    assert (match.b.life, match.state.outcome) == (0, (0, "life"))


@pytest.mark.parametrize(
    ("attacker", "blocker", "left"), [("ogre", "imp", ["a1"]), ("imp", "ogre", ["b1"]), ("imp", "elf", [])]
)
def test_the_lower_bp_is_destroyed_and_both_if_equal(attacker, blocker, left):
    match = Match(f"a field: {attacker}; b field: {blocker}", "attack a1", "block b1")
    assert (match.labels, match.b.life) == (left, 5)


def test_only_a_refreshed_spirit_blocks_and_blocking_exhausts_it():
    match = Match("a field: imp*2; b field: ogre, imp exhausted", "attack a1")
    assert (match.moves, match.refusal("block b2")) == (["block b1", "pass"], "exhausted")
    assert match.play("block b1").unit("b1").exhausted


def test_a_blocked_battle_has_two_flash_timings_each_opened_by_the_defender():
    match, asked = Match("a field: imp*2; a hand: elf; b field: ogre; b hand: elf", "attack a1"), []
    for move in ("pass", "pass", "block b1", "pass", "pass"):
        asked.append(match.asked)
        match.play(move)
    assert [*asked, match.asked] == ["b flash", "a flash", "b block", "b flash", "a flash", "a attack"]


def test_an_unblocked_battle_has_only_one():
    match = Match("a field: imp*2; a hand: elf; b field: ogre; b hand: elf", "attack a1", "flashes", "pass")
    assert match.asked == "a attack"


def test_a_player_who_passed_may_act_again_if_the_other_did_something():
    match = Match(
        "a field: imp; a hand: pump, elf; b field: imp; b hand: elf", "attack a1", "pass", "use pump"
    )
    assert [match.asked, match.play("pass").asked, match.play("pass").asked] == [
        "b flash",
        "a flash",
        "b block",
    ]


def test_who_is_asked_for_a_flash_follows_from_public_facts_alone():
    game = GAME.with_cards({card: CARDS[card] for card in ("imp", "dear")})

    def is_asked(defender):
        return Match(f"a field: imp*2; {defender}", "attack a1", game=game).asked == "b flash"

    assert is_asked("b hand: dear; b reserve: 3") and is_asked("b hand: imp; b reserve: 3")
    assert is_asked("b hand: imp; b reserve: 1; b field: imp") and is_asked("b open: dear; b reserve: 3")
    assert not is_asked("b hand: dear; b reserve: 2") and not is_asked("b reserve: 3")


def test_on_attack_on_block_and_end_of_battle_effects_come_in_that_order():
    match = Match("a field: veteran cores=3, imp; b field: veteran", "attack a1", "block b1")
    assert match.told("gained", "healed", "destroyed", "drew") == ["gained", "healed", "destroyed b1", "drew"]


def test_without_its_attacker_a_battle_finishes_its_flash_timing_and_then_ends():
    match = Match("a field: imp*2; a hand: elf; b field: imp; b burst: snipe", "attack a1", "activate")
    assert match.play("target a1").asked == "a flash"
    assert (match.play("pass").asked, match.b.life) == ("a attack", 5)


@pytest.mark.parametrize(("passes", "left"), [(["pass"], ["a1"]), ([], ["b1"])])
def test_if_either_fighter_leaves_after_the_block_nothing_is_compared_and_no_life_is_lost(passes, left):
    match = Match(
        "a field: imp; a hand: gust; b field: imp; b hand: gust", "attack a1", "flashes", "block b1"
    )
    match.play(*passes, "use gust", "flashes")
    assert (match.labels, match.b.life, match.told("compared")) == (left, 5, [])


def test_a_refreshed_attacker_is_still_attacking():
    match = Match("a field: imp; a hand: rally", "attack a1", "use rally")
    assert (match.b.life, match.moves) == (4, ["attack a1", "end"])


def test_no_bp_does_not_destroy():
    assert Match("a hand: wither; b field: imp", "use wither").unit("b1").bp == 0


def test_a_level_lost_in_battle_counts_at_once():
    match = Match("a field: imp cores=3; b field: elf; b hand: leech", "attack a1", "pass", "block b1")
    assert [str(note) for note in match.view(1).notes] == ["will-lose units=['b1:elf']"]
    assert match.play("use leech").labels == []


def test_a_boost_for_the_battle_ends_with_it():
    match = Match("a field: imp; a hand: surge; b field: elf", "attack a1", "use surge", "block b1")
    assert (match.labels, match.unit("a1").bp) == (["a1"], 2000)


def test_ending_the_attack_step_waits_for_the_battle_and_its_damage():
    match = Match("a field: imp*2; b hand: truce", "attack a1", "use truce")
    assert (match.b.life, match.asked) == (4, "b main")


def test_a_shield_saves_life_for_one_battle():
    match = Match("a field: imp*3; b hand: shell", "attack a1", "use shell")
    assert (match.b.life, match.play("attack a2").b.life) == (5, 4)


def test_an_aura_holds_only_on_its_turn():
    match = Match("a field: imp, banner")
    assert (match.unit("a1").bp, match.play("end").unit("a1").bp) == (3000, 2000)


def test_clash_forces_a_block():
    match = Match("a field: charger; b field: imp*2", "attack a1")
    assert (match.moves, match.refusal("pass")) == (["block b1", "block b2"], "must-block")


def test_a_challenged_spirit_blocks_even_if_exhausted():
    match = Match("a field: hunter cores=3; b field: ogre, imp exhausted", "attack a1", "target b2")
    assert match.labels == ["a1", "b1"]


def test_an_elusive_attacker_cannot_be_blocked_by_the_strong_armored_or_not():
    match = Match("a field: sneak; b field: imp, plated cores=3", "attack a1")
    assert (match.moves, match.refusal("block b2")) == (["block b1", "pass"], "cannot-block")


def test_main_effects_are_for_the_main_step_and_flash_effects_for_both():
    match = Match("a field: imp; a hand: study, either, bolt")
    assert match.moves[:4] == ["play study", "play either main", "play either flash", "play bolt"]
    assert match.play("attack a1").moves == ["play either flash", "play bolt", "pass"]
    assert match.refusal("play study") == match.refusal("play either main") == "main-only"


def test_magic_gives_only_the_effect_chosen():
    match = Match("a hand: either", "use either flash")
    assert (match.a.reserve, match.a.hand, match.a.trash) == (1, [], ["either"])


def test_magic_resolves_at_once_and_reaches_the_trash_afterwards():
    match = Match("a hand: bolt; b field: imp*2; b hand: bolt", "use bolt")
    assert (match.asked, match.a.trash) == ("a target", [])
    assert (match.play("target b1").asked, match.a.trash) == ("a main", ["bolt"])


def test_magic_may_be_used_with_no_target_and_does_what_it_can():
    assert len(Match("a hand: quake", "use quake").a.hand) == 1


def test_a_limit_on_magic_lasts_a_turn():
    match = Match("a hand: bolt*2; b field: gate", "use bolt")
    assert match.refusal("play bolt") == "magic-limit"
    assert "play bolt" in match.play("end", "end").moves


def test_a_ceasefire_ends_with_its_turn():
    match = Match("a field: imp; b field: imp*2; b hand: truce", "attack a1", "use truce", "flashes", "pass")
    assert match.play("attack b1", "flashes").asked == "b attack"
