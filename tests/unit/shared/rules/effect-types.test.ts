// What must hold of every type of effect, so that a new one is tested as soon as it is added.
import { expect, test } from 'vitest';
import { effectTypes, hasKey, isHelpful, type EffectType } from '#shared/rules/effects';
import { actionWords } from '#shared/rules/tree';
import { rulesText } from '#shared/workspace/card-text';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { ids, withCards } from '../checks/support';
import { entry, sample } from '../support';

function effectOf(type: EffectType, amount: number) {
  const values = { amount, status: isHelpful(type) ? 'STRENGTH' : 'POISON', summon: 'wolf', radius: 1, text: 'Fly.' };
  const keys = ['amount', 'status', 'summon', 'radius', 'text'] as const;
  return { type, ...Object.fromEntries(keys.filter((key) => hasKey(type, key)).map((key) => [key, values[key]])) };
}

test.for(effectTypes)('a card that has %s twice says so', (type) => {
  const workspace = withCards({ once: [effectOf(type, 3)], twice: [effectOf(type, 3), effectOf(type, 3)] });
  const [once, twice] = ['once', 'twice'].map((id) =>
    rulesText(entry(workspace, 'cards', id).value, vocabularyOf(sample)),
  );
  expect(twice!.en).not.toBe(once!.en);
  expect(twice!.ko).not.toBe(once!.ko);
});

test.for(effectTypes.filter((type) => hasKey(type, 'amount')))('more of %s is judged by what it does', (type) => {
  const { does, counts } = actionWords[type];
  const target = counts === 'hpLost' ? { target: 'self' } : {};
  const workspace = withCards({
    less: { ...target, effects: [effectOf(type, 2)] },
    more: { ...target, effects: [effectOf(type, 3)] },
  });
  const worse = does === 'mixed' ? [] : counts === 'hpLost' ? ['more'] : ['less'];
  expect(ids(workspace, 'worse-card')).toEqual(worse);
});
