import { randomUUID } from 'node:crypto';
import { linkKinds, type LinkKind } from '#shared/storage/links';
import { noBaseline, rewound } from '#shared/transfer/sync/baseline';
import { baselinesFile, type SyncPlaces } from './baselines';

const mostMarks = 200;

/** Baselines as they were before a pull. Without them, an undone pull would pass for a change made here. */
export class EarlierBaselines {
  private readonly marks = new Map<string, { root: string; keys?: string[]; files: [LinkKind, SyncPlaces][] }>();

  /** Without `keys`, of all records. */
  make(root: string, kinds: readonly LinkKind[] = linkKinds, keys?: string[]): string {
    const part = (places: SyncPlaces): SyncPlaces =>
      places.map(({ place, baseline }) => ({ place, baseline: rewound(noBaseline, baseline, keys) }));
    const mark = randomUUID();
    this.marks.set(mark, { root, keys, files: kinds.map((kind) => [kind, part(baselinesFile(root, kind).peek())]) });
    for (const old of [...this.marks.keys()].slice(0, -mostMarks)) this.marks.delete(old);
    return mark;
  }

  async rewind(root: string, mark: string): Promise<void> {
    const marked = this.marks.get(mark);
    for (const [kind, earlier] of marked?.root === root ? marked.files : []) {
      await baselinesFile(root, kind).update((places) =>
        places.flatMap(({ place, baseline }) => {
          const before = earlier.find((other) => other.place === place)?.baseline;
          if (before) return [{ place, baseline: rewound(baseline, before, marked?.keys) }];
          return marked?.keys ? [{ place, baseline }] : [];
        }),
      );
    }
  }
}
