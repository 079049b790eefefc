// One line of a skill's block: `1차: HitboxSize=(1.5, 5)  OffsetDistance=(0, 3)  # a comment`.
import { Failure } from '../../base/failure';
import { readJson } from '../../base/json/read';
import type { Json } from '../../base/json/value';
import { verbatim, type Text } from '../../base/text';
import { problemMessages } from '../../workspace/messages';
import { fieldOfAsset, type FieldEdit } from '../locked';
import { describedField, faultOfValue, readFieldEdit } from '../values';
import { meantField, mistypedField } from './field-names';
import { documentText } from './messages';
import { codeLabel } from './shape';
import { halfWidthOutsideQuotes, jsonStringPattern, unquotedWord } from './words';

export interface FieldLine {
  edits: FieldEdit[];
  isCode: boolean;
  notes: string[];
}

const assignmentStart = new RegExp(`^([A-Za-z_]\\w*|${jsonStringPattern})\\s*=\\s*`);
const bracketOrQuote = new RegExp(`${jsonStringPattern}|[()[\\]{}]`, 'g');

function reject(cause: Text): never {
  throw new Failure('invalid', cause);
}

/** The bracket or quote that `rest` starts with, up to its end. */
function enclosed(rest: string, tokens = bracketOrQuote): string {
  let depth = 0;
  for (const { 0: token, index } of rest.matchAll(tokens)) {
    if (!token.startsWith('"')) depth += /[([{]/.test(token) ? 1 : -1;
    if (depth === 0) return rest.slice(0, index + token.length);
  }
  return reject(documentText.unclosed(rest));
}

function readValue(field: string, rest: string): [value: Json | undefined, length: number] {
  const type = describedField(field)?.type;
  const isNumeric = type !== undefined && type !== 'prefab';
  const isBare = !/^["([{]/.test(rest);
  const written = isBare
    ? ((isNumeric ? /^[^\s#(]*/ : /^[^\s#]*/).exec(rest)?.[0].replace(/[,;]$/, '') ?? '')
    : enclosed(rest);
  if (written === '' || (isBare && assignmentStart.test(rest))) reject(documentText.noValue);
  // 0,5 may be a decimal comma.
  if (type === 'vector' && isBare && written.includes(',')) reject(documentText.barePair(written));
  const reading = isNumeric ? undefined : readJson(written);
  if (written.startsWith('"') && reading && 'fault' in reading) reject(documentText.unclosed(written));
  if (!reading || 'fault' in reading) return [readFieldEdit(field, written).new, written.length];
  const fault = faultOfValue({ [field]: reading.value }, field);
  return fault ? reject(fault) : [reading.value, written.length];
}

function readAssignment(rest: string, isCode: boolean): [edit: FieldEdit, length: number] {
  const [start = '', name = ''] = assignmentStart.exec(rest) ?? reject(documentText.notAssignment(rest));
  const meant = name.startsWith('"') ? undefined : meantField(name, isCode ? 'code' : 'fields');
  if (meant) reject(meant === name ? documentText.notCode(name) : documentText.misspelt(name, meant));
  const field = isCode ? `code.${unquotedWord(name)}` : fieldOfAsset(unquotedWord(name));
  try {
    const [value, length] = readValue(field, rest.slice(start.length));
    return [{ field, new: value }, start.length + length];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return reject(problemMessages.inField(verbatim(unquotedWord(name)), error.text));
  }
}

export const commentIn = (line: string): string | undefined => /^\s*(?:[#＃]|\/\/) ?(.*)$/s.exec(line)?.[1];

/** Undefined for a line that does not start with a field. Throws a `Failure` that names the field. */
export function readFieldLine(line: string): FieldLine | undefined {
  const written = line.trim();
  const narrow = halfWidthOutsideQuotes(written);
  const [labelled = '', label = ''] = /^([^=:"]{1,30}):\s*/.exec(narrow) ?? [];
  const isCode = [codeLabel, 'code'].includes(label.trim().toLowerCase());
  let rest = narrow.slice(labelled.length);
  if (mistypedField(narrow)) reject(documentText.notAssignment(written));
  if (!assignmentStart.test(rest) && !(isCode && rest === '')) return undefined;

  const result: FieldLine = { edits: [], isCode, notes: [] };
  const isBoxLabel = /^\d차$/.test(label);
  while (rest !== '') {
    const subject = isBoxLabel ? label : result.edits.at(-1)?.field;
    const asWritten = written.slice(-rest.length);
    let length = rest.length;
    if (commentIn(rest) !== undefined) result.notes.push(`${subject}: ${commentIn(asWritten)?.trim()}`);
    else if (rest.startsWith('(')) {
      length = enclosed(rest, /[()]/g).length;
      result.notes.push(`${subject}: ${asWritten.slice(1, length - 1).trim()}`);
    } else {
      const [edit, used] = readAssignment(rest, isCode);
      result.edits.push(edit);
      length = used;
    }
    rest = rest.slice(length).replace(/^[\s,;]+/, '');
  }
  if (label !== '' && !isCode && !isBoxLabel) result.notes.unshift(`${result.edits[0]?.field}: ${label.trim()}`);
  return result;
}
