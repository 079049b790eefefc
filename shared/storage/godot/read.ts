import { jsonMessages } from '../../base/json/messages';
import { fileTooLarge, limits } from '../../base/limits';
import { lineAt } from '../../base/span';
import type { Text } from '../../base/text';
import { tresText } from './messages';
import { identifier, ValueParser } from './parse-value';
import { attributeOf, UnreadableSyntax, type Property, type Tres, type TresNode, type TresSection } from './syntax';

export interface TresFault {
  line: number;
  message: Text;
}

function readProperty(parser: ValueParser): Property {
  const start = parser.at;
  const key = parser.peek() === '"' ? parser.string() : parser.match(/[^\p{Cc}=;"]+/uy)?.replaceAll(' ', '');
  const isCutShort = parser.peek() === '';
  if (key === undefined || !parser.accept('=')) {
    if (!isCutShort) parser.at = start;
    throw parser.unexpected(tresText.aProperty);
  }
  const value = parser.value();
  return { key, value, start, end: value.end };
}

function readSection(parser: ValueParser): TresSection {
  const start = parser.at;
  parser.expect('[');
  const word = (): string => {
    parser.peek();
    const found = parser.match(identifier);
    if (found === undefined) throw parser.unexpected(tresText.restOfHeading);
    return found;
  };
  const tag = word();
  const attributes = new Map<string, TresNode>();
  while (!parser.accept(']')) {
    const name = word();
    parser.expect('=');
    attributes.set(name, parser.value());
  }
  const properties = new Map<string, Property>();
  let end = parser.at;
  while (!['', '['].includes(parser.peek())) {
    const property = readProperty(parser);
    properties.set(property.key, property);
    end = property.end;
  }
  return { tag, attributes, properties, start, end };
}

function parse(source: string): Tres {
  const parser = new ValueParser(source);
  if (parser.peek() === '') throw new UnreadableSyntax(0, jsonMessages.empty);
  if (!/^\[\s*gd_resource\b/.test(source.slice(parser.at, parser.at + 64))) {
    throw new UnreadableSyntax(parser.at, /^RS[RC]C/.test(source) ? tresText.binary : tresText.notAResource);
  }
  const heading = readSection(parser);
  const sections = [heading];
  while (parser.peek() !== '') sections.push(readSection(parser));

  const stray = sections.slice(1).find(({ tag }) => !['ext_resource', 'sub_resource', 'resource'].includes(tag));
  if (stray) throw new UnreadableSyntax(stray.start, tresText.unknownSection(stray.tag));
  const [main, second] = sections.filter(({ tag }) => tag === 'resource');
  if (!main) throw new UnreadableSyntax(source.trimEnd().length, tresText.noMain);
  if (second) throw new UnreadableSyntax(second.start, tresText.secondMain);

  const byId = (tag: string) =>
    new Map(sections.filter((each) => each.tag === tag).map((each) => [attributeOf(each, 'id') ?? '', each]));
  const targets = { ExtResource: byId('ext_resource'), SubResource: byId('sub_resource') };
  const { references, hashComments } = parser;
  const dangling = references.find(({ to, id }) => !targets[to].has(id));
  if (dangling) throw new UnreadableSyntax(dangling.start, tresText.dangling(dangling.to, dangling.id));

  const newline = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  const isGodot3 = Number(attributeOf(heading, 'format')) < 3;
  return { source, newline, isGodot3, sections, heading, main, ...targets, references, hashComments };
}

/** Reads a text resource of Godot 3 or 4. `source` keeps its BOM and line ends. */
export function readTres(source: string): { tres: Tres } | { fault: TresFault } {
  if (source.length > limits.fileBytes) return { fault: { line: 1, message: fileTooLarge } };
  try {
    return { tres: parse(source) };
  } catch (error) {
    if (!(error instanceof UnreadableSyntax)) throw error;
    const marker = /^<{7} /m.exec(source);
    const [offset, message] = marker ? [marker.index, jsonMessages.conflict] : [error.offset, error.text];
    return { fault: { line: lineAt(source, offset), message } };
  }
}

/** One value in a file's notation, with a resource that holds it. */
export function nodeOfNotation(written: string): { tres: Tres; node: TresNode } | undefined {
  const reading = readTres(`[gd_resource]\n[resource]\nvalue = ${written}`);
  const node = 'tres' in reading ? reading.tres.main.properties.get('value')?.value : undefined;
  return 'tres' in reading && node ? { tres: reading.tres, node } : undefined;
}

export const looksLikeTres = (source: string): boolean => /^\s*\[gd_resource\b/.test(source);
