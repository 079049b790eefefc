// Before records are merged, all three versions get the same tables, and their values follow.
import type { Collision, MergeSide } from '../../base/json/merge';
import { rewriteJson } from '../../base/json/rewrite';
import { asObject, sameJson, withKey, type JsonObject } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { countOf, joinTexts, text, verbatim, type Text } from '../../base/text';
import { clip } from '../../base/value-messages';
import type { Column } from '../../schema/column';
import type { Table } from '../../schema/table';
import { parseFile } from '../../storage/parse-file';
import { carryVersion, carryWorkspace, type CarryOptions, type Loss } from '../../workspace/changes/carry';
import { manifestOf, pairTables } from '../../workspace/changes/lineage';
import { describeSchemaChange, schemaChanges, type SchemaChange } from '../../workspace/changes/schema-changes';
import { storedTablesIn } from '../../workspace/changes/stored-tables';
import { withoutSchemaChange } from '../../workspace/changes/undo-schema';
import { nameOf } from '../../workspace/entry';
import { textOf, type Workspace } from '../../workspace/workspace';
import { collisionKey } from './merge-file';
import { mergeManifest } from './merge-manifest';
import { isSchemaCollision } from './merge-named';
import { bySide, otherSide, mergeSides, type Ask, type MergeQuestion, type Versions } from './merge-versions';

const mostListed = 20;

const words = {
  wouldLose: (name: Text) => text(`${name.en}: new values would be lost`, `${name.ko}: 새로 쓴 값이 사라짐`),
  takeBack: text('Keep the values, and take the change back', '값을 남기고 그 변경은 되돌리기'),
  drop: (count: number, noun: Text) =>
    text(`Make the change, and lose ${countOf(count, noun.en)}`, `그대로 변경하고 ${noun.ko} ${count}개는 버리기`),
  value: text('value', '값'),
  record: text('record', '항목'),
  more: (count: number) => text(`… and ${count} more`, `… 외 ${count}건`),
};

type Manifests = Record<keyof Versions, JsonObject>;

function lossQuestion(writer: MergeSide, change: SchemaChange, losses: readonly Loss[]): MergeQuestion {
  const column = change.column?.before;
  const lines = losses.map(({ entry, value }) =>
    joinTexts([nameOf(entry), ...(column ? [verbatim(clip(value))] : [])], ': '),
  );
  const rest = lines.length > mostListed ? [words.more(lines.length - mostListed)] : [];
  const lost = losses.map(({ entry, value }) => [entry.id, value]);
  return {
    id: JSON.stringify(['loss', writer, change.table.id, column?.key, lost]),
    path: manifestFile,
    deletedBy: null,
    question: {
      label: words.wouldLose(joinTexts([change.table.name, ...(column ? [column.name] : [])], ' › ')),
      edits: bySide(writer, [...lines.slice(0, mostListed), ...rest], [describeSchemaChange(change)]),
      options: bySide(writer, words.takeBack, words.drop(losses.length, column ? words.value : words.record)),
    },
  };
}

/** For a table or a column of `side`: the other side's change to it, if the base had it. */
function changesMeeting(
  manifests: Manifests,
  side: MergeSide,
): (id: string, column?: Column) => SchemaChange | undefined {
  const pairs = pairTables(manifests.base, manifests[side]);
  const changes = schemaChanges(manifests.base, manifests[otherSide(side)]);
  return (id, column) => {
    const pair = pairs.find(({ after }) => after?.id === id);
    const key = pair?.columns.find(({ after }) => after?.key === column?.key)?.before?.key;
    const own = changes.filter(({ before }) => before && before === pair?.before);
    return own.find((change) => (column ? key !== undefined && change.column?.before?.key === key : !change.after));
  };
}

