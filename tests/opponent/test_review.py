"""A review blames only what a player chose and could have known."""

import pytest

from bot.engine import GAMES
from bot.opponent.review import Choice, History, analysis, judge, survey_of
from bot.opponent.review.judge import CLOSE_EFFORTS
from bot.opponent.review.meter import OutOfSteps
from bot.opponent.search import Search
from tests.support.reviews import WINS_AT_ONCE, idle_turn, reviewed

pytestmark = pytest.mark.usefixtures("quick_reviews")
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
DT = GAMES["dt"]


def winnable(game, card=0):
    return game.position(WINS_AT_ONCE[game.id].format(list(next(iter(game.starters.values())))[card]))


def parsed(game, line):
    return [list(map(game.parse_move, choice)) for choice in line]


@every_game
def test_a_missed_win_is_found_and_the_line_that_is_recommended_is_never_faulted(game):
    state = winnable(game)
    [mistake] = reviewed(game, state, idle_turn(game, state)).seats[0].mistakes
    assert (mistake.place, mistake.turn) == (0, state.turn) and mistake.better_chance > mistake.chance
    assert reviewed(game, state, parsed(game, mistake.better[:1])).seats[0].mistakes == []


@every_game
def test_cards_that_the_player_could_not_see_do_not_change_the_verdict(game):
    one, other = winnable(game, 0), winnable(game, -1)
    other.sides[1].deck[:] = other.sides[1].hand * len(other.sides[1].deck)
    other.sides[0].deck.reverse()
    first, second = (reviewed(game, state, idle_turn(game, one)).seats[0] for state in (one, other))
    assert one.sides[1].hand != other.sides[1].hand
    assert first.mistakes and first == second


def test_a_mistake_is_still_found_when_the_thorough_search_runs_out_of_steps(monkeypatch):
    best_line = Search.best_line

    def only_if_quick(search):
        if search._effort.is_thorough:
            raise OutOfSteps
        return best_line(search)

    monkeypatch.setattr(Search, "best_line", only_if_quick)
    monkeypatch.setattr(judge, "CLOSE_EFFORTS", CLOSE_EFFORTS)
    state = winnable(DT)
    assert reviewed(DT, state, idle_turn(DT, state)).seats[0].mistakes


def test_no_move_is_faulted_when_all_lose_alike():
    state = DT.position("a cp: 1; a hand: red-cell; b front: t-rex*3")
    own = reviewed(DT, state, idle_turn(DT, state)).seats[0]
    assert own.suspicions and not own.mistakes


def test_a_move_that_the_timer_or_the_computer_made_is_not_judged():
    state = winnable(DT)
    done = reviewed(DT, state, idle_turn(DT, state), by="other")
    assert done.is_done and done.seats[0].decisions == 0 and not done.seats[0].mistakes


@pytest.mark.parametrize(("answer", "judged"), [(["pass"], 2), (None, 1)])
def test_a_planned_move_is_judged_only_if_the_opponent_answered_as_the_preview_assumed(answer, judged):
    card = next(card.id for card in DT.cards.values() if card.type == "battle")
    state = DT.position(f"a front: t-rex*2; b front: t-rex; b cells: RRGGBBVVYY; b hand: {card}")
    start, attack = DT.dump(state).decode(), ["attack a1 b1", "fight"]
    for move in attack:
        DT.apply(state, DT.parse_move(move))
    if answer is None:
        DT.apply(state, play := next(move for move in DT.prompt(state).moves if move.verb == "boost"))
        answer = list(map(str, [play, *DT.default_choice(state)]))
    history = History(start, [Choice(attack), Choice(answer), Choice(["end"], "plan")])
    assert survey_of(DT, history).decision_counts[0] == judged


@pytest.mark.parametrize(("top", "sign"), [(True, 1), (False, -1)])
def test_drawing_the_one_card_that_wins_is_luck_and_missing_it_is_no_mistake(monkeypatch, top, sign):
    monkeypatch.setattr(analysis, "LUCK_STEPS", 1000)
    game = GAMES["spirits"]
    deck = "ember-newt*2, whiteout*3" if top else "whiteout*3, ember-newt*2"
    state = game.position(f"a life: 1; b life: 1; b reserve: 3; b deck: {deck}")
    done = reviewed(game, state, idle_turn(game, state))
    assert -sign * done.total_luck > 0.05 and not done.seats[1].mistakes
    assert [turn.seat for turn in done.turns if turn.luck] == [1]


def test_a_review_stops_when_its_cpu_time_is_spent_and_says_so(monkeypatch):
    monkeypatch.setattr(analysis, "MAX_SECONDS", 0)
    state = winnable(DT)
    done = reviewed(DT, state, idle_turn(DT, state))
    assert done.is_done and done.is_partial(0) and done.seats[0].steps == 0 and done.turns
