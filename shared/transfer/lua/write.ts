// The relics and the ready cards as one Lua chunk.
import type { JsonObject } from '../../base/json/value';
import { luaKey, luaValue } from '../../base/lua-values';
import { radiusOf, storedEffect } from '../../rules/effects';
import { goesToGame, type Card } from '../../schema/tables/cards';
import type { Relic } from '../../schema/tables/relics';
import { fingerprinted } from '../../storage/fingerprint';
import { rulesText } from '../../workspace/card-text';
import { nameOfId, type Workspace } from '../../workspace/workspace';
import type { ExportedFile } from '../export/outcome';
import { soundRecords } from '../export/sound-records';
import { leftOut } from '../relics/messages';
import { exportedLists } from '../relics/write';

const relicData = ({ name, desc, hook, effect, value }: Relic): JsonObject => ({ name, desc, hook, effect, value });

/** Both languages are always written, so that the bytes do not depend on who exports. */
function cardData(workspace: Workspace, card: Card): JsonObject {
  const { id: _id, state: _state, notes: _notes, text: _text, textKo: _textKo, effects, ...fields } = card;
  const { en, ko } = rulesText(card, (kind, id) => nameOfId(workspace, kind, id));
  const spelledOut = effects.map((effect) => ({ ...storedEffect(effect), radius: radiusOf(effect, effects) }));
  const inOrder = Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));
  return { name: card.name, ...Object.fromEntries(inOrder), desc: en, descKo: ko, effects: spelledOut };
}

/** One line for each record, in the order of the ids' code units, which no locale changes. */
function section<Value extends { id: string }>(
  name: string,
  entries: readonly { value: Value }[],
  dataOf: (value: Value) => JsonObject,
): string[] {
  const values = entries.map(({ value }) => value).sort((a, b) => (a.id < b.id ? -1 : 1));
  return [`  ${name} = {`, ...values.map((value) => `    ${luaKey(value.id)} = ${luaValue(dataOf(value))},`), '  },'];
}

export function writeLua(workspace: Workspace): ExportedFile & { content: string } {
  const { relicPool, startingRelic } = exportedLists(workspace);
  const relics = soundRecords(workspace, 'relics');
  const cards = soundRecords(workspace, 'cards', ({ value }) => goesToGame(value));
  const written = new Set(relics.entries.map(({ id }) => id));
  const lacking = new Set([...relicPool, ...(startingRelic ? [startingRelic] : [])].filter((id) => !written.has(id)));
  const lines = [
    '-- Written by Cardwright. Edit the workspace and export again.',
    'return {',
    ...section('Relics', relics.entries, relicData),
    `  RelicPool = ${luaValue(relicPool.filter((id) => written.has(id)))},`,
    `  StartingRelic = ${luaValue(written.has(startingRelic) ? startingRelic : '')},`,
    ...section('Cards', cards.entries, (card) => cardData(workspace, card)),
    '}',
  ];
  return {
    content: fingerprinted(`${lines.join('\n')}\n`, 'lua'),
    skipped: [...relics.skipped, ...[...lacking].map(leftOut.listedRelic), ...cards.skipped],
  };
}
