import { expect, onTestFinished, test, vi } from 'vitest';
import { Journal } from '../../../../electron/services/workspace/journal';
import { change, openedWorkspace, strike } from '../../../support/host';

test('the window is told of a file that is put back the moment it is saved', async () => {
  const { client, sandbox } = await openedWorkspace();
  const before = sandbox.read(strike);
  const { save } = Journal.prototype;
  const spy = vi.spyOn(Journal.prototype, 'save').mockImplementationOnce(async function (this: Journal, ...args) {
    const backlog = await save.apply(this, args);
    sandbox.write(strike, before);
    return backlog;
  });
  onTestFinished(() => spy.mockRestore());
  const { accepted, files } = await client.exchange([change(strike, before, '{ "cost": 3 }')]);
  expect([accepted, files]).toEqual([true, [{ path: strike, text: before }]]);
});
