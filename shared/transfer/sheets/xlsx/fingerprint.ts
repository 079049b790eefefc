// A workbook's fingerprint is one of its custom properties, and covers all its other parts.
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { limits } from '../../../base/limits';
import { digestOf, fingerprintLabel, type Fingerprint } from '../../../storage/fingerprint';

type Parts = Readonly<Record<string, Uint8Array>>;

export const propertiesPart = 'docProps/custom.xml';

function digestOfParts(parts: Parts): string {
  const covered = Object.entries(parts).filter(([path]) => path !== propertiesPart);
  const lines = covered.map(([path, bytes]) => `${path} ${digestOf(bytes)}`);
  return digestOf(strToU8(lines.sort().join('\n')));
}

const schemas = 'http://schemas.openxmlformats.org/officeDocument/2006';

export const propertiesXml = (parts: Parts): string =>
  [
    `<Properties xmlns="${schemas}/custom-properties" xmlns:vt="${schemas}/docPropsVTypes">`,
    `<property fmtid="{D5CDD505-2E9C-101B-9397-08002B2CF9AE}" pid="2" name="${fingerprintLabel}">`,
    `<vt:lpwstr>${digestOfParts(parts)}</vt:lpwstr></property></Properties>`,
  ].join('');

const property = new RegExp(`name="${fingerprintLabel}"[^>]*><vt:lpwstr>([0-9a-f]{32})<`);

/** Undefined for what is no workbook with a fingerprint. Only such a workbook is unpacked. */
export function fingerprintOfWorkbook(bytes: Uint8Array): Fingerprint | undefined {
  let room = limits.unpackedBytes;
  const unpack = (isWanted: (path: string) => boolean): Parts =>
    unzipSync(bytes, { filter: ({ name, originalSize }) => isWanted(name) && (room -= originalSize) >= 0 });
  try {
    const properties = unpack((path) => path === propertiesPart)[propertiesPart];
    const stated = properties && property.exec(strFromU8(properties))?.[1];
    return stated ? { stated, actual: digestOfParts(unpack(() => true)) } : undefined;
  } catch {
    return undefined;
  }
}
