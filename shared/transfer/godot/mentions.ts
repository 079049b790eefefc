// Where a game's scripts and scenes name its resources.
import { extensionOf } from '../../base/paths';
import { tresString } from '../../storage/godot/print';
import { attributeOf } from '../../storage/godot/syntax';
import type { MappedFile } from './read-game';
import type { MappedRecord } from './read-record';

export interface ScriptMention {
  path: string;
  line: number;
  text: string;
}

/** By `res://` path or `uid://`. */
export type Mentions = ReadonlyMap<string, readonly ScriptMention[]>;

export const isScript = (path: string): boolean => ['gd', 'cs'].includes(extensionOf(path));
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export function mentionsIn(files: readonly MappedFile[]): Mentions {
  const mentions = new Map<string, ScriptMention[]>();
  for (const { path, text: source } of files) {
    for (const [index, text] of source.split(/\r\n?|\n/).entries()) {
      if (!text.includes('://') || /^\s*(?:#|\/\/|;|\[gd_)/.test(text)) continue;
      const targets = [...text.matchAll(/"((?:res|uid):\/\/[^"]*)"|'((?:res|uid):\/\/[^']*)'/g)];
      for (const target of new Set(targets.map(([, double, single]) => double ?? single ?? ''))) {
        const mention = { path, line: index + 1, text };
        if (!mentions.get(target)?.push(mention)) mentions.set(target, [mention]);
      }
    }
  }
  return mentions;
}

export function mentionsOf(mentions: Mentions, { path, tres }: MappedRecord): ScriptMention[] {
  const found = [`res://${path}`, attributeOf(tres.heading, 'uid') ?? ''].flatMap((key) => mentions.get(key) ?? []);
  return [...new Map(found.map((mention) => [`${mention.path}:${mention.line}`, mention])).values()];
}

export interface CardListing {
  /** The line of GDScript to add. */
  line: string;
  /** The last line of the script that lists the most of the card's neighbours. */
  after?: ScriptMention;
}

/** For each folder, the list that a new card there would join. */
export function listingsOf(mentions: Mentions): (path: string) => CardListing {
  const lists = new Map<string, { count: number; last: ScriptMention; target: string }>();
  const best = new Map<string, { count: number; last: ScriptMention; target: string }>();
  for (const [target, all] of mentions) {
    for (const mention of all.filter(({ path }) => isScript(path) && extensionOf(target) === 'tres')) {
      const key = `${folderOf(target)}\n${mention.path}`;
      const list = lists.get(key) ?? { count: 0, last: mention, target };
      if (mention.line > list.last.line) Object.assign(list, { last: mention, target });
      lists.set(key, list);
      if (++list.count > (best.get(folderOf(target))?.count ?? 0)) best.set(folderOf(target), list);
    }
  }
  return (path) => {
    const own = tresString(`res://${path}`);
    const list = best.get(folderOf(`res://${path}`));
    const loader = /^\s*((?:pre)?load)\(\s*["'][^"']*["']\s*\),?\s*$/.exec(list?.last.text ?? '')?.[1];
    return { line: `${loader ? `${loader}(${own})` : own},`, after: list?.last };
  };
}
