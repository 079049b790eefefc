// Reads what a person typed or pasted into a cell, or gave to `cardwright set`.
import { Failure } from '../failure';
import { choiceNames } from '../i18n/fields';
import { skillChoices, skillMessages } from '../i18n/skills';
import { joinTexts, type Text } from '../i18n/text';
import { valueMessages as messages } from '../i18n/values';
import { readJson } from '../json/read';
import { isList, type Json, type JsonObject } from '../json/value';
import { limits } from '../limits';
import type { Choices, Field } from '../model/fields';
import type { Kind } from '../model/kinds';
import { parseNotation } from '../model/notation/parse';
import { readLineup, readMap, readTiles } from './encounter-text';
import { lookUp } from './lookup';
import { vocabularyOf } from './vocabulary';
import { findEntry, type Workspace } from './workspace';

function reject(cause: Text): never {
  throw new Failure('invalid', cause);
}

const loosely = (word: string): string => word.toLowerCase().replace(/[\s_-]+/g, '');

export function findChoice(choices: Choices, word: string): string | undefined {
  const wanted = loosely(word);
  return Object.entries(choices).find(([id, { en, ko }]) => [id, en, ko].map(loosely).includes(wanted))?.[0];
}

/** A name that nothing has is kept as an id, and Problems offers to add it. */
function findId(workspace: Workspace, kind: Kind, word: string): string {
  const ids = [...new Set(lookUp(workspace, kind, word).map(({ id }) => id))];
  return ids.length > 1 ? reject(messages.ambiguousName(word, ids)) : (ids[0] ?? word);
}

function readNumber(word: string): number {
  const digits = word.replace('−', '-');
  if (/^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(digits)) return Number(digits.replaceAll(',', ''));
  const isDecimal = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(digits) && Number.isFinite(Number(digits));
  return isDecimal ? Number(digits) || 0 : reject(messages.notNumber(word));
}

function readBoolean(word: string): boolean {
  if (/^(?:true|yes|y|on|1|o|○|✓|예|네|참)$/i.test(word)) return true;
  return /^(?:false|no|n|off|0|x|×|-|아니요|아니오|거짓)$/i.test(word) ? false : reject(messages.notYesOrNo(word));
}

function readRange(word: string): Json {
  const [whole, min, max = min] = /^(\d+)(?:\s*(?:[-–—~∼〜,]|\.\.|to)\s*(\d+))?$/.exec(word) ?? [];
  return whole === undefined ? reject(messages.notRange(word)) : [Number(min), Number(max)];
}

function readVector(word: string, allowsScalar: boolean): Json {
  const parts = word
    .replace(/^[([{]\s*|\s*[)\]}]$/g, '')
    .replace(/\b[xy]\s*[:=]\s*/gi, '')
    .split(/\s*[,;x×*]\s*|\s+/i);
  const fits = !parts.includes('') && (parts.length === 2 || (allowsScalar && parts.length === 1));
  if (!fits) reject(skillMessages.notVector(word));
  return parts.length === 1 ? readNumber(parts[0] ?? '') : parts.map(readNumber);
}

/** One number typed over a pair is its x, and says nothing of its y. */
export const keepingY = (typed: Json, over: Json | undefined): Json =>
  typeof typed === 'number' && isList(over) && over.length === 2 ? over.with(0, typed) : typed;

/** A number that has no name here may have one in the game. */
function readEnum(choices: Choices, word: string): number {
  if (/^\d+$/.test(word)) return Number(word);
  const named = findChoice(choices, word);
  if (named !== undefined) return Number(named);
  if (choices === skillChoices.toggle) return Number(readBoolean(word));
  return reject(messages.notOneOf(word, joinTexts(Object.values(choices), ', ')));
}

function readIntent(word: string): Json {
  const [, name = '', value] = /^(\D+)(\d+)$/.exec(word) ?? [];
  const kind = findChoice(choiceNames.intent, name);
  return kind === undefined ? reject(messages.notIntent(word)) : { kind, value: Number(value) };
}

/** Only a quote at the start of an item protects its commas, so that `6" blade, 9" blade` is two items. */
function itemsOf(list: string): string[] {
  const items = list.match(/(?=\S)(?:"(?:[^"\\]|\\.){0,1000}"[^,;，\r\n]*|[^,;，\r\n]+)/g) ?? [];
  return items.map((item) => item.trim()).filter((item) => !/^[-–—]?$/.test(item));
}

