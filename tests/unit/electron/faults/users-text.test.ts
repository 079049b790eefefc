// One set of awkward values, put in every place where a user writes, and followed through every way out.
import { readdirSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toString } from 'mdast-util-to-string';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { writeAudit } from '#shared/checks/audit';
import { reviewWorkspace } from '#shared/checks/check';
import { propose } from '#shared/lock/actions/propose';
import { proposalReport } from '#shared/lock/report/report';
import { cellsAsHtml, cellsAsText } from '#shared/storage/sheet/clipboard';
import { workspaceIn } from '../../../../electron/services/transfer/workspace-in';
import { Store } from '../../../../electron/services/workspace/store';
import { awkwardValues } from '../../../support/awkward';
import { change } from '../../../support/host';
import { damage, edit, lockedSample } from '../lock/support';

const all = awkwardValues.join(' ');
const oneLine = all.replace(/\p{Cc}/gu, ' ');

const nodesIn = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(nodesIn) : [])];

/** What a Markdown viewer would make of the marker other than plain words. */
function markupIn(markdown: string): string[] {
  expect(markdown).toContain('PWN');
  return nodesIn(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }))
    .filter((node) => {
      if (node.type === 'html') return !/^<br ?\/?>$/.test(node.value) && /PWN|script|svg/.test(node.value);
      if (node.type === 'link' || node.type === 'image') return /PWN|javascript/.test(node.url);
      return ['heading', 'strong', 'emphasis'].includes(node.type) && toString(node) === 'PWN';
    })
    .map((node) => `${node.type}: ${markdown.split('\n')[(node.position?.start.line ?? 0) - 1]}`);
}

