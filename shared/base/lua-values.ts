// JSON values as Lua source, in the syntax that Lua 5.1 to 5.4 share.
import { isList, isObject, keysOf, type Json, type JsonObject } from './json/value';

const keywords = new Set(
  'and break do else elseif end false for function goto if in local nil not or repeat return then true until while'.split(
    ' ',
  ),
);

export const isLuaKeyword = (word: string): boolean => keywords.has(word);
export const isLuaIdentifier = (word: string): boolean => /^[A-Za-z_]\w*$/.test(word) && !isLuaKeyword(word);

const shortEscapes: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Always three digits, so that a digit which follows is not read as part of the escape. */
const escaped = (character: string): string =>
  shortEscapes[character] ?? `\\${String(character.charCodeAt(0)).padStart(3, '0')}`;

const luaString = (content: string): string => `"${content.replace(/["\\]|(?=\p{ASCII})\p{Cc}/gu, escaped)}"`;

export const luaKey = (key: string): string => (isLuaIdentifier(key) ? key : `[${luaString(key)}]`);

const braced = (items: readonly string[]): string => (items.length === 0 ? '{}' : `{ ${items.join(', ')} }`);
const members = (object: JsonObject): string[] =>
  keysOf(object).map((key) => `${luaKey(key)} = ${luaValue(object[key] ?? null)}`);

export function luaValue(value: Json): string {
  if (value === null) return 'nil';
  if (isList(value)) return braced(value.map(luaValue));
  if (isObject(value)) return braced(members(value));
  return typeof value === 'string' ? luaString(value) : String(value);
}
