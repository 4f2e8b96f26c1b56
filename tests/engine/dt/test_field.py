from itertools import product

import pytest

from tests.engine.dt.fixtures import Duel


def rows(side):
    """Whether each unit, and then the master, is in front."""
    return (*(unit.front for unit in side.units), side.master_front)


def test_4_1_a_unit_enters_in_front():
    duel = Duel("a cells: R; a hand: grunt; a front: wall; a back: sloth").play("play grunt")
    assert rows(duel.a) == (True, False, True, False)


def formations(duel):
    """Every formation that one choice can reach. A dead end would be a prompt without moves."""
    pending, found = [duel.state], set()
    while pending:
        state = pending.pop()
        moves = [move for move in duel.game.prompt(state).moves if move.verb in ("move", "arrange")]
        assert moves
        for move in moves:
            after = duel.game.clone(state)
            duel.game.apply(after, move)
            if after.steps:
                pending.append(after)
            else:
                found.add(rows(after.sides[0]))
    return found


@pytest.mark.parametrize(
    "sketch", ["a front: grunt*2", "a front: grunt; a back: wall; a master: front", "a back: grunt*2"]
)
def test_4_2_one_choice_reaches_every_formation_with_somebody_in_front(sketch):
    duel = Duel(sketch)
    assert formations(duel) == set(product((True, False), repeat=3)) - {(False,) * 3, rows(duel.a)}


def test_4_2_an_empty_front_row_is_refused():
    assert Duel("a front: grunt").play("move a1 back").refusal("arrange") == "somebody-in-front"


@pytest.mark.parametrize("card", ["red", "taunt"])
def test_4_2_rows_are_offered_again_after_each_card(card):
    duel = Duel(f"a front: grunt*2; a cells: R; a hand: {card}").play("move a1 back", "arrange")
    assert duel.refusal("move a1 front") == "arranged-already"
    assert duel.play(f"play {card}", "move a1 front", "arrange")["a1"].front


def test_4_2_rows_never_change_by_choice_in_battle():
    assert Duel("a front: grunt*2").play("attack a1 b0", "fight").refusal("move a1 back") == "rows-fixed"


def test_4_3_the_back_row_neither_attacks_nor_is_attacked():
    duel = Duel("a front: grunt; a back: giant; b front: wall; b back: sloth")
    assert duel.offered("attack") == ["attack a1 b1"]
    assert duel.refusal("attack a2 b1") == "in-the-back-row"
    assert [duel.refusal("attack a1 b2"), duel.refusal("attack a1 b0")] == ["out-of-reach"] * 2


def test_4_3_a_master_may_stand_beside_units_but_never_attacks():
    duel = Duel("a front: grunt; a master: front; b front: wall; b master: front")
    assert duel.offered("attack") == ["attack a1 b1", "attack a1 b0"]
    assert duel.refusal("attack a0 b1") == "master-never-attacks"


@pytest.mark.parametrize("moves", [("attack a1 b1", "fight"), ("play zap b1",), ("play banish b1",)])
def test_4_4_the_whole_back_row_steps_up_when_the_front_empties(moves):
    duel = Duel("a front: giant; a cells: R; a hand: zap, banish; b front: grunt; b back: wall, sloth")
    assert rows(duel.play(*moves).b) == (True, True, True)


def test_4_4_a_master_in_front_keeps_the_back_row_back():
    duel = Duel("a front: giant; b front: grunt; b back: wall; b master: front")
    assert rows(duel.play("attack a1 b1", "fight").b) == (False, True)


def test_4_4_with_no_units_the_master_is_in_front():
    duel = Duel("a front: sloth; b front: giant").play("attack a1 b1", "fight", "draw", "end", "draw")
    assert (rows(duel.a), duel.offered("move")) == ((True,), [])


def test_4_5_a_lone_master_steps_back_for_a_unit_and_may_come_forward_again():
    duel = Duel("a cells: RR; a hand: grunt*2").play("play grunt")
    assert rows(duel.a) == (True, False)
    assert rows(duel.play("move a0 front", "arrange", "play grunt").a) == (True, True, True)


def test_4_6_there_is_no_limit_on_units_and_a_new_one_may_attack():
    duel = Duel("a front: wall*30; a cells: R; a hand: grunt").play("play grunt")
    assert duel.offered("attack") == ["attack a31 b0"]


def test_4_6_damage_stays_between_turns():
    duel = Duel("a front: grunt; b front: wall").play("attack a1 b1", "fight", "draw", "end", "draw")
    assert duel.hp == {"a1": 1, "b1": 4}


def test_4_7_a_unit_enters_with_the_numbers_on_its_card():
    runner = Duel("a cells: R; a hand: runner").play("play runner")["a1"]
    assert (runner.cp, runner.sp, runner.power, runner.hp, runner.max_hp) == (2, 4, 3, 2, 2)


@pytest.mark.parametrize("moves", [("attack a1 b1", "fight"), ("play zap b1",)])
def test_4_8_a_fallen_unit_takes_its_equips_and_costs_its_cp_and_no_more(moves):
    duel = Duel("a front: giant; a cells: R; a hand: zap; b front: prince hp=1 +sword").play(*moves)
    assert (duel.b.units, sorted(duel.b.trash), duel.b.cp) == ([], ["prince", "sword"], 16)


def test_4_8_a_return_to_hand_costs_no_cp():
    duel = Duel("a cells: R; a hand: banish; b front: prince +sword").play("play banish b1")
    assert (duel.b.hand, duel.b.trash, duel.b.cp) == (["prince"], ["sword"], 20)


def test_the_outline_notices_rows_and_losses_but_not_wounds_or_hands():
    def outline(sketch):
        duel = Duel(sketch)
        return duel.game.outline(duel.state)

    assert outline("b front: grunt*2") == outline("b front: grunt*2 hp=1; b hand: zap; b cp: 3")
    assert len({*map(outline, ["b front: grunt*2", "b front: grunt", "b front: grunt; b back: grunt"])}) == 3
