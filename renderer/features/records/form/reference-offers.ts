// What a box that names a record offers for the text typed in it.
import type { Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import type { Shape } from '#shared/schema/column';
import { isFixed } from '#shared/schema/table';
import { choiceName, findChoice } from '#shared/schema/types/choice';
import type { Command } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import { recordCalled } from '#shared/workspace/commands/record-called';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { lookUp } from '#shared/workspace/lookup';
import { shownEntries } from '#shared/workspace/shown-entries';
import { findEntry, nameOfId, tableOf, type Workspace } from '#shared/workspace/workspace';
import { bestMatches } from '../../../kit/matching';
import { refusalIn } from './form-part';
import { formMessages as messages } from './messages';

export type ReferenceShape = Extract<Shape, { type: 'reference' }>;

export interface ReferenceOffer {
  /** Empty for "none". */
  id: string;
  name: Text;
  entry?: Entry;
  /** Choosing it adds the record too. */
  create?: Command;
  /** Only a line of advice. */
  isNote?: boolean;
}

export const noRecord: ReferenceOffer = { id: '', name: specialNames.nothing };

export function offerOf(workspace: Workspace, { to, special = [] }: ReferenceShape, id: string): ReferenceOffer {
  const choice = special.find(({ value }) => value === id);
  return choice
    ? { id, name: choiceName(choice) }
    : { id, name: nameOfId(workspace, to, id), entry: findEntry(workspace, to, id) };
}

/** The offer to add a record of that name, unless there is one or there cannot be. */
export function additionOf(
  workspace: Workspace,
  { to, special = [] }: ReferenceShape,
  name: string,
  id?: string,
): ReferenceOffer[] {
  if (name === '' || isFixed(tableOf(workspace, to))) return [];
  if (lookUp(workspace, to, name).length > 0 || findChoice(special, name) !== undefined) return [];
  const offers: ReferenceOffer[] = [];
  refusalIn(() => {
    const called = recordCalled(workspace, to, name);
    const create = createRecord(to, id ?? called.id, called.values);
    create(workspace);
    offers.push({ id: id ?? called.id, name: messages.addNamed(name), create });
  });
  return offers;
}

/** The best few, however long the table is. */
export function offersFor(
  workspace: Workspace,
  shape: ReferenceShape,
  typed: string,
  except: readonly string[] = [],
): ReferenceOffer[] {
  const all: ReferenceOffer[] = [
    ...(shape.special ?? []).map((choice) => ({ id: choice.value, name: choiceName(choice) })),
    ...shownEntries(workspace, shape.to)
      .filter(({ id, key }) => id === key)
      .map((entry) => ({ id: entry.id, name: nameOf(entry), entry })),
  ].filter(({ id }) => !except.includes(id));
  const matches = bestMatches(all, typed, ({ id, name }) => [name.en, name.ko, id]);
  const hasMore = typed === '' && matches.length < all.length;
  return [
    ...matches,
    ...additionOf(workspace, shape, typed),
    ...(hasMore ? [{ id: '', name: messages.typeForMore, isNote: true }] : []),
  ];
}
