import { SaxesParser } from 'saxes';
import { Failure } from '../../../base/failure';
import { limits } from '../../../base/limits';
import { sheetMessages as messages } from '../messages';

export type Attributes = Partial<Record<string, string>>;

interface Visitor {
  open?: (name: string, attributes: Attributes) => void;
  /** `text` is what stood in the element after its last child. */
  close?: (name: string, text: string) => void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/**
 * Streams through one part of a workbook. No entity that the file declares is ever expanded. Of `mc:AlternateContent`,
 * only the fallback is seen, since the choices are for programs that know their maker's extensions.
 */
export function visitXml(part: string, xml: string, { open, close }: Visitor): void {
  const parser = new SaxesParser({ position: false, xmlns: false });
  let [depth, text, choiceDepth] = [0, '', Infinity];
  parser.on('error', () => {
    throw new Failure('invalid', messages.damaged(part));
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > limits.nesting) throw new Failure('invalid', messages.tooDeep);
    text = '';
    const local = localName(name);
    if (local === 'Choice') choiceDepth = Math.min(choiceDepth, depth);
    if (depth < choiceDepth) open?.(local, attributes);
  });
  for (const event of ['text', 'cdata'] as const) parser.on(event, (piece) => (text += piece));
  parser.on('closetag', ({ name }) => {
    if (depth < choiceDepth) close?.(localName(name), text);
    if (depth-- === choiceDepth) choiceDepth = Infinity;
    text = '';
  });
  parser.write(xml).close();
}

/** For an element such as `<strike/>`, which may also say that it is off. */
export const isSwitchedOn = ({ val }: Attributes): boolean => val !== '0' && val !== 'false';

/** Workbooks write what XML cannot hold as `_x000D_`. */
export const unescapeCell = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

export const escapeCell = (text: string): string =>
  text
    .replace(
      // oxlint-disable-next-line no-control-regex
      /_(?=x[\da-f]{4})|[\0-\x08\x0b-\x1f\ufffe\uffff\p{Cs}]/giu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
