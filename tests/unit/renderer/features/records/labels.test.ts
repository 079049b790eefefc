import { expect, it } from 'vitest';
import { singularOf } from '../../../../../renderer/features/records/schema/labels';

it('guesses what one record of a table is called', () => {
  const names = ['Potions', 'Shop Items', 'Abilities', 'Bosses', 'Heroes', 'Statuses', 'Bonus', 'NPCs', 'Loot', '포션'];
  expect(names.map(singularOf).join()).toBe('potion,shop item,ability,boss,hero,status,bonus,NPC,loot,포션');
});
