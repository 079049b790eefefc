// A scenario: a set-up, steps, and what is expected after them.
import { z } from 'zod';
import { asList, asObject, own, type Json } from '../base/json/value';
import { faultsOf, type Fault } from '../rules/faults';
import { parseKey } from './expectations';
import { scenarioText as words } from './messages';
import { setupSchema, type Setup } from './setup';
import { stepSchema, stepSchemas } from './steps';

/** Any step may carry these. `expect` is looked at after the step, and may also stand alone. */
const checks = z.object({ refused: z.boolean().optional(), expect: z.record(z.string(), z.json()).optional() });
const expectOnly = z.strictObject({ expect: checks.shape.expect.unwrap(), note: z.string().optional() });

export const scenarioSchema = setupSchema.extend({
  name: z.string().default(''),
  steps: z.array(z.union([z.intersection(stepSchema, checks), expectOnly])).default([]),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioStep = Scenario['steps'][number];

export type ValueOrFaults<Value> = { value: Value; faults?: undefined } | { value?: undefined; faults: Fault[] };

const tilePath = /^(?:move|units\.\d+\.at|(?:walls|pits|hazards)\.\d+)(?:\.\d+)?$/;

/** A bad target or tile would otherwise be explained as dice, or as a card's range. */
function faultsIn(schema: z.ZodType, json: Json): Fault[] {
  const { error } = schema.safeParse(json);
  return (error ? faultsOf(error, json) : []).map(({ path, message }) => ({
    path,
    message: path[0] === 'target' ? words.notATarget : tilePath.test(path.join('.')) ? words.notATile : message,
  }));
}

/** A union's own complaint says nothing, so a step is judged as the kind that its key marks. */
function stepFaults(step: Json): Fault[] {
  const object = asObject(step);
  const marked = Object.entries(stepSchemas).filter(([key]) => own(object, key) !== undefined);
  const kinds = marked.filter(
    ([key]) =>
      key !== 'choose' || !marked.some(([, { shape }]) => 'choose' in shape && shape !== stepSchemas.choose.shape),
  );
  const [kind] = kinds;
  if (kinds.length > 1 || (!kind && !expectOnly.safeParse(step).success)) {
    return [{ path: [], message: words.notAStep([...Object.keys(stepSchemas), 'expect'].join(', ')) }];
  }
  const strangeKeys = Object.keys(asObject(object.expect)).filter((key) => !parseKey(key));
  return [
    ...(kind ? faultsIn(kind[1], step) : []),
    ...faultsIn(checks, step),
    ...strangeKeys.map((key) => ({ path: ['expect', key], message: words.notAKey })),
  ];
}

export function readSetup(json: Json): ValueOrFaults<Setup> {
  const faults = faultsIn(setupSchema, json);
  return faults.length > 0 ? { faults } : { value: setupSchema.parse(json) };
}

export function readScenario(json: Json): ValueOrFaults<Scenario> {
  const { steps, units } = asObject(json);
  const faults = [
    ...faultsIn(scenarioSchema.extend({ steps: z.array(z.unknown()).optional() }), json),
    ...asList(steps).flatMap((step, index) =>
      stepFaults(step).map(({ path, message }) => ({ path: ['steps', index, ...path], message })),
    ),
  ];
  if (faults.length === 0 && asList(units).length === 0) faults.push({ path: ['units'], message: words.noUnits });
  return faults.length > 0 ? { faults } : { value: scenarioSchema.parse(json) };
}
