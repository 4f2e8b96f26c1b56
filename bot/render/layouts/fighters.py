"""Card Fighters in words: two rings, card text made from card data, and move labels."""

from bot.engine import Move
from bot.engine.fighters.card import Character, FightersCard
from bot.engine.fighters.state import RING_SIZE, UNITED_COST, Fighter
from bot.engine.fighters.view import FightersView
from bot.engine.fighters.vocabulary import MAX_BP, Ability, Effect, Script
from bot.render.layout import Layout
from bot.render.table import Face, Piece, Row, Side, Stat, Table

_SYMBOLS = {"use": "■", "entry": "▲"}
_STANDING = "●"
_VERB_TOPICS = {"freeze": "freezing", "unfreeze": "freezing", "call": "backup", "bounce": "ring"}


class FightersLayout(Layout[FightersView, FightersCard]):
    def table(self, view: FightersView) -> Table:
        return Table(
            sides=(self._side(view, 0), self._side(view, 1)),
            turn_seat=view.turn_seat,
            headline=self.say("headline", turn=view.turn, phase=self.say(f"phase-{view.phase}")),
            action=self.listed(self._named(view, labels) for labels in view.attacks),
        )

    def face(self, card: FightersCard) -> Face:
        name, kind, flavour = self.card_name(card.id), self.say(f"type-{card.type}"), self.flavour(card)
        if card.type == "action":
            cost = self.say("cost", sp=card.cost)
            return Face(name, card.art, "violet", kind, cost, (), self._script(card, "card"), flavour)
        stats = (Stat(self.say("stat-bp"), card.bp), Stat(self.say("stat-sp"), card.sp))
        text = self.sentences([*self._abilities(card), self._partners(card.partners)])
        return Face(name, card.art, card.crew or "grey", kind, "", stats, text, flavour)

    def topics(self, card: FightersCard) -> list[str]:
        if card.type == "action":
            return list(dict.fromkeys(["actions", "sp", *_topics_of(card)]))
        topics = ["characters"]
        if card.ability:
            topics += ["abilities", *_topics_of(card.ability)]
        if _traits(card):
            topics += ["abilities", "traits"]
        if card.partners:
            topics.append("backup")
        return list(dict.fromkeys(topics))

    def argument(self, view: FightersView, verb: str, argument: str) -> str:
        fighter = _rings(view).get(argument)
        return f"{argument} {self.card_name(fighter.card)}" if fighter else argument

    def label(self, view: FightersView, move: Move) -> str:
        """Gives each character's BP, and shortens a group to labels, as three names would not fit a menu."""
        attacks = {labels[0]: labels for labels in view.attacks}
        groups = [move.args] if move.verb == "unite" else [attacks.get(arg, (arg,)) for arg in move.args]
        names = [self._named(view, group) for group in groups]
        first, second = [*names, "", ""][:2]
        return self.say(f"move-{move.verb}", n=len(names), what=" → ".join(names), a=first, b=second)

    def detail(self, view: FightersView, move: Move) -> str:
        fighters = [fighter for label in move.args if (fighter := _rings(view).get(label))]
        if move.verb == "unite" and len(fighters) > 1:
            first = self.card_name(fighters[0].card)
            return self.say("detail-unite", cost=UNITED_COST[len(fighters)], first=first)
        if move.verb in ("use", "attack", "counter") and fighters:
            return self.sentences(self._abilities(self._character(fighters[0])))
        return self.say("detail-backup") if move.verb == "backup" else super().detail(view, move)

    def say(self, key: str, /, **values: str | int) -> str:
        """Writes 1500 as the cards do, where Fluent would write 1,500."""
        ungrouped = {name: str(n) for name, n in values.items() if isinstance(n, int) and n >= 1000}
        return super().say(key, **(values | ungrouped))

    # The field

    def _side(self, view: FightersView, seat: int) -> Side:
        side = view.sides[seat]
        counts = {"hand": side.hand_size, "deck": side.deck_size, "trash": len(view.trashes[seat])}
        title = self.say("ring", count=len(side.ring), size=RING_SIZE)
        return Side(
            name=self.names[seat],
            life=Stat(self.say("stat-hp"), side.hp),
            counts=tuple(Stat(self.say(f"count-{pile}"), count) for pile, count in counts.items()),
            rows=(Row(title, tuple(self._piece(view, fighter) for fighter in side.ring)),),
            resources=self.say("soul", sp=side.sp),
        )

    def _piece(self, view: FightersView, fighter: Fighter) -> Piece:
        card = self._character(fighter)
        is_attacking = any(fighter.label in labels for labels in view.attacks)
        if is_attacking:
            states = {"united" if fighter.united else "attacking": True}
        else:
            states = {"new": fighter.new, "frozen": fighter.frozen}
        return Piece(
            label=fighter.label,
            name=self.card_name(card.id),
            art=card.art,
            colour=card.crew or "grey",
            stats=(Stat(self.say("stat-bp"), fighter.bp),),
            marks=(
                *(self.say(f"mark-{state}") for state, holds in states.items() if holds),
                *(() if fighter.united else self._ability_marks(card)),
            ),
            attached=tuple(map(self.card_name, fighter.backups)),
            spent=fighter.frozen and not is_attacking,
            engaged=is_attacking,
        )

    def _ability_marks(self, card: Character) -> list[str]:
        marks = [_STANDING + self.say(f"trait-{trait}.name", n=n) for trait, n in _traits(card).items()]
        if card.ability and card.ability.when != "entry":
            marks.append(_symbol(card.ability) + self.say(f"mark-{card.ability.when}"))
        return marks

    def _named(self, view: FightersView, group: tuple[str, ...]) -> str:
        """A card, a character, or a united group of them."""
        bp = sum(fighter.bp for label, fighter in _rings(view).items() if label in group)
        name = self.argument(view, "", group[0]) if len(group) == 1 else "+".join(group)
        if name in self.cards:
            return self.card_name(name)
        return self.say("with-bp", name=name, bp=bp) if bp else name

    def _character(self, fighter: Fighter) -> Character:
        card = self.cards[fighter.card]
        assert card.type == "character"
        return card

    # Card text

    def _abilities(self, card: Character) -> list[str]:
        texts = [f"{_STANDING} {self.say(f'trait-{trait}', n=n)}" for trait, n in _traits(card).items()]
        if ability := card.ability:
            effects = self._script(ability, "character")
            moment = "underdog" if ability.underdog else ability.when
            text = self.say(f"when-{moment}", cost=ability.cost, effects=effects)
            texts.append(f"{_symbol(ability)} {text}")
            if ability.when == "use" and ability.unfreezes:
                texts.append(self.say("once-a-turn"))
        return texts

    def _script(self, script: Script, source: str) -> str:
        return self.sentences(self._effect(effect, source) for effect in script.effects)

    def _effect(self, effect: Effect, source: str) -> str:
        limit = "" if effect.max_bp == MAX_BP else self.say("at-most", bp=effect.max_bp)
        key = f"target-{effect.target}"
        whom = self.say(key, limit=limit, source=source) if self.can_say(key) else ""
        return self.say(f"effect-{effect.verb}", whom=whom, who=effect.target, n=effect.amount)

    def _partners(self, partners: tuple[str, ...]) -> str:
        return self.say("partners", names=self.listed(map(self.card_name, partners))) if partners else ""


def _rings(view: FightersView) -> dict[str, Fighter]:
    return {fighter.label: fighter for side in view.sides for fighter in side.ring}


def _traits(card: Character) -> dict[str, int]:
    return {trait: int(value) for trait, value in card.traits if value}


def _symbol(ability: Ability) -> str:
    return _SYMBOLS.get(ability.when, _STANDING)


def _topics_of(script: Script) -> list[str]:
    return [_VERB_TOPICS[effect.verb] for effect in script.effects if effect.verb in _VERB_TOPICS]


LAYOUT = FightersLayout
