import type { JsonObject } from '#shared/base/json/value';
import { checkWorkspace } from '#shared/checks/check';
import { openWorkspace, textOf, type Workspace } from '#shared/workspace/workspace';
import { having, run, sample } from '../support';

/** The sample's rules, and nothing else. */
export const bare = openWorkspace([{ path: 'rules.json', text: textOf(sample, 'rules.json') }]);

export const hit = (amount: number | string, more: JsonObject = {}) => ({ type: 'DAMAGE', amount, ...more });
export const status = (type: string, id: string, stacks = 1, turns = 2) => ({ type, status: id, stacks, turns });
export const draw = { type: 'DRAW', amount: 1 };

/** Each is named by its id, and is the Warrior's unless it says otherwise. A list stands for a card's effects. */
export function withCards(cards: Record<string, JsonObject | JsonObject[]>, workspace = bare): Workspace {
  const files = Object.entries(cards).map(([id, given]) => {
    const card = { id, name: id, pool: 'warrior', ...(Array.isArray(given) ? { effects: given } : given) };
    return [`cards/${card.pool}/${id}.json`, card] as const;
  });
  return having(Object.fromEntries(files), workspace);
}

export const findings = (workspace: Workspace, rule: string) =>
  checkWorkspace(workspace).filter((problem) => problem.rule === rule);
export const said = (workspace: Workspace, rule: string) => findings(workspace, rule).map(({ message }) => message.en);
export const ids = (workspace: Workspace, rule: string) => findings(workspace, rule).map(({ id }) => id);
export const fixed = (workspace: Workspace, rule: string) => run(findings(workspace, rule)[0]!.fix!.command, workspace);
