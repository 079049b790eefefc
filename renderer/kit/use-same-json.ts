import { useState } from 'react';
import { sameJson } from '#shared/base/json/value';

/** The same object for as long as the value is equal, where every edit makes a new one. */
export function useSameJson<Value>(value: Value): Value {
  const [kept, keep] = useState(value);
  if (sameJson(kept, value)) return kept;
  keep(value);
  return value;
}
