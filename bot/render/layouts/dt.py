"""DT's field and cards in words."""

from collections import Counter
from collections.abc import Mapping

from bot.engine import Move, Note
from bot.engine.dt.card import Attachment, BattleCard, CellCard, DTCard, EffectCard, EquipCard, UnitCard
from bot.engine.dt.cells import ANY, COLOURS, without
from bot.engine.dt.state import MASTERS, STARTING_CP, Unit
from bot.engine.dt.view import DTView
from bot.engine.dt.vocabulary import Bonus, Effect
from bot.engine.state import seat_of
from bot.render.layout import Layout
from bot.render.table import Colour, Face, Piece, Pip, Row, Side, Stat, Table

MASTER_ART = "🧬"
ANY_SYMBOL = "※"
TOPIC_OF_TYPE = {
    "cell": "cells",
    "unit": "units",
    "effect": "effects",
    "equip": "equips",
    "battle": "battle-cards",
}


class DTLayout(Layout[DTView, DTCard]):
    def table(self, view: DTView) -> Table:
        headline = self.say("headline", turn=view.turn, phase=self.say(f"phase-{view.phase}"))
        action = ""
        if view.fight:
            action = self.say("fight", attackers=" + ".join(view.fight.attackers), target=view.fight.target)
        return Table((self._side(view, 0), self._side(view, 1)), view.turn_seat, headline, action)

    def face(self, card: DTCard) -> Face:
        kind, stats, text = self.say(f"type-{card.type}"), tuple[Stat, ...](), []
        if isinstance(card, CellCard):
            text.append(self.say("text-cell", colour=self.say(f"colour-{card.colour}")))
        if isinstance(card, UnitCard):
            kind = f"{kind} · {self.say(f'element-{card.element}')}"
            stats = self._stats(card.sp, card.power, Stat(self.say("stat-hp"), card.hp), card.cp)
        if isinstance(card, Attachment):
            changes = self.listed(filter(None, (self._changes(card.changes), self._immunity(card.immune))))
            text.append(self.say(f"text-{card.type}", aim=card.aim, changes=changes or "none"))
        if isinstance(card, UnitCard) and card.armour:
            text.append(self.say("text-armour", amount=card.armour))
        if isinstance(card, UnitCard) and card.immune:
            text.append(self.say("text-immune", immunity=self._immunity(card.immune)))
        if isinstance(card, UnitCard | EffectCard | EquipCard):
            text += self._effects(card)
        cost = "" if isinstance(card, CellCard) else card.cost.replace(ANY, ANY_SYMBOL)
        name, colour = self.card_name(card.id), _colour(card)
        return Face(name, card.art, colour, kind, cost, stats, self.sentences(text), self.flavour(card))

    def topics(self, card: DTCard) -> list[str]:
        effects = () if isinstance(card, CellCard | BattleCard) else card.effects
        bonuses: list[Bonus] = [*effects, card] if isinstance(card, Attachment) else [*effects]
        applies = {
            "abilities": bool(effects) and card.type != "effect",
            "immunity": isinstance(card, UnitCard | Attachment) and bool(card.immune),
            "armour": any(part.armour for part in bonuses)
            or (isinstance(card, UnitCard) and card.armour > 0),
            "negative-stats": any(min(part.sp, part.power, part.hp, part.cp) < 0 for part in bonuses),
            "rows": any(effect.do in ("pull", "push") for effect in effects),
        }
        return [TOPIC_OF_TYPE[card.type], *(topic for topic in applies if applies[topic])]

    def sentence(self, kind: str, note: Note) -> str:
        if note.code == "modified":
            changes = {stat: by for stat, by in note.values.items() if isinstance(by, int)}
            note = Note(note.code, {**note.values, "changes": self._changes(changes)})
        return super().sentence(kind, note)

    def argument(self, view: DTView, verb: str, argument: str) -> str:
        if argument in MASTERS:
            return f"{argument} {self.say('master')}"
        if unit := _find(view, argument):
            return f"{unit.label} {self.card_name(unit.card)}"
        return self.say(f"row-{argument}") if argument in ("front", "back") else argument

    def detail(self, view: DTView, move: Move) -> str:
        if move.verb == "pay" and move.args:
            counts = Counter(move.args[0]).items()
            return self.listed(f"{self.say(f'colour-{COLOURS[letter]}')} ×{n}" for letter, n in counts)
        units = [unit for argument in move.args if (unit := _find(view, argument))]
        stats = [" ".join(f"{s.name}{s}" for s in self._piece(view, unit).stats[:3]) for unit in units]
        return super().detail(view, move) or " → ".join(stats)

    def _side(self, view: DTView, seat: int) -> Side:
        side = view.sides[seat]
        spent = without(side.cells, side.ready)
        rows = []
        for row, front in (("front", True), ("back", False)):
            pieces = [self._piece(view, unit) for unit in side.units if unit.front == front]
            if side.master_front == front:
                attacked = view.fight is not None and view.fight.target == MASTERS[seat]
                pieces.append(Piece(MASTERS[seat], self.say("master"), MASTER_ART, engaged=attacked))
            rows.append(Row(self.say(f"row-{row}"), tuple(pieces), compact=not front))
        counts = {"hand": side.hand_size, "deck": side.deck_size, "trash": len(view.trashes[seat])}
        return Side(
            name=self.names[seat],
            life=Stat(self.say("stat-cp"), side.cp, STARTING_CP),
            counts=tuple(Stat(self.say(f"count-{name}"), count) for name, count in counts.items()),
            rows=tuple(rows),
            pips=tuple(Pip(letter, COLOURS[letter]) for letter in side.ready)
            + tuple(Pip(letter, COLOURS[letter], spent=True) for letter in spent),
            resources=self.say("cells", ready=side.ready or "0", spent=spent or "none"),
        )

    def _piece(self, view: DTView, unit: Unit) -> Piece:
        card = self.cards[unit.card]
        assert isinstance(card, UnitCard)
        engaged = view.fight is not None and unit.label in (*view.fight.attackers, view.fight.target)
        marks = [self.say(f"element-{card.element}")]
        if unit.armour:
            marks.append(self.say("mark-armour", amount=unit.armour))
        if engaged or unit.attacked:
            marks.append(self.say("mark-fighting" if engaged else "mark-attacked"))
        return Piece(
            label=unit.label,
            name=self.card_name(card.id),
            art=card.art,
            colour=_colour(card),
            stats=self._stats(unit.sp, unit.power, Stat(self.say("stat-hp"), unit.hp, unit.max_hp), unit.cp),
            marks=tuple(marks),
            attached=tuple(map(self.card_name, unit.attachments)),
            spent=unit.attacked and not engaged,
            engaged=engaged,
        )

    def _stats(self, sp: int, power: int, hp: Stat, cp: int) -> tuple[Stat, ...]:
        return (
            Stat(self.say("stat-sp"), sp),
            Stat(self.say("stat-power"), power),
            hp,
            Stat(self.say("stat-cp"), max(cp, 0)),
        )

    def _effects(self, card: UnitCard | EffectCard | EquipCard) -> list[str]:
        """Consecutive effects with one trigger name it once, and a chosen unit is chosen once."""
        text, previous, chosen = [], None, False
        for effect in card.effects:
            sentence = self._effect(effect, "chosen" if chosen and effect.to == card.aim else effect.to)
            if effect.only_if:
                sentence = self.say(f"if-{effect.only_if}", effect=sentence)
            if not isinstance(card, EffectCard) and effect.when != previous:
                sentence = self.say(f"when-{effect.when}", effect=sentence)
            text.append(sentence[0].upper() + sentence[1:])
            previous, chosen = effect.when, chosen or effect.to == card.aim
        if text and isinstance(card, EquipCard):
            return [self.say("text-gains", abilities=self.sentences(text))]
        return text

    def _effect(self, effect: Effect, selector: str) -> str:
        return self.say(
            f"do-{effect.do}",
            to=self.say(f"to-{selector}"),
            pool=self.say("stat-cp" if selector.endswith("master") else "stat-hp"),
            amount=effect.amount,
            element=self.say(f"element-{effect.element}") if effect.element else "none",
            changes=self._changes(effect.changes),
        )

    def _changes(self, changes: Mapping[str, int]) -> str:
        return self.listed(f"{self.say(f'stat-{stat}')} {by:+}" for stat, by in changes.items())

    def _immunity(self, elements: tuple[str, ...]) -> str:
        names = "/".join(self.say(f"element-{element}") for element in elements)
        return self.say("immunity", elements=names) if elements else ""


def _find(view: DTView, label: str) -> Unit | None:
    units = view.sides[seat_of(label)].units if label[:1] in ("a", "b") else ()
    return next((unit for unit in units if unit.label == label), None)


def _colour(card: DTCard) -> Colour:
    return card.colour if isinstance(card, CellCard) else COLOURS.get(card.cost[0], "grey")


LAYOUT = DTLayout
