import { text, verbatim, type Text } from '../base/text';
import type { Rulebook } from './compiled';
import { recordIn, type BattleKind } from './data';
import type { Battle } from './state';

interface Named {
  id: string;
  name: string;
  nameKo?: string;
}

export const nameOfRecord = ({ id, name, nameKo }: Named): Text => text(name || nameKo || id, nameKo || name || id);

/** The name of a record, or its id where there is none. */
export function recordNameIn(rules: Rulebook, kind: BattleKind, id: string): Text {
  const record = kind === 'cards' ? rules.card(id).source : recordIn<Named>(rules.data[kind], id);
  return record ? nameOfRecord(record) : verbatim(id);
}

/** By id. Numbered where the set-up has several of a kind ("Goblin 2"), as a summon is from the second on. */
export function unitNames({ units }: Battle): Map<string, Text> {
  const listed = new Map<string, number>();
  for (const { owner, blueprint } of units) {
    if (owner === undefined) listed.set(blueprint.name.en, (listed.get(blueprint.name.en) ?? 0) + 1);
  }
  const seen = new Map<string, number>();
  return new Map(
    units.map(({ id, blueprint: { name } }) => {
      const number = (seen.get(name.en) ?? 0) + 1;
      seen.set(name.en, number);
      const isNumbered = number > 1 || (listed.get(name.en) ?? 0) > 1;
      return [id, isNumbered ? text(`${name.en} ${number}`, `${name.ko} ${number}`) : name];
    }),
  );
}

export const unitName = (battle: Battle, id: string): Text => unitNames(battle).get(id) ?? verbatim(id);
