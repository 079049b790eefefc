// Each kind's columns: one for every field, and the computed ones.
import { fieldHelp, fieldNames } from '#shared/i18n/fields';
import type { Language, Text } from '#shared/i18n/text';
import { asList } from '#shared/json/value';
import { fieldsOf, type Field } from '#shared/model/fields';
import { defaultsOf, type Kind } from '#shared/model/kinds';
import { meanMeasure, meanPerEnergy, measures } from '#shared/model/measures';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { meaningOf } from '#shared/workspace/meaning';
import { userCount } from '#shared/workspace/references';
import { measureNames, recordMessages as messages } from '../i18n/records';
import { asSkillColumn } from '../skills/skill-columns';
import type { Column, Reading } from '../table/column';
import { cellContent } from './cell-content';
import { withKoreanNames } from './name-columns';

const named = { name: 190, nameKo: 130 };
const stats = { hp: 56, speed: 64, energy: 66, move: 62 };

/** The columns shown at first, in order, with their widths. The other fields follow, hidden. */
const layouts: Record<Kind, Record<string, number>> = {
  cards: {
    name: 172,
    pool: 92,
    rarity: 102,
    cost: 48,
    range: 58,
    effects: 322,
    damage: 68,
    damagePerEnergy: 62,
    shield: 60,
    shieldPerEnergy: 72,
    healing: 66,
    healingPerEnergy: 62,
    target: 84,
    tags: 160,
    state: 76,
    id: 210,
  },
  relics: { name: 130, hook: 140, effect: 80, value: 56, starting: 98, inPool: 94, desc: 220, meaning: 320, id: 130 },
  summons: { name: 170, ...stats, deck: 280, id: 160 },
  units: { name: 190, side: 66, rank: 70, class: 90, ...stats, intents: 230, deck: 520, id: 150 },
  encounters: { name: 210, mode: 70, tier: 70, enemies: 290, party: 240, id: 150 },
  decks: { name: 190, hero: 90, archetype: 120, deck: 900, id: 150 },
  runs: { name: 190, hero: 90, gold: 96, pools: 120, map: 700, id: 150 },
  skills: {
    name: 168,
    kind: 104,
    BaseDamage: 96,
    BaseCooldown: 104,
    HitboxSize: 176,
    OffsetDistance: 150,
    DamageFrameDelay: 96,
    Trajectory: 108,
    MaxRange: 84,
    ProjectileSpeed: 84,
    DotDuration: 118,
    DotInterval: 118,
    HitFxScale: 112,
    FxRotation: 128,
    OffsetXY: 130,
    notes: 260,
    id: 90,
  },
  pools: { ...named, color: 110, uses: 64, id: 150, notes: 220 },
  classes: { ...named, pool: 120, color: 110, id: 110, notes: 195 },
  archetypes: { name: 170, nameKo: 100, class: 90, synergies: 130, conflicts: 130, tagOrder: 260, uses: 64, id: 130 },
  elements: { ...named, color: 110, uses: 64, id: 150, notes: 220 },
  tags: { ...named, uses: 64, id: 150, notes: 330 },
  statuses: { name: 156, helpful: 86, countdown: 110, value: 60, cap: 52, meaning: 282, id: 110 },
  classCombos: {
    name: 200,
    setupClass: 104,
    status: 96,
    exploitClass: 104,
    trigger: 90,
    payoff: 134,
    multiplier: 80,
    meaning: 620,
  },
  constants: { name: 300, value: 80, standard: 80, id: 310 },
};

function sortValueOf(field: Field): Column['sortValue'] {
  const read = (entry: Entry): unknown => fieldValue(entry, field.key);
  if (field.type === 'choice') return (entry) => Object.keys(field.choices).indexOf(String(read(entry)));
  if (field.type === 'range') return (entry) => Number(asList(read(entry))[1]) * 1000 + Number(asList(read(entry))[0]);
  if (field.type === 'number' || field.type === 'enum')
    return (entry) => (read(entry) === undefined ? undefined : Number(read(entry)));
  return undefined;
}

const fieldColumn = (field: Field): Column => ({
  id: field.key,
  field,
  label: fieldNames[field.key],
  help: fieldHelp[field.key],
  width: field.type === 'text' && field.multiline ? 240 : 130,
  numeric: field.type === 'number' || field.type === 'range',
  shownByDefault: false,
  text: (entry, { workspace, language }) => fieldText(workspace, entry, field, language),
  render: (entry, reading) => cellContent(entry, field, reading),
  sortValue: sortValueOf(field),
});

export const showNumber = (value: number): string => (value === Infinity ? '∞' : value.toFixed(1));

const computed = (
  id: string,
  label: Text,
  help: Text,
  value: (entry: Entry, reading: Reading) => number | undefined,
  show = showNumber,
): Column => ({
  id,
  label,
  help,
  width: 70,
  numeric: true,
  shownByDefault: false,
  sortValue: value,
  text(entry, reading) {
    const number = value(entry, reading);
    return number === undefined ? '' : show(number);
  },
});

const measureColumns = measures.flatMap((measure) => {
  const { mean, meanHelp, perEnergy, perEnergyHelp } = measureNames[measure];
  return [
    computed(measure, mean, meanHelp, (entry) =>
      entry.kind === 'cards' ? meanMeasure(entry.value, measure) : undefined,
    ),
    computed(`${measure}PerEnergy`, perEnergy, perEnergyHelp, (entry) =>
      entry.kind === 'cards' ? meanPerEnergy(entry.value, measure) : undefined,
    ),
  ];
});

const computedColumns: Column[] = [
  ...measureColumns,
  computed(
    'standard',
    messages.standard,
    messages.standardHelp,
    ({ kind, id }) => Number(defaultsOf(kind, id).value),
    String,
  ),
  computed('uses', messages.uses, messages.usesHelp, (entry, { workspace }) => userCount(workspace, entry), String),
  {
    id: 'meaning',
    label: messages.meaning,
    width: 300,
    shownByDefault: false,
    text: (entry, { workspace, language }) => meaningOf(workspace, entry)?.[language] ?? '',
  },
];

export function columnsOf(kind: Kind, language: Language): readonly Column[] {
  const layout = layouts[kind];
  const plain = fieldsOf(kind).map(fieldColumn);
  const fields = kind === 'skills' ? plain.map(asSkillColumn) : plain;
  const shown = Object.entries(layout).flatMap(([id, width]) => {
    const column = [...fields, ...computedColumns].find((candidate) => candidate.id === id);
    return column ? [{ ...column, width, shownByDefault: true }] : [];
  });
  const columns = [...shown, ...fields.filter(({ id }) => !(id in layout))];
  return language === 'ko' ? withKoreanNames(columns) : columns;
}
