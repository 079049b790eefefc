// The places where the engine asks the game's abilities. Each is an index into a battle's lists of listeners.

export const Hook = {
  // Events, which triggers hear.
  battleStart: 0,
  roundStart: 1,
  roundEnd: 2,
  victory: 3,
  turnOpens: 4,
  turnStart: 5,
  afterDraw: 6,
  turnEnd: 7,
  heldAtTurnEnd: 8,
  turnCloses: 9,
  signal: 10,
  cardPlayed: 11,
  cardResolved: 12,
  cardDrawn: 13,
  cardDiscarded: 14,
  cardExhausted: 15,
  cardCreated: 16,
  shuffled: 17,
  potionUsed: 18,
  hitDealt: 19,
  hitTaken: 20,
  hpLost: 21,
  healed: 22,
  blockGained: 23,
  cardRetained: 24,
  statusGained: 25,
  statusEnded: 26,
  counterChanged: 27,
  died: 28,
  killed: 29,
  summoned: 30,
  roomEntered: 31,
  cardGained: 32,
  relicGained: 33,
  // Quantities, which modifiers change.
  damageDealt: 34,
  damageTaken: 35,
  incoming: 36,
  hpLoss: 37,
  healing: 38,
  block: 39,
  statusGain: 40,
  cost: 41,
  x: 42,
  turnDraw: 43,
  turnEnergy: 44,
  handLimit: 45,
  delay: 46,
  victoryGold: 47,
  goldGain: 48,
  price: 49,
  restHeal: 50,
  cardChoices: 51,
  // Where a card goes.
  playedPile: 52,
  turnEndPile: 53,
  startPile: 54,
  // Attempts, which can be prevented.
  toBeDamaged: 55,
  toDie: 56,
  toHeal: 57,
  toGainStatus: 58,
  toCountDown: 59,
  toPlay: 60,
  toDraw: 61,
  toTakeTurn: 62,
  toWalk: 63,
  toObtainPotion: 64,
  toLoseEnergy: 65,
} as const;

export const hookCount = Object.keys(Hook).length;

/** Modifiers of one `order` apply in this order. */
export const Op = { record: 0, trigger: 1, add: 2, multiply: 3, set: 4, atLeast: 5, atMost: 6, prevent: 7 } as const;

/** Abilities so plain that they need no frame. One that does no more than `raise` a number is such a trigger. */
export const Quick = { none: 0, addStacks: 1, multiply: 2, route: 3, raise: 4 } as const;

/** Whom an event must be about, as the ability's holder sees it. */
export const Whose = { own: 0, ally: 1, enemy: 2, any: 3 } as const;

/** What is true of damage. An event that has a name, as a signal does, has that name's number as its flags instead. */
export const Flag = { attack: 1, area: 2, hazard: 4 } as const;

/** The first six are a unit's `piles`. The rest are only places to put a card. */
export const PileId = {
  draw: 0,
  hand: 1,
  discard: 2,
  exhaust: 3,
  aside: 4,
  deck: 5,
  nowhere: 6,
  drawTop: 7,
  drawBottom: 8,
} as const;
export type PileName = keyof typeof PileId;
export const pileNames = Object.keys(PileId) as PileName[];

/**
 * `real` plays. `peek` asks what a number would be, and changes nothing. `guess` is the AI's peek: dice show their mean,
 * and nothing is rounded before it is multiplied.
 */
export const Mood = { real: 0, peek: 1, guess: 2 } as const;
