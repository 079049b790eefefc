// New skills that wait for the PD. They have no file yet, so the log is all that the screens can show them from.
import { useMemo } from 'react';
import { skillFileOf } from '#shared/lock/drift';
import type { Item } from '#shared/lock/items';
import { skillText } from '#shared/lock/skill-files';
import type { SkillStep } from '#shared/lock/versions';
import type { Entry } from '#shared/workspace/entry';
import { entriesOf, openWorkspace } from '#shared/workspace/workspace';
import { useTeamLog } from '../../lock/lock-state';

export interface WaitingSkill {
  entry: Entry<'skills'>;
  item: Item;
  step: SkillStep;
}

/** One for each id: where two proposals add it, the later. */
export function useWaitingSkills(): WaitingSkill[] {
  const { items } = useTeamLog();
  return useMemo(() => {
    const waiting = items.flatMap((item) =>
      (item.status === 'pending' ? item.proposed : []).flatMap((step) => {
        if (step.action !== 'add' || !step.after) return [];
        const file = { path: skillFileOf(step.skill), text: skillText(step.skill, step.after) };
        return entriesOf(openWorkspace([file]), 'skills').map((entry) => ({ entry, item, step }));
      }),
    );
    return [...new Map(waiting.map((skill) => [skill.step.skill, skill])).values()];
  }, [items]);
}
