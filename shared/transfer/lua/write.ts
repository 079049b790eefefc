// The relics, the ready cards and the team's own tables as one Lua chunk.
import type { Json, JsonObject } from '../../base/json/value';
import { luaKey, luaValue } from '../../base/lua-values';
import { radiusOf, storedEffect } from '../../rules/effects';
import { isEmpty } from '../../schema/column';
import { findColumn } from '../../schema/table';
import { goesToGame } from '../../schema/tables/cards';
import { fingerprinted } from '../../storage/fingerprint';
import { rulesText } from '../../workspace/card-text';
import type { Entry } from '../../workspace/entry';
import { meaningOf } from '../../workspace/meaning';
import { vocabularyOf } from '../../workspace/vocabulary';
import type { Workspace } from '../../workspace/workspace';
import type { ExportedFile } from '../export/outcome';
import { soundRecords } from '../export/sound-records';
import { teamValues } from '../export/team-values';
import { leftOut } from '../relics/messages';
import { exportedLists } from '../relics/write';

function relicData(workspace: Workspace, entry: Entry<'relics'>): JsonObject {
  const { name, desc, hook, effect, value, abilities } = entry.value;
  return {
    name,
    desc: desc || meaningOf(workspace, entry)?.en,
    ...(abilities.length > 0 ? { abilities } : { hook, effect, value }),
    ...teamValues(entry),
  };
}

/** Both languages are always written, so that the bytes do not depend on who exports. */
function cardData(workspace: Workspace, entry: Entry<'cards'>): JsonObject {
  const {
    id: _id,
    state: _state,
    notes: _notes,
    text: _text,
    textKo: _textKo,
    effects: _effects,
    ...fields
  } = entry.fields;
  const { name, effects } = entry.value;
  const { en, ko } = rulesText(entry.value, vocabularyOf(workspace), entry.fields);
  const spelledOut = effects.map((effect) => ({ ...storedEffect(effect), radius: radiusOf(effect, effects) }));
  // Columns that the card does not use are left out, and its rules have the numbers of its columns.
  const played: JsonObject = entry.value;
  const used = Object.entries(fields).flatMap(([key, value]): [string, Json | undefined][] =>
    findColumn(entry.table, key)?.isNew
      ? isEmpty(value) || value === false
        ? []
        : [[key, played[key]]]
      : [[key, value]],
  );
  const inOrder = used.sort(([a], [b]) => (a < b ? -1 : 1));
  return { name, ...Object.fromEntries(inOrder), desc: en, descKo: ko, effects: spelledOut, ...teamValues(entry) };
}

/** One line for each record, in the order of the ids' code units, which no locale changes. */
function section<Each extends Entry>(
  name: string,
  entries: readonly Each[],
  dataOf: (entry: Each) => JsonObject,
): string[] {
  const inOrder = entries.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return [
    `  ${luaKey(name)} = {`,
    ...inOrder.map((entry) => `    ${luaKey(entry.id)} = ${luaValue(dataOf(entry))},`),
    '  },',
  ];
}

export function writeLua(workspace: Workspace): ExportedFile & { content: string } {
  const { relicPool, startingRelic } = exportedLists(workspace);
  const relics = soundRecords(workspace, 'relics');
  const cards = soundRecords(workspace, 'cards', ({ value }) => goesToGame(value));
  const written = new Set(relics.entries.map(({ id }) => id));
  const lacking = new Set([...relicPool, ...(startingRelic ? [startingRelic] : [])].filter((id) => !written.has(id)));
  const own = workspace.schema.tables.flatMap(({ id, role }) => (role ? [] : { id, ...soundRecords(workspace, id) }));
  const tables = own.flatMap(({ id, entries }) => section(id, entries, teamValues)).map((line) => `  ${line}`);
  const lines = [
    '-- Written by Cardwright. Edit the workspace and export again.',
    'return {',
    ...section('Relics', relics.entries, (relic) => relicData(workspace, relic)),
    `  RelicPool = ${luaValue(relicPool.filter((id) => written.has(id)))},`,
    `  StartingRelic = ${luaValue(written.has(startingRelic) ? startingRelic : '')},`,
    ...section('Cards', cards.entries, (card) => cardData(workspace, card)),
    ...(own.length > 0 ? ['  Tables = {', ...tables, '  },'] : []),
    '}',
  ];
  return {
    content: fingerprinted(`${lines.join('\n')}\n`, 'lua'),
    skipped: [
      ...relics.skipped,
      ...[...lacking].map(leftOut.listedRelic),
      ...[cards, ...own].flatMap(({ skipped }) => skipped),
    ],
  };
}
