// How long statuses last where the text does not say.
import { isList, isObject, type Json, type JsonObject } from '../../../base/json/value';
import { verbatim } from '../../../base/text';
import { wholeBattle } from '../../../rules/notation/phrase';
import { findTerm } from '../../../rules/notation/vocabulary';
import { findEntry, type Workspace } from '../../../workspace/workspace';
import type { Correction, SheetReading } from '../../import/sheet-reading';
import { stringOrEmpty } from '../../import/words';
import type { Row } from '../grid';
import { effectsNamed } from './amounts';
import type { ReadEffects } from './effects-cell';
import type { Ledger } from './ledger';
import { readerNotes } from './reasons';
import type { WordingReader } from './wording';

/** Each duration that a text gives. */
const statedTurns =
  /(?<![\d\p{L}])(?:\d+|one|two|three|four|five|a|this)(?=\s*(?:턴|turn))|(?<=dur(?:ation)?\s*=?\s*)\d+/giu;
const tellingTurns = '97';

const statusesIn = (effects: readonly JsonObject[]): JsonObject[] => {
  const all: JsonObject[] = [];
  withEach(effects, (effect) => all[all.push(effect) - 1] ?? effect);
  return all;
};

/** Changes each action that gives a status, however deep it stands. */
function withEach(effects: readonly JsonObject[], change: (effect: JsonObject) => JsonObject): JsonObject[] {
  const inside = (value: Json | undefined): Json | undefined =>
    isList(value) ? value.map((item) => inside(item) ?? null) : isObject(value) ? changed(value) : value;
  const changed = (node: JsonObject): JsonObject =>
    node.status !== undefined
      ? change(node)
      : Object.fromEntries(Object.entries(node).map(([key, value]) => [key, inside(value)]));
  return effects.map(changed);
}

export class Durations {
  private readonly open = new Map<string, { turns: number; rows: Set<Row> }>();

  constructor(
    private readonly workspace: Workspace,
    private readonly wording: WordingReader,
    private readonly chosen: NonNullable<Correction['turns']> = {},
  ) {}

  /** The text's effects. A status with no duration gets the one that was chosen, or else keeps the one that it has in `old`. */
  timed(written: string, dice: string, old: readonly JsonObject[], row: Row | undefined): ReadEffects {
    const read = this.wording.read(written, dice);
    if (!row || written.startsWith('[{') || !statusesIn(read.effects).some((effect) => this.runsOut(effect)))
      return read;
    // An effect whose duration is in the text changes with it.
    const telling = written
      .replace(/이번 ?턴/g, '1턴')
      .replace(statedTurns, (word) => (/this/i.test(word) ? `for ${tellingTurns}` : tellingTurns));
    const [all, others] = [statusesIn(read.effects), statusesIn(this.wording.read(telling, dice).effects)];
    const effects = withEach(read.effects, (effect) => {
      const isStated = effect.turns === wholeBattle || others[all.indexOf(effect)]?.turns === Number(tellingTurns);
      if (!this.runsOut(effect) || isStated) return effect;
      const status = stringOrEmpty(effect.status);
      const [chosen, held] = [this.chosen[status], effectsNamed(statusesIn(old), status)[0]?.turns];
      const usual = findEntry(this.workspace, 'statuses', status)?.fields.duration ?? effect.turns;
      if (chosen !== undefined || held === undefined) {
        const rows = this.open.get(status)?.rows ?? new Set();
        this.open.set(status, { turns: chosen ?? Number(usual), rows: rows.add(row) });
      }
      return { ...effect, turns: chosen ?? held ?? usual };
    });
    return { ...read, effects };
  }

  /** With the duration from a column of the row, for one status or for all. Undefined if it has none. */
  lasting(
    effects: readonly JsonObject[],
    turns: number,
    status: string | undefined,
    row: Row,
  ): JsonObject[] | undefined {
    const meant = effects.filter(
      (effect) => effect.status !== undefined && (status ?? effect.status) === effect.status,
    );
    for (const effect of meant) this.open.get(stringOrEmpty(effect.status))?.rows.delete(row);
    const timed = (effect: JsonObject): JsonObject => {
      // Each stack of some statuses is a turn.
      const [{ stacks } = {}] = this.wording.read(`${stringOrEmpty(effect.status)} ${turns} turns`).effects;
      return { ...effect, turns, ...(turns > 1 && stacks === turns && { stacks }) };
    };
    return meant.length > 0 ? effects.map((effect) => (meant.includes(effect) ? timed(effect) : effect)) : undefined;
  }

  /** Notes those that nobody has set. */
  close(ledger: Ledger): SheetReading['durations'] {
    return [...this.open].flatMap(([status, { turns, rows }]) => {
      const name = findTerm(this.wording.vocabulary.statuses, status)?.name ?? verbatim(status);
      if (this.chosen[status] === undefined)
        for (const row of rows) ledger.note(readerNotes.openDuration(name, turns), row);
      return rows.size > 0 ? { status, name, turns, lines: [...rows].map(({ line }) => line) } : [];
    });
  }

  /** Other statuses stay, or wear off by their stacks. */
  private runsOut({ status, turns }: JsonObject): boolean {
    const { countdown, decay = 'turns' } = findEntry(this.workspace, 'statuses', stringOrEmpty(status))?.fields ?? {};
    return typeof status === 'string' && turns !== undefined && countdown !== 'never' && decay === 'turns';
  }
}
