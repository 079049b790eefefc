import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Failure } from '#shared/base/failure';
import { verbatim } from '#shared/base/text';
import { invertChanges, type FileChange } from '#shared/storage/files';
import { setFields } from '#shared/workspace/commands/set-fields';
import { findEntry, openWorkspace, withChanges, withFiles } from '#shared/workspace/workspace';
import { Autosaver } from '../../../../renderer/session/autosaver';
import { enterSandbox, guard, startHost, startingFiles, strike } from '../../../support/host';

const card = (id: string, cost: number) => `{ "id": "${id}", "cost": ${cost} }\n`;

/** A window of a real host, whose connection the test can disturb. */
async function openWindow() {
  const sandbox = enterSandbox({ ...startingFiles, [strike]: card('strike', 1), [guard]: card('guard', 1) });
  const { root } = sandbox;
  const state = {
    client: startHost(root).client,
    workspace: openWorkspace([]),
    displaced: [] as FileChange[],
    failure: undefined as Failure | undefined,
    saving: false,
    /** Runs once, after the host has answered and before the window hears it. */
    meanwhile: undefined as (() => void) | undefined,
  };
  const autosaver = new Autosaver({
    async send(request) {
      const result = await state.client.call('workspace.exchange', { root, ...request });
      const { meanwhile } = state;
      state.meanwhile = undefined;
      meanwhile?.();
      return result;
    },
    workspace: () => state.workspace,
    isPaused: () => state.displaced.length > 0,
    receive(_result, incoming, displaced) {
      state.workspace = withFiles(state.workspace, incoming);
      state.displaced.push(...displaced);
    },
    report: ({ saving, failure }) => Object.assign(state, { saving, failure }),
  });
  onTestFinished(() => autosaver.stop());
  await autosaver.exchange();

  const apply = (changes: FileChange[]) => {
    state.workspace = withChanges(state.workspace, changes);
    autosaver.edited(changes);
    return changes;
  };
  const setCost = (cost: number, ...keys: string[]) =>
    apply(
      setFields(
        keys.map((key) => ({ kind: 'cards', key })),
        { cost },
      )(state.workspace),
    );
  const costOf = (key: string) => findEntry(state.workspace, 'cards', key)?.value.cost;
  return { sandbox, state, autosaver, apply, setCost, costOf };
}

describe('a window and its host', () => {
  test('an undo made while the edit is on its way is saved too', async () => {
    const { sandbox, state, autosaver, apply, setCost, costOf } = await openWindow();
    const changes = setCost(2, 'strike');
    state.meanwhile = () => apply(invertChanges(changes));
    await autosaver.exchange();
    expect([costOf('strike'), sandbox.read(strike), state.displaced]).toEqual([1, card('strike', 1), []]);
  });

  test('a large edit is not called saved while it waits to be painted', async () => {
    const { sandbox, state, autosaver, apply } = await openWindow();
    const ids = Array.from({ length: 101 }, (_, at) => `card_${at}`);
    apply(ids.map((id) => ({ path: `cards/${id}.json`, from: null, to: card(id, 1) })));
    await Promise.resolve();
    expect(state.saving).toBe(true);
    await autosaver.exchange();
    expect([state.saving, sandbox.read('cards/card_100.json')]).toEqual([false, card('card_100', 1)]);
  });

  test("a save whose answer was lost is not mistaken for someone else's edit", async () => {
    const { sandbox, state, autosaver, setCost } = await openWindow();
    setCost(2, 'strike');
    state.meanwhile = () => {
      throw new Failure('io', verbatim('lost'));
    };
    await autosaver.exchange();
    expect(state.failure?.message).toBe('lost');

    setCost(3, 'strike');
    await autosaver.exchange();
    expect([sandbox.read(strike), state.displaced, state.failure]).toEqual([card('strike', 3), [], undefined]);
  });

  test('an edit of two files waits whole when one of them has changed outside', async () => {
    const { sandbox, state, autosaver, setCost, costOf } = await openWindow();
    sandbox.write(strike, card('strike', 9));
    setCost(2, 'strike', 'guard');
    await autosaver.exchange();

    expect(state.displaced).toEqual([{ path: strike, from: card('strike', 1), to: card('strike', 2) }]);
    expect([costOf('strike'), costOf('guard'), sandbox.read(guard)]).toEqual([9, 2, card('guard', 1)]);
    state.displaced = [];
    await autosaver.exchange();
    expect(sandbox.read(guard)).toBe(card('guard', 2));
  });

  test('a host that has restarted takes the waiting edit, and tells what was deleted meanwhile', async () => {
    const { sandbox, state, autosaver, setCost, costOf } = await openWindow();
    rmSync(join(sandbox.root, guard));
    state.client = startHost(sandbox.root).client;
    setCost(2, 'strike');
    await autosaver.exchange();
    expect([sandbox.read(strike), costOf('guard'), autosaver.unsaved()]).toEqual([card('strike', 2), undefined, []]);
  });
});
