import { expect, test } from 'vitest';
import { faceWords } from '../../../../../renderer/features/records/cards/face-words';
import { entry, having, sample, strikeFile } from '../../../shared/support';

const columns = [
  { key: 'balance', type: 'longText' },
  { key: 'review', type: 'choice', choices: [{ value: 'Too strong' }] },
  { key: 'owners', type: 'choices', choices: [{ value: 'Mina' }] },
  { key: 'rivals', type: 'list', of: { type: 'reference', to: 'cards' } },
  { key: 'flavour', type: 'longText' },
];
const values = { balance: 'Nerf it.', review: 'Too strong', owners: ['Mina'], rivals: ['defend'], flavour: 'Ouch.' };

function faceWith(...shown: string[]) {
  const listed = columns.map((column) => ({ ...column, onFace: shown.includes(column.key) }));
  const workspace = having({
    'cardwright.json': { format: 2, name: 'Game', tables: [{ id: 'cards', columns: listed }] },
    [strikeFile]: { ...entry(sample, 'cards', 'strike').raw, ...values },
  });
  const strike = entry(workspace, 'cards', 'strike');
  return faceWords(workspace, strike, strike.value, 'en');
}

test("a team's column is on the face only if it says so", () => {
  const plain = entry(sample, 'cards', 'strike');
  expect(faceWith()).toEqual(faceWords(sample, plain, plain.value, 'en'));
  expect(faceWith('flavour', 'review', 'owners', 'rivals')).toMatchObject({
    flavour: 'Ouch.',
    kinds: ['Shared', 'Too strong', 'Common'],
    tags: ['Mina', 'Defend'],
  });
});
