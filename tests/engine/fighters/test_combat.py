"""Attacks, counters and united attacks."""

import pytest

from bot.engine import Outcome
from tests.engine.fighters.bouts import Sparring


@pytest.mark.parametrize(
    ("attackers", "counter", "left", "hp"),
    [
        ([500], None, {"a1": 500}, 2500),
        ([500], 300, {"a1": 200}, 3000),
        ([500], 500, {}, 3000),
        ([300, 400], None, {"a1": 300, "a2": 400}, 2300),
        ([300, 400], 200, {"a1": 100, "a2": 400}, 2500),
        ([300, 400], 500, {"a2": 200}, 2800),
        ([300, 400], 1000, {"b1": 300}, 3000),
        ([300, 400, 500], 800, {"a3": 400}, 2600),
    ],
)
def test_the_table_of_fights(attackers, counter, left, hp):
    ring = ", ".join(f"plain bp={bp}" for bp in attackers)
    bout = Sparring(f"a sp: 10; a ring: {ring}; b ring: {f'plain bp={counter}' if counter else ''}")
    bout.play(f"{'unite' if attackers[1:] else 'attack'} {' '.join(bout.bp).removesuffix(' b1')}", "declare")
    if counter:
        bout.play("counter b1 a1", "defend")
    assert (bout.bp, bout.b.hp) == (left, hp)


def test_any_number_attack_and_the_turn_then_ends():
    bout = Sparring("a ring: plain*3", "attack a1", "attack a2", "attack a3", "declare")
    assert (bout.b.hp, bout.prompt.turn_seat, bout.prompt.kind) == (1500, 1, "main")


def test_once_an_attack_is_begun_nothing_else_is_played():
    assert Sparring("a ring: plain; a hand: burn", "attack a1").refusal("play burn") == "unfinished"


def test_a_character_attacks_once():
    bout = Sparring("a ring: plain*2; a sp: 5", "attack a1")
    assert bout.refusal("attack a1") == bout.refusal("unite a2 a1") == "attacks-once"


def test_an_attacker_stays_frozen_and_cannot_counter():
    bout = Sparring("a ring: plain*2; b ring: plain", "attack a1", "declare", "pass", "attack b1", "declare")
    assert (bout.offered("counter"), bout.refusal("counter a1 b1")) == (["counter a2 b1"], "frozen")


def test_a_character_can_counter_on_the_turn_after_it_enters():
    bout = Sparring("a hand: plain; b ring: plain", "play plain", "end", "attack b1", "declare")
    assert bout.offered() == ["counter a1 b1", "pass"]


def test_a_counter_can_attack_next_and_a_character_at_0_is_discarded():
    bout = Sparring("a ring: host bp=200 +friend; b ring: plain", "attack a1", "declare", "counter b1 a1")
    bout.play("defend")
    assert (bout.offered("attack"), sorted(bout.a.trash)) == (["attack b1"], ["friend", "host"])


def test_each_attack_takes_one_counter_and_each_character_counters_once():
    bout = Sparring("a ring: plain*2; b ring: plain*2", "attack a1", "attack a2", "declare", "counter b1 a1")
    assert bout.offered() == ["counter b2 a2", "defend"]
    assert bout.refusal("counter b1 a2") == bout.refusal("counter b2 a1") == "one-on-one"


def test_a_united_group_is_one_attacker():
    bout = Sparring("a ring: plain*2; a sp: 5; b ring: plain*2", "unite a2 a1", "declare")
    assert bout.refusal("counter b1 a1") == "not-attacking"
    assert bout.play("counter b1 a2").offered() == ["defend"]


def test_the_defender_plays_no_cards():
    bout = Sparring("a ring: plain; b ring: plain; b hand: burn", "attack a1", "declare")
    assert bout.refusal("play burn") == "counters-only"


@pytest.mark.parametrize(("members", "cost"), [("a1 a2", 5), ("a1 a2 a3", 10)])
def test_uniting_costs_5_sp_for_two_and_10_for_three(members, cost):
    assert Sparring(f"a ring: plain*3; a sp: {cost - 1}").refusal(f"unite {members}") == "short-of-sp"
    assert Sparring(f"a ring: plain*3; a sp: {cost}", f"unite {members}", "declare").a.sp == 0


