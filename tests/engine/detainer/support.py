"""Plain cards for rule tests, so that tuning the real ones breaks none."""

from bot.engine import GAMES
from bot.engine.detainer.board import NAMES
from bot.engine.detainer.card import DetainerCard
from tests.support import playing


def card(card_id, card_type, level=1, **fields):
    return DetainerCard(
        id=card_id, name={"en": card_id, "ja": card_id}, type=card_type, level=level, **fields
    )


def body(card_id, card_type="unit", **fields):
    return card(
        card_id, card_type, **{"attack": 2, "endurance": 3, "speed": 1, "move": 2, "range": [1]} | fields
    )


def does(when, *effects, **fields):
    return {"abilities": [{"when": when, "effects": effects, **fields}]}


def fx(verb, to=None, amount=0, **fields):
    return {"do": verb, "to": to, "amount": amount, **fields}


def strategy(card_id, *effects, **fields):
    return card(card_id, "strategy", **does("use", *effects, **fields))


FRIEND, ENEMY = {"side": "friend"}, {"side": "enemy"}
KEYWORDS = ("haste", "rouse", "intimidate", "tackle", "rescue", "evade", "flying", "punish")
CARDS = [
    body("leader", "detainer", level=4),
    body("angel", "detainer", **does("use", fx("damage", "target", 1), target=ENEMY, cost=3, permanent=True)),
    card("stigma", "stigmata"),
    card("rich-stigma", "stigmata", level=2, contract=2),
    card("thorns", "stigmata", **does("break", fx("damage", "invaders", 1))),
    body("grunt"),
    body("giant", level=5, attack=4, endurance=5),
    body("hero", legend=True),
    body("swift", attack=3, speed=3),
    body("brute", attack=3),
    body("archer", range=[2]),
    body("monk", contract=1),
    body("abbot", contract=2),
    *(body(keyword, keywords=[keyword]) for keyword in KEYWORDS),
    body("angelic", keywords=["rouse"], permanent=["flying"]),
    body("sniper", **does("use", fx("damage", "target", 1), target=ENEMY | {"within": 2}, acts="self")),
    body("scribe", **does("use", fx("draw", amount=1))),
    body("oracle", **does("use", fx("draw", amount=1), once=True)),
    body("ringer", **does("use", fx("reboot", "target"), target=FRIEND, acts="self")),
    body("herald", **does("deploy", fx("draw", amount=2))),
    body("captain", **does("attack", fx("boost", "near-friends", 1, stat="attack"), fx("damage", "foe", 1))),
    body("bomb", **does("retreat", fx("damage", "near-enemies", 2))),
    body("shell", **does("retreat", fx("damage", "detainer", 1))),
    body("pony", "unit-force", gives={"attack": 1}, range=[1, 2]),
    card("sword", "weapon", range=[1], gives={"attack": 1, "speed": 1}),
    card("bow", "weapon", range=[2], contract=1),
    card("mail", "weapon", unchanging=True, gives={"endurance": 2}),
    card("glass", "weapon", range=[1], co_destruction=True),
    card("wings", "weapon", unchanging=True, keywords=["flying"]),
    card("ram", "weapon", unchanging=True, keywords=["tackle"]),
    card(
        "wand", "weapon", unchanging=True, **does("use", fx("damage", "target", 1), target=ENEMY, acts="self")
    ),
    strategy("bolt", fx("damage", "target", 3), target=ENEMY),
    strategy("spark", fx("damage", "target", 1), target=ENEMY),
    strategy("quake", fx("damage", "enemies", 3), fx("damage", "friends", 3)),
    strategy(
        "wither", fx("boost", "enemies", -5, stat="endurance"), fx("boost", "enemies", -5, stat="attack")
    ),
    strategy("bless", fx("boost", "friends", 2, stat="attack"), fx("grant", "friends", keyword="flying")),
    strategy("rally", fx("reboot", "friends")),
    strategy("mend", fx("refresh", "friends")),
    strategy("chain", fx("bind", "enemies")),
    strategy("gust", fx("push", "enemies")),
    strategy("rust", fx("disarm", "enemies")),
    strategy("banish", fx("sublimate", "target"), target=ENEMY),
    strategy("shatter", fx("break")),
    strategy("prayer", fx("draw", amount=2), acts="detainer"),
    strategy("raid", fx("break"), target=FRIEND | {"zone": "away"}, acts="target"),
    strategy(
        "cull", fx("sublimate", "target"), target=ENEMY | {"max_level": 4, "detainer": False, "within": 2}
    ),
    card("spikes", "trap", **does("attacked-at-home", fx("damage", "foe", 3))),
    card("gate", "trap", **does("attacked-at-home", fx("push", "foe"))),
    card("veil", "trap", **does("detainer-attacked", fx("grant", "self", keyword="evade"))),
]
GAME = GAMES["detainer"].with_cards({each.id: each for each in CARDS})


class Match:
    """A position, and short ways to play it and ask about it."""

    def __init__(self, sketch, *moves, game=GAME):
        self.game, self.state = game, game.position(sketch)
        self.south, self.north = self.state.sides
        self.play(*moves)

    def play(self, *moves):
        self.events = playing.play(self.game, self.state, *moves)
        return self

    def refuses(self, move):
        return playing.refusal(self.game, self.state, move)

    def offers(self, prefix=""):
        """What may follow the prefix."""
        moves = playing.offered(self.game, self.state)
        return {move.removeprefix(prefix).strip() for move in moves if move.startswith(prefix)}

    def __getitem__(self, label):
        return next((unit for side in self.state.sides for unit in side.units if unit.label == label), None)

    def square(self, label):
        return NAMES[self[label].square]

    def stats(self, label):
        return self.game.catalogue.profile(self[label])

    def loose(self):
        return [(force.card, NAMES[square]) for side in self.state.sides for force, square in side.loose]

    @property
    def asked(self):
        prompt = self.game.prompt(self.state)
        return prompt.seat, prompt.kind

    @property
    def outcome(self):
        return self.state.outcome
