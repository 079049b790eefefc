// Putting more scripts and settings under the lock, and taking some out.
import { Failure } from '../../base/failure';
import { keysOf } from '../../base/json/value';
import type { SkillEdit } from '../../lock/entries';
import { coveredBy, gameCode, type Covered } from '../../lock/game-code';
import type { Log } from '../../lock/log';
import { latestValues } from '../../lock/versions';
import { gameText } from './messages';
import type { Scripts } from './scripts';

const targetOf = ({ path, member }: Covered): string => (member ? `${path}#${member}` : path);
const tidied = (target: string): string => target.trim().replaceAll('\\', '/').replace(/^\.\//, '');

const approvedIn = ({ lineage }: Log): [key: string, covered: Covered][] =>
  keysOf(latestValues(lineage(gameCode)) ?? {}).flatMap((key) =>
    [coveredBy(key)].flatMap((covered): [string, Covered][] => (covered ? [[key, covered]] : [])),
  );

/** A class's fields go by its script. */
export const coveredTargets = (log: Log): string[] => [
  ...new Set(approvedIn(log).map(([, covered]) => (covered.type === 'field' ? covered.path : targetOf(covered)))),
];

/** `Assets/…/Name.cs` is a whole script, and `Assets/…/Name.cs#Setting` a pinned setting. */
export function coverable(scripts: Scripts, target: string): Covered {
  const covered = coveredBy(`pin:${tidied(target)}`) ?? coveredBy(`file:${tidied(target)}`);
  if (!covered || !scripts.find(covered)) throw new Failure('invalid', gameText.notCoverable(target));
  return covered;
}

export function uncover(log: Log, targets: readonly string[]): SkillEdit {
  const changes = targets.flatMap((target) => {
    const found = approvedIn(log).filter(([, covered]) => [covered.path, targetOf(covered)].includes(tidied(target)));
    if (found.length === 0) throw new Failure('invalid', gameText.notCovered(target));
    return found.map(([field]) => ({ field }));
  });
  return { skill: gameCode, changes };
}
