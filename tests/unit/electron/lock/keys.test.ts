import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { localDate } from '../../../../electron/services/lock/authorship';
import { assertOutside, writeKeyFile } from '../../../../electron/services/lock/key-files';
import { generateKey, readPem, signerOf, unlockKey } from '../../../../electron/services/lock/key-format';
import { lockedSample, newSigner, passphrase } from './support';

test('a new key is standard PKCS#8, stretched 600,000 times, with its passphrase composed', () => {
  const { pem, signer } = generateKey(passphrase.normalize('NFD'));
  expect(signerOf(createPrivateKey({ key: pem, passphrase })).key).toBe(signer.key);
  expect(Buffer.from(pem.replace(/-----.*/g, ''), 'base64').toString('hex')).toContain('02030927c0');
  expect(() => generateKey('')).toThrow('empty');
  expect(() => generateKey('가'.repeat(400))).toThrow('1000 bytes');
});

test('a key that is bare, cut short or of another type is refused as such', () => {
  const format = { type: 'pkcs8', format: 'pem' } as const;
  const bare = generateKeyPairSync('ed25519').privateKey.export(format).toString();
  const other = generateKeyPairSync('ed448').privateKey.export({ ...format, cipher: 'aes-256-cbc', passphrase });
  const { pem } = newSigner();
  expect(() => readPem('pd.pem', bare)).toThrow('pd.pem: This key is not encrypted');
  expect(() => readPem('pd.pem', pem.replace(/\n.+/, ''))).toThrow('not a whole key file');
  expect(() => unlockKey('pd.pem', readPem('pd.pem', other.toString()), passphrase)).toThrow('must be Ed25519');
  expect(readPem('pd.pem', `\ufeff키입니다: ${pem.replaceAll('\n', ' ')}`)).toBe(pem);
});

test('a key is never overwritten, nor kept in the repository', () => {
  const { root, sandbox, keyFile, pd } = lockedSample('data/');
  expect(() => writeKeyFile(keyFile, 'another')).toThrow('never overwritten');
  expect(readFileSync(keyFile, 'utf8')).toBe(pd.pem);
  symlinkSync(root, join(sandbox.folder, 'shortcut'), 'junction');
  for (const folder of [root, join(sandbox.root, '..keys'), join(sandbox.folder, 'shortcut', 'new')]) {
    expect(() => assertOutside(root, join(folder, 'pd.pem'))).toThrow('must be kept outside');
  }
  expect(() => assertOutside(root, `${sandbox.root} keys/pd.pem`)).not.toThrow();
});

test.for([
  ['Asia/Seoul', '2026-05-15T08:30:00.042+09:00'],
  ['America/St_Johns', '2026-05-14T21:00:00.042-02:30'],
])('an entry made in %s is dated %s', ([zone, date]) => {
  vi.stubEnv('TZ', zone);
  expect(localDate(new Date('2026-05-14T23:30:00.042Z'))).toBe(date);
});
