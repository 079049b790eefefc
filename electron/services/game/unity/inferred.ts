// The fields of a class with no readable script, from what its files hold.
import { isUsableKey } from '#shared/schema/column';
import type { UnityField } from '#shared/storage/unity/game';
import { odinKey } from '#shared/storage/unity/odin';
import { shownOnly, type StoredType } from './engine-types';
import type { ValueOutline } from './outline';

/** The name of the class that a `scriptKey` or a `managedKey` stands for. */
export type ClassNamer = (key: string) => string;

function recordOrVector(outline: ValueOutline, nameOf: ClassNamer): StoredType {
  const parts = Object.entries(outline.fields ?? {});
  const keys = parts.every(([, part]) => part.isNumber && !part.isText) ? parts.map(([key]) => key).join('') : '';
  if (keys === 'rgba' && parts.length === 4) return { type: { is: 'color' } };
  if (/^(?:xy|xyz|xyzw)$/.test(keys)) return { type: { is: 'vector', size: keys.length } };
  if (outline.fields?.m_Curve) return shownOnly('curve');
  if (outline.fields?.m_NumColorKeys) return shownOnly('gradient');
  if (outline.fields?.m_PersistentCalls) return shownOnly('event');
  return { type: { is: 'record', fields: inferredFields(outline, nameOf) } };
}

/** A file does not say whether 1 is a count, a decimal, a yes or an enum's member, so any number may be typed. */
export function inferredType(outline: ValueOutline, nameOf: ClassNamer): StoredType {
  const { isNumber, isText, isLink, isManaged, items, fields } = outline;
  if ([isNumber ?? isText, isLink, isManaged, items, fields].filter(Boolean).length > 1) return shownOnly('mixed');
  const classes = outline.classes?.map(nameOf) ?? [];
  if (items) {
    const { type, stored } = Object.keys(items).length > 0 ? inferredType(items, nameOf) : shownOnly('unseen');
    return { type: { is: 'list', of: type }, stored };
  }
  if (fields) return recordOrVector(outline, nameOf);
  if (isManaged)
    return classes.length > 0
      ? { type: { is: 'object', classes, varies: true }, stored: { isManaged } }
      : shownOnly('unseen');
  if (isLink)
    return { type: classes.length > 0 ? { is: 'object', classes, varies: true, orFile: {} } : { is: 'file' } };
  return {
    type: isNumber && !isText ? { is: 'decimal', isWide: true } : { is: 'text' },
    stored: { isInferred: true, isDouble: true },
  };
}

/** What a file that lacks one of them holds is up to the script, so it is shown as unknown. */
export const inferredFields = (outline: ValueOutline | undefined, nameOf: ClassNamer): UnityField[] =>
  Object.entries(outline?.fields ?? {}).flatMap(([stored, part]): UnityField[] => {
    const key = /^<(.+)>k__BackingField$/.exec(stored)?.[1] ?? stored;
    if (!isUsableKey(key)) return [];
    if (key === odinKey) return [{ key, label: 'Odin', ...shownOnly('odin') }];
    return [{ key, ...(key !== stored && { keys: [stored] }), ...inferredType(part, nameOf), isComputed: true }];
  });
