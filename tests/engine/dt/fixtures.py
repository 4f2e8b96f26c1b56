"""DT bound to small cards of the tests' own, so that tuning a real card breaks no rule test."""

from bot.engine import GAMES
from bot.engine.dt.cells import COLOURS
from tests.support import playing


def unit(sp, power, hp, cp=1, element="strike", cost="*", **more):
    stats = {"sp": sp, "power": power, "hp": hp, "cp": cp}
    return {"type": "unit", "cost": cost, "element": element, **stats, **more}


def effect(*effects, cost="*"):
    return {"type": "effect", "cost": cost, "effects": effects}


def equip(**fields):
    return {"type": "equip", "cost": "*", **fields}


def battle(cost="R", **fields):
    return {"type": "battle", "cost": cost, **fields}


def do(verb, to="own-master", amount=1, **more):
    return {"do": verb, "to": to, "amount": amount, **more}


CARDS = {
    **{colour: {"type": "cell", "colour": colour} for colour in COLOURS.values()},
    "grunt": unit(2, 2, 3),
    "prince": unit(2, 1, 3, cp=4),
    "torch": unit(2, 3, 3, element="fire"),
    "giant": unit(2, 5, 8, cp=3),
    "runner": unit(4, 3, 2, cp=2),
    "sloth": unit(1, 3, 3),
    "wall": unit(0, 2, 6),
    "turtle": unit(2, 1, 3, armour=1),
    "chemist": unit(1, 1, 1, cost="V*"),
    "baron": unit(1, 1, 1, cost="VV"),
    "zap": effect(do("damage", "enemy", 3, element="fire")),
    "quake": effect(do("damage", "enemies", 3)),
    "doom": effect(do("damage", "all-units", 9)),
    "taunt": effect(do("damage", "enemy-master", 2)),
    "mend": effect(do("heal", "ally", 5)),
    "rest": effect(do("heal", "own-master", 5)),
    "disarm": effect(do("strip", "enemy")),
    "banish": effect(do("return", "enemy")),
    "study": effect(do("draw", amount=2)),
    "sword": equip(power=2),
    "plate": equip(hp=3),
    "asbestos": equip(immune=["fire"]),
    "shackle": equip(aim="enemy", sp=-3),
    "curse": equip(aim="enemy", power=-3, hp=-3),
    "rage": battle(power=2),
    "haste": battle(sp=3),
    "guard": battle(hp=3),
    "fury": battle(cost="G*", power=1),
    "chill": battle(cost="B", aim="enemy", sp=-3),
}


def card(card_id, fields):
    name = {"en": card_id, "ja": card_id}
    return GAMES["dt"].card_adapter.validate_python({"id": card_id, "name": name, **fields})


def game_with(**extra):
    return GAMES["dt"].with_cards({key: card(key, fields) for key, fields in (CARDS | extra).items()})


GAME = game_with()


class Duel:
    """A sketched position, to play moves on and look at."""

    def __init__(self, sketch, game=GAME):
        self.game = game
        self.state = game.position(sketch)
        self.a, self.b = self.state.sides
        self.events = []

    def play(self, *moves):
        self.events += playing.play(self.game, self.state, *moves)
        return self

    def refusal(self, move):
        return playing.refusal(self.game, self.state, move)

    def offered(self, verb):
        return [str(move) for move in self.prompt.moves if move.verb == verb]

    def view(self, seat):
        return self.game.view(self.state, seat)

    def __getitem__(self, label):
        return self.state.unit(label)

    @property
    def prompt(self):
        return self.game.prompt(self.state)

    @property
    def asked(self):
        return self.prompt.seat, self.prompt.kind

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    @property
    def hp(self):
        """Of every unit that still stands."""
        return {each.label: each.hp for each in self.a.units + self.b.units}

    @property
    def told(self):
        return [event.code for event in self.events]
