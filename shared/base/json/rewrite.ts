// Makes a file say a new value while keeping every byte that the change does not need to touch.
import type { Node } from 'jsonc-parser';
import {
  breaksLine,
  commentsIn,
  joinLayout,
  marginOf,
  takeApart,
  type ContainerLayout,
  type MemberLayout,
} from './layout';
import { printInline, printValue, spansLines, styleOf, type Style } from './print';
import { readJson, syntaxTree, withoutBom } from './read';
import { isList, isObject, keysOf, own, sameJson, type Json, type JsonObject } from './value';

interface Position {
  source: string;
  style: Style;
  depth: number;
  margin: string;
}

/** A member of the rewritten container: where it was, if it was there, and what it becomes. */
interface Slot {
  was?: number;
  key?: string;
  old?: Json;
  /** Absent for the earlier of two members with one key, which is left as it is. */
  value?: Json;
}

export function rewriteJson(file: string, value: Json): string {
  const source = withoutBom(file);
  const reading = readJson(source);
  const tree = 'value' in reading ? syntaxTree(source) : undefined;
  if (!tree || !('value' in reading)) throw new Error('Only readable JSON can be rewritten.');
  const body = rewriteNode(tree, reading.value, value, { source, style: styleOf(source), depth: 0, margin: '' });
  const start = file.length - source.length + tree.offset;
  return file.slice(0, start) + body + file.slice(start + tree.length);
}

function rewriteNode(node: Node, old: Json | undefined, value: Json, at: Position): string {
  const original = at.source.slice(node.offset, node.offset + node.length);
  if (sameJson(old, value)) return original;
  const slots =
    isList(old) && isList(value)
      ? alignList(old, value)
      : isObject(old) && isObject(value)
        ? alignObject(node, old, value)
        : undefined;
  const wasBare = node.children?.length === 0 && commentsIn(original).length === 0;
  if (!slots || wasBare) return printValue(value, at.style, at.depth, at.margin);
  return rewriteMembers(node, slots, value, at);
}

/** Equal items keep their text wherever they move; the rest are paired in order and edited in place. */
function alignList(old: readonly Json[], items: readonly Json[]): Slot[] {
  const unused = new Map<string, number[]>();
  const texts = items.map(printInline);
  const stays = (index: number): boolean => index < old.length && printInline(old[index]) === texts[index];
  old.forEach((item, index) => {
    if (stays(index)) return;
    const printed = printInline(item);
    if (!unused.get(printed)?.push(index)) unused.set(printed, [index]);
  });
  const matched = texts.map((printed, index) => (stays(index) ? index : unused.get(printed)?.shift()));
  const edited = [...unused.values()].flat().sort((a, b) => b - a);
  return items.map((value, index) => {
    const was = matched[index] ?? edited.pop();
    return was === undefined ? { value } : { was, old: old[was], value };
  });
}

function alignObject(node: Node, old: JsonObject, object: JsonObject): Slot[] {
  const oldKeys = (node.children ?? []).map((property) => String(property.children?.[0]?.value));
  const lastWithKey = new Map(oldKeys.map((key, index) => [key, index]));
  const newKeys = keysOf(object);
  const added = newKeys.filter((key) => !lastWithKey.has(key));

  const slots = oldKeys.flatMap((key, was): Slot[] => {
    const [before, value] = [own(old, key), own(object, key)];
    // Left behind, the earlier of two equal keys would bring a removed value back.
    if (lastWithKey.get(key) !== was) return value === undefined ? [] : [{ was, key }];
    if (value !== undefined) return [{ was, key, old: before, value }];
    const renamed = added.findIndex((name) => isObject(before) && sameJson(object[name], before));
    return renamed < 0 ? [] : [{ was, key: added.splice(renamed, 1)[0], old: before, value: before }];
  });
  for (const key of added) {
    const previous = newKeys[newKeys.indexOf(key) - 1];
    slots.splice(slots.findLastIndex((slot) => slot.key === previous) + 1, 0, { key, value: object[key] });
  }
  return slots;
}

function rewriteMembers(node: Node, slots: Slot[], value: Json, at: Position): string {
  const layout = takeApart(at.source, node);
  const { eol, indent } = at.style;
  const leads = layout.members.map((member) => member.lead);
  const ownLines = leads.length === 0 ? breaksLine(layout.tail) || spansLines(value, at.depth) : leads.some(breaksLine);
  const margin = ownLines
    ? (leads.map(marginOf).find((found) => found !== undefined) ?? at.margin + indent)
    : at.margin;
  const inside = { ...at, depth: at.depth + 1, margin };
  // An inline member takes the spacing of its new position: `[a, b]` has none before the first.
  const plainLead = (index: number): string => {
    if (ownLines && (index > 0 || breaksLine(leads[0] ?? eol))) return eol + margin;
    return /^[ \t]*/.exec(leads[Math.min(index, 1)] ?? ' ')?.[0] ?? '';
  };

  const members = slots.map((slot, index): MemberLayout => {
    const [member, child] = slot.was === undefined ? [] : [layout.members[slot.was], node.children?.[slot.was]];
    if (!member || !child) {
      return { lead: plainLead(index), body: newBody(slot, layout, ownLines, inside), beforeComma: '', trail: '' };
    }
    const keepsLead = (index === 0) === (slot.was === 0) || commentsIn(member.lead).length > 0;
    return { ...member, lead: keepsLead ? member.lead : plainLead(index), body: editedBody(child, slot, inside) };
  });

  // The comments of a removed member stay in the file.
  const kept = new Set(slots.map((slot) => slot.was));
  let tail = layout.tail;
  layout.members.forEach((member, was) => {
    if (kept.has(was)) return;
    const orphans = commentsIn(`${member.lead}\n${member.beforeComma}\n${member.trail}`);
    const lines = orphans.map((comment) => eol + margin + comment).join('');
    const onNewLine = (space: string): string => (lines && !/^[\r\n]/.test(space) ? eol + margin + space : space);
    const next = members[slots.findIndex((slot) => (slot.was ?? -1) > was)];
    if (next) next.lead = lines + onNewLine(next.lead);
    else tail = lines + onNewLine(tail);
  });
  if (members.length === 0 && commentsIn(layout.open + '\n' + tail).length === 0) return printInline(value);
  return joinLayout({ ...layout, members, tail }, eol);
}

function newBody({ key, value = null }: Slot, layout: ContainerLayout, ownLines: boolean, at: Position): string {
  // Where a file spreads each record over several lines, a new record does the same.
  const spread = isObject(value) && layout.members.length > 0 && layout.members.every(({ body }) => breaksLine(body));
  const depth = spread && !spansLines(value, at.depth) ? 1 : at.depth;
  const printed = ownLines ? printValue(value, at.style, depth, at.margin) : printInline(value);
  return key === undefined ? printed : `${JSON.stringify(key)}: ${printed}`;
}

function editedBody(child: Node, { key, old, value }: Slot, at: Position): string {
  const textOf = (node: Node): string => at.source.slice(node.offset, node.offset + node.length);
  if (value === undefined) return textOf(child);
  const [keyNode, valueNode] = child.type === 'property' ? (child.children ?? []) : [];
  if (!keyNode || !valueNode) return rewriteNode(child, old, value, at);
  const colon = at.source.slice(keyNode.offset + keyNode.length, valueNode.offset);
  return (
    (keyNode.value === key ? textOf(keyNode) : JSON.stringify(key)) + colon + rewriteNode(valueNode, old, value, at)
  );
}
