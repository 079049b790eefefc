// A team's own tables, which between them have a column of every type.
import type { Editor } from './editor';

const tiers = [
  { value: 'minor', name: 'Minor', color: '#3fa9d8' },
  { value: 'greater', name: 'Greater', color: '#e2a92e' },
];
const shops = [{ value: 'Town', color: '#2f9a62' }, { value: 'Caravan' }, { value: '암시장', color: '#c862e0' }];

const potions = [
  { key: 'name', name: 'Name', type: 'text', required: true },
  { key: 'tier', name: 'Tier', type: 'choice', choices: tiers, required: true },
  { key: 'price', name: 'Price', type: 'whole', min: 0, max: 999, unit: 'gold', default: 50 },
  { key: 'thrown', name: 'Thrown', type: 'boolean' },
  { key: 'heals', name: 'Heals', type: 'dice' },
  { key: 'grants', name: 'Grants', type: 'reference', to: 'cards', help: 'Added to the hand.' },
  { key: 'icon', name: 'Icon', type: 'image' },
  { key: 'shops', name: 'Sold in', type: 'choices', choices: shops },
  { key: 'tint', name: 'Tint', type: 'color' },
  { key: 'floors', name: 'Floors', type: 'range' },
  { key: 'size', name: 'Size', type: 'vector', size: 3 },
  { key: 'flavour', name: 'Flavour', type: 'longText', maxLength: 200 },
  { key: '상품 코드', type: 'text', unique: true },
];

const choice = [
  { key: 'label', name: 'Label', type: 'text', required: true },
  { key: 'card', name: 'Card', type: 'reference', to: 'cards' },
  { key: 'gold', name: 'Gold', type: 'whole', min: 0 },
  { key: 'loot', name: 'Loot', type: 'list', of: { type: 'reference', to: 'potions' } },
];

const events = [
  { key: 'title', name: 'Title', type: 'text' },
  { key: 'choices', name: 'Choices', type: 'list', of: { type: 'record', columns: choice } },
  { key: 'lines', name: 'Lines', type: 'list', of: { type: 'text' } },
];

export function writeOwnTables(editor: Editor, ...others: object[]): void {
  const tables = [
    { id: 'potions', name: 'Potions', one: 'potion', columns: potions },
    { id: 'events', name: 'Events', one: 'event', title: 'title', columns: events },
    ...others,
  ];
  editor.write('cardwright.json', JSON.stringify({ format: 2, name: 'GridSpire', tables }));
  const elixir = { id: 'elixir', name: 'Elixir', tier: 'greater', heals: '2d6', shops: ['Town'], grants: 'strike' };
  editor.write('records/potions/elixir.json', JSON.stringify(elixir));
}
