"""Chooses the computer's moves at each level. It searches only redealt copies of a match."""

from collections.abc import Callable
from functools import partial
from random import Random

from bot.engine import AnyGame, Move, State
from bot.opponent.evaluation import Evaluation, WrittenEvaluation
from bot.opponent.guessing import Guesser
from bot.opponent.learned import playing_evaluation
from bot.opponent.lookahead import Lookahead
from bot.opponent.options import GreedySeats, best_option, options_at
from bot.opponent.rollout import Line
from bot.opponent.search import Effort, Search

LEVELS = ("easy", "normal", "hard", "expert")
PLAYERS = ("random", *LEVELS)
EFFORTS = {
    "normal": Effort(steps=800, min_samples=1, max_samples=4),
    "hard": Effort(steps=7000, min_samples=2, max_samples=32, is_thorough=True),
    "expert": Effort(steps=7000, min_samples=2, max_samples=32, is_thorough=True),
}
FULL_EFFORT_MOVES = 12
"""The number of moves from which a prompt gets all the steps."""
HALF_EFFORT_LEAD = 1.6
"""The lead, for either side, at which it gets half."""


def decide(game: AnyGame, state: State, player: str, *, seed: int) -> list[Move]:
    """Returns the asked seat's next moves: one at least, and only as many as are sure to be legal in turn.

    They depend on the seed and on what that seat knows, and on nothing else. The state is not changed.
    """
    if player not in PLAYERS:
        raise ValueError(f"no such player: {player!r}; choose from {', '.join(PLAYERS)}")
    prompt = game.prompt(state)
    if prompt is None:
        raise ValueError("the match is over, so there is nothing to decide")
    if len(prompt.moves) == 1:
        return [prompt.default]
    rng = Random(seed)
    if player == "random":
        return [rng.choice(prompt.moves)]

    redeal = (
        Guesser(game, state, prompt.seat).redeal
        if player == "expert"
        else partial(game.redeal, state, prompt.seat)
    )

    def sample() -> State:
        return redeal(seed=rng.getrandbits(64))

    if player == "easy":
        sampled = sample()
        options = options_at(Lookahead(game), sampled, prompt, GreedySeats.ONESELF)
        return list(best_option(sampled, options).moves)
    effort = EFFORTS[player]
    if player != "expert":
        return search(game, sample, effort, WrittenEvaluation(game))
    if game.features:
        effort = effort._replace(steps=effort.steps * game.features.expert_effort)
    return search(game, sample, effort, playing_evaluation(game))


def search(game: AnyGame, sample: Callable[[], State], effort: Effort, evaluation: Evaluation) -> list[Move]:
    """Returns the next moves of the best line. `sample` returns the position, redealt afresh each time."""
    first = sample()
    prompt = game.prompt(first)
    assert prompt is not None
    effort = _effort(effort, len(prompt.moves), lead=evaluation.during_turn(first, prompt.seat))
    line = Search(game, prompt.seat, sample, effort, evaluation=evaluation).best_line()
    return _certain_part(Lookahead(game), sample(), line)


def _effort(full: Effort, moves: int, *, lead: float) -> Effort:
    """Scales the budget down for a small decision, so that a turn costs much the same however it is split.

    It also spends less when the match is lopsided, though never less than `normal` would.
    """
    least = min(full.steps, EFFORTS["normal"].steps)
    steps = max(full.steps / (1 + (lead / HALF_EFFORT_LEAD) ** 2), least)
    return full._replace(steps=int(steps * min(moves / FULL_EFFORT_MOVES, 1)))


def _certain_part(lookahead: Lookahead, state: State, line: Line) -> list[Move]:
    """Returns a line's moves up to the first that reveals something, awaits a reply or ends the turn."""
    moves: list[Move] = []
    turn = state.turn
    for steps in line:
        moves += steps
        for move in steps:
            prompt = lookahead.play(state, move)
        if lookahead.reveals or not prompt or prompt.turn != turn or not lookahead.is_quiet(prompt):
            break
    return moves
