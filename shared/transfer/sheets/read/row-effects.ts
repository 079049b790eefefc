// The cells that together give a record's effects: their text, and columns of amounts beside it or in its place.
import { asList, asObject, own, type JsonObject } from '../../../base/json/value';
import type { Text } from '../../../base/text';
import { rulesText } from '../../../workspace/card-text';
import { vocabularyOf } from '../../../workspace/vocabulary';
import { fieldValue, type Entry } from '../../../workspace/entry';
import { type Workspace } from '../../../workspace/workspace';
import { layoutIn } from '../../import/sheet-layout';
import { goesTo, type Destination } from '../../import/sheet-reading';
import { stringOrEmpty } from '../../import/words';
import type { Row } from '../grid';
import { agree, allEffectsIn, amountsAsNotation, effectsNamed, hasAmount, withAmounts, withHits } from './amounts';
import { headerAt, type Block } from './blocks';
import type { Durations } from './durations';
import { saysNone, type ReadEffects } from './effects-cell';
import type { Ledger, SheetCell } from './ledger';
import { readerNotes, reasons } from './reasons';
import { labelsOf } from './remembered';
import { hasUpgrades, withOtherCells, wordingUnder, type WordingReader } from './wording';

export interface EffectsContext {
  workspace: Workspace;
  block: Block;
  destinations: readonly Destination[];
  /** That of the column of effects. */
  key: string;
  wording: WordingReader;
  ledger: Ledger;
  durations: Durations;
  /** A record's effects as an export writes them. */
  exportedText: (entry: Entry) => string;
}

export const givesEffects = (destination: Destination, key: string): boolean =>
  destination.to === 'column' ? destination.key === key : destination.to !== 'new' && destination.to !== 'ignore';

const isPlayable = ({ type }: JsonObject): boolean => type !== 'NEEDS_CODE';

export class EffectsReader {
  /** The columns of amounts that only repeat the text, as some row shows. The others add to it. */
  private readonly repeating = new Set<number>();
  private earlierTexts?: JsonObject;

  constructor(private readonly context: EffectsContext) {
    const { block, destinations, wording } = context;
    const texts = destinations.flatMap(({ to }, at) =>
      this.isText(at) || to === 'rules' ? wordingUnder(block, at) : [],
    );
    destinations.forEach((destination, at) => {
      const states = (text: string): boolean =>
        destination.to === 'effect' &&
        wording.reads(text) &&
        effectsNamed(wording.read(text).effects, destination.effect).length > 0;
      if (destination.to === 'effect' && texts.slice(0, 2000).some(states)) this.repeating.add(at);
    });
  }

  /** The values that the cells give. Throws a `Failure` only past a limit. */
  read(cells: readonly SheetCell[], before: Entry | undefined, radius: string | undefined): JsonObject {
    const { key, ledger, destinations, durations, block } = this.context;
    const values = this.valuesOf(cells, before, radius);
    const counts = cells.filter(
      ({ at, text }) => ['hits', 'turns'].includes(destinations[at]?.to ?? '') && hasAmount(text),
    );
    const effects = counts.reduce(
      (sofar: readonly JsonObject[], cell) => {
        const [destination, count] = [destinations[cell.at], Number(cell.text)];
        const isCount = Number.isInteger(count) && count > 0;
        const counted = !isCount
          ? undefined
          : destination?.to === 'turns'
            ? durations.lasting(sofar, count, destination.effect, cell.row)
            : withHits(sofar, count);
        if (!counted) ledger.leave(cell, reasons.unused(headerAt(block, cell.at)));
        return counted ?? sofar;
      },
      asList(values[key] ?? (before && fieldValue(before, key))).map(asObject),
    );
    return counts.length > 0 ? { ...values, [key]: effects } : values;
  }

