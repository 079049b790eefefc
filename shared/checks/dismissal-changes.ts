// A dismissed finding is kept in its record, but is not one of the record's fields.
import { asObject, keysOf, own, sameJson } from '../base/json/value';
import { verbatim, type Text } from '../base/text';
import type { Schema } from '../schema/schema';
import type { Entry } from '../workspace/entry';
import { emptyWorkspace, storedEntriesOf, kindsOf, withFiles } from '../workspace/workspace';
import { reasonIn } from './dismissal';
import { checkNames } from './messages';

export interface DismissalChange {
  entry: Entry;
  check: Text;
  /** The reasons. Without one, the finding is not dismissed. */
  from?: string;
  to?: string;
}

const titles = new Map(Object.entries(checkNames).map(([rule, { title }]) => [rule, title]));

/** In the records that both versions of a file have. */
export function dismissalChanges(
  schema: Schema,
  path: string,
  from: string | null,
  to: string | null,
): DismissalChange[] {
  if (from === null || to === null || ![from, to].some((text) => text.includes('"dismissed"'))) return [];
  const read = (text: string) => withFiles(emptyWorkspace(schema), [{ path, text }]);
  const [before, after] = [read(from), read(to)];
  return kindsOf(after).flatMap((kind) =>
    storedEntriesOf(after, kind).flatMap((entry) => {
      const earlier = storedEntriesOf(before, kind).find(({ id }) => id === entry.id) ?? entry;
      const [olds, news] = [asObject(earlier.raw.dismissed), asObject(entry.raw.dismissed)];
      return [...new Set([...keysOf(olds), ...keysOf(news)])].flatMap((rule) => {
        const [old, now] = [own(olds, rule), own(news, rule)];
        const check = titles.get(rule) ?? verbatim(rule);
        return sameJson(old, now) ? [] : [{ entry, check, from: reasonIn(old), to: reasonIn(now) }];
      });
    }),
  );
}