const formulasIn = (table: string): string[] => table.match(/(?:^|[,\t])"?[=+@-]+(?:PWN|output).*/gm) ?? [];

test('names, notes and reasons stay text in every export, report and commit', async () => {
  const locked = lockedSample();
  const { root, sandbox } = locked;
  const json = (path: string, value: object) => locked.write(path, JSON.stringify(value));
  const named = awkwardValues.map((value, index) => ({ id: `n${index}`, name: value, nameKo: value, notes: value }));
  for (const each of named) {
    const { id, name } = each;
    json(`cards/${id}/${id}.json`, {
      ...each,
      pool: id,
      tags: [name],
      text: name,
      effects: [{ type: 'NEEDS_CODE', text: name }],
    });
    json(`summons/${id}.json`, { ...each, deck: [id] });
  }
  const relic = { hook: 'turnStart', effect: 'energy', value: 1 };
  json('relics.json', {
    relics: Object.fromEntries(named.map(({ id, name }) => [id, { name, desc: name, ...relic }])),
  });
  json('rules.json', { pools: Object.fromEntries(named.map(({ id, name }) => [id, { name }])) });
  json('cardwright.json', { format: 1, name: all });
  locked.replace('skills/A03.json', '"fields"', `"notes": ${JSON.stringify(all)}, "fields"`);
  const { client } = await locked.openEditor();
  await client.call('git.setIdentity', { root, name: '--output=PWN $(touch PWN)', email: '-x@example.com' });
  await locked.enrol('first', locked.pd, '--file=PWN **PWN** [PWN](PWN)');
  const edits = [edit('A02', { name: oneLine.slice(0, 130), CastFxPrefab: all })];
  const { id } = await locked.act((workspace, authorship) => propose(workspace, { edits, reason: all }, authorship));
  await locked.decide(id, { comment: all });
  expect(locked.git('log', '-1', '--format=%an%n%B')).toMatch(
    /^--output=PWN \$\(touch PWN\)\nApprove[^]+touch PWN`; touch/,
  );

  const exported = async (format: string) =>
    Buffer.from((await client.call('transfer.exportFile', { root, format, language: 'en' })).base64, 'base64');
  const workspace = await workspaceIn(new Store(root));
  const documents = {
    markdown: String(await exported('markdown')),
    sot: String(await exported('sot')),
    committed: locked.read('sot/SOT.md'),
    audit: writeAudit(workspace, reviewWorkspace(workspace), 'en'),
  };
  for (const [name, markdown] of Object.entries(documents)) expect.soft(markupIn(markdown), name).toEqual([]);
  for (const html of [proposalReport(workspace, id, {}, 'ko'), cellsAsHtml([awkwardValues])]) {
    expect(html).toContain('PWN');
    expect(html).not.toMatch(/<img|<script|>[=+@]PWN/);
  }
  expect(formulasIn(awkwardValues.join(','))).not.toEqual([]);
  expect([String(await exported('csv')), cellsAsText([awkwardValues])].flatMap(formulasIn)).toEqual([]);
  const sheets = Object.values(unzipSync(await exported('xlsx')))
    .map((bytes) => strFromU8(bytes))
    .join();
  expect([sheets.includes('=PWN('), /<f[ >]|<img|<script/.test(sheets)]).toEqual([true, false]);
  const luaCode = String(await exported('lua')).replace(/"(?:[^"\\\n]|\\.)*"|^--(?!\[).*/gm, '');
  expect(luaCode).not.toContain('PWN');

  for (const args of [['list', 'cards'], ['check'], ['sot', 'log']]) {
    const { stdout, stderr } = locked.cli(...args);
    expect([stdout.includes('PWN'), (stdout + stderr).includes('\u001b')], args.join(' ')).toEqual([true, false]);
  }
  expect(readdirSync(sandbox.folder, { recursive: true }).filter((path) => path.includes('PWN'))).toEqual([]);
});

// Windows allows neither a colon nor a star in a name.
const folder = process.platform === 'win32' ? '--all [a] $(touch PWN)' : ':(glob)* --all $(touch PWN)';

test('folders, files, branches, remotes and messages are never options or patterns to git', async () => {
  const locked = lockedSample(`${folder}/`);
  const { root, sandbox, git } = locked;
  const [mine, lookalike] = ['cards/-n/--force [a].json', 'cards/-n/--force a.json'];
  git('symbolic-ref', 'HEAD', 'refs/heads/--delete$(touch)');
  locked.commitAll();
  git('init', '--bare', sandbox.remote);
  git('remote', 'add', '--', '--mirror', sandbox.remote);
  const { client } = await locked.openEditor();
  await client.exchange([change(mine, null, '{}\n'), change(lookalike, null, '{}\n')]);

  await client.call('git.commit', { root, message: '--amend\n\n# kept $(touch PWN)', paths: [mine] });
  expect([git('log', '-1', '--format=%B'), locked.committed()]).toEqual([
    '--amend\n\n# kept $(touch PWN)',
    [`${folder}/${mine}`],
  ]);
  await client.call('git.commit', { root, message: 'Other', paths: [lookalike] });
  expect(await client.call('git.history', { root, path: mine })).toMatchObject([{ subject: '--amend' }]);
  expect(await client.call('git.commits', { root, ref: null })).toHaveLength(3);

  expect(locked.cli('sot', 'install-hook').status).toBe(0);
  const id = await locked.propose(damage(20));
  expect([git('status', '--short'), JSON.parse(locked.cli('sot', 'log', '--json').stdout)]).toMatchObject([
    '',
    [{ id }],
  ]);
  await client.call('remote.push', { root });
  await client.call('remote.fetch', { root });
  expect(git('ls-remote', sandbox.remote)).toBe(`${git('rev-parse', 'HEAD')}\trefs/heads/--delete$(touch)`);

  for (const value of awkwardValues) {
    await expect(client.call('git.commits', { root, ref: value }), value).rejects.toMatchObject({ code: 'invalid' });
    await expect(client.call('remote.connect', { root, url: value }), value).rejects.toMatchObject({ code: 'invalid' });
  }
  expect(locked.cli('sot', 'verify', '--since=--output=PWN').status).toBe(2);
  expect(readdirSync(sandbox.folder, { recursive: true }).filter((path) => /[\\/]PWN$/.test(String(path)))).toEqual([]);
});