  private valuesOf(cells: readonly SheetCell[], before: Entry | undefined, radius: string | undefined): JsonObject {
    const { key, ledger, destinations } = this.context;
    const to = (wanted: Destination['to']): SheetCell[] => cells.filter(({ at }) => destinations[at]?.to === wanted);
    const [row, old] = [cells[0]?.row, asList(before && fieldValue(before, key)).map(asObject)];
    if (!row) return {};
    for (const cell of cells) ledger.take(cell);
    const said = cells.filter(
      ({ at, text }) => (this.isText(at) || destinations[at]?.to === 'rules') && !saysNone(text),
    );
    const written = said.map(({ text }) => text).join('\n');
    const isRules = said.some(({ at }) => !this.isText(at));

    const isAsHeld =
      before !== undefined &&
      written !== '' &&
      to('dice').length + to('combo').length === 0 &&
      this.isTextOf(before, written);
    const read = isAsHeld ? { effects: old, traits: {} } : this.readText(said, to('dice'), to('combo'), radius, old);
    const hasAmounts = to('effect').some(({ text }) => hasAmount(text));
    // Prose that cannot be played replaces nothing that can.
    const isProse =
      isRules &&
      read.note !== undefined &&
      ((old.length > 0 && old.every(isPlayable)) || (hasAmounts && !/\d/.test(written)));
    const note = isProse ? readerNotes.keptAsText(written) : read.note;
    if (note) ledger.note(note, row);
    if (!isProse && !isAsHeld && hasUpgrades(written)) ledger.note(readerNotes.upgrades, row);

    if (isProse || (written === '' && read.effects.length === 0)) {
      const isCleared = !hasAmounts && cells.some(({ at }) => this.isText(at));
      const effects = isCleared ? [] : this.patched(old, to('effect'), !isProse && to('rules').length === 0);
      return { ...(effects !== old && { [key]: effects }), ...(isProse && { text: written }) };
    }
    const effects = this.checked(read, to('effect'), written);
    const traits = before && !isAsHeld ? this.traitsAfter(before, read.traits, isRules, row) : read.traits;
    // Hand-written text would go on showing what the card did before.
    const text = isRules && !isAsHeld && before?.fields.text ? { text: written } : {};
    return effects === old ? {} : { [key]: effects, ...traits, ...text };
  }

  /** A card loses Exhaust or a keyword that its earlier text had and this one lacks. Any other stays, unless a column says. */
  private traitsAfter(before: Entry, traits: JsonObject, isRules: boolean, row: Row): JsonObject {
    const { workspace, block, destinations, wording, ledger } = this.context;
    this.earlierTexts ??= layoutIn(workspace, before.table).texts;
    const cells = asObject(own(this.earlierTexts, before.id));
    const earlier = labelsOf(block.headers).flatMap((label, at) =>
      this.isText(at) || destinations[at]?.to === 'rules' ? stringOrEmpty(own(cells, label)) : [],
    );
    const was = wording.read(earlier.join('\n')).traits;
    const hasCell = (key: string): boolean =>
      destinations.some((destination, at) => goesTo(destination, key) && !row.untouched?.includes(at));
    const said = asList(traits.keywords);
    const held = hasCell('keywords') ? [] : asList(before.fields.keywords);
    const kept = held.filter((keyword) => said.includes(keyword) || !asList(was.keywords).includes(keyword));
    const keepsExhaust = before.fields.exhaust === true && !was.exhaust && !traits.exhaust && !hasCell('exhaust');
    if (isRules && (keepsExhaust || kept.some((keyword) => !said.includes(keyword))))
      ledger.note(readerNotes.keepsKeywords, row);
    return {
      ...(was.exhaust === true && { exhaust: null }),
      ...traits,
      ...(held.length > 0 && { keywords: [...new Set([...kept, ...said])] }),
    };
  }

  private isText(at: number): boolean {
    const destination = this.context.destinations[at];
    return destination?.to === 'column' && destination.key === this.context.key;
  }

  private isTextOf(before: Entry, written: string): boolean {
    const { workspace, exportedText } = this.context;
    const shown = before.kind === 'cards' ? rulesText(before.value, vocabularyOf(workspace)) : {};
    const loosely = (text: string): string => text.replace(/\s+/g, ' ').trim();
    return written === exportedText(before) || Object.values<string>(shown).map(loosely).includes(loosely(written));
  }

