import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { fileStem } from '#shared/base/paths';
import { verifyLock } from '#shared/checks/verify-lock';
import { logOf } from '#shared/lock/log';
import { LockView } from '../../../../electron/services/workspace/lock-view';
import { Snapshot } from '../../../../electron/services/workspace/snapshot';
import { fireball, type Locked } from '../lock/support';
import { damageAfterApproval, filesAfterEdit, namesAfterImport, perKind, type Kind } from './kill-work';

/** What the workspace must hold after each recovery. */
export class Expectation {
  readonly done = perKind(() => 0);
  /** A step that was begun and not acknowledged, and so may be there or not. */
  doubtful: Kind | undefined;
  private readonly snapshot: Snapshot;
  private readonly view = new LockView();

  constructor(private readonly locked: Locked) {
    this.snapshot = new Snapshot(locked.root);
  }

  /** From the disk alone: nothing here finishes a journal. */
  check(): void {
    const { root, git, read } = this.locked;
    this.snapshot.suspectAll();
    this.snapshot.refresh();
    const under = (folder: string) => [...this.snapshot.files.values()].filter(({ path }) => path.startsWith(folder));
    const lock = this.view.of(this.snapshot.files);
    const found = {
      edit: Object.fromEntries(under('scenarios/').map(({ path, text }) => [path, text])),
      import: Object.fromEntries(
        under('cards/').map(({ path, text }) => [fileStem(path), (JSON.parse(text ?? '') as { name: string }).name]),
      ),
      approval: {
        value: (JSON.parse(read(fireball)) as { fields: { BaseDamage: number } }).fields.BaseDamage,
        entries: logOf(lock).items.filter(({ status }) => status === 'approved').length,
        commits: Number(git('rev-list', '--count', '--grep=^Approve ', 'HEAD')),
      },
    };
    const expected = (): typeof found => ({
      edit: filesAfterEdit(this.done.edit),
      import: namesAfterImport(this.done.import),
      approval: {
        value: damageAfterApproval(this.done.approval),
        entries: this.done.approval,
        commits: this.done.approval,
      },
    });
    const { doubtful } = this;
    if (doubtful && !isDeepStrictEqual(found[doubtful], expected()[doubtful])) this.done[doubtful]++;
    this.doubtful = undefined;
    expect(found, 'whole or absent').toEqual(expected());
    expect(verifyLock(lock).problems, 'verification').toEqual([]);
    expect(git('status', '--porcelain'), 'what is staged, and what is not committed').toMatch(
      /^MM game\.cs\n(\?\? cards\/\n\?\? rules\.json\n)?\?\? scenarios\/$/,
    );
    const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
    expect(
      names.filter((name) => /\.(tmp|lock)$/.test(name)),
      'left in the way',
    ).toEqual([]);
  }
}
