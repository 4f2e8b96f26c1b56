"""Measures the learned evaluation and `expert`, over a fixed number of matches that training never plays.

`evaluation` and `unseen-cards` put the learned and the written evaluation in `normal`'s search. `expert`
plays against `hard`. Each also compares the chances that a review would show with what then happened.

Usage: python -m benchmarks.learning CONTEST [--game ID]... [--matches N] [--workers N]
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import Annotated

import typer

from bot.engine import GAMES, AnyGame, Move, State
from bot.opponent.intervals import rate
from bot.opponent.learned import match_chance, playing_evaluation
from bot.opponent.players import EFFORTS, search
from bot.opponent.simulation import Result, Series, pairings_of
from training.decks import held_out_deck

SEED = 2026
EQUAL_TIME_STEPS = {"dt": 780, "fighters": 400, "detainer": 410, "spirits": 540}
"""With this many steps, the learned evaluation takes about as long as `normal` does with its own."""
EQUAL_TIME_STEPS_UNSEEN = EQUAL_TIME_STEPS | {"fighters": 540}
"""The held-out cards give both sides so many moves that the learned one needs more to take as long."""
UNSEEN_DECKS = 40


class Contest(StrEnum):
    EVALUATION = "evaluation"
    UNSEEN_CARDS = "unseen-cards"
    EXPERT = "expert"


@dataclass(frozen=True)
class WatchedSeries(Series):
    """Adds the player `learned`, and records seat 0's chance as each turn begins."""

    steps: int = 0
    """The budget of `learned`."""
    chances: dict[int, float] = field(default_factory=dict)

    def decide(self, game: AnyGame, state: State, player: int, *, seed: int) -> list[Move]:
        if state.turn and state.turn not in self.chances:
            self.chances[state.turn] = match_chance(game, state)
        prompt = game.prompt(state)
        if self.players[player] != "learned" or not prompt:
            return super().decide(game, state, player, seed=seed)
        if len(prompt.moves) == 1:
            return [prompt.default]
        rng, effort = Random(seed), EFFORTS["normal"]._replace(steps=self.steps)
        return search(
            game,
            lambda: game.redeal(state, prompt.seat, seed=rng.getrandbits(64)),
            effort,
            playing_evaluation(game),
        )


def series_of(game: AnyGame, contest: Contest, seed: int) -> WatchedSeries:
    players = ("expert", "hard") if contest is Contest.EXPERT else ("learned", "normal")
    if contest is not Contest.UNSEEN_CARDS:
        starters = list(game.starters)
        return WatchedSeries(
            players, game.starters, pairings_of(starters, starters), seed, EQUAL_TIME_STEPS[game.id]
        )
    rng = Random(seed)
    decks = {str(number): held_out_deck(game, rng) for number in range(UNSEEN_DECKS)}
    names = list(decks)
    pairings = list(zip(names[::2], names[1::2], strict=True))
    return WatchedSeries(players, decks, pairings, seed, EQUAL_TIME_STEPS_UNSEEN[game.id])


def play(game_id: str, series: WatchedSeries, number: int) -> tuple[Result, list[float]]:
    """Returns a match's result, and player A's chance in each turn."""
    series = replace(series, chances={})
    result = series.play(GAMES[game_id], number)
    return result, [1 - each if series.seat_of_a(number) else each for each in series.chances.values()]


def strength(results: Sequence[Result]) -> str:
    wins = rate(sum(result.score(0) for result in results), len(results))
    assert wins is not None
    own_turns = sum(result.turns for result in results) / 2
    costs = [1000 * sum(result.seconds[player] for result in results) / own_turns for player in (0, 1)]
    return (
        f"{wins.value:.1%} ({100 * wins.low:.1f}–{100 * wins.high:.1f}) of {wins.samples}; "
        f"CPU a turn {costs[0]:.0f} and {costs[1]:.0f} ms"
    )


def calibration(matches: Sequence[tuple[Result, list[float]]]) -> str:
    """Returns the real less the predicted win rate, in points, in each tenth. Both players' chances count."""
    tenths: list[list[float]] = [[] for _ in range(10)]
    for result, chances in matches:
        for chance in chances:
            for predicted, score in ((chance, result.score(0)), (1 - chance, result.score(1))):
                tenths[min(int(10 * predicted), 9)].append(score - predicted)
    return " ".join(f"{100 * fmean(errors):+.1f}" if errors else "none" for errors in tenths)


def main(
    contest: Contest,
    game: Annotated[list[str] | None, typer.Option(help="Default: every game.")] = None,
    matches: Annotated[int | None, typer.Option(min=1, help="Default: 400, or 120 for `expert`.")] = None,
    seed: int = SEED,
    workers: int = 1,
) -> None:
    if unknown := set(game or ()) - set(GAMES):
        raise typer.BadParameter(f"no such game: {', '.join(sorted(unknown))}")
    numbers = range(matches or (120 if contest is Contest.EXPERT else 400))
    with get_context("spawn").Pool(workers) as pool:
        for game_id in game or GAMES:
            series = series_of(GAMES[game_id], contest, seed)
            played = pool.map(partial(play, game_id, series), numbers, chunksize=2)
            typer.echo(f"{game_id:9} {strength([result for result, _ in played])}")
            typer.echo(f"{'':9} calibration by tenth: {calibration(played)}")


if __name__ == "__main__":
    typer.run(main)
