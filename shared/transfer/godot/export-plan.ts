// What an export would do to each of the game's files.
import { foldId } from '../../base/ids';
import { asObject, keysOf, own, sameJson, type JsonObject } from '../../base/json/value';
import { fileStem } from '../../base/paths';
import { remembering } from '../../base/remember';
import { inEachLanguage, joinTexts, verbatim, type Text } from '../../base/text';
import { isPlainEffect } from '../../rules/effects';
import { printNotation } from '../../rules/notation/parse';
import { vocabularyOf } from '../../workspace/vocabulary';
import { builtIn } from '../../schema/built-in';
import { isEmpty } from '../../schema/column';
import { readRecord } from '../../schema/read-record';
import { findColumn } from '../../schema/table';
import { nameOf } from '../../workspace/entry';
import type { Workspace } from '../../workspace/workspace';
import type { FileUpdate, Question } from '../export/outcome';
import { stringOrEmpty } from '../import/words';
import { describeFields } from './describe-fields';
import { idsAgree } from './game-ids';
import { withFollowingText } from './game-values';
import { pathFor, type GodotMapping } from './mapping';
import { mentionsIn, mentionsOf, type Mentions } from './mentions';
import { exportText, writingText } from './messages';
import type { GameEntry } from './pair';
import type { MappedGame } from './read-game';
import type { MappedRecord } from './read-record';
import { classDefaults, gameFieldName, writeFields, writeNew, type Writing } from './write-record';

const ruleKeys = ['costsX', 'playableIf', 'keywords', 'abilities', 'moves'];

/** Without one of these a card plays differently, so it cannot simply be left out. */
const behaviour = [
  'effects',
  'element',
  'elementCost',
  'consumes',
  'requires',
  'exhaust',
  'costsX',
  'playableIf',
  'keywords',
  'abilities',
];
const plainCard = asObject(readRecord(builtIn.cards, '', {}).value);

const unmapped = ({ kind, values }: MappedRecord, wanted: JsonObject): Text[] =>
  behaviour
    .filter(
      (key) =>
        values[key] === undefined &&
        !isEmpty(wanted[key] ?? undefined) &&
        !sameJson(wanted[key], kind === 'cards' ? own(plainCard, key) : undefined),
    )
    .map((key) => writingText.field(gameFieldName(kind, key)));

const picked = (values: JsonObject, keys: readonly string[]): JsonObject =>
  Object.fromEntries(keys.map((key) => [key, values[key]]));

/** What the game has changed in a record since the last sync. It is replaced only on a yes. */
export interface Guarded {
  /** Keys of `MappedRecord.values`. For a record without a file, any key means that the game deleted it. */
  fields: readonly string[];
  /** For those of them in which other parts were changed here: the game's value with those parts. */
  mixed?: JsonObject;
  /** Our values, said as they were at the last sync. */
  here?: JsonObject;
}

/** Sync asks again after every edit what each unsent record would become. */
const newFiles = remembering<Writing>();

