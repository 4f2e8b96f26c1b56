"""The destroyed state, the order of effects, links, and the verbs that no other rule needs."""

import pytest

from bot.engine.spirits.card import SpiritsCard
from tests.engine.spirits.fixtures import CARDS, DRAW, GAME, KILL, Match, act


def cast(position, *acts):
    """Uses a Magic card with these acts."""
    spell = SpiritsCard(**{**dict(CARDS["study"]), "main": acts})
    match = Match(position, game=GAME.with_cards({**CARDS, "study": spell}))
    match.a.hand.append("study")
    return match.play("use study")


def test_a_destroyed_card_stays_with_its_cores_and_symbol_until_nothing_waits():
    match = Match("a field: imp*2; a hand: bolt; b field: bomb cores=2", "use bolt")
    assert (match.asked, match.unit("b1").destroyed, match.unit("b1").cores) == ("b target", True, 2)
    assert GAME.catalogue.symbols(match.b) == ["red"]
    assert (match.play("target a1").labels, match.b.reserve, match.b.trash) == (["a2"], 2, ["bomb"])


@pytest.mark.parametrize("verb", ["destroy", "exhaust"])
def test_a_destroyed_card_cannot_be_destroyed_again_or_exhausted(verb):
    assert cast("b field: imp", KILL, act(verb)).told("destroyed", "exhausted") == ["destroyed b1"]


def test_a_destroyed_cards_lasting_effects_still_work():
    match = Match("a field: imp*2; a hand: bolt; b field: bearer, imp", "use bolt", "target b1")
    assert (match.unit("b2").bp, match.play("target a1").unit("b2").bp) == (3000, 2000)


def test_triggers_do_not_interrupt_an_effect():
    match = cast("b field: martyr", KILL, act("gain"))
    assert match.told("gained", "effect") == ["gained", "effect b1"]


def test_the_turn_player_orders_simultaneous_triggers_even_the_opponents():
    match = Match("a hand: quake; b field: martyr*2", "use quake")
    assert (match.asked, match.moves) == ("a order", ["first b1 martyr 0", "first b2 martyr 0"])
    assert match.play("first b2 martyr 0").told("effect") == ["effect b2", "effect b1"]


def test_newly_triggered_effects_resolve_before_older_ones():
    match = Match("a field: raider; b field: martyr", "attack a1", "first a1 raider 0")
    assert match.told("effect")[:3] == ["effect a1", "effect b1", "effect a1"]


def test_a_waiting_effect_is_lost_if_its_source_leaves():
    match = cast("b field: martyr", KILL, act("bounce"))
    assert (match.b.hand, match.told("effect")) == (["martyr"], [])


@pytest.mark.parametrize(("first", "cores"), [("b1 undying 0", 0), ("b2 tomb 0", 1)])
def test_staying_drops_the_triggers_of_that_destruction_that_have_not_resolved(first, cores):
    match = Match("a hand: bolt; b field: undying, tomb", "use bolt", f"first {first}")
    assert (match.unit("b1").destroyed, match.b.reserve) == (False, cores)


@pytest.mark.parametrize(("link", "drawn"), [("then", 1), ("also", 1), ("after", 1), ("if-done", 0)])
def test_only_if_you_do_needs_the_first_part_done(link, drawn):
    assert len(cast("", KILL, {**DRAW, "link": link}).a.hand) == drawn
    assert len(cast("b field: imp", KILL, {**DRAW, "link": link}).a.hand) == 1


@pytest.mark.parametrize(("link", "winner"), [("then", 1), ("also", None)])
def test_life_lost_in_acts_joined_by_also_is_lost_at_once(link, winner):
    match = cast("a life: 1; b life: 1", act("damage", player="own"), act("damage", link=link))
    assert match.state.outcome.winner == winner


@pytest.mark.parametrize(("link", "trash"), [("then", ["imp"]), ("also", [])])
def test_also_reaches_what_it_could_before_the_first_of_the_joined_acts(link, trash):
    weak = act("destroy", target={"max_bp": 2000}, link=link)
    match = cast("b field: imp cores=3", act("drain", amount=2), {**DRAW, "link": link}, weak)
    assert (match.b.trash, len(match.a.hand)) == (trash, 1)


