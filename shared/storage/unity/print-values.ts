// A whole value as Unity would write it, for a place that has no text yet.
import { asList, asObject, isList, isObject, keysOf, own, type Json, type JsonObject } from '../../base/json/value';
import { startOf } from '../classes/fields';
import { classKey } from '../game/model';
import { listsOf } from './dictionaries';
import {
  classIn,
  keysInFile,
  type StoredForm,
  type UnityClass,
  type UnityField,
  type UnityGame,
  type UnityType,
} from './game';
import { printLink } from './links';
import { odinKey } from './odin';
import { printNumber, printAssetText } from './print';
import { axesOf } from './read-values';
import { isCounted, packed, printDecimal, unfit, wholeOfValue } from './scalars';
import { inBrackets, type Printed, type PrintedEntry } from './splices';

export const nullId = '-2';

/** Where objects that stand apart from their field are put. Each gives the id that the field then holds. */
export interface NewObjects {
  managed(made: { type: UnityClass['managed']; data: () => Printed } | null): string;
  inner(name: string, values: JsonObject): string;
  /** Odin's own text for a value that was read from this file. */
  odin(value: Json): Printed;
}

/** What can only be shown comes back as it was read, when an item that holds it is copied. */
function printOpaque(value: Json | undefined): Printed {
  if (isList(value)) return value.map(printOpaque);
  if (!isObject(value))
    return typeof value === 'number'
      ? printNumber(value)
      : printAssetText(typeof value === 'string' ? value : '', false, true);
  const keys = keysOf(value);
  const printed = { entries: keys.map((key): PrintedEntry => [key, printOpaque(value[key])]) };
  return keys[0] === 'fileID' || /^(?:xy|xyz|xyzw|rgba)$/.test(keys.join('')) ? inBrackets(printed) : printed;
}

export const classOfValue = (type: UnityType & { is: 'object' }, value: Json): Json | undefined =>
  own(asObject(value), classKey) ?? (type.classes.length === 1 ? type.classes[0] : undefined);

export class ValuePrinter {
  constructor(
    private readonly path: string,
    private readonly game: UnityGame,
    private readonly objects: NewObjects,
  ) {}

  /** Unity gives a field that is left out its initialiser, so one whose value is not known is left out. */
  fields(fields: readonly UnityField[], values: JsonObject): PrintedEntry[] {
    return fields.flatMap((field): PrintedEntry[] => {
      const given = own(values, field.key);
      const value = given === undefined ? startOf(field) : given;
      const isUnknown = value === null && (field.type.is === 'opaque' || field.isComputed);
      if (field.key === odinKey && field.type.is === 'opaque')
        return isUnknown ? [] : [[odinKey, this.objects.odin(value)]];
      return isUnknown ? [] : [[keysInFile(field)[0] ?? field.key, this.value(field.type, field.stored ?? {}, value)]];
    });
  }

  value(type: UnityType, stored: StoredForm, value: Json, inFlow = false): Printed {
    const versioned = (entries: PrintedEntry[]): Printed => ({
      entries: stored.version ? [['serializedVersion', String(stored.version)], ...entries] : entries,
    });
    switch (type.is) {
      case 'text':
        return typeof value === 'string' ? printAssetText(value, inFlow, !stored.isInferred) : unfit(value);
      case 'decimal':
        return printDecimal(value, stored);
      case 'vector':
      case 'color': {
        const axes = axesOf(type);
        if (!isList(value) || value.length !== axes.length) unfit(value);
        if (!stored.inside)
          return inBrackets({ entries: axes.map((axis, at) => [axis, printDecimal(value[at], stored)]) });
        const bytes = value.map((part) => wholeOfValue({ is: 'whole' }, { bytes: 1, isUnsigned: true }, part));
        return versioned([[stored.inside, String(bytes.reduceRight((all, byte) => (all << 8n) | byte, 0n))]]);
      }
      case 'list':
        if (!isList(value)) unfit(value);
        return isCounted(type.of) && stored.bytes && !stored.inside
          ? packed(
              value.map((item) => wholeOfValue(type.of, stored, item)),
              stored,
            )
          : asList(value).map((item) => this.value(type.of, stored, item, inFlow));
      case 'record':
        return isObject(value) ? versioned(this.fields(type.fields, value)) : unfit(value);
      case 'dictionary':
        return { entries: this.fields(stored.lists ?? [], listsOf(stored.lists ?? [], asObject(value), {}).value) };
      case 'file':
        return this.link(type, stored, value);
      case 'object':
        return this.object(type, stored, value);
      case 'opaque':
      case 'any':
        return printOpaque(value);
      default: {
        const whole = String(wholeOfValue(type, stored, value));
        return stored.inside ? versioned([[stored.inside, whole]]) : whole;
      }
    }
  }

  private link(target: Parameters<typeof printLink>[2], { wants = [] }: StoredForm, value: Json): string {
    return value === null || typeof value === 'string'
      ? printLink(value, this.path, target, wants, this.game)
      : unfit(value);
  }

  private object(type: UnityType & { is: 'object' }, stored: StoredForm, value: Json): Printed {
    if (!isObject(value)) {
      if (!stored.isManaged) return this.link(type.orFile ?? {}, stored, value);
      return value === null ? { entries: [['rid', this.objects.managed(null)]] } : unfit(value);
    }
    const name = classOfValue(type, value);
    const found = typeof name === 'string' && type.classes.includes(name) ? classIn(this.game, name) : undefined;
    if (!found || typeof name !== 'string') unfit(name);
    if (!stored.isManaged) return `{fileID: ${this.objects.inner(name, value)}}`;
    const data = (): Printed => ({ entries: this.fields(found.fields, value) });
    return { entries: [['rid', this.objects.managed({ type: found.managed, data })]] };
  }
}
