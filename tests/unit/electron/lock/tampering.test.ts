import { describe, expect, test } from 'vitest';
import { printJson } from '#shared/base/json/print';
import { asObject, type JsonObject } from '#shared/base/json/value';
import { revoke } from '#shared/lock/actions/enrol';
import type { Signer } from '#shared/lock/actions/plan';
import { hashOf, shortHash, signedTextOf } from '#shared/lock/hash';
import { workspaceAt } from '../../../../electron/services/lock/revisions';
import { failure } from '../../../support/host';
import { damage, enrolledSample, fireball, Locked, lockedSample, newSigner } from './support';

const entryIn = (locked: Locked, path: string): JsonObject => asObject(JSON.parse(locked.read(path)));
const signedBy = (signer: Signer, entry: JsonObject): string => {
  const own = { ...entry, signer: signer.key };
  return printJson({ ...own, signature: signer.sign(signedTextOf(own)) });
};

/** A02's BaseDamage has been approved at 20. */
async function approved() {
  const locked = await enrolledSample();
  const { id } = await locked.change(damage(20));
  expect(await locked.errors()).toBe('');
  return { locked, proposal: `sot/proposals/${id}.json`, decision: locked.entriesIn('decisions').join() };
}

type Approved = Awaited<ReturnType<typeof approved>>;

const tamperings: [name: string, finding: RegExp, tamper: (state: Approved) => unknown][] = [
  [
    'a hand-edited skill',
    /drift\] A02 파이어볼: BaseDamage is 99 .* locked at 20/,
    ({ locked }) => locked.replace(fireball, '"BaseDamage": 20', '"BaseDamage": 99'),
  ],
  [
    'a field added by hand',
    /drift\] A02 파이어볼: Secret is 1/,
    ({ locked }) => locked.replace(fireball, '"Category"', '"Secret": 1, "Category"'),
  ],
  [
    'an added skill',
    /drift\] A99 .*never approved/,
    ({ locked }) => locked.write('skills/A99.json', locked.read(fireball).replace('A02', 'A99')),
  ],
  ['a deleted skill', /drift\] A02 .*missing/, ({ locked }) => locked.remove(fireball)],
  [
    'a proposal altered after signing',
    /A02 \(BaseDamage\): the proposal was altered after it was signed/,
    ({ locked, proposal }) => locked.replace(proposal, '"new": 20', '"new": 21'),
  ],
  [
    'an approval altered together with its skill',
    /A02 \(BaseDamage\): this approval does not count. Its signature does not match/,
    ({ locked, decision }) => [decision, fireball].map((path) => locked.replace(path, 'Damage": 20', 'Damage": 99')),
  ],
  [
    'a signature by a key that is not an approver',
    /A02 \(BaseDamage\): .*not an approver's/,
    ({ locked, decision }) => locked.write(decision, signedBy(newSigner(), entryIn(locked, decision))),
  ],
  [
    'a signature copied from another entry',
    /A02 \(BaseDamage\): .*signature does not match/,
    ({ locked, decision }) => {
      const { signature } = entryIn(locked, locked.entriesIn('approvers').join());
      locked.write(decision, printJson({ ...entryIn(locked, decision), signature }));
    },
  ],
  [
    "the same PD's approval copied from another workspace",
    /A04 \(BaseDamage\): .*another workspace's lock/,
    async ({ locked }) => {
      const other = new Locked(locked.sandbox, 'other/').copySample();
      await other.enrol('first', locked.pd);
      await other.change(damage(77, 'A04'), locked.pd);
      for (const path of [...other.entriesIn('decisions'), ...other.entriesIn('proposals'), 'skills/A04.json']) {
        locked.write(path, other.read(path));
      }
    },
  ],
  [
    'a self-added approver',
    /The admission of 나 does not count.*not an approver's/,
    ({ locked }) => {
      const [root, me] = [entryIn(locked, locked.entriesIn('approvers').join()), newSigner()];
      const { format, date, lock } = root;
      const admission = { format, date, lock, type: 'admission', parents: [hashOf(root)], name: '나', key: me.key };
      locked.write('sot/approvers/me.json', signedBy(me, admission));
    },
  ],
  [
    'a second root',
    /More than one entry claims to be the first enrolment/,
    ({ locked }) => {
      const [root, me] = [entryIn(locked, locked.entriesIn('approvers').join()), newSigner()];
      locked.write('sot/approvers/me.json', signedBy(me, { ...root, key: me.key }));
    },
  ],
  ['a deleted log', /baseline is missing/, ({ locked }) => locked.remove('sot')],
  [
    'deleted decisions',
    /A02 파이어볼: BaseDamage is 20 .* locked at 12/,
    ({ locked }) => locked.remove('sot/decisions'),
  ],
  [
    'deleted approvers',
    /A02 \(BaseDamage\): .*first enrolment.* is missing/,
    ({ locked }) => locked.remove('sot/approvers'),
  ],
  [
    'an edited baseline',
    /baseline is not the one that the first approver signed/,
    ({ locked }) => locked.replace('sot/baseline.json', '"BaseDamage": 12', '"BaseDamage": 13'),
  ],
];