def test_the_attacker_orders_the_members():
    bout = Sparring("a ring: plain*2; a sp: 5; b ring: plain bp=200", "unite a2 a1", "declare")
    assert bout.play("counter b1 a2", "defend").bp == {"a1": 500, "a2": 300}


def test_a_pair_and_a_lone_attacker_may_go_together():
    assert Sparring("a ring: plain*3; a sp: 5", "unite a1 a3", "attack a2", "declare").b.hp == 1500


def test_members_lose_their_standing_abilities():
    bout = Sparring("a ring: armour, tireless; a sp: 5; b ring: plain bp=300", "unite a1 a2", "declare")
    bout.play("counter b1 a1", "defend")
    assert (bout.bp, bout.frozen) == ({"a1": 200, "a2": 500}, ["a1", "a2"])
    assert Sparring("a ring: looter, plain; a sp: 5", "unite a1 a2", "declare").a.hand == []


def test_members_have_their_standing_abilities_back_on_the_opponents_turn():
    bout = Sparring("a ring: martyr, plain; a sp: 5; b hand: wipe", "unite a1 a2", "declare", "play wipe")
    assert bout.b.hp == 3000 - 1000 - 300


@pytest.mark.parametrize(("order", "winner"), [("12", 1), ("21", 0)])
def test_attacks_resolve_in_declared_order_until_someone_has_lost(order, winner):
    bout = Sparring("a ring: plain*2; a hp: 300; b hp: 500; b ring: martyr")
    bout.play(*(f"attack a{number}" for number in order), "declare", "counter b1 a1", "defend")
    assert bout.state.outcome == Outcome(winner, "hp")


def test_an_attacker_removed_by_an_earlier_fight_does_not_attack():
    bout = Sparring("a ring: plain*2; b ring: bomb", "attack a1", "attack a2", "declare", "counter b1 a1")
    assert (bout.play("defend").bp, bout.b.hp) == ({}, 3000)


def test_an_attack_whose_counter_was_removed_by_an_earlier_fight_gets_through():
    bout = Sparring("a ring: bomb, plain; b ring: plain*2", "attack a1", "attack a2", "declare")
    assert bout.play("counter b1 a1", "counter b2 a2", "defend").b.hp == 2500


def test_with_no_able_counter_nobody_is_asked():
    bout = Sparring("a ring: plain; b ring: plain frozen, reckless", "attack a1", "declare")
    assert (bout.prompt.kind, bout.b.hp) == ("main", 2500)


def test_a_turn_with_three_countered_attacks_is_one_hand_off():
    bout, asked = Sparring("a ring: plain*3; b ring: plain*3"), []
    attacks = [f"attack a{n}" for n in "123"]
    for move in [*attacks, "declare", *(f"counter b{n} a{n}" for n in "123"), "defend"]:
        asked.append(bout.play(move).prompt.seat)
    assert asked == [0, 0, 0, 1, 1, 1, 1, 1]


def test_the_defender_is_told_what_the_counters_chosen_so_far_will_do():
    bout = Sparring("a ring: plain*2; b ring: plain bp=300; b hp: 500", "attack a1", "attack a2", "declare")
    view = bout.play("counter b1 a1").view(1)
    assert [note.code for note in view.notes] == ["countered", "wounded", "ko", "unopposed", "hurt"]
    assert (view.notes[1].values["bp"], [note.code for note in view.warnings]) == (200, ["fatal"])


@pytest.mark.parametrize(
    ("hp", "enemy_hp", "warned"), [(500, 3000, True), (600, 3000, False), (500, 500, False)]
)
def test_an_attacker_is_warned_only_of_leaving_the_way_open_to_defeat(hp, enemy_hp, warned):
    bout = Sparring(f"a ring: plain; a hp: {hp}; b ring: plain frozen; b hp: {enemy_hp}", "attack a1")
    assert [note.code for note in bout.view(0).warnings] == ["wide-open"] * warned
