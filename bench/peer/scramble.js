// Supermarket Scramble for boardgame.io. The load tool checks every move against app/games/scramble/rules.py.
const { INVALID_MOVE } = require("boardgame.io/core");

const SPACES = 40;
const START = 0;
const CARTS = [4, 16, 28, 36];
const FIRST_STOP = 20;
const SECOND_STOP = 24;
const CROSSING = 21;
const TAGS = { 7: "pink", 13: "green", 21: "blue", 32: "purple" };
const TOKENS = [0, 1, 2, 3];

function landing(basket, space) {
  if (space === FIRST_STOP || space === SECOND_STOP) return "stop";
  if (space in TAGS && !(TAGS[space] in basket)) return "take";
  if (space === START && Object.keys(basket).length === Object.keys(TAGS).length) return "won";
  return CARTS.includes(space) ? "jump" : "plain";
}

function destination(basket, space, spun) {
  if (space === FIRST_STOP) return spun <= 3 ? CROSSING : space;
  if (space === SECOND_STOP && spun <= 3) return space;
  for (let step = 0; step < spun; step++) {
    space = (space + 1) % SPACES;
    if (["stop", "take", "won"].includes(landing(basket, space))) break;
  }
  return space;
}

function spin({ G, playerID, random, events }) {
  if (G.phase !== "spin") return INVALID_MOVE;
  const basket = G.tokens[playerID];
  G.spun = random.D6();
  G.positions[playerID] = destination(basket, G.positions[playerID], G.spun);
  const onto = landing(basket, G.positions[playerID]);
  if (onto === "plain" || onto === "stop") events.endTurn();
  else G.phase = onto;
}

function take({ G, playerID, events }, token) {
  const colour = TAGS[G.positions[playerID]];
  const free = TOKENS.includes(token) && G.tokens.every((basket) => basket[colour] !== token);
  if (G.phase !== "take" || !free) return INVALID_MOVE;
  G.tokens[playerID][colour] = token;
  G.phase = "spin";
  events.endTurn();
}

function jump({ G, playerID, events }, cart) {
  if (G.phase !== "jump" || !CARTS.includes(cart) || cart === G.positions[playerID]) return INVALID_MOVE;
  G.positions[playerID] = cart;
  G.phase = "spin";
  events.endTurn();
}

module.exports = {
  name: "scramble",
  disableUndo: true, // keeps earlier states out of the stored one
  setup: ({ ctx }) => ({
    positions: ctx.playOrder.map(() => START),
    tokens: ctx.playOrder.map(() => ({})),
    phase: "spin",
    spun: null,
  }),
  moves: { spin, take, jump },
  endIf: ({ G, ctx }) => (G.phase === "won" ? { winner: ctx.currentPlayer } : undefined),
};
