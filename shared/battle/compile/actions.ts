// Lists of actions.
import type { Action } from '../../rules/tree';
import { cardActionRules } from '../actions/cards';
import { fieldActionRules } from '../actions/field';
import { flowActionRules } from '../actions/flow';
import { hpActionRules } from '../actions/hp';
import { statusActionRules } from '../actions/statuses';
import type { CompiledAction, RunAction, Script } from '../compiled';
import { compileBy, type Compilers, type RuleScope } from './scope';

// These files import each other, so the table is put together when it is first needed.
let compilers: Compilers<Action, CompiledAction> | undefined;

export function compileAction(node: Action, scope: RuleScope): CompiledAction {
  compilers ??= { ...hpActionRules, ...statusActionRules, ...cardActionRules, ...fieldActionRules, ...flowActionRules };
  const action = compileBy(compilers, node, scope);
  scope.notes.isFirst = false;
  return action;
}

function inTurn(actions: readonly CompiledAction[]): RunAction {
  const [only] = actions;
  if (only && actions.length === 1) return only.run;
  return (frame) => {
    const { battle } = frame;
    for (let index = 0; index < actions.length; index++) {
      const { run, isFinal } = actions[index] as CompiledAction;
      if (!battle.isHalted || isFinal) run(frame);
    }
  };
}

export function compileActions(nodes: readonly Action[], scope: RuleScope): Required<CompiledAction> {
  const actions = nodes.map((node) => compileAction(node, scope));
  return {
    run: inTurn(actions),
    worth(frame, sofar) {
      let worth = sofar;
      for (const action of actions) worth = action.worth(frame, worth);
      return worth;
    },
    preview(frame, intent) {
      for (const action of actions) action.preview?.(frame, intent);
    },
    traits: actions.flatMap(({ traits }) => traits),
    isFinal: actions.some(({ isFinal }) => isFinal),
  };
}

export function compileScript(nodes: readonly Action[], scope: RuleScope): Script {
  const fixes: RunAction[] = [];
  Object.assign(scope.notes, { fixes: scope.rules.fixesAmounts ? fixes : undefined, isFirst: true, hasKept: false });
  const { run, worth, preview, traits } = compileActions(nodes, scope);
  scope.notes.fixes = undefined;
  const [only] = fixes;
  const fixAll: RunAction = (frame) => {
    for (const fix of fixes) fix(frame);
  };
  return { run, worth, preview, traits, fix: fixes.length > 1 ? fixAll : only };
}
