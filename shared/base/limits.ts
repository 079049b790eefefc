import { text } from './text';

export const limits = {
  fileBytes: 32 * 1024 * 1024,
  /** Rows of a sheet whose own wording is kept for its export. */
  rememberedTexts: 2000,
  /** An xlsx workbook, unpacked. */
  unpackedBytes: 256 * 1024 * 1024,
  records: 100_000,
  tables: 500,
  /** Of one table, or of one nested record. */
  columns: 500,
  choices: 1000,
  nesting: 64,
  diceCount: 100,
  diceSides: 1000,
  effectsPerCard: 100,
  boardSide: 64,
  imageSide: 16_384,
  deckSize: 1000,
  battleTurns: 500,
  playsPerTurn: 200,
  /** Triggers that set each other off, and triggers and repeats in all, in one step of a battle. */
  triggerDepth: 50,
  workPerStep: 10_000,
  /** Of one unit, with all that were created. */
  cardsInBattle: 3000,
  unitsBroughtIn: 200,
  /** Any number in a battle. */
  battleNumber: 1_000_000_000,
  idLength: 100,
  /** The characters of one card's effects, written as notation. */
  notationLength: 50_000,
  expressionLength: 1000,
  /** The characters of a text, or the items of a list, that an expression makes. */
  expressionResult: 100_000,
  /** Any one number that the sandbox or the stage reads. */
  magnitude: 1_000_000,
} as const;

const megabytes = limits.fileBytes / 2 ** 20;
export const fileTooLarge = text(
  `It is larger than the limit of ${megabytes} MB.`,
  `크기가 한도인 ${megabytes}MB를 넘습니다.`,
);
