import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { foundText, Tree } from '../../../../electron/services/workspace/tree';

test('a long save sees a file that came or went after its folder was listed', () => {
  const root = mkdtempSync(join(tmpdir(), 'cardwright-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const tree = new Tree(root);
  for (const path of ['cards/a.json', 'cards/b.json']) {
    expect(foundText(tree.read(path))).toBeNull();
    mkdirSync(join(root, 'cards'), { recursive: true });
    writeFileSync(join(root, path), 'theirs');
    expect(foundText(tree.read(path))).toBe('theirs');
  }
  rmSync(join(root, 'cards/a.json'));
  expect(foundText(tree.read('cards/a.json'))).toBeNull();
});
