import { asList, asObject, isList, isObject, sameJson, withKey, type Json, type JsonObject } from '../base/json/value';
import { effectKeys, effectSchema, foreignKeys, storedEffect, type AnyEffect, type Effect } from './effects';

interface Earlier {
  raw: JsonObject;
  effect: Effect | undefined;
}

/** An option's new value, with the keys of `raw` that reading it as `read` left out. */
function keepingForeign(stored: Json | undefined, raw: Json | undefined, read: unknown): Json | undefined {
  if (isObject(stored) && isObject(raw)) {
    const foreign = Object.entries(raw).filter(([key]) => !Object.hasOwn(asObject(read), key));
    return { ...stored, ...Object.fromEntries(foreign) };
  }
  if (!isList(stored) || !isList(raw)) return stored;
  return stored.map((combo, index) => {
    const sameTag = raw.findIndex((other) => asObject(other).tag === asObject(combo).tag);
    const was = sameTag < 0 && raw.length === stored.length ? index : sameTag;
    return keepingForeign(combo, raw[was], asList(read)[was]) ?? combo;
  });
}

function editInPlace({ raw, effect: old }: Earlier, effect: Effect): JsonObject {
  const stored = storedEffect(effect);
  if (old?.type !== effect.type) return { ...stored, ...foreignKeys(raw) };
  const keys = effectKeys(effect.type);
  const [before, after]: AnyEffect[] = [old, effect];
  return keys
    .filter((key) => !sameJson(before?.[key], after?.[key]))
    .reduce((result, key) => withKey(result, key, keepingForeign(stored[key], raw[key], before?.[key]), keys), raw);
}

/**
 * The list to store for `effects`, given what is stored now. Notation and forms know nothing of a team's own keys, so
 * each effect is paired with the one that it came from, and only the values that differ are written.
 */
export function storeEffects(current: Json | undefined, effects: readonly Effect[]): JsonObject[] {
  const unused = asList(current).map((raw): Earlier => ({
    raw: asObject(raw),
    effect: effectSchema.safeParse(raw).data,
  }));
  const take = (fits: (earlier: Earlier) => boolean): Earlier | undefined => {
    const index = unused.findIndex(fits);
    return index < 0 ? undefined : unused.splice(index, 1)[0];
  };
  const identical = effects.map((effect) => take((earlier) => sameJson(earlier.effect, effect)));
  const alike = effects.map(({ type }, index) => identical[index] ?? take(({ raw }) => raw.type === type));
  return effects.map((effect, index) => {
    const earlier = alike[index] ?? unused.shift();
    return earlier ? editInPlace(earlier, effect) : storedEffect(effect);
  });
}
