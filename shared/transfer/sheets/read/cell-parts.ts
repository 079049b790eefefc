// What a cell of ours says of other columns, as `Enemy 1-3`, `fire(2)` and a cost of `Unplayable` do.
import { findTerm } from '../../../rules/notation/vocabulary';
import { itemsOf } from '../../../schema/types/items';
import { vocabularyOf } from '../../../workspace/vocabulary';
import { findEntry, type Workspace } from '../../../workspace/workspace';
import { unplayable, withUsualKeywords } from '../../import/usual-keywords';
import { targetCell } from './range-cell';
import { withoutUpgrades } from './wording';

/** By key. `own` is what is left for the cell's own column. */
type Parts = { own: string } & Partial<Record<string, string>>;

const keywordMeant = (workspace: Workspace, word: string): string | undefined =>
  findTerm(withUsualKeywords(vocabularyOf(workspace).cardKeywords), word.trim())?.id;

function costParts(workspace: Workspace, cell: string): Parts {
  const keyword = /^[^\d]{3}/.test(cell) ? keywordMeant(workspace, cell) : undefined;
  const forbids = keyword !== undefined && keyword === keywordMeant(workspace, unplayable.id);
  return forbids ? { own: '0', keywords: keyword } : { own: withoutUpgrades(cell) };
}

function keywordParts(workspace: Workspace, cell: string): Parts {
  const items = itemsOf(cell).map((item) => keywordMeant(workspace, item) ?? item);
  const others = items.filter((item) => keywordMeant(workspace, item) ?? !/^(?:exhausts?|소멸)$/i.test(item));
  return { own: others.join(', '), exhaust: others.length < items.length ? 'true' : undefined };
}

export function partsOfCell(workspace: Workspace, key: string, cell: string): Parts {
  if (key === 'cost') return costParts(workspace, cell);
  if (key === 'keywords') return keywordParts(workspace, cell);
  if (key === 'target') {
    const { target, ...others } = targetCell(cell);
    return { ...others, own: target };
  }
  const [, name, elementCount] =
    (key === 'element' && /^(.{1,100}?)\s?(?:\(|[×*]|\sx)\s?(\d+)\)?$/.exec(cell.trim())) || [];
  return name && !findEntry(workspace, 'elements', cell.trim()) ? { own: name, elementCount } : { own: cell };
}

/** A cost that is meant, and no slip, but that a card cannot have: `X+1`, `2X`, `-2`, `1/0`. */
export const isOddCost = (cell: string): boolean => /^(?:-2|\d?X ?[+-] ?\d|\dX|\d ?[/→~] ?\d|[?*])$/i.test(cell.trim());
