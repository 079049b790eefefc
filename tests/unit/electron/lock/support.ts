import { generateKeyPairSync } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Json } from '#shared/base/json/value';
import { verifyLock, type VerifyOptions } from '#shared/checks/verify-lock';
import { changeDirectly, decide, type DecisionRequest } from '#shared/lock/actions/decide';
import type { Signer } from '#shared/lock/actions/plan';
import { propose } from '#shared/lock/actions/propose';
import type { SkillEdit } from '#shared/lock/entries';
import { logOf } from '#shared/lock/log';
import { consented, requireRepository } from '../../../../electron/services/git/repository';
import { sampleFolder } from '../../../../electron/services/product';
import { commitPlan, type Planner } from '../../../../electron/services/lock/commit-plan';
import { enrol, type Enrolment } from '../../../../electron/services/lock/enrolment';
import { signerOf } from '../../../../electron/services/lock/key-format';
import { Store } from '../../../../electron/services/workspace/store';
import { enterSandbox, startHost } from '../../../support/host';
import type { Sandbox } from '../../../support/sandbox';

export const passphrase = '열려라 참깨 1234';
export const fireball = 'skills/A02.json';

/** Its file is Node's own export, which is much quicker to unlock than one of ours. */
export function newSigner(): Signer & { pem: string } {
  const { privateKey } = generateKeyPairSync('ed25519');
  const pem = privateKey.export({ type: 'pkcs8', format: 'pem', cipher: 'aes-256-cbc', passphrase }).toString();
  return { ...signerOf(privateKey), pem };
}

export const edit = (skill: string, values: Record<string, Json>): SkillEdit => ({
  skill,
  changes: Object.entries(values).map(([field, value]) => ({ field, new: value })),
});
export const damage = (value: number, skill = 'A02'): SkillEdit => edit(skill, { BaseDamage: value });
export const newSkill = (skill: string): SkillEdit =>
  edit(skill, { name: `새 ${skill}`, kind: 'melee', BaseDamage: 5 });

/** The sample's locked skills in a repository, and the lock's services called in this process. */
export class Locked {
  readonly pd = newSigner();
  readonly root: string;
  readonly git: Sandbox['git'];
  /** The key file of `pd`. */
  readonly keyFile: string;

  /** `prefix` is the workspace's folder in the repository. */
  constructor(
    readonly sandbox: Sandbox,
    readonly prefix = '',
  ) {
    this.root = join(sandbox.root, prefix, '.');
    this.git = sandbox.git;
    this.keyFile = join(sandbox.folder, 'PD 키.pem');
    writeFileSync(this.keyFile, this.pd.pem);
  }

  copySample(): this {
    for (const path of ['cardwright.json', 'skills', 'sot']) {
      cpSync(join(sampleFolder, path), join(this.root, path), { recursive: true });
    }
    return this;
  }

  readonly read = (path: string): string => this.sandbox.read(this.prefix + path);
  readonly write = (path: string, text: string): void => this.sandbox.write(this.prefix + path, text);
  readonly remove = (path: string): void => rmSync(join(this.root, path), { recursive: true });
  readonly entriesIn = (folder: string): string[] =>
    readdirSync(join(this.root, 'sot', folder)).map((name) => `sot/${folder}/${name}`);

  readonly replace = (path: string, from: string, to: string): void => {
    if (!this.read(path).includes(from)) throw new Error(`${path} does not hold ${from}`);
    this.write(path, this.read(path).replace(from, to));
  };

  readonly commitAll = (message = 'By hand'): void => {
    this.git('add', '--all');
    this.git('commit', '--no-verify', '-m', message);
  };

  /** The files of the last commit. */
  readonly committed = (): string[] => this.git('show', '--format=', '--name-only').split('\n');

  readonly setHook = (script: string, name = 'pre-commit'): void => {
    mkdirSync(join(this.sandbox.root, '.git/hooks'), { recursive: true });
    writeFileSync(join(this.sandbox.root, '.git/hooks', name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  };

  readonly repository = () => requireRepository(this.root, consented);
  readonly workspace = () => new Store(this.root).skillsAndLog();
  readonly log = async () => logOf(await this.workspace());
  readonly act = async (planner: Planner) => commitPlan(await this.repository(), new Store(this.root), planner);

  readonly enrol = async (as: Enrolment['as'] = 'first', signer = this.pd, name = '박PD') =>
    enrol(await this.repository(), new Store(this.root), { name, signer, as });

  readonly propose = async (...edits: SkillEdit[]): Promise<string> =>
    (
      await this.act((workspace, authorship, head) =>
        propose(workspace, { edits, reason: '너무 약해서' }, authorship, head),
      )
    ).id;

  readonly decide = (id: string, decision: Partial<DecisionRequest> = {}, signer = this.pd) =>
    this.act((workspace, authorship) =>
      decide(workspace, { id, verdict: 'approved', comment: '', ...decision }, authorship, signer),
    );

  readonly change = (wanted: SkillEdit, signer = this.pd) =>
    this.act((workspace, authorship) =>
      changeDirectly(workspace, { edits: [wanted], reason: '조정' }, authorship, signer),
    );

  /** What makes `sot verify` fail, a line each. */
  readonly errors = async (options?: VerifyOptions): Promise<string> =>
    verifyLock(await this.workspace(), options)
      .problems.filter(({ severity }) => severity === 'error')
      .map(({ rule, message }) => `[${rule}] ${message.en}`)
      .join('\n');

  readonly cli = (...args: string[]) =>
    this.sandbox.cliWith({ CARDWRIGHT_PASSPHRASE: passphrase }, '-C', this.root, ...args);

  /** A window of an editor that trusts the repository. */
  readonly openEditor = async () => {
    const started = startHost(this.root);
    await started.client.call('git.trust', { root: this.root });
    await started.client.exchange();
    return started;
  };
}

export function lockedSample(prefix = ''): Locked {
  const locked = new Locked(enterSandbox({ 'game.cs': 'code 1' }), prefix).copySample();
  locked.git('init');
  locked.commitAll('Start');
  return locked;
}

export async function enrolledSample(prefix = ''): Promise<Locked> {
  const locked = lockedSample(prefix);
  await locked.enrol();
  return locked;
}
