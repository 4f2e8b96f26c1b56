"""The deck builder: the deck so far, filters, a page of cards, and the count of the chosen one."""

from collections.abc import Iterable, Sequence
from math import ceil

from discord import ButtonStyle

from bot.decks.building import ANY, IN_DECK, Browsing, card_colours, cards_on_show, most_that_fit
from bot.decks.listing import Listed
from bot.decks.writing import card_types
from bot.engine import AnyGame, Card
from bot.locales import Words
from bot.render.card import card_embed
from bot.render.decks.screens import deck_embed
from bot.render.layout import AnyLayout, face_of, layout_of
from bot.render.screen import OPTIONS, Control, Option, Screen, button, pager, select
from bot.render.text import game_name

EMPTY = "empty"


def start_screen(game: AnyGame, games: Iterable[AnyGame], decks: Sequence[Listed], words: Words) -> Screen:
    decks = [deck for deck in decks if deck.game is game]
    own = [Option(deck.ref, deck.name) for deck in decks if not deck.is_starter]
    starters = [Option(deck.ref, deck.name) for deck in decks if deck.is_starter]
    bases = [Option(EMPTY, words("builder-empty")), *starters][:OPTIONS]
    names = [Option(each.id, game_name(each.id, words)) for each in games]
    rows = [
        [_showing(game.id, select("", names, "deck-new", game.id))],
        [select(words("builder-start"), bases, "deck-start", game.id, "new")],
        [select(words("builder-continue"), own, "deck-start", game.id, "own")] if own else [],
    ]
    return Screen(words("builder-intro"), rows=rows)


def builder_screen(deck: Listed, browsing: Browsing, words: Words) -> Screen:
    game, layout = deck.game, layout_of(deck.game, words)
    cards = cards_on_show(game, deck.cards, browsing)
    pages = max(1, ceil(len(cards) / OPTIONS))
    browsing = browsing._replace(page=min(browsing.page, pages - 1))
    chosen = game.cards.get(browsing.card)
    done = button(words("builder-done"), "deck-show", deck.ref, style=ButtonStyle.success)
    rows = [
        *([menu] for menu in _filters(deck, browsing, layout)),
        [_card_menu(deck, browsing, cards, pages, layout)] if cards else [],
        _count_buttons(deck, browsing, words) if chosen else _tidy_button(deck, words),
        [
            *pager("deck-page", deck.ref, browsing.type, browsing.colour, page=browsing.page, pages=pages),
            done,
        ],
    ]
    embeds = [deck_embed(deck, words)]
    if chosen:
        embeds.append(card_embed(layout, chosen))
        embeds[-1].set_footer(text=words("builder-held", count=deck.cards.get(chosen.id, 0), total=deck.size))
    status = "builder-no-cards" if not cards else "builder-legal" if deck.is_legal else "builder-saved"
    return Screen(words(status), embeds, rows)


def _filters(deck: Listed, browsing: Browsing, layout: AnyLayout) -> list[Control]:
    words = layout.words
    types = [Option(ANY, words("builder-all-types")), Option(IN_DECK, words("builder-in-deck"))]
    types += [Option(each, layout.say(f"type-{each}")) for each in card_types(deck.game)]
    menus = [_showing(browsing.type, select("", types, "deck-type", deck.ref, browsing.colour))]
    if colours := [Option(each, layout.say(f"colour-{each}")) for each in card_colours(deck.game)]:
        colours.insert(0, Option(ANY, words("builder-all-colours")))
        menus.append(_showing(browsing.colour, select("", colours, "deck-colour", deck.ref, browsing.type)))
    return menus


def _card_menu(
    deck: Listed, browsing: Browsing, cards: Sequence[Card], pages: int, layout: AnyLayout
) -> Control:
    options = []
    for card in cards[browsing.page * OPTIONS :][:OPTIONS]:
        face, held = face_of(deck.game, layout.words, card.id), deck.cards.get(card.id)
        label = f"{card.art} {face.name}" + (f" ×{held}" if held else "")
        options.append(Option(card.id, label, face.small_print))
    placeholder = layout.words("builder-pick", page=browsing.page + 1, pages=pages)
    return select(placeholder, options, "deck-card", deck.ref, browsing.type, browsing.colour, browsing.page)


def _count_buttons(deck: Listed, browsing: Browsing, words: Words) -> list[Control]:
    held, most = deck.cards.get(browsing.card, 0), most_that_fit(deck.game, deck.cards, browsing.card)
    # One more is always allowed: a swap may as well begin with the card that comes in.
    counts = {
        words("builder-none"): 0,
        "−1": held - 1,
        "+1": held + 1,
        words("builder-most", count=most): most,
    }
    buttons = []
    for place, (label, count) in enumerate(counts.items()):
        buttons.append(button(label, "deck-count", deck.ref, *browsing, count, place))
        buttons[-1].disabled = count < 0 or count == held
    return buttons


def _tidy_button(deck: Listed, words: Words) -> list[Control]:
    has_lost_cards = any(card not in deck.game.cards for card in deck.cards)
    return [button(words("builder-drop-lost"), "deck-tidy", deck.ref)] if has_lost_cards else []


def _showing(value: str, menu: Control) -> Control:
    for option in getattr(menu, "options", ()):
        option.default = option.value == value
    return menu
