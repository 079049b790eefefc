// A run in progress, as it is kept.
import { z } from 'zod';
import type { Phase, Run } from '#shared/battle/run/run-state';
import { renamedAt, type NewId } from '#shared/battle/sandbox/renames';
import { setupUnitSchema } from '#shared/battle/setup';
import { memberSites } from '#shared/schema/types/lineup';

const [ids, count] = [z.array(z.string()), z.int()];
const ware = z.object({ kind: z.enum(['cards', 'relics']), id: z.string(), price: count, sold: z.boolean() });

export const keptRunSchema: z.ZodType<Run> = z.object({
  seed: count,
  path: z.array(count),
  hp: count,
  maxHp: count,
  gold: count,
  deck: ids,
  relics: ids,
  potions: ids.optional(),
  kept: setupUnitSchema.shape.kept,
  victories: count,
  outfit: z.object({ gold: count, maxHp: count, deck: ids, relics: ids }),
  isAssisted: z.boolean().optional(),
  phase: z.union([
    z.object({ is: z.literal('map') }),
    z.object({
      is: z.literal('battle'),
      fight: z.object({ encounter: z.string(), enemies: z.array(setupUnitSchema) }),
    }),
    z.object({ is: z.literal('reward'), gold: count, relic: z.string().optional(), cards: ids }),
    z.object({ is: z.literal('shop'), wares: z.array(ware) }),
    z.object({ is: z.literal('rest'), healed: count }),
    z.object({ is: z.enum(['clear', 'defeat']) }),
  ]),
});

function renamedPhase(phase: Phase, newId: NewId): Phase {
  if (phase.is === 'shop')
    return { ...phase, wares: phase.wares.map((each) => ({ ...each, id: newId(each.kind, each.id) })) };
  if (phase.is === 'reward') {
    const { relic, cards } = phase;
    return { ...phase, relic: relic && newId('relics', relic), cards: cards.map((id) => newId('cards', id)) };
  }
  if (phase.is !== 'battle') return phase;
  const enemies = phase.fight.enemies.map((unit) => renamedAt(unit, memberSites(unit, []), newId));
  return { ...phase, fight: { encounter: newId('encounters', phase.fight.encounter), enemies } };
}

const renamedKit = ({ deck, relics }: Run['outfit'], newId: NewId) => ({
  deck: deck.map((id) => newId('cards', id)),
  relics: relics.map((id) => newId('relics', id)),
});

export const renamedRun = (run: Run, newId: NewId): Run => ({
  ...run,
  ...renamedKit(run, newId),
  potions: run.potions?.map((id) => newId('battlePotions', id)),
  outfit: { ...run.outfit, ...renamedKit(run.outfit, newId) },
  news: run.news?.map(({ by, line }) => ({ by: { ...by, id: newId(by.kind, by.id) }, line })),
  phase: renamedPhase(run.phase, newId),
});
