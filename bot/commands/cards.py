"""Looking a card up."""

from bot.commands.call import Call
from bot.commands.routing import control, slash
from bot.decks.catalogue import catalogue_of, search_games
from bot.engine import AnyGame
from bot.refusal import Refusal
from bot.render.card import card_option, card_screen
from bot.render.screen import Option


async def suggest_cards(call: Call, typed: str) -> list[Option]:
    games = _games(call, call.interaction.namespace.game)
    return [card_option(game, card_id, call.words) for game, card_id in search_games(games, typed)]


@slash("card", name=suggest_cards)
async def card(call: Call, name: str, game: str | None = None) -> None:
    games = _games(call, game)
    found = _meant(call, games, name) or search_games(games, name)
    if not found:
        raise Refusal("card-unknown", name=name[:60])
    (rules, card_id), *others = found
    await call.show(
        card_screen(rules, card_id, [card_option(*other, call.words) for other in others], call.words)
    )


@control("card")
async def show_other_card(call: Call) -> None:
    game_id, _, card_id = call.values[0].partition(":")
    game = call.game(game_id)
    if card_id not in game.cards:
        raise Refusal("card-unknown", name=card_id)
    await call.show_aside(card_screen(game, card_id, (), call.words))


def _meant(call: Call, games: list[AnyGame], typed: str) -> list[tuple[AnyGame, str]]:
    """The cards that the text names outright: as a suggestion's value or label, an id, or a name."""
    name = typed.partition(":")[2] if typed.partition(":")[0] in call.referee.games else typed
    named = [(game, card_id) for game in games for card_id in catalogue_of(game).chosen(name)]
    return [each for each in named if typed in card_option(*each, call.words)] or named


def _games(call: Call, game_id: str | None) -> list[AnyGame]:
    return [call.game(game_id)] if game_id else list(call.referee.games.values())
