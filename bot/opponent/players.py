"""The computer's levels, and the one door through which they see a match."""

from random import Random

from bot.engine import AnyGame, Move, State
from bot.opponent.lookahead import Lookahead
from bot.opponent.options import Foresight, greediest, options_at
from bot.opponent.rollout import Line
from bot.opponent.search import Effort, Search

LEVELS = ("easy", "normal", "hard")
PLAYERS = ("random", *LEVELS)
EFFORTS = {
    "normal": Effort(steps=800, fewest_guesses=1, most_guesses=4),
    "hard": Effort(steps=7000, fewest_guesses=2, most_guesses=32, is_thorough=True),
}
BIG_DECISION = 12
"""The number of moves from which a prompt gets all the steps."""
HALF_EFFORT = 1.6
"""The lead, for either side, at which it gets half."""


def decide(game: AnyGame, state: State, player: str, *, seed: int) -> list[Move]:
    """The asked seat's next moves: one at least, and only as many as are sure to be legal in turn.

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

    def guess() -> State:
        redealt: State = game.redeal(state, prompt.seat, seed=rng.getrandbits(64))
        return redealt

    if player == "easy":
        world = guess()
        return list(greediest(world, options_at(Lookahead(game), world, prompt, Foresight.ONESELF)).moves)
    effort = _effort(EFFORTS[player], len(prompt.moves), lead=game.evaluate(guess(), prompt.seat))
    line = Search(game, prompt.seat, guess, effort).best_line()
    return _certain_part(Lookahead(game), guess(), line)


def _effort(full: Effort, moves: int, *, lead: float) -> Effort:
    """Spends less on a small decision, so that a turn costs much the same however it is split up.

    It also spends less when the match is lopsided, though never less than `normal` would.
    """
    steps = max(full.steps / (1 + (lead / HALF_EFFORT) ** 2), EFFORTS["normal"].steps)
    return full._replace(steps=int(steps * min(moves / BIG_DECISION, 1)))


def _certain_part(ahead: Lookahead, world: State, line: Line) -> list[Move]:
    """The choices up to the first that shows the unknown, awaits an answer or ends the turn."""
    moves: list[Move] = []
    turn = world.turn
    for steps in line:
        moves += steps
        for move in steps:
            prompt = ahead.play(world, move)
        if ahead.surprises or not prompt or prompt.turn != turn or not ahead.is_quiet(prompt):
            break
    return moves
