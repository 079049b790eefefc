// The problems that matter to a game, given the parts that it uses.
import { everyPart, isUsed, type GamePart } from '../rules/game-parts';
import { findTable, type Workspace } from '../workspace/workspace';
import type { Problem } from './problem';

const partOfRule: Partial<Record<string, GamePart>> = {
  'broken-scenario': 'battles',
  'needs-ally': 'battles',
  'unusable-deck': 'battles',
  'dead-class-combo': 'classes',
  'dead-tag-combo': 'combos',
  'unread-tag': 'combos',
  'shipped-differs': 'shipped',
  'scalar-offset': 'stage',
};

export const isRuleInGame = ({ schema }: Workspace, rule: string): boolean =>
  isUsed(schema.uses)({ part: partOfRule[rule] });

/** An error counts wherever it is, since a game may still read that file. */
export function placedInGame(workspace: Workspace, problems: readonly Problem[]): readonly Problem[] {
  if (workspace.schema.uses.size === everyPart.size) return problems;
  return problems.filter(
    ({ rule, kind, severity }) =>
      isRuleInGame(workspace, rule) && (severity === 'error' || !findTable(workspace, kind ?? '')?.isHidden),
  );
}
