// The tables that a game has to offer.
import { z } from 'zod';
import { foldId, freeId, snakeCase } from '../../base/ids';
import type { JsonObject } from '../../base/json/value';
import { extensionOf, fileStem } from '../../base/paths';
import { builtInKinds } from '../../schema/kind';
import type { Game } from './catalog';
import { recordPathsOf } from './family';

export const offerSchema = z.object({
  /** The class's name, or the CSV file's path. */
  key: z.string(),
  of: z.enum(['class', 'file']),
  name: z.string(),
  count: z.int(),
  /** It is the game's own content, and there is some. */
  isTicked: z.boolean(),
});
export type TableOffer = z.infer<typeof offerSchema>;

const othersFolder = /(?:^|\/)(?:addons|packages|plugins|projectsettings|third_?party|samples)\//i;

/** The ticked ones first, and of those the largest. */
export function offersOf({ model, sheets }: Pick<Game, 'model' | 'sheets'>): TableOffer[] {
  const families = model.families.map((family): TableOffer => {
    const [{ name }, count] = [family, recordPathsOf(model, family).length];
    return { key: name, of: 'class', name, count, isTicked: count > 0 && !family.isForeign };
  });
  const stems = Object.keys(sheets).map((path) => foldId(fileStem(path)));
  const files = Object.entries(sheets).map(([key, layout], at): TableOffer => {
    const isTwin = stems.indexOf(stems[at] ?? '') !== stems.lastIndexOf(stems[at] ?? '');
    const stem = isTwin
      ? key
          .split('/')
          .slice(-2)
          .join('/')
          .replace(/\.\w+$/, '')
      : fileStem(key);
    const isClassName = families.some((family) => foldId(family.name) === foldId(stem));
    const name = isClassName ? `${stem}.${extensionOf(key)}` : stem;
    const isTicked = !othersFolder.test(key.slice(model.project.length));
    return { key, of: 'file', name, count: layout?.count ?? 0, isTicked };
  });
  return [...families, ...files].sort((a, b) => Number(b.isTicked) - Number(a.isTicked) || b.count - a.count);
}

/** As the manifest holds them, under ids that are not among `taken`. */
export function tablesFor(offers: readonly TableOffer[], taken: readonly string[] = []): JsonObject[] {
  const ids = new Set([...builtInKinds, ...taken].map(foldId));
  return offers.map(({ key, of, name }) => {
    const stem = snakeCase(name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ')) || 'table';
    const id = freeId(ids.has(stem) ? `${stem}_${of === 'file' ? 'csv' : 'files'}` : stem, (each) =>
      ids.has(foldId(each)),
    );
    ids.add(foldId(id));
    return { id, name, from: { [of]: key } };
  });
}
