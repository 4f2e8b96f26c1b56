"""Carries out abilities and action cards, and all that can befall a character or a player."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.events import Event, Note, Shows
from bot.engine.fighters.catalogue import Catalogue
from bot.engine.fighters.queries import open_partners, within_reach
from bot.engine.fighters.state import Fighter, FightersState
from bot.engine.fighters.vocabulary import (
    CHOSEN,
    GROUPS,
    MAX_BP,
    MAX_HP,
    MAX_SP,
    PLAYERS,
    Effect,
    Moment,
    Script,
)
from bot.engine.piles import draw
from bot.engine.state import Outcome


@dataclass(slots=True)
class Resolver:
    """A state while a move is being played on it, and the events so far."""

    state: FightersState
    catalogue: Catalogue
    events: list[Event]

    def run(self, script: Script, seat: int, source: Fighter | None, targets: Sequence[str] = ()) -> None:
        """Given no targets, it skips the effects that need one."""
        state, unused = self.state, iter(targets)
        chosen = ""
        for effect in script.effects:
            if effect.target in PLAYERS:
                self._affect_player(effect, seat if effect.target == "you" else 1 - seat)
            elif effect.target == "trash":
                self._recover(seat, next(unused, ""))
            elif effect.target in GROUPS:
                self._affect(effect, within_reach(state, seat, effect, source))
            elif effect.target == "self":
                self._affect(effect, state.present((source.label,)) if source else [])
            else:
                chosen = next(unused, "") if effect.target in CHOSEN else chosen
                self._affect(effect, state.present((chosen,)))

    def trigger(self, when: Moment, fighter: Fighter, targets: Sequence[str] = ()) -> None:
        """Runs the character's ability, if this is its moment."""
        ability = self.catalogue.abilities[when].get(fighter.card)
        if ability is not None and not fighter.united:
            self.events.append(Event("ability", {"unit": fighter.piece, "when": when}))
            self.run(ability, fighter.seat, fighter, targets)

    def judge(self) -> bool:
        """Ends the match if a player is out of HP. Asked only between whole effects, so both can be."""
        first, second = self.state.sides
        if first.hp and second.hp:
            return False
        self.state.outcome = Outcome.from_lives(first.hp, second.hp, win="hp", draw="double-ko")
        return True

    # Characters

    def wound(self, fighter: Fighter, amount: int) -> None:
        """Leaves a character at 0 BP in the ring until `clear_the_fallen`, as blows land together."""
        amount = min(amount, fighter.bp)
        fighter.bp -= amount
        if amount and fighter.bp:
            self.events.append(Event("wounded", {"unit": fighter.piece, "amount": amount, "bp": fighter.bp}))

    def boost(self, fighter: Fighter, amount: int) -> None:
        amount = min(amount, MAX_BP - fighter.bp)
        fighter.bp += amount
        self.events.append(Event("boosted", {"unit": fighter.piece, "amount": amount, "bp": fighter.bp}))

    def clear_the_fallen(self, fighters: list[Fighter]) -> None:
        fallen = [fighter for fighter in fighters if not fighter.bp]
        for fighter in fallen:
            self._leave(fighter, self.state.sides[fighter.seat].trash)
            self.events.append(Event("ko", {"unit": fighter.piece}))
        for fighter in fallen:
            self.trigger("ko", fighter)

    def _leave(self, fighter: Fighter, pile: list[str]) -> None:
        side = self.state.sides[fighter.seat]
        side.ring.remove(fighter)
        side.trash += fighter.backups
        pile.append(fighter.card)

    def _affect(self, effect: Effect, fighters: list[Fighter]) -> None:
        for fighter in fighters:
            match effect.verb:
                case "damage":
                    self.wound(fighter, effect.amount)
                case "boost":
                    self.boost(fighter, effect.amount)
                case "ko":
                    fighter.bp = 0
                case "bounce":
                    self._leave(fighter, self.state.sides[fighter.seat].hand)
                    self.events.append(Event("bounced", {"unit": fighter.piece}))
                case "freeze" | "unfreeze":
                    fighter.frozen = effect.verb == "freeze"
                    self.events.append(
                        Event("froze" if fighter.frozen else "unfroze", {"unit": fighter.piece})
                    )
        self.clear_the_fallen(fighters)

    # Players

    def hurt(self, seat: int, amount: int) -> None:
        side = self.state.sides[seat]
        side.hp = max(side.hp - amount, 0)
        self.events.append(Event("hurt", {"seat": seat, "amount": amount, "hp": side.hp}))

    def change_sp(self, seat: int, change: int) -> None:
        side = self.state.sides[seat]
        before, side.sp = side.sp, min(max(side.sp + change, 0), MAX_SP)
        if side.sp != before:
            values = {"seat": seat, "amount": abs(side.sp - before), "sp": side.sp}
            self.events.append(Event("gained-sp" if change > 0 else "lost-sp", values))

    def _affect_player(self, effect: Effect, seat: int) -> None:
        match effect.verb:
            case "hurt":
                self.hurt(seat, effect.amount)
            case "heal":
                self._heal(seat, effect.amount)
            case "gain-sp":
                self.change_sp(seat, effect.amount)
            case "lose-sp":
                self.change_sp(seat, -effect.amount)
            case "draw":
                draw(self.state.sides[seat], seat, effect.amount, self.events)
            case "discard":
                self._discard_at_random(seat, effect.amount)
            case "call":
                for _ in range(effect.amount):
                    self._call_a_partner(seat)

    def _heal(self, seat: int, amount: int) -> None:
        side = self.state.sides[seat]
        if side.hp:
            amount = min(amount, MAX_HP - side.hp)
            side.hp += amount
            self.events.append(Event("healed", {"seat": seat, "amount": amount, "hp": side.hp}))

    def _discard_at_random(self, seat: int, count: int) -> None:
        side, chance = self.state.sides[seat], self.state.chance
        lost = [side.hand.pop(chance.below(len(side.hand))) for _ in range(min(count, len(side.hand)))]
        if lost:
            side.trash += lost
            self.events.append(Event("discarded", {"seat": seat, "cards": lost}, Shows.UNKNOWN))

    def _call_a_partner(self, seat: int) -> None:
        side = self.state.sides[seat]
        wanted = {card for fighter in side.ring for card in open_partners(self.catalogue, fighter)}
        places = [place for place, card in enumerate(side.deck) if card in wanted]
        if not places:
            self.events.append(Event("nobody-came", {"seat": seat}, Shows.UNKNOWN))
            return
        card = side.deck.pop(places[self.state.chance.below(len(places))])
        side.hand.append(card)
        own = Note("took", {"seat": seat, "card": card})
        self.events.append(Event("called", {"seat": seat}, Shows.UNKNOWN, (seat, own)))

    def _recover(self, seat: int, card: str) -> None:
        side = self.state.sides[seat]
        if card:
            side.trash.remove(card)
            side.hand.append(card)
            self.events.append(Event("recovered", {"seat": seat, "card": card}))
