import { keysOf, sameJson, type JsonObject } from '../../base/json/value';
import { fileStem } from '../../base/paths';
import { remembering } from '../../base/remember';
import { joinTexts, verbatim, type Text } from '../../base/text';
import { effectKeyNames, effectKeys, type AnyEffect } from '../../rules/effects';
import { actionWords } from '../../rules/tree';
import { builtIn } from '../../schema/built-in';
import { findColumn } from '../../schema/table';
import { cardColumns } from '../../schema/tables/cards';
import { TresPatch } from '../../storage/godot/patch';
import { padded, printResourceId, tresString } from '../../storage/godot/print';
import type { GameKind, GodotMapping } from './mapping';
import { writingText } from './messages';
import { Inexpressible } from './properties';
import { readGameFile } from './read-game';
import { propertiesOf, type MappedRecord } from './read-record';
import { parsedEffects, setField } from './set-field';

/** A file's new text, or what the game's classes cannot hold. */
export type Writing = { text: string } | { obstacles: Text[] };

export const gameFieldName = (kind: GameKind, key: string): Text =>
  (findColumn(builtIn[kind], key) ?? cardColumns.text).name;

function lostParts(wanted: readonly AnyEffect[], got: readonly AnyEffect[]): Text[] {
  if (
    !sameJson(
      wanted.map(({ type }) => type),
      got.map(({ type }) => type),
    )
  )
    return [writingText.effectList];
  const names: Partial<Record<string, Text>> = effectKeyNames;
  return wanted.flatMap((effect, index) => {
    const lost = effectKeys(effect.type).filter((key) => !sameJson(effect[key], got[index]?.[key]));
    const what = joinTexts(
      lost.map((key) => names[key] ?? verbatim(key)),
      ', ',
    );
    return lost.length === 0 ? [] : [writingText.effectPart(index + 1, actionWords[effect.type].name, what)];
  });
}

/** A new file shows these even at their defaults, so that it does not change with the script. */
const spelledOut = [
  'name',
  'description',
  'cost',
  'range',
  'target',
  'rarity',
  'side',
  'hp',
  'speed',
  'energy',
  'move',
];

function write(record: MappedRecord, values: JsonObject, mapping: GodotMapping, isNew: boolean): Writing {
  const properties = propertiesOf(mapping[record.kind]);
  const holds = (key: string) =>
    ['id', 'deck', 'pool'].includes(key) ? key in properties : record.values[key] !== undefined;
  const order = Object.keys(properties).map((key) => key.replace(/^range.*/, 'range'));
  const keys = keysOf(values)
    .filter(holds)
    .sort((a, b) => order.indexOf(a) - order.indexOf(b));
  const [patch, obstacles] = [new TresPatch(record.tres), new Array<Text>()];
  const written = keys.filter((key) => {
    const always = isNew && spelledOut.includes(key);
    try {
      if (always || !sameJson(values[key], record.values[key]))
        setField(patch, record, key, values[key], mapping, always);
      return true;
    } catch (error) {
      if (!(error instanceof Inexpressible)) throw error;
      obstacles.push(error.text);
      return false;
    }
  });

  // Reading the result back is what guarantees that nothing is written as something else.
  const text = patch.text();
  const result = readGameFile({ path: record.path, text }, mapping);
  if (!result || !('kind' in result))
    return { obstacles: obstacles.length > 0 ? obstacles : [result?.message ?? writingText.noScript] };
  const got: JsonObject = { deck: [], ...result.values, id: result.id };
  for (const key of written.filter((each) => !sameJson(values[each], got[each]))) {
    if (key === 'effects') obstacles.push(...lostParts(parsedEffects(values[key]), parsedEffects(got[key])));
    else obstacles.push(writingText.field(gameFieldName(record.kind, key)));
  }
  return obstacles.length > 0 ? { obstacles } : { text };
}

/**
 * The record's file with these fields set, all or nothing. They have the shape of `MappedRecord.values`, and may
 * include `id`. Those that the mapping lacks are passed over.
 */
export const writeFields = (record: MappedRecord, values: JsonObject, mapping: GodotMapping): Writing =>
  write(record, values, mapping, false);

function readBlank(kind: GameKind, path: string, mapping: GodotMapping): MappedRecord | undefined {
  const { class: name, script } = mapping[kind] ?? {};
  if (script === undefined || script.includes('*')) return undefined;
  const style = { isGodot3: mapping.version === 3, newline: '\n' };
  const id = printResourceId(style, '1');
  const lines = [
    `[gd_resource type="Resource"${name && !style.isGodot3 ? ` script_class=${tresString(name)}` : ''} load_steps=2 format=${mapping.version - 1}]\n`,
    `[ext_resource type="Script" path=${tresString(script)} id=${id}]\n`,
    `[resource]\nscript = ExtResource(${padded(style, id)})\n`,
  ];
  const blank = readGameFile({ path, text: lines.join('\n') }, mapping);
  return blank && 'kind' in blank ? blank : undefined;
}

const blanks = remembering<Map<string, MappedRecord | undefined>>();

/** What the game's class holds before anything is set, unless the mapping names no single script for it. */
export function classDefaults(kind: GameKind, path: string, mapping: GodotMapping): MappedRecord | undefined {
  const [byFolder, folder] = [blanks(mapping, [], () => new Map()), path.replace(/[^/]*$/, '')];
  const key = `${kind} ${folder}`;
  if (!byFolder.has(key)) byFolder.set(key, readBlank(kind, `${folder}blank.tres`, mapping));
  const blank = byFolder.get(key);
  return blank && { ...blank, path, id: fileStem(path) };
}

/** The text of a new file, from its `blankRecord`. */
export const writeNew = (blank: MappedRecord, values: JsonObject, mapping: GodotMapping): Writing =>
  write(blank, values, mapping, true);