test.for(tamperings)('%s fails verification', async ([, finding, tamper]) => {
  const state = await approved();
  await tamper(state);
  expect(await state.locked.errors()).toMatch(finding);
});

describe('signing is refused', () => {
  test('for a proposal altered since the PD read it, even under its new id', async () => {
    const locked = await enrolledSample();
    const id = await locked.propose(damage(20));
    const path = `sot/proposals/${id}.json`;
    const hash = hashOf(entryIn(locked, path));
    locked.replace(path, '"new": 20', '"new": 200');
    const refusal = failure('refused', 'It now says: A02 파이어볼: BaseDamage 12 → 200');
    await expect(locked.decide(id)).rejects.toMatchObject(refusal);
    expect(await locked.errors()).toContain('A02 (BaseDamage): the proposal was altered');

    const newId = shortHash(hashOf(entryIn(locked, path)));
    locked.git('mv', path, `sot/proposals/${newId}.json`);
    await expect(locked.decide(newId, { hash })).rejects.toMatchObject(refusal);
  });

  test('for a stranger, a stale or decided proposal, and over drift', async () => {
    const locked = await enrolledSample();
    const [first, second] = [await locked.propose(damage(20)), await locked.propose(damage(30))];
    await expect(locked.decide(first, {}, newSigner())).rejects.toThrow("not an approver's");
    locked.replace(fireball, '"MaxRange": 8', '"MaxRange": 9');
    await expect(locked.decide(first)).rejects.toThrow(/A02 파이어볼: MaxRange is 9/);
    locked.git('checkout', fireball);
    await locked.decide(first);
    await expect(locked.decide(first)).rejects.toThrow('already approved');
    await expect(locked.decide(second)).rejects.toThrow(/stale.*A02 파이어볼: BaseDamage 12 → 30/);
    expect(locked.git('status', '--short')).toBe('');
  });
});

test("a removed approver's earlier approvals stay, and later ones count for nothing", async () => {
  const locked = await enrolledSample();
  const { git, pd } = locked;
  const deputy = newSigner();
  const remove = (key: string) => locked.act((workspace, authorship) => revoke(workspace, key, authorship, pd));
  await locked.enrol({ by: pd }, deputy, '이부장');
  await locked.change(damage(20), deputy);
  git('branch', 'unaware');
  await remove(deputy.key);
  expect(await locked.errors()).toBe('');
  await expect(locked.change(damage(30), deputy)).rejects.toThrow('has been removed');
  await expect(remove(pd.key)).rejects.toThrow('last approver');

  git('switch', 'unaware');
  await locked.change(damage(30), deputy);
  git('merge', '--no-edit', 'main');
  expect(await locked.errors()).toMatch(/A02 \(BaseDamage\): .*이부장, who has been removed/);
});

describe('a rewrite that is consistent in itself', () => {
  const since = async (locked: Locked, ref: string) => ({ since: await workspaceAt(await locked.repository(), ref) });

  test('a dropped approval fails against an earlier commit', async () => {
    const { locked } = await approved();
    locked.git('revert', '--no-edit', 'HEAD');
    expect(await locked.errors()).toBe('');
    expect(await locked.errors(await since(locked, 'HEAD~'))).toMatch(/A02 \(BaseDamage\): a signed entry is gone/);
  });

  test('a replaced baseline fails against an earlier commit, and against the pinned root', async () => {
    const locked = lockedSample();
    await locked.enrol();
    const root = (await locked.log()).trust.root?.hash;
    expect(await locked.errors({ root })).toBe('');
    locked.remove('sot/approvers');
    locked.replace(fireball, '"BaseDamage": 12', '"BaseDamage": 99');
    locked.replace('sot/baseline.json', '"BaseDamage": 12', '"BaseDamage": 99');
    await expect(locked.enrol('first', newSigner())).rejects.toThrow('whose enrolment is missing');
    await locked.enrol('newRoot', newSigner());
    expect(await locked.errors()).toBe('');
    expect(await locked.errors({ root })).toContain(`not the pinned ${root}`);
    expect(await locked.errors(await since(locked, 'HEAD~'))).toMatch(
      /A02 \(BaseDamage\): the baseline has been replaced/,
    );
  });
});
