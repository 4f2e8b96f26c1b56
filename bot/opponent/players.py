"""The computer's levels, and the one door through which they see a match."""

from collections.abc import Sequence
from random import Random

from bot.engine import AnyGame, Move, Shows, State
from bot.opponent.lookahead import Lookahead

LEVELS = ("easy", "normal", "hard")
PLAYERS = ("random", *LEVELS)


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
    guess = game.redeal(state, prompt.seat, seed=rng.getrandbits(64))
    line = Lookahead(game).greedy(guess, prompt).moves
    return _certain_part(game, guess, line)


def _certain_part(game: AnyGame, guess: State, line: Sequence[Move]) -> list[Move]:
    """The moves up to the first that shows the unknown, hands off or ends the turn."""
    first = game.prompt(guess)
    moves = []
    for move in line:
        moves.append(move)
        events = game.apply(guess, move)
        asked = game.prompt(guess)
        goes_on = first and asked and (asked.seat, asked.turn) == (first.seat, first.turn)
        if not goes_on or any(event.shows is Shows.UNKNOWN for event in events):
            break
    return moves
