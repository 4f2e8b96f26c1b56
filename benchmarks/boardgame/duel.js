// A 40-card duel on boardgame.io's Master. For each line of input, a number of seconds, it plays for that
// much CPU time and prints the moves made in a CPU second.

const readline = require("node:readline");
const { INVALID_MOVE } = require("boardgame.io/core");
const { InitializeGame, ProcessGameConfig, Sync, getFilterPlayerView } = require("boardgame.io/internal");
const { Master } = require("boardgame.io/master");

const SEATS = ["0", "1"];
const rival = (seat) => (seat === "0" ? "1" : "0");
const cost = (card) => 1 + (Number(card.slice(5)) % 5);

function deal(random) {
  const deck = random.Shuffle(Array.from({ length: 40 }, (_, n) => `card-${n % 20}`));
  return { life: 30, energy: 0, spent: 0, hand: deck.splice(0, 6), deck, units: [], trash: [] };
}

function bury(side) {
  side.trash.push(...side.units.filter((unit) => unit.health <= 0).map((unit) => unit.card));
  side.units = side.units.filter((unit) => unit.health > 0);
}

const duel = {
  name: "duel",
  disableUndo: true, // Its faster setting.
  setup: ({ random }) => ({ 0: deal(random), 1: deal(random) }),
  turn: {
    onBegin({ G, ctx }) {
      const side = G[ctx.currentPlayer];
      side.hand.push(...side.deck.splice(0, 2));
      side.energy = Math.min(side.energy + 1, 8);
      side.spent = 0;
      for (const unit of side.units) unit.ready = true;
    },
  },
  moves: {
    play({ G, playerID }, index) {
      const side = G[playerID];
      const card = side.hand[index];
      if (!card || side.spent + cost(card) > side.energy) return INVALID_MOVE;
      side.hand.splice(index, 1);
      side.spent += cost(card);
      side.units.push({ card, power: cost(card), health: cost(card) + 1, ready: false });
    },
    attack({ G, playerID }, index, target) {
      const [own, other] = [G[playerID], G[rival(playerID)]];
      const [unit, victim] = [own.units[index], other.units[target]];
      if (!unit?.ready) return INVALID_MOVE;
      unit.ready = false;
      if (!victim) {
        other.life -= unit.power;
        return;
      }
      victim.health -= unit.power;
      unit.health -= victim.power;
      [own, other].forEach(bury);
    },
    end: ({ events }) => events.endTurn(),
  },
  endIf: ({ G }) => SEATS.some((seat) => G[seat].life <= 0 || !G[seat].deck.length) || undefined,
  playerView({ G, playerID }) {
    const seen = (seat) => {
      const { deck, hand } = G[seat];
      return { ...G[seat], deck: deck.length, hand: seat === playerID ? hand : hand.length };
    };
    return { 0: seen("0"), 1: seen("1") };
  },
};

/** Keeps JSON text, as a store outside the process would. */
class TextStore extends Sync {
  log = [];
  fetch(_, wanted) {
    return wanted.state ? { state: JSON.parse(this.text) } : {};
  }
  setState(_, state, entries = []) {
    this.text = JSON.stringify(state);
    this.log.push(...entries.map((entry) => JSON.stringify(entry)));
    this.latest = state;
  }
}

function choose({ G, ctx }) {
  const side = G[ctx.currentPlayer];
  const card = side.hand.findIndex((card) => side.spent + cost(card) <= side.energy);
  const unit = side.units.findIndex((unit) => unit.ready);
  if (card >= 0) return { type: "play", args: [card] };
  return unit >= 0 ? { type: "attack", args: [unit, ctx.turn % 3] } : { type: "end", args: [] };
}

const game = ProcessGameConfig(duel);
const filter = getFilterPlayerView(game);
const store = new TextStore();
const master = new Master(game, store, { sendAll: (update) => SEATS.map((seat) => filter(seat, update)) });

async function playMatch() {
  store.log = [];
  store.setState("match", InitializeGame({ game, numPlayers: 2 }));
  while (!store.latest.ctx.gameover) {
    const { _stateID, ctx } = store.latest;
    const payload = { ...choose(store.latest), playerID: ctx.currentPlayer };
    await master.onUpdate({ type: "MAKE_MOVE", payload }, _stateID, "match", ctx.currentPlayer);
    if (store.latest._stateID === _stateID) throw new Error(`${payload.type} was refused`);
  }
  return store.latest._stateID;
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

(async () => {
  for await (const seconds of readline.createInterface({ input: process.stdin })) {
    const began = cpuSeconds();
    let moves = 0;
    while (cpuSeconds() - began < Number(seconds)) moves += await playMatch();
    console.log(moves / (cpuSeconds() - began));
  }
})();
