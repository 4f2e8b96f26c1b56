"""Sketched positions of Card Fighters, played with the fixture cards."""

from pathlib import Path

from bot.engine import GAMES
from tests.support import playing

GAME = GAMES["fighters"].with_packs([Path(__file__).with_name("fixtures.toml")])


class Sparring:
    def __init__(self, sketch, *moves):
        self.state = GAME.position(sketch)
        self.a, self.b = self.state.sides
        self.events = []
        self.play(*moves)

    def play(self, *moves):
        self.events += playing.play(GAME, self.state, *moves)
        return self

    def refusal(self, move):
        return playing.refusal(GAME, self.state, move)

    def offered(self, verb=""):
        return [move for move in playing.offered(GAME, self.state) if move.startswith(verb)]

    def view(self, seat):
        return GAME.view(self.state, seat)

    @property
    def prompt(self):
        return GAME.prompt(self.state)

    @property
    def bp(self):
        return {fighter.label: fighter.bp for fighter in self.a.ring + self.b.ring}

    @property
    def frozen(self):
        return [fighter.label for fighter in self.a.ring + self.b.ring if fighter.frozen]
