// Values as Unity writes them.
import type { AssetValue } from './inspect';
import { assetNumberIn, shortest } from './numbers';

const shortEscapes: Partial<Record<string, string>> = {
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
  '"': '\\"',
  '\\': '\\\\',
};

function escape(char: string): string {
  const hex = char.charCodeAt(0).toString(16).toUpperCase();
  return shortEscapes[char] ?? (hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex.padStart(4, '0')}`);
}

/** Many digits without an exponent would be read as an id. */
export const printNumber = (value: number): string =>
  Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);

/** Digits need quotes only where no script says that they are text. */
export function printAssetText(text: string, inFlow: boolean, isDeclared = false): string {
  if (/[^ -~]/.test(text)) return `"${text.replace(/[^ -~]|["\\]/g, escape)}"`;
  const misleads = /^[-?:,[\]{}#&*!|>'"%@` ]|[ :]$|: | #/.test(text) || (inFlow && /^$|[,:[\]{}]/.test(text));
  return misleads || (!isDeclared && assetNumberIn(text) !== null) ? `'${text.replaceAll("'", "''")}'` : text;
}

export function printAssetValue(value: AssetValue, inFlow: boolean, key = ''): string {
  if (typeof value === 'number') return printNumber(shortest(value));
  if (typeof value === 'string') {
    const isId = (key === 'fileID' || key === 'guid') && /^-?[\da-f]+$/.test(value);
    return isId ? value : printAssetText(value, inFlow);
  }
  if (Array.isArray(value)) return `[${value.map((item) => printAssetValue(item, true)).join(', ')}]`;
  const entries = Object.entries(value).map(
    ([name, item]) => `${printAssetText(name, true)}: ${printAssetValue(item, true, name)}`,
  );
  return `{${entries.join(', ')}}`;
}
