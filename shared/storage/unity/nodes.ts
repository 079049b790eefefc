// An asset's values, each with its place in the text so that it alone can be replaced.
import { lineAt, type Span } from '../../base/span';
import { Failure } from '../../base/failure';
import type { Text } from '../../base/text';
import { assetText } from './messages';

export interface YamlScalar extends Span {
  kind: 'scalar';
  text: string;
  quoted: boolean;
}

/** Older versions of Unity repeat keys, so the entries are a list. */
export interface YamlMapping extends Span {
  kind: 'map';
  flow: boolean;
  /** `lead` is the key with its colon. */
  entries: [key: string, value: AssetNode, lead: Span][];
}

export interface Sequence extends Span {
  kind: 'list';
  flow: boolean;
  items: AssetNode[];
  /** Where each item's dash stands. A list in brackets has none. */
  dashes: number[];
}

export type AssetNode = YamlScalar | YamlMapping | Sequence;

export interface AssetObject {
  classId: number;
  /** Digits, because file ids exceed 2^53. */
  fileId: string;
  className: string;
  fields: YamlMapping;
}

export interface AssetSource {
  /** For messages. */
  file: string;
  text: string;
}

export interface Asset extends AssetSource {
  objects: AssetObject[];
  main: AssetObject;
}

export class AssetFault extends Failure {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly reason: Text,
  ) {
    super('invalid', assetText.at(file, line, reason));
  }
}

export const faultAt = ({ file, text }: AssetSource, offset: number, reason: Text): AssetFault =>
  new AssetFault(file, lineAt(text, offset), reason);

/** Of a repeated key, the first. */
export const childOf = (node: AssetNode | undefined, key: string): AssetNode | undefined =>
  node?.kind === 'map' ? node.entries.find(([name]) => name === key)?.[1] : undefined;

export function textAt(node: AssetNode | undefined, key: string): string | undefined {
  const child = childOf(node, key);
  return child?.kind === 'scalar' ? child.text : undefined;
}

export const listItemsOf = (node: AssetNode | undefined): AssetNode[] => (node?.kind === 'list' ? node.items : []);

export const valuesAt = (map: YamlMapping, key: string): AssetNode[] =>
  map.entries.filter(([name]) => name === key).map(([, value]) => value);
