// "Try this card", from the inspector, the table's menu and the palette.
import { gameDataOf } from '#shared/battle/data';
import { addHero, heroOfClass } from '#shared/battle/sandbox/class-kit';
import { addStandIns } from '#shared/battle/sandbox/stand-ins';
import { isTriable, type Triable } from '#shared/battle/sandbox/trial';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { entriesOf, findEntry, playedAs } from '#shared/workspace/workspace';
import type { MenuAction } from '../../../kit/ActionMenu';
import { notify } from '../../../kit/app-state';
import { enterPendingText } from '../../../kit/focus';
import { tryEdit } from '../../../session/edit';
import { usesPart } from '../../../session/game-parts';
import { currentWorkspace } from '../../../session/session-state';
import { classMessages } from '../../records/units/messages';
import { openBattle } from '../battle/opening';
import { offerRun } from '../run/run-actions';
import { trialSource } from '../staging';
import { setupMessages, trialMessages as messages } from './messages';
import { useSetup } from './setup-state';

export const tryChord = 'F9';

/** The class that is tried, or whose card is, if it has no hero. */
function classWithoutHero({ kind, id, value }: Triable): Entry<'classes'> | undefined {
  const workspace = currentWorkspace();
  const owner = entriesOf(workspace, 'classes').find((each) =>
    kind === 'cards' ? each.value.pool === value.pool : kind === 'classes' && each.id === id,
  );
  return owner && !heroOfClass(gameDataOf(workspace), owner.value) ? owner : undefined;
}

function openTrial({ kind, key }: Triable): void {
  enterPendingText();
  const entry = findEntry(currentWorkspace(), kind, key);
  if (!entry) return;
  const trial = trialSource(currentWorkspace(), entry);
  const unplayed = classWithoutHero(entry);
  if (unplayed && (trial || kind === 'classes')) {
    notify(classMessages.hasNoHero(nameOf(unplayed)), {
      label: classMessages.addHero,
      run: () => tryEdit(addHero(unplayed.value)) && openTrial(entry),
    });
    if (!trial) return;
  }
  if (!trial) {
    if (entry.kind === 'encounters') return notify(setupMessages.noUnits);
    return notify(setupMessages.noUnits, {
      label: setupMessages.addStandIns,
      run: () => tryEdit(addStandIns) && openTrial(entry),
    });
  }
  const { preset, seed } = useSetup.getState();
  // The game as shipped has no ultimates.
  const isUltimate = entry.kind === 'cards' && entry.value.rarity === 'ultimate';
  const source = ['encounters', 'decks', 'classes'].includes(kind) ? { is: 'record' as const, kind, key } : trial;
  openBattle(source, { seed, preset: isUltimate ? 'designed' : preset });
}

export function tryAction(shown: Entry | undefined): MenuAction | undefined {
  if (!usesPart('battles')) return undefined;
  const entry = shown && (playedAs(currentWorkspace(), shown) ?? shown);
  if (entry?.kind === 'runs') return { label: messages.tryThis.runs, chord: tryChord, run: () => offerRun(entry.key) };
  if (!entry || !isTriable(entry)) return undefined;
  return { label: messages.tryThis[entry.kind], chord: tryChord, run: () => openTrial(entry) };
}
