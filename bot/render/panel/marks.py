"""The table from a player's side: with their hand, what has changed, and what they are choosing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.engine import Move
from bot.matches.views import PlayerView
from bot.render.changes import changed_by, drawn_in
from bot.render.focus import Focus
from bot.render.layout import AnyLayout
from bot.render.table import Table


def player_table(layout: AnyLayout, player: PlayerView, focus: Focus | None) -> Table:
    view, prompt, result = player.view, player.prompt, player.summary.result
    table = layout.table(view)
    news = player.news
    playable = {move.args[0] for move in prompt.moves if move.args} if prompt else set(view.hand)
    chosen = [*view.steps, *([focus.prefix] if focus else [])]
    return replace(
        table,
        viewer=player.seat,
        hand=() if result else layout.hand(view, playable | set(_arguments(chosen)), drawn_in(news)),
        changed=changed_by(layout, table, news),
        selected=_on_table(table, _arguments(chosen)),
        targets=_on_table(table, _next_arguments(layout, player, focus)),
        is_preview=player.plan is not None,
        winner=result.winner if result else None,
    )


def _next_arguments(layout: AnyLayout, player: PlayerView, focus: Focus | None) -> list[str]:
    """Returns what can be chosen next, unless that is most of the table, as when a turn begins."""
    prompt = player.prompt
    if prompt and focus and (known := len(focus.prefix.args)):
        return [name for move in prompt.moves if focus.covers(move) for name in move.args[known:][:1]]
    if prompt and prompt.kind not in layout.usual_prompts:
        return [name for move in prompt.moves for name in move.args[-1:]]
    return []


def _on_table(table: Table, names: Iterable[str]) -> frozenset[str]:
    """Returns those of the names that are a piece's label or a square."""
    known = table.labels
    return frozenset(name for name in names if name in known or (table.grid and table.grid.has(name)))


def _arguments(moves: Iterable[Move]) -> Iterator[str]:
    return (argument for move in moves for argument in move.args)
