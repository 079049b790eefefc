import { manifestFile } from '../base/paths';
import { rememberingRuns } from '../base/remember';
import { hasSchema } from '../schema/schema';
import { entriesOf } from '../workspace/workspace';
import { findingText as messages } from './finding-messages';
import { factsOfGame } from './parts/facts';
import { poolsOf, type CardEntry } from './parts/scope';
import { isSupplied } from './parts/supply';
import { inRecord, type Check } from './problem';

const tagLists = rememberingRuns<CardEntry, string>();
const tagsOn = (cards: readonly CardEntry[]) => tagLists(cards, [], ({ value }) => [...new Set(value.tags)]);

export const unreadTags: Check = (workspace) => {
  const pools = poolsOf(workspace);
  return entriesOf(workspace, 'tags').flatMap((tag) => {
    if (!isSupplied(workspace, pools, `tag:${tag.id}`) || isSupplied(workspace, pools, `reads:${tag.id}`)) return [];
    if (hasSchema(workspace.files.get(manifestFile)?.document) && factsOfGame(workspace).has(`readsTag:${tag.id}`))
      return [];
    const carriers = pools.flatMap(({ cards }) => tagsOn(cards).filter((id) => id === tag.id));
    const message = messages.unreadTag(tag.id, carriers.length);
    return inRecord(workspace, tag, ['name'], { severity: 'warning', rule: 'unread-tag', gist: '', message });
  });
};
