// A battle as it is kept: where it comes from and what was done in it. The rest is worked out from the workspace.
import { z } from 'zod';
import { textSchema } from '#shared/base/text';
import { policies } from '#shared/battle/ai/policies';
import { results } from '#shared/battle/events';
import { renamedArena, renamedAt, type NewId } from '#shared/battle/sandbox/renames';
import { triableKinds } from '#shared/battle/sandbox/trial';
import { setupSchema, type Setup } from '#shared/battle/setup';
import { stepSchema } from '#shared/battle/steps';
import { additionSchema, choiceSchema, renamedDeckKey } from '#shared/lab/matchup';
import { encounterSchema } from '#shared/schema/standalone';
import { scenarioReferences } from '#shared/workspace/scenario-references';
import { moveSchema } from './battle/script';

const from = <Is extends string, Shape extends z.ZodRawShape>(is: Is, shape: Shape) =>
  z.object({ is: z.literal(is), ...shape });

const record = { kind: z.enum(triableKinds), key: z.string() };

const sourceSchema = z.discriminatedUnion('is', [
  /** An encounter as the set-up page has it, with its unsaved changes. */
  from('setup', { key: z.string() }),
  /** Playing an encounter, a deck or a class. */
  from('record', record),
  /** Made for trying a record. Editing that record must not rearrange it, so it stays until Start again. */
  from('trial', { ...record, arena: encounterSchema, steps: z.array(stepSchema) }),
  from('scenario', { file: z.string() }),
  /** The fight that the run in progress has come to. */
  from('run', {}),
  /** One of the lab's battles. */
  from('study', { choice: choiceSchema, added: additionSchema.optional(), policy: z.enum(policies) }),
  /** The last fight of one of the lab's runs, with the hero as it came there. */
  from('studiedRun', { key: z.string(), setup: setupSchema, policy: z.enum(policies) }),
]);

export const keptBattleSchema = z.object({
  id: z.int(),
  source: sourceSchema,
  /** In place of the source's own. */
  options: z.object({ seed: z.int().optional(), preset: setupSchema.shape.preset.unwrap().optional() }),
  /** These two are the source's when it was last read, and serve if it is gone. */
  title: textSchema,
  setup: setupSchema,
  /** What the lab called it, which holds for as long as it comes out that way. */
  billing: z.object({ label: textSchema, outcome: z.string().optional() }).optional(),
  script: z.array(moveSchema),
  /** How many steps in the user stands. Without it, at the end. */
  position: z.int().optional(),
  result: z.enum(results).optional(),
  /** The user has acted in it. */
  isPlayed: z.boolean().optional(),
  /** Steps have been taken back, or an edit has changed how it ended. */
  isRetried: z.boolean().optional(),
});

export type BattleSource = z.infer<typeof sourceSchema>;
export type KeptBattle = z.infer<typeof keptBattleSchema>;

export const renamedSetup = (setup: Setup, newId: NewId): Setup => renamedAt(setup, scenarioReferences(setup), newId);

const renamedSteps = <Steps extends KeptBattle['script']>(steps: Steps, newId: NewId): Steps =>
  renamedAt({ steps }, scenarioReferences({ steps }), newId).steps;

function renamedSource(source: BattleSource, newId: NewId): BattleSource {
  switch (source.is) {
    case 'setup':
      return { ...source, key: newId('encounters', source.key) };
    case 'record':
      return { ...source, key: newId(source.kind, source.key) };
    case 'trial': {
      const [arena, steps] = [renamedArena(source.arena, newId), renamedSteps(source.steps, newId)];
      return { ...source, key: newId(source.kind, source.key), arena, steps };
    }
    case 'study': {
      const { choice, added } = source;
      return {
        ...source,
        choice: {
          ...choice,
          encounter: newId('encounters', choice.encounter),
          deck: renamedDeckKey(choice.deck, newId),
        },
        added: added && { ...added, id: newId(added.kind, added.id) },
      };
    }
    case 'studiedRun':
      return { ...source, key: newId('encounters', source.key), setup: renamedSetup(source.setup, newId) };
    case 'scenario':
    case 'run':
      return source;
  }
}

export const renamedBattle = (battle: KeptBattle, newId: NewId): KeptBattle => ({
  ...battle,
  source: renamedSource(battle.source, newId),
  setup: renamedSetup(battle.setup, newId),
  script: renamedSteps(battle.script, newId),
});

/** A new battle takes the place of an older one of the same place. All trials share one, and so do the lab's battles. */
export const placeOf = (source: BattleSource): string =>
  source.is === 'setup'
    ? `encounters/${source.key}`
    : source.is === 'record'
      ? `${source.kind}/${source.key}`
      : source.is === 'scenario'
        ? source.file
        : source.is;
