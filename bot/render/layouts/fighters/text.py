"""A Card Fighters card's rules text, generated from its data."""

from bot.engine.fighters.card import Character, FightersCard
from bot.engine.fighters.vocabulary import MAX_BP, Ability, Effect, Script
from bot.render.layout import AnyLayout

_SYMBOLS = {"use": "■", "entry": "▲"}
_STANDING = "●"


def card_text(layout: AnyLayout, card: FightersCard) -> str:
    if card.type == "action":
        return _script(layout, card, "card")
    partners = layout.say("partners", names=layout.cards_listed(card.partners)) if card.partners else ""
    return layout.sentences([abilities_text(layout, card), partners])


def abilities_text(layout: AnyLayout, card: Character) -> str:
    say = layout.say
    parts = [f"{_STANDING} {say(f'trait-{trait}', n=n)}" for trait, n in traits_of(card).items()]
    if ability := card.ability:
        moment = "underdog" if ability.underdog else ability.when
        text = say(f"when-{moment}", cost=ability.cost, effects=_script(layout, ability, "character"))
        parts.append(f"{_symbol(ability)} {text}")
        if ability.when == "use" and ability.unfreezes:
            parts.append(say("once-a-turn"))
    return layout.sentences(parts)


def ability_marks(layout: AnyLayout, card: Character) -> list[str]:
    """A word for each ability that still matters once the character is in the ring."""
    marks = [_STANDING + layout.say(f"trait-{trait}.name", n=n) for trait, n in traits_of(card).items()]
    if card.ability and card.ability.when != "entry":
        marks.append(_symbol(card.ability) + layout.say(f"mark-{card.ability.when}"))
    return marks


def traits_of(card: Character) -> dict[str, int]:
    return {trait: int(value) for trait, value in card.traits if value}


def _script(layout: AnyLayout, script: Script, source: str) -> str:
    return layout.sentences(_effect(layout, effect, source) for effect in script.effects)


def _effect(layout: AnyLayout, effect: Effect, source: str) -> str:
    limit = "" if effect.max_bp == MAX_BP else layout.say("at-most", bp=effect.max_bp)
    key = f"target-{effect.target}"
    whom = layout.say(key, limit=limit, source=source) if layout.can_say(key) else ""
    return layout.say(f"effect-{effect.verb}", whom=whom, who=effect.target, n=effect.amount)


def _symbol(ability: Ability) -> str:
    return _SYMBOLS.get(ability.when, _STANDING)