function unquoted(item: string): string {
  const reading = item.startsWith('"') ? readJson(item) : undefined;
  return reading && 'value' in reading && typeof reading.value === 'string' ? reading.value : item;
}

function readDeck(workspace: Workspace, list: string): string[] {
  const deck: string[] = [];
  for (const item of itemsOf(list)) {
    const [suffix = '', count = '1'] = /(?<=.)(?:[×*＊]|\s[xｘ])\s*([\d０-９]+)$/i.exec(item) ?? [];
    const [name, copies] = [item.slice(0, item.length - suffix.length), count.normalize('NFKC')];
    if (deck.length + Number(copies) > limits.deckSize) reject(messages.tooManyItems(limits.deckSize));
    deck.push(...Array<string>(Number(copies)).fill(findId(workspace, 'cards', unquoted(name.trim()))));
  }
  return deck;
}

function readValue(workspace: Workspace, field: Field, typed: string): Json {
  // Full-width digits come from Korean keyboards.
  const narrow = typed.normalize('NFKC');
  const idOf = (kind: Kind, name: string): string => findId(workspace, kind, name);
  switch (field.type) {
    case 'id':
    case 'text':
    case 'effects':
      return typed;
    case 'art':
      return typed.replaceAll('\\', '/');
    case 'number':
      return readNumber(narrow);
    case 'vector':
      return readVector(narrow, field.allowsScalar === true);
    case 'enum':
      return readEnum(field.choices, narrow);
    case 'prefab':
      return typed.toLowerCase() === 'null' ? null : typed;
    case 'boolean':
      return readBoolean(narrow);
    case 'range':
      return readRange(narrow);
    case 'color':
      return /^#?[0-9a-f]{6}$/i.test(narrow) ? narrow.replace(/^#?/, '#') : reject(messages.notColor(typed));
    case 'choice':
      return (
        findChoice(field.choices, narrow) ??
        reject(messages.notOneOf(typed, joinTexts(Object.values(field.choices), ', ')))
      );
    case 'reference':
      if (findEntry(workspace, field.to, typed)) return typed;
      return findChoice(field.special ?? {}, typed) ?? findId(workspace, field.to, typed);
    case 'references':
      return itemsOf(typed).map((item) => findId(workspace, field.to, unquoted(item)));
    case 'deck':
      return readDeck(workspace, typed);
    case 'lineup':
      return readLineup(typed, idOf);
    case 'tiles':
      return readTiles(narrow);
    case 'map':
      return readMap(typed, idOf, (word) => findChoice(choiceNames.node, word));
    case 'intents':
      return itemsOf(narrow).map(readIntent);
  }
}

const listTypes: readonly Field['type'][] = ['references', 'deck', 'intents', 'lineup', 'tiles', 'map'];

/**
 * The fields that the text sets: usually one, but notation may also say "Exhaust". An empty cell clears a field that
 * can be empty, and says nothing about one that cannot. `over` is the value that it is typed over. Throws a `Failure` with the reason.
 */
export function parseFieldText(workspace: Workspace, field: Field, typed: string, over?: Json): JsonObject {
  const { key, type } = field;
  if (field.type === 'text') {
    const lines = typed.replace(/\r\n?/g, '\n');
    // Excel ends even one copied cell with a line break.
    return { [key]: field.multiline ? lines : lines.replace(/\n$/, '') };
  }
  const trimmed = typed.normalize('NFC').trim();
  if (type === 'effects') {
    const notation = parseNotation(trimmed, vocabularyOf(workspace));
    return 'error' in notation ? reject(notation.error) : { [key]: notation.effects, ...notation.traits };
  }
  // Design tables write a dash for "none".
  const isDash = field.type === 'reference' && /^[-–—]$/.test(trimmed) && !findEntry(workspace, field.to, trimmed);
  if ((trimmed !== '' && !isDash) || listTypes.includes(type)) {
    const value = readValue(workspace, field, trimmed);
    return { [key]: type === 'vector' ? keepingY(value, over) : value };
  }
  if (type === 'boolean') return { [key]: false };
  return field.alwaysStored ? {} : { [key]: undefined };
}