export class ExportPlan {
  readonly files: FileUpdate[] = [];
  readonly questions: Question[] = [];
  readonly skipped: Text[] = [];
  readonly notes: Text[] = [];
  private readonly taken: Set<string>;
  private mentions: Mentions | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly game: MappedGame,
    private readonly mapping: GodotMapping,
    /** New files can go only under this folder. */
    private readonly within: string,
  ) {
    this.taken = new Set(game.files.map(({ path }) => foldId(path)));
  }

  skip(entry: GameEntry, reason: Text): undefined {
    this.skipped.push(exportText.about(nameOf(entry), entry.id, reason));
  }

  private textOf(entry: GameEntry, writing: Writing): string | undefined {
    return 'text' in writing
      ? writing.text
      : this.skip(entry, exportText.inexpressible(joinTexts(writing.obstacles, '; ')));
  }

  /** A game's record has only plain effects. Without the rest of its rules, it would play as something else. */
  private skipsRules(entry: GameEntry): boolean {
    const effects = entry.kind === 'cards' ? entry.value.effects.filter((effect) => !isPlainEffect(effect)) : [];
    const beyond = ruleKeys.flatMap((key) => {
      const value = own(entry.value, key);
      return isEmpty(value) || value === false ? [] : (findColumn(entry.table, key)?.name ?? []);
    });
    if (effects.length > 0)
      beyond.unshift(inEachLanguage((language) => printNotation(effects, vocabularyOf(this.workspace), language)));
    if (beyond.length > 0) this.skip(entry, exportText.inexpressible(joinTexts(beyond, '; ')));
    return beyond.length > 0;
  }

  private pathFault(path: string): Text | undefined {
    if (!path.startsWith(this.within)) return exportText.outside(path);
    return this.taken.has(foldId(path)) ? exportText.pathTaken(path) : undefined;
  }

  private ask(kind: Question['kind'], path: string, text: Text, details: Text[]): string {
    this.questions.push({ id: `${kind} ${path}`, kind, text, details });
    return `${kind} ${path}`;
  }

  private mentionLines(record: MappedRecord): Text[] {
    this.mentions ??= mentionsIn(this.game.files);
    const lines = mentionsOf(this.mentions, record).map(
      ({ path, line, text }) => `${path}:${line}: ${text.trim().slice(0, 200)}`,
    );
    return lines.length === 0 ? [exportText.noMentions] : [exportText.mentionedBy, ...lines.map(verbatim)];
  }

  /** Returns the new file's path, unless it cannot be written or waits for an answer. */
  create(entry: GameEntry, wanted: JsonObject, wasDeleted: boolean): string | undefined {
    const path = pathFor(this.mapping, entry.kind, entry.id, entry.kind === 'cards' ? entry.value.pool : '');
    const blank = classDefaults(entry.kind, path, this.mapping);
    if (!blank) return this.skip(entry, writingText.noScript);
    if (this.skipsRules(entry)) return undefined;
    const lacking = unmapped(blank, wanted);
    const writing =
      lacking.length > 0
        ? { obstacles: lacking }
        : newFiles(entry, [this.mapping, JSON.stringify(wanted)], () =>
            writeNew(blank, { ...wanted, id: entry.id }, this.mapping),
          );
    const [content, fault] = [this.textOf(entry, writing), this.pathFault(path)];
    if (content === undefined) return undefined;
    if (fault) return this.skip(entry, fault);
    this.taken.add(foldId(path));
    const needs = wasDeleted ? this.ask('overwrite', path, exportText.restore(path), []) : undefined;
    this.files.push({ path, content, needs });
    return needs ? undefined : path;
  }

  update(entry: GameEntry, record: MappedRecord, wanted: JsonObject, guarded: Guarded = { fields: [] }): void {
    if (this.skipsRules(entry)) return;
    const { path, values } = record;
    const poolIsFolder = this.mapping.cards?.fields.pool === undefined;
    const differing = keysOf(values).filter(
      (key) => wanted[key] !== undefined && !sameJson(values[key], wanted[key]) && !(key === 'pool' && poolIsFolder),
    );
    // Generated text must not announce effects that are held back.
    const isHeld = (key: string): boolean =>
      guarded.fields.includes(key) || (key === 'description' && isHeld('effects') && differing.includes('effects'));
    const withText = (changes: JsonObject) => withFollowingText(this.workspace, entry, record, changes);
    const all = withText(picked(wanted, differing));
    const free = withText({
      ...picked(
        wanted,
        differing.filter((key) => !isHeld(key)),
      ),
      ...guarded.mixed,
    });
    const held = picked(wanted, differing.filter(isHeld));
    const write = (fields: JsonObject) =>
      keysOf(fields).length === 0 ? record.tres.source : this.textOf(entry, writeFields(record, fields, this.mapping));
    const content = write(all);
    if (content === undefined) return;
    for (const field of unmapped(record, wanted)) this.skip(entry, exportText.leftOut(field));
    const isWritten =
      entry.kind === 'cards' && [entry.value.text, entry.value.textKo].includes(stringOrEmpty(values.description));
    if (differing.includes('effects') && values.description && isWritten && !all.description) {
      this.notes.push(exportText.about(nameOf(entry), entry.id, exportText.staleText));
    }

    const asked = describeFields(this.workspace, { ...record, values: { ...values, ...free } }, held);
    const isContested = differing.some(isHeld);
    const unasked = isContested ? write(free) : content;
    if (unasked !== undefined && unasked !== record.tres.source)
      this.files.push({ path, content: unasked, details: describeFields(this.workspace, record, free) });
    if (!isContested) return this.offerRename(entry, record, all);
    const needs = this.ask(
      'overwrite',
      path,
      exportText.about(nameOf(entry), entry.id, exportText.overwrite(path)),
      asked,
    );
    this.files.push({ path, content, details: asked, needs });
  }

  private offerRename(entry: GameEntry, record: MappedRecord, changes: JsonObject): void {
    const keepsId = idsAgree(this.workspace, entry, record);
    const stem = keepsId ? fileStem(record.path) : entry.id;
    const { pool } = record.values;
    const leavesFolder =
      entry.kind === 'cards' && pool !== undefined && pool !== entry.value.pool && !('pool' in changes);
    if (keepsId && !leavesFolder) return;
    const path = leavesFolder
      ? pathFor(this.mapping, 'cards', stem, entry.value.pool)
      : record.path.replace(/[^/]*$/, () => `${stem}.tres`);
    const fault = path === record.path ? undefined : this.pathFault(path);
    if (fault) return this.skip(entry, fault);
    const content = this.textOf(
      entry,
      writeFields({ ...record, path }, { ...changes, id: keepsId ? undefined : entry.id }, this.mapping),
    );
    if (content === undefined) return;
    this.taken.add(foldId(path));
    const question = path === record.path ? exportText.changeId(path, entry.id) : exportText.rename(record.path, path);
    const needs = this.ask('remove', record.path, question, this.mentionLines(record));
    this.files.push({ path, content, needs });
    if (path !== record.path) this.files.push({ path: record.path, content: null, needs });
  }

  offerRemoval(record: MappedRecord, question: Text): void {
    const needs = this.ask('remove', record.path, question, this.mentionLines(record));
    this.files.push({ path: record.path, content: null, needs });
  }
}
