"""The five card types of DT, and the vocabulary of their effects."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from bot.engine.cards import Card, Data
from bot.engine.dt.cells import ANY, COLOURS, Colour, in_order

Element = Literal["strike", "electric", "fire", "cold", "poison", "shot"]
Modifier = Annotated[int, Field(ge=-9, le=9)]

CHOSEN = ("ally", "enemy")
"""Selectors for which the player picks one unit as they play the card."""
ON_UNITS = (*CHOSEN, "self", "allies", "enemies", "front-enemies")
MASTERS = ("own-master", "enemy-master")
REACH = {
    "damage": ON_UNITS + MASTERS,
    "heal": ON_UNITS + MASTERS,
    "modify": ON_UNITS,
    "strip": ON_UNITS,
    "return": ON_UNITS,
    "pull": ON_UNITS,
    "draw": ("own-master",),
    "extra-cell": ("own-master",),
}


class Bonus(Data):
    sp: Modifier = 0
    power: Modifier = 0
    hp: Modifier = 0


class Effect(Bonus):
    """A trigger, a verb and a selector. The bonus fields are for `modify`."""

    when: Literal["play", "fall", "turn", "kill"] = "play"
    do: Literal["damage", "heal", "modify", "strip", "return", "pull", "draw", "extra-cell"]
    to: str = "own-master"
    amount: int = Field(default=1, ge=1, le=20)
    element: Element | None = None

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.to not in REACH[self.do]:
            raise ValueError(f"`{self.do}` needs `to` to be one of: {', '.join(REACH[self.do])}")
        if self.to in CHOSEN and self.when != "play":
            raise ValueError(f"a unit can be chosen only when the card is played, not on `{self.when}`")
        if (self.do == "modify") != bool(self.sp or self.power or self.hp):
            raise ValueError("`modify`, and no other verb, takes `sp`, `power` or `hp`")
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


class BattleCard(Attachment):
    type: Literal["battle"]
    # Nobody may fall between the declaration of a fight and its first strike.
    hp: int = Field(default=0, ge=0, le=9)


DTCard = CellCard | UnitCard | EffectCard | EquipCard | BattleCard
