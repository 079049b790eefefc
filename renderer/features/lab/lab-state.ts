// What the Balance screen is asked.
import { z } from 'zod';
import { policies } from '#shared/battle/ai/policies';
import { presets } from '#shared/battle/setup';
import { calls } from '#shared/contract/calls';
import { additionSchema, renamedDeckKey } from '#shared/lab/matchup';
import { sweptKinds } from '#shared/lab/sweep';
import { holdWithout } from '../../session/game-parts';
import { createKept } from '../../session/kept';
import { showScreen } from '../../session/navigation';
import { onRenames } from '../sandbox/on-renames';

const studyTabs = ['battle', 'compare', 'sweep', 'ranking', 'matrix', 'runs'] as const;

const labSchema = z.object({
  tab: z.enum([...studyTabs, 'pools', 'findings']),
  encounter: z.string().optional(),
  deck: z.string().optional(),
  /** One more card or relic for the unit in `seat`. */
  added: additionSchema.optional(),
  run: z.string().optional(),
  policy: z.enum(policies),
  preset: z.enum(presets),
  seed: z.int(),
  runs: z.record(z.enum(studyTabs), z.int().positive()),
  /** What a sweep, ranking or heat map shows. */
  measure: z.enum(['winRate', 'hpLeft']),
  /** HEAD unless given. */
  against: calls['git.commits'].output.element.optional(),
  swept: z
    .object({
      kind: z.enum([...sweptKinds, 'encounters']),
      id: z.string(),
      knob: z.string().optional(),
      span: z.object({ from: z.number(), to: z.number(), step: z.number() }).optional(),
    })
    .optional(),
  ranked: additionSchema.shape.kind,
});

export type LabState = z.infer<typeof labSchema>;
export type StudyTab = (typeof studyTabs)[number];
export type LabTab = LabState['tab'];
export type ComparedCommit = NonNullable<LabState['against']>;

const start: LabState = {
  tab: 'battle',
  policy: 'greedy',
  preset: 'designed',
  seed: 1,
  runs: { battle: 10_000, compare: 10_000, sweep: 2000, ranking: 1000, matrix: 1000, runs: 2000 },
  measure: 'winRate',
  ranked: 'cards',
};

export const useLab = createKept<LabState>('lab', start, labSchema.shape);
export const setLab = (patch: Partial<LabState>): void => useLab.setState(patch);

holdWithout('shipped', useLab, 'preset', 'designed');
holdWithout('relics', useLab, 'ranked', 'cards');
holdWithout('runs', useLab, 'tab', 'battle', (tab) => tab !== 'runs');

onRenames((newId) =>
  useLab.setState(({ encounter, deck, added, run, swept }) => ({
    encounter: encounter && newId('encounters', encounter),
    deck: renamedDeckKey(deck, newId),
    added: added && { ...added, id: newId(added.kind, added.id) },
    run: run && newId('runs', run),
    swept: swept && { ...swept, id: newId(swept.kind, swept.id) },
  })),
);

export function openLab(patch: Partial<LabState>): void {
  setLab(patch);
  showScreen('balance');
}
