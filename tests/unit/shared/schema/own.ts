// A workspace with tables of a team's own, which between them have a column of every type.
import { columnSchema } from '#shared/schema/column';
import { asKind } from '#shared/schema/kind';
import { addColumns, addTable } from '#shared/workspace/commands/add-to-schema';
import { inSequence } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import { run } from '../support';

export const [potions, events] = [asKind('potions'), asKind('events')];
export const columns = (...stored: object[]) => stored.map((column) => columnSchema.parse(column));

const tiers = [{ value: 'minor', name: { en: 'Minor', ko: '하급' }, color: '#3fa9d8' }, { value: '전설' }];

export const withOwnTables = run(
  inSequence(
    addTable(
      potions,
      'Potions',
      columns(
        { key: 'name', name: 'Name', type: 'text' },
        { key: 'flavour', type: 'longText', maxLength: 200 },
        { key: 'price', name: 'Price', type: 'whole', min: 0, default: 50 },
        { key: 'weight', type: 'decimal' },
        { key: 'thrown', type: 'boolean' },
        { key: 'tier', type: 'choice', choices: tiers },
        { key: 'shops', type: 'choices', choices: [{ value: 'town' }, { value: 'a, b' }] },
        { key: 'heals', type: 'dice' },
        { key: 'floors', type: 'range' },
        { key: 'size', type: 'vector', size: 3 },
        { key: 'tint', type: 'color' },
        { key: 'icon', type: 'image' },
        { key: 'grants', type: 'reference', to: 'cards' },
        { key: '상품 코드', type: 'text', unique: true },
      ),
    ),
    addTable(
      events,
      'Events',
      columns(
        { key: 'name', name: 'Name', type: 'text', required: true },
        { key: 'lines', type: 'list', of: { type: 'text' } },
        {
          key: 'choices',
          type: 'list',
          of: {
            type: 'record',
            columns: [
              { key: 'label', name: 'Label', type: 'text', required: true },
              { key: 'card', name: 'Card', type: 'reference', to: 'cards' },
              { key: 'loot', name: 'Loot', type: 'list', of: { type: 'reference', to: 'potions' } },
              { key: 'at', type: 'vector' },
            ],
          },
        },
      ),
    ),
    addColumns('cards', columns({ key: 'flavour', name: 'Flavour', type: 'longText' })),
    createRecord(potions, 'elixir', { name: 'Elixir', tier: 'minor', grants: 'strike', '상품 코드': 'P-1' }),
    createRecord(potions, 'bomb', { name: 'Bomb', price: 5_000_000, thrown: true }),
    createRecord(events, 'shrine', {
      name: 'Shrine',
      choices: [{ label: 'Pray', card: 'strike', loot: ['elixir', 'bomb'] }, { label: 'Leave' }],
    }),
  ),
);
