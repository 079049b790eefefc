import { z } from 'zod';

export const builtInKinds = [
  'cards',
  'relics',
  'battlePotions',
  'summons',
  'units',
  'encounters',
  'decks',
  'runs',
  'skills',
  'pools',
  'classes',
  'archetypes',
  'elements',
  'tags',
  'statuses',
  'cardTypes',
  'cardKeywords',
  'wordings',
  'classCombos',
  'battleMechanics',
  'constants',
  'battleSettings',
] as const;
export type BuiltInKind = (typeof builtInKinds)[number];

/** Stands for the id of any table that a team made. As `string`, it would stop `kind === 'cards'` from narrowing. */
export type OwnKind = '(own table)';

/** A table's id, which is the kind of its records. */
export type Kind = BuiltInKind | OwnKind;

export const asKind = (id: string): Kind => id as Kind;
export const isBuiltIn = (id: string): id is BuiltInKind => builtInKinds.some((kind) => kind === id);
export const kindSchema = z.string().min(1).transform(asKind);
