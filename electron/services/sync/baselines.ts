// The baselines, in the user's configuration folder: one file for each kind of link, with the latest few places.
import { join } from 'node:path';
import { z } from 'zod';
import { sameJson } from '#shared/base/json/value';
import type { LinkKind } from '#shared/storage/links';
import { noBaseline, rewound, settled, withBorrowed, withPulls } from '#shared/transfer/sync/baseline';
import type { ImportAsPull } from '#shared/transfer/sync/import';
import { baselineSchema, type Baseline, type SyncChoice, type Pairing } from '#shared/transfer/sync/three-way';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';
import { canonicalPlace } from '../disk/paths';

const placesSchema = z.array(z.object({ place: z.string(), baseline: baselineSchema }));
export type SyncPlaces = z.infer<typeof placesSchema>;
const mostPlaces = 8;

export const baselinesFile = (root: string, kind: LinkKind) =>
  new JsonFile<SyncPlaces>(join(stateFolderOf(root), `sync-${kind}.json`), placesSchema, []);

/** The baseline of one project or file. `path` is null for files whose place is not known, as after a drop. */
export class BaselineAt {
  private readonly file: JsonFile<SyncPlaces>;
  readonly place: string;

  constructor(root: string, kind: LinkKind, path: string | null) {
    this.file = baselinesFile(root, kind);
    this.place = path === null ? '' : canonicalPlace(path);
  }

  get exists(): boolean {
    return this.own(this.file.peek()) !== undefined;
  }

  /** As `settle` would leave it. */
  peek(pairings: readonly Pairing[], places = this.file.peek()): Baseline {
    const others = places.filter(({ place }) => place !== this.place).map(({ baseline }) => baseline);
    return withBorrowed(pairings, settled(pairings, this.own(places)), others);
  }

  async settle(pairings: readonly Pairing[]): Promise<Baseline> {
    const places = this.file.peek();
    const next = this.peek(pairings, places);
    if (!sameJson(next, this.own(places))) await this.update((current) => this.peek(pairings, current));
    return next;
  }

  noteImport({ records, pulls }: ImportAsPull): Promise<void> {
    return this.revise((baseline) => withPulls({ ...baseline, records: { ...baseline.records, ...records } }, pulls));
  }

  notePulls(choices: readonly SyncChoice[]): Promise<void> {
    return this.revise((baseline) => withPulls(baseline, choices));
  }

  noteSent(sent: Baseline['records']): Promise<void> {
    return this.revise((baseline) => ({ ...baseline, sent }));
  }

  rewind(earlier: Baseline, keys: readonly string[]): Promise<void> {
    return this.revise((baseline) => rewound(baseline, earlier, keys));
  }

  private revise(next: (baseline: Baseline) => Baseline): Promise<void> {
    return this.update((places) => next(this.own(places) ?? noBaseline));
  }

  private own(places: SyncPlaces): Baseline | undefined {
    return places.find(({ place }) => place === this.place)?.baseline;
  }

  private update(next: (places: SyncPlaces) => Baseline): Promise<void> {
    const { place } = this;
    return this.file.update((places) =>
      [{ place, baseline: next(places) }, ...places.filter((other) => other.place !== place)].slice(0, mostPlaces),
    );
  }
}
