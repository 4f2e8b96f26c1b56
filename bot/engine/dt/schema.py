"""The five card types of DT, and the vocabulary of their effects."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from bot.engine.cards import Card, Data
from bot.engine.dt.cells import ANY, COLOURS, Colour, in_order

Element = Literal["strike", "electric", "fire", "cold", "poison", "shot"]
Trigger = Literal["play", "fall", "turn", "kill", "raid"]
Condition = Literal["outnumbered", "behind", "fewer-cells"]
Modifier = Annotated[int, Field(ge=-9, le=9)]
Armour = Annotated[int, Field(ge=0, le=9)]

CHOSEN = ("ally", "enemy")
"""Selectors for which the player picks one unit as they play the card."""
ON_UNITS = (*CHOSEN, "self", "allies", "enemies", "front-enemies", "back-enemies", "all-units")
MASTERS = ("own-master", "enemy-master")
HOSTILE = ("enemy", "enemies", "front-enemies", "back-enemies", "all-units", "enemy-master")
REACH = {
    "damage": ON_UNITS + MASTERS,
    "heal": ON_UNITS + MASTERS,
    "modify": ON_UNITS,
    "strip": ON_UNITS,
    "return": ON_UNITS,
    "pull": ON_UNITS,
    "push": ON_UNITS,
    "mill": MASTERS,
    "draw": ("own-master",),
    "extra-cell": ("own-master",),
}


class Bonus(Data):
    sp: Modifier = 0
    power: Modifier = 0
    hp: Modifier = 0
    cp: Modifier = 0
    armour: Armour = 0

    @property
    def changes(self) -> dict[str, int]:
        return {stat: by for stat in Bonus.model_fields if (by := getattr(self, stat))}


class Effect(Bonus):
    """A trigger, perhaps a condition, a verb and a selector. The bonus fields are for `modify`."""

    when: Trigger = "play"
    only_if: Condition | None = None
    do: Literal["damage", "heal", "modify", "strip", "return", "pull", "push", "draw", "mill", "extra-cell"]
    to: str = "own-master"
    amount: int = Field(default=1, ge=1, le=20)
    element: Element | None = None

    @property
    def is_drawback(self) -> bool:
        """Whether it harms its own side or helps the enemy."""
        if self.do == "modify":
            harms = self.sp + self.power + self.hp + self.armour < self.cp
        else:
            harms = self.do not in ("heal", "draw", "extra-cell")
        return harms != (self.to in HOSTILE)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.to not in REACH[self.do]:
            raise ValueError(f"`{self.do}` needs `to` to be one of: {', '.join(REACH[self.do])}")
        if self.to in CHOSEN and self.when != "play":
            raise ValueError(f"a unit can be chosen only when the card is played, not on `{self.when}`")
        if self.to == "self" and self.when == "fall":
            raise ValueError("a unit that has fallen cannot act on `self`")
        if (self.do == "modify") != bool(self.changes):
            raise ValueError("`modify`, and no other verb, takes `sp`, `power`, `hp`, `cp` or `armour`")
        if self.element and (self.do != "damage" or self.to in MASTERS):
            raise ValueError("only `damage` to units takes an `element`")
        return self


class CellCard(Card):
    type: Literal["cell"]
    colour: Colour

    @property
    def colours(self) -> tuple[str, ...]:
        return (self.colour,)


class PaidCard(Card):
    cost: str = Field(pattern=r"^[RYGBVP*]{1,9}$")

    @field_validator("cost")
    @classmethod
    def _in_order(cls, cost: str) -> str:
        return in_order(cost)

    @property
    def colours(self) -> tuple[str, ...]:
        return tuple(COLOURS[letter] for letter in dict.fromkeys(self.cost) if letter != ANY)

    @property
    def weight(self) -> int:
        return len(self.cost)


class CardWithEffects(PaidCard):
    effects: tuple[Effect, ...] = Field(default=(), max_length=3)

    @cached_property
    def aim(self) -> str | None:
        """`ally` or `enemy` if the player picks a unit. All of the card's effects share the pick."""
        return next((effect.to for effect in self.effects if effect.to in CHOSEN), None)

    @model_validator(mode="after")
    def _picks_one_unit(self) -> Self:
        if len({effect.to for effect in self.effects if effect.to in CHOSEN}) > 1:
            raise ValueError("effects may choose an ally or an enemy, but not both")
        return self


class UnitCard(CardWithEffects):
    type: Literal["unit"]
    cp: int = Field(ge=1, le=9)
    sp: int = Field(ge=0, le=9)
    power: int = Field(ge=0, le=12)
    hp: int = Field(ge=1, le=15)
    element: Element
    armour: Armour = 0
    immune: tuple[Element, ...] = Field(default=(), max_length=6)


class EffectCard(CardWithEffects):
    type: Literal["effect"]

    @model_validator(mode="after")
    def _acts_at_once(self) -> Self:
        if not self.effects or any(effect.when != "play" or effect.to == "self" for effect in self.effects):
            raise ValueError("an effect card needs `effects`, none with a `when` or with `to = 'self'`")
        return self


class Attachment(PaidCard, Bonus):
    aim: Literal["ally", "enemy"] = "ally"
    immune: tuple[Element, ...] = Field(default=(), max_length=6)


class EquipCard(Attachment):
    type: Literal["equip"]
    effects: tuple[Effect, ...] = Field(default=(), max_length=3)
    """Abilities that the wearer gains."""

    @model_validator(mode="after")
    def _acts_while_worn(self) -> Self:
        if any(effect.when in ("play", "fall") for effect in self.effects):
            raise ValueError("an equip's effects need `when` to be one of: turn, kill, raid")
        if not (self.changes or self.immune or self.effects):
            raise ValueError("an equip needs a stat to change, `immune` or `effects`")
        return self


class BattleCard(Attachment):
    type: Literal["battle"]
    # Nobody may fall between the declaration of a fight and its first strike.
    hp: int = Field(default=0, ge=0, le=9)

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.changes or self.immune):
            raise ValueError("a battle card needs a stat to change, or `immune`")
        return self


DTCard = CellCard | UnitCard | EffectCard | EquipCard | BattleCard