/** Undefined while a choice is open. */
function agreedTables(manifests: Manifests, ask: Ask): JsonObject | undefined {
  const open: Collision[] = [];
  const editsOf = (side: MergeSide, id: unknown): Text[] =>
    schemaChanges(manifests.base, manifests[side])
      .filter(({ before, table }) => id === undefined || (before ?? table).id === id)
      .map(describeSchemaChange);
  const merged = mergeManifest(manifests.base, manifests.mine, manifests.theirs, (collision) => {
    // The rest of the manifest is merged later, as any file is.
    if (!isSchemaCollision(collision)) return 'theirs';
    const { path, mine, theirs, label, options } = collision;
    const id = JSON.stringify(['tables', collisionKey(collision), mine, theirs]);
    const edits = { mine: editsOf('mine', path[1]), theirs: editsOf('theirs', path[1]) };
    const side = ask({ id, path: manifestFile, deletedBy: null, question: { label, edits, options } });
    if (!side) open.push(collision);
    return side ?? 'theirs';
  });
  return open.length === 0 ? asObject(merged) : undefined;
}

/** Its own manifest, with its comments and all else, and the agreed tables. */
function manifestWith(version: Workspace, { format, tables }: JsonObject): string {
  const document = withKey(withKey(manifestOf(version) ?? {}, 'format', format, ['format', 'name']), 'tables', tables);
  return rewriteJson(textOf(version, manifestFile) ?? '{}\n', document);
}

/** Where either side's manifest cannot be read, nothing is known of its tables. */
export function tablesDiffer(texts: Record<keyof Versions, string | null>): boolean {
  if (mergeSides.every((side) => texts[side] === texts.base)) return false;
  const [base, ...edited] = [texts.base ?? '{}', texts.mine, texts.theirs].map(
    (content) => parseFile(manifestFile, content ?? '').document,
  );
  return (
    base !== undefined &&
    edited.every(Boolean) &&
    edited.some((manifest) => !sameJson(storedTablesIn(manifest), storedTablesIn(base)))
  );
}

/** Undefined while a choice is open. No value that a side wrote is lost without one. */
export function shareTables(versions: Versions, ask: Ask): Versions | undefined {
  const stated = (name: keyof Versions): JsonObject => manifestOf(versions[name]) ?? {};
  const manifests = { base: stated('base'), mine: stated('mine'), theirs: stated('theirs') };
  const models = [versions.theirs, versions.mine];

  for (;;) {
    const agreed = agreedTables(manifests, ask);
    if (!agreed) return undefined;
    const shared = { ...versions };
    const disputes: { writer: MergeSide; change: SchemaChange; answer: MergeSide | undefined }[] = [];
    for (const writer of mergeSides) {
      const changeTo = changesMeeting({ ...manifests, [writer]: stated(writer) }, writer);
      // What no change can be blamed for, as when both added the column, stays in its file for Problems to list.
      const keeps: CarryOptions['keeps'] = (table: Table, column) => !changeTo(table.id, column);
      const version = versions[writer];
      const { workspace, losses } = carryVersion(versions.base, version, manifestWith(version, agreed), {
        models,
        keeps,
      });
      shared[writer] = workspace;
      const byChange = new Map<SchemaChange, Loss[]>();
      for (const loss of losses) {
        const change = changeTo(loss.entry.kind, loss.column);
        if (change && !byChange.get(change)?.push(loss)) byChange.set(change, [loss]);
      }
      for (const [change, lost] of byChange)
        disputes.push({ writer, change, answer: ask(lossQuestion(writer, change, lost)) });
    }
    if (disputes.some(({ answer }) => !answer)) return undefined;
    const refused = disputes.find(({ writer, answer }) => answer === writer);
    if (!refused)
      return {
        ...shared,
        base: carryWorkspace(versions.base, manifestWith(versions.base, agreed), { models }).workspace,
      };
    const changer = otherSide(refused.writer);
    manifests[changer] = withoutSchemaChange(manifests.base, manifests[changer], refused.change);
  }
}
