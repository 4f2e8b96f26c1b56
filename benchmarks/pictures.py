"""The CPU time and size of pictures from seeded play, beside the cost of only saving each as a PNG.

Usage: python benchmarks/pictures.py [--save FOLDER]
"""

import random
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles

import typer
from PIL import Image

from bot.engine import GAMES, AnyGame
from bot.locales import LANGUAGES, words_in
from bot.opponent import decide
from bot.render.layout import layout_of
from bot.render.pictures import EXTENSION, draw_card, draw_hand, draw_table
from bot.render.table import Table

MATCHES = 4
BOARDS_A_MATCH = 12
HAND = 6


def played_tables(game: AnyGame, language: str, seed: int, player: str = "easy") -> list[Table]:
    """Each different table that a spectator sees in one match between computer players."""
    chance = random.Random(seed)
    layout = layout_of(game, words_in(language), ("South", "North"))
    state = game.start(*chance.choices(list(game.starters.values()), k=2), seed=seed)
    tables = [layout.table(game.view(state, None))]
    while game.prompt(state):
        for move in decide(game, state, player, seed=chance.getrandbits(32)):
            game.apply(state, move)
        if (table := layout.table(game.view(state, None))) != tables[-1]:
            tables.append(table)
    if outcome := game.outcome(state):
        tables[-1] = replace(tables[-1], winner=outcome.winner)
    return tables


def crowd(table: Table) -> int:
    return sum(len(row.pieces) for side in table.sides for row in side.rows)


def moments(tables: list[Table]) -> dict[str, Table]:
    return {"early": tables[len(tables) // 10], "crowded": max(tables, key=crowd), "finished": tables[-1]}


def boards(game: AnyGame) -> Iterator[Callable[[], bytes]]:
    for language in LANGUAGES:
        for seed in range(MATCHES):
            tables = played_tables(game, language, seed)
            for index in range(BOARDS_A_MATCH):
                yield partial(draw_table, tables[index * (len(tables) - 1) // (BOARDS_A_MATCH - 1)])


def report(name: str, painters: Iterable[Callable[[], bytes]]) -> None:
    costs, sizes, ratios = [], [], []
    for paint in painters:
        picture, cost = timed(paint)
        image = Image.open(BytesIO(picture)).convert("RGB")
        _, yardstick = timed(partial(image.save, BytesIO(), "PNG", compress_level=1))
        costs.append(cost * 1000)
        sizes.append(len(picture) / 1000)
        ratios.append(cost / yardstick)
    print(
        f"| {name} | {len(costs)} | {median(costs):.1f} | {quantiles(costs, n=20)[-1]:.1f} "
        f"| {median(ratios):.2f} | {median(sizes):.0f} | {max(sizes):.0f} |"
    )


def timed(work: Callable[[], bytes | None]) -> tuple[bytes, float]:
    start = time.process_time()
    return work() or b"", time.process_time() - start


def save_samples(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for game in GAMES.values():
        for language in LANGUAGES:
            for moment, table in moments(played_tables(game, language, seed=1)).items():
                (folder / f"{game.id}-{language}-{moment}.{EXTENSION}").write_bytes(draw_table(table))


def main(save: Path | None = None) -> None:
    """Measure the pictures, or with --save write early, crowded and finished boards to a folder."""
    if save:
        save_samples(save)
        return
    print("| Picture | Drawn | Median ms | 95th percentile ms | Against PNG | Median kB | Largest kB |")
    print("|---|---|---|---|---|---|---|")
    for game in GAMES.values():
        report(f"`{game.id}` board", boards(game))
    faces = [
        layout_of(game, words_in(language)).face(card)
        for game in GAMES.values()
        for language in LANGUAGES
        for card in game.cards.values()
    ]
    hands = [faces[start : start + HAND] for start in range(0, len(faces), HAND)]
    report(f"Hand of {HAND}", (partial(draw_hand, hand) for hand in hands))
    report("Card", (partial(draw_card, hand[0]) for hand in hands))


if __name__ == "__main__":
    typer.run(main)
