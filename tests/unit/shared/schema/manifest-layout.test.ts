import { expect, test } from 'vitest';
import { verbatim } from '#shared/base/text';
import type { Column } from '#shared/schema/column';
import { addColumns, addTable } from '#shared/workspace/commands/add-to-schema';
import { inSequence } from '#shared/workspace/commands/command';
import { textOf } from '#shared/workspace/workspace';
import { run, sample } from '../support';

const column = (key: string): Column => ({ key, name: verbatim(key), type: 'text' });

test('each column of every table is one line in git', () => {
  const grown = run(
    inSequence(
      addTable('potions', 'Potions', [column('name'), column('note')]),
      addTable('events', 'Events', [column('name'), column('story')]),
      addColumns('cards', [column('flavour')]),
      addColumns('cards', [column('artist')]),
    ),
    sample,
  );
  const lines = textOf(grown, 'cardwright.json')?.match(/.*"key".*/g);
  expect(lines?.map((line) => /^ {8}\{ "key": "(\w+)", "type": "text" \},?$/.exec(line)?.[1])).toEqual([
    'name',
    'note',
    'name',
    'story',
    'flavour',
    'artist',
  ]);
});