def test_also_still_reaches_what_the_first_part_put_out_of_reach_but_not_what_it_removed():
    weak = act("destroy", target={"max_bp": 2000}, link="also")
    match = cast("b field: imp, elf, titan", act("boost"), act("bounce", link="also"), weak)
    assert match.play("target b1", "target b3").moves == ["target b1", "target b2"]


def test_also_shares_the_condition_of_the_act_that_it_joins():
    acts = KILL, act("gain", link="if-done"), {**DRAW, "link": "also"}
    assert [len(cast(position, *acts).a.hand) for position in ("", "b field: imp")] == [0, 1]


def test_if_you_do_needs_it_done_in_full():
    match = cast("b field: imp", act("drain", amount=2), {**DRAW, "link": "if-done"})
    assert (match.labels, match.a.hand) == ([], [])


def test_after_this_effect_lets_the_first_parts_triggers_resolve():
    match = cast("b field: martyr", KILL, act("gain", link="after"))
    assert match.told("gained", "effect") == ["effect b1", "gained"]


def test_by_doing_is_optional_and_needs_both_parts_possible():
    match = Match("a field: zealot; a hand: elf; b field: imp", "attack a1")
    assert (match.asked, match.play("accept").a.trash, match.b.trash) == ("a optional", ["elf"], ["imp"])
    assert Match("a field: zealot; a hand: elf; b field: imp", "attack a1", "pass").a.hand == ["elf"]
    assert Match("a field: zealot; a hand: elf", "attack a1").asked == "a flash"
    assert Match("a field: zealot; b field: imp", "attack a1").asked == "b block"


@pytest.mark.parametrize(
    ("limits", "destroyed"),
    [
        ({"max_bp": 2000}, ["imp"]),
        ({"max_cost": 3}, ["imp", "elf"]),
        ({"exhausted": True}, ["ogre"]),
        ({"type": "nexus"}, ["gate"]),
    ],
)
def test_a_targets_limits_narrow_it(limits, destroyed):
    field = "b field: imp, elf cores=3, ogre exhausted, gate"
    assert cast(field, act("destroy", target={"all": True, **limits})).b.trash == destroyed


def test_exhaust_picks_among_refreshed_spirits():
    assert cast("b field: imp exhausted, elf", act("exhaust")).unit("b2").exhausted


@pytest.mark.parametrize(("to", "cores"), [("reserve", (2, 0)), ("trash", (0, 2))])
def test_drain_moves_cores_off_a_spirit(to, cores):
    match = cast("b field: imp cores=3", act("drain", amount=2, to=to))
    assert ((match.b.reserve, match.b.spent), match.unit("b1").cores) == (cores, 1)


def test_charge_gain_and_heal_take_cores_from_the_void():
    match = cast("a field: imp", act("charge", "own", amount=2), act("gain", amount=3), act("heal"))
    assert (match.unit("a1").level, match.a.reserve, match.a.life) == (2, 3, 6)


def test_damage_moves_life_to_the_reserve():
    match = cast("", act("damage", amount=2))
    assert (match.b.life, match.b.reserve) == (3, 2)


def test_mill_trashes_what_the_deck_holds_and_does_nothing_more():
    match = cast("b deck: imp, elf", act("mill", amount=3))
    assert (match.b.trash, match.state.outcome) == (["imp", "elf"], None)


def test_the_discarding_player_chooses():
    match = cast("b hand: imp, elf, ogre", act("discard", amount=2))
    assert (match.asked, match.play("discard ogre", "discard imp").b.hand) == ("b discard", ["elf"])


def test_recover_takes_its_type_and_a_brave_in_the_trash_is_no_spirit_card():
    match = cast("a trash: imp, sword, bolt, elf", act("recover"))
    assert (match.moves, match.play("recover elf").a.hand) == (["recover imp", "recover elf"], ["elf"])


def test_open_keeps_magic_in_plain_sight_to_be_used():
    match = Match("a hand: peek; a deck: bolt, imp, study, elf", "use peek")
    assert (match.view(1).sides[0].opened, match.a.trash) == (("bolt", "study"), ["imp", "peek"])
    assert match.play("use study").a.opened == ["bolt"]