  private readText(
    said: readonly SheetCell[],
    dice: readonly SheetCell[],
    combos: readonly SheetCell[],
    radius: string | undefined,
    old: readonly JsonObject[],
  ): ReadEffects {
    const { wording, block } = this.context;
    const amounts = dice.filter(({ text }) => !saysNone(text));
    const attempt = (paired: readonly SheetCell[]): [string, string] => {
      // Of "Effect 1, Value 1, Effect 2, Value 2", each amount belongs to the text on its left.
      const ownerOf = ({ row, at }: SheetCell) => said.findLast((cell) => cell.row === row && cell.at < at) ?? said[0];
      const lines = said.map((cell) =>
        [
          wording.reads(cell.text) ? cell.text : withOtherCells(block, cell),
          ...paired.filter((each) => ownerOf(each) === cell).map(({ text }) => text),
        ].join(' '),
      );
      const written = [lines.join('\n'), ...combos.map(({ text }) => text)]
        .filter((text) => !saysNone(text))
        .join(', ');
      const apart = paired.length > 0 ? '' : amounts.map(({ text }) => text.trim()).join(' / ');
      return [written, radius === undefined ? apart : `${apart} (R${radius})`];
    };
    const attempts = amounts.length === 0 || said.length === 0 ? [[]] : said.length > 1 ? [amounts, []] : [[], amounts];
    const texts = attempts.map(attempt);
    const [written, apart] = texts.find((each) => !wording.read(...each).note) ?? texts[0] ?? ['', ''];
    return this.context.durations.timed(written, apart, old, said[0]?.row);
  }

  private amountsIn(cells: readonly SheetCell[], old: readonly JsonObject[]): readonly JsonObject[] {
    return cells.flatMap(({ row, at, text }) => {
      const destination = this.context.destinations[at];
      if (destination?.to !== 'effect' || !hasAmount(text)) return [];
      const { effects, note } = this.context.durations.timed(amountsAsNotation(destination.effect, text), '', old, row);
      if (note) this.context.ledger.note(note, row);
      return effects;
    });
  }

  /** With `clears`, an empty cell takes its effect away. */
  private patched(old: readonly JsonObject[], cells: readonly SheetCell[], clears: boolean): readonly JsonObject[] {
    const nameAt = ({ at }: SheetCell): string => stringOrEmpty(asObject(this.context.destinations[at]).effect);
    return [...new Set(cells.map(nameAt))].reduce((effects, name) => {
      const amounts = this.amountsIn(
        cells.filter((cell) => nameAt(cell) === name),
        old,
      );
      if (!amounts.every(isPlayable))
        return [...effects, ...amounts.filter(({ text }) => !effects.some((other) => other.text === text))];
      return amounts.length > 0 || (clears && effectsNamed(effects, name).length > 0)
        ? withAmounts(effects, name, amounts)
        : effects;
    }, old);
  }

  /** The text decides. A number that it leaves out, or cannot say, is added, and one that it contradicts is named. */
  private checked(read: ReadEffects, cells: readonly SheetCell[], written: string): readonly JsonObject[] {
    const { destinations, block, ledger, wording } = this.context;
    const added = cells.filter((cell) => {
      const destination = destinations[cell.at];
      if (destination?.to !== 'effect' || saysNone(cell.text)) return false;
      const stated = effectsNamed(allEffectsIn(read.effects), destination.effect);
      if (stated.length === 0 && !hasAmount(cell.text)) return false;
      if (stated.length === 0 && (read.note || !this.repeating.has(cell.at))) return true;
      const why: Text = reasons.disagrees(headerAt(block, cell.at), cell.text, written);
      if (!agree(stated, wording.read(amountsAsNotation(destination.effect, cell.text)).effects))
        ledger.leave(cell, why);
      return false;
    });
    return added.length > 0 ? [...this.amountsIn(added, []), ...read.effects] : read.effects;
  }
}
