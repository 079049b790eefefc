import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Failure } from '#shared/base/failure';
import { refusal, seeded } from '../../support';
import { edited, handKept, read } from './support';

test.for<[string | RegExp, string, string]>([
  ['BaseDamage=7', 'BaseDamage=', '21: B01: BaseDamage: There is no value'],
  ['Knockback=2.5', 'Knockback=', '28: B02: Knockback: There is no value'],
  ['BaseDamage=7', 'BaseDamage=seven', '21: B01: BaseDamage: seven is not a number'],
  ['BaseDamage=7', 'BaseDamage=-7', '21: B01: BaseDamage: It must be 0 or more'],
  ['BaseDamage=7', 'BaseDamage=7 5', '21: B01: "5  HitboxSize'],
  ['BaseCooldown=1.25', 'BaseCooldown=1,25', '21: B01: BaseCooldown: 1,25 is not a number'],
  ['OffsetDistance=0.25', 'OffsetDistance=0,25', '21: B01: OffsetDistance: "0,25" is unclear'],
  ['(2, 2)', '(2, 2', '40: B04: HitboxSize: "(2, 2" has a bracket'],
  ['(2, 2)', '(2, 2, 2)', '40: B04: HitboxSize: "(2, 2, 2)" is not two numbers'],
  ['BaseDamage=7', 'BaseDamage=7 (임시', '21: B01: "(임시  HitboxSize'],
  ['CastFxPrefab=null', 'CastFxPrefab="Fx', '28: B02: CastFxPrefab: ""Fx" has a bracket or quote'],
  ['BaseDamage=7', 'BaseDamge=7', '21: B01: Is "BaseDamge" meant to be BaseDamage?'],
  ['BaseDamage=7', 'BaseDamgae=7', '21: B01: Is "BaseDamgae" meant to be BaseDamage?'],
  ['BaseDamage=7', 'base_damage=7', '21: B01: Is "base_damage" meant to be BaseDamage?'],
  ['MinionLifetime=9', 'CloneAlpha=1', '33: B03: Is "CloneAlpha" meant to be 코드: CloneAlpha?'],
  ['MinionLifetime=9', '코드: MinionLifetime=9', '33: B03: MinionLifetime is a field of the asset'],
  ['BaseDamage=2', 'BaseDamage: 2', '40: B04: "BaseDamage: 2'],
  ['BaseDamage=2', '대략 BaseDamage=2 정도\n', '40: B04: BaseDamage has a value only in this sentence'],
  ['(2, 2)\n```', '(2, 2)\n```\n| MaxRange | 3 |', '42: B04: MaxRange has a value only in this sentence or table'],
  ['Trajectory=1', 'Trajectory=1 BaseDamage=8', '22: B01: BaseDamage: It is given twice'],
  ['Trajectory=1', 'Trajectory=2', '19: B01: Trajectory: The heading and the fields disagree'],
  ['Trajectory=1', 'Trajectory=1 Category=2', '19: B01: Category: The heading and the fields disagree'],
  ['Category 0', 'Category 1', '19: B01: "Category 1 Projectile · Homing" in the heading contradicts itself'],
  ['LaserSpawner', 'kind=lazer', '25: B02: kind= must be one of'],
  [' (Category 0 Projectile · Homing)', '', '19: B01: The heading gives neither'],
  ['B02', 'b01', '25: b01: This skill is already on line 19'],
  ['B02', 'B/2', '25: B/2: '],
  ['### B01', 'B01', '21: These fields have no "### ID name" heading'],
  ['### B04', 'B04', '40: B03: HitboxSize: It is given twice'],
  [/```\nBaseDamage=2.*\n```/, '미정', '38: B04: There are no fields'],
  ['독)\n```', '독)', '20: This block of fields is never closed'],
  [/2\)\n```[^]*/, '2)', '39: This block of fields is never closed'],
  ['```\nBaseDamage=2', '```BaseDamage=2\n', '39: Fields start on the line below'],
  ['### B04', '<!-- ### B04', '38: This comment is never closed'],
  ['Trajectory=1', '<<<<<<< HEAD\nTrajectory=1', '22: The document still has the markers'],
  ['alpha 0.25', 'alpha 0.25→0.5', '31: B03: The prose does not give one clear number for CloneAlpha'],
  ['alpha 0.25', 'alpha 0,25', '31: B03: The prose does not give one clear number for CloneAlpha'],
  [
    'damage 40%',
    'damage 40%, 보스에게 damage 20%',
    '31: B03: The prose does not give one clear number for CloneDamageShare',
  ],
  ['alpha 0.25', 'alpha 25', '31: B03: code.CloneAlpha: It is over the limit of 1'],
  [' | (나중에) |', '', '48: This row of the log has 2 of its 3 cells'],
  [/\| 일시.*\n.*\n(.*\n).*\n/, '$1', '45: This row of the log has no table header'],
  ['## 4. 변경 이력', '', '45: This change log stands inside a skill'],
  [/[^]+/, '', '1: This is not a skill SOT document'],
])('%s as %j is refused', ([from, to, fault]) => {
  expect(refusal(() => read(edited(from, to))).split('\n')).toEqual([expect.stringContaining(`doc.md:${fault}`)]);
});

test('many faults are listed by line, and the rest counted', () => {
  const faults = refusal(() => read(edited('Trajectory=1', 'MaxRange=x\n'.repeat(25)))).split('\n');
  expect([faults[0], faults.length, faults.at(-1)]).toEqual([
    expect.stringContaining('doc.md:22: '),
    21,
    '… and 5 more.',
  ]);
});

test('a damaged or cut-off document is read, or refused with a line of its own', () => {
  const place = fc.nat(handKept.length);
  const junk = fc.string({
    unit: fc.constantFrom(...'#`|=()"\\:*_-<!> \n1A가'.split(''), '```', '\uD800', '\0'),
    maxLength: 4,
  });
  const damage = fc.array(fc.tuple(place, fc.nat(12), junk), { maxLength: 4 });
  fc.assert(
    fc.property(damage, fc.option(place, { freq: 2 }), (changes, end) => {
      const content = changes
        .reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), handKept)
        .slice(0, end ?? undefined);
      try {
        expect(read(content).skills).not.toEqual([]);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        expect(Number(/^doc\.md:(\d+): ./.exec(error.message)?.[1])).toBeLessThanOrEqual(content.split('\n').length);
      }
    }),
    seeded(200),
  );
});
