"""A DT card's rules text, generated from its data."""

from collections.abc import Mapping, Sequence

from bot.engine.dt.card import Attachment, CellCard, DTCard, EffectCard, EquipCard, UnitCard
from bot.engine.dt.vocabulary import Effect
from bot.render.layout import AnyLayout


def card_text(layout: AnyLayout, card: DTCard) -> str:
    say, parts = layout.say, []
    if isinstance(card, CellCard):
        parts.append(say("text-cell", colour=say(f"colour-{card.colour}")))
    if isinstance(card, Attachment):
        changes = [changes_text(layout, card.changes), immunity_text(layout, card.immune)]
        parts.append(
            say(f"text-{card.type}", aim=card.aim, changes=layout.listed(filter(None, changes)) or "none")
        )
    if isinstance(card, UnitCard) and card.armour:
        parts.append(say("text-armour", amount=card.armour))
    if isinstance(card, UnitCard) and card.immune:
        parts.append(say("text-immune", immunity=immunity_text(layout, card.immune)))
    if isinstance(card, UnitCard | EffectCard | EquipCard):
        parts += _effects(layout, card)
    return layout.sentences(parts)


def changes_text(layout: AnyLayout, changes: Mapping[str, int]) -> str:
    return layout.listed(f"{layout.say(f'stat-{stat}')} {by:+}" for stat, by in changes.items())


def immunity_text(layout: AnyLayout, elements: Sequence[str]) -> str:
    names = "/".join(layout.say(f"element-{element}") for element in elements)
    return layout.say("immunity", elements=names) if elements else ""


def _effects(layout: AnyLayout, card: UnitCard | EffectCard | EquipCard) -> list[str]:
    """Consecutive effects with one trigger name it once, and a chosen unit is chosen once."""
    text, previous, chosen = [], None, False
    for effect in card.effects:
        sentence = _effect(layout, effect, "chosen" if chosen and effect.to == card.aim else effect.to)
        if effect.only_if:
            sentence = layout.say(f"if-{effect.only_if}", effect=sentence)
        if not isinstance(card, EffectCard) and effect.when != previous:
            sentence = layout.say(f"when-{effect.when}", effect=sentence)
        text.append(sentence[0].upper() + sentence[1:])
        previous, chosen = effect.when, chosen or effect.to == card.aim
    if text and isinstance(card, EquipCard):
        return [layout.say("text-gains", abilities=layout.sentences(text))]
    return text


def _effect(layout: AnyLayout, effect: Effect, selector: str) -> str:
    say = layout.say
    return say(
        f"do-{effect.do}",
        to=say(f"to-{selector}"),
        pool=say("stat-cp" if selector.endswith("master") else "stat-hp"),
        amount=effect.amount,
        element=say(f"element-{effect.element}") if effect.element else "none",
        changes=changes_text(layout, effect.changes),
    )
