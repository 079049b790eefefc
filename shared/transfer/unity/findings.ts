// A comparison with the game, in words.
import { z } from 'zod';
import { keysOf } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { textSchema, verbatim, type Text } from '../../base/text';
import { severities, type Problem } from '../../checks/problem';
import { coveredBy, coveredName, coveredValue, gameCode } from '../../lock/game-code';
import { nameIn } from '../../lock/locked';
import { everyLineage, type Log } from '../../lock/log';
import { titleOf, lockedValueText } from '../../lock/summary';
import { latestValues } from '../../lock/versions';
import type { Link } from '../../storage/links';
import { problemMessages } from '../../workspace/messages';
import { expectedCode, type UnityComparison, type UnityDifference, type WasApplied } from './differences';
import { gameText } from './messages';
import { skillFolder } from './project';

export const findingSchema = z.object({
  severity: z.enum(severities),
  rule: z.enum(['game-link', 'game-drift', 'game-awaiting', 'game-asset', 'game-unlocked']),
  skill: z.string().nullable(),
  /** From the project's folder, but for `game-link`. */
  file: z.string(),
  line: z.int(),
  message: textSchema,
});
export type GameFinding = z.infer<typeof findingSchema>;

const titleIn = ({ lineage }: Log, skill: string): Text =>
  verbatim(titleOf({ skill, name: nameIn(latestValues(lineage(skill))) }));

function causeOf({ field, approved, found, isAwaited }: UnityDifference): Text {
  const covered = coveredBy(field);
  if (!covered) {
    if (isAwaited) return gameText.awaited(field, lockedValueText(found), lockedValueText(approved));
    return found === undefined
      ? gameText.absent(field, lockedValueText(approved))
      : gameText.drifted(field, lockedValueText(found), lockedValueText(approved));
  }
  const [name, now, wanted] = [coveredName(covered), coveredValue(covered, found), coveredValue(covered, approved)];
  if (isAwaited) return gameText.awaited(name, now, wanted);
  if (found === undefined) return gameText.removed(name);
  return covered.type === 'file' ? gameText.scriptChanged(name) : gameText.drifted(name, now, wanted);
}

export const differenceText = (log: Log, difference: UnityDifference): Text =>
  problemMessages.inRecord(titleIn(log, difference.skill), causeOf(difference));

/** A skill without an asset, or an asset without a skill. */
function strays(log: Log, { assets }: UnityComparison, wasApplied: WasApplied): GameFinding[] {
  const troubled = new Set(assets.troubles.map(({ skill }) => skill));
  return [...new Set([...log.lineages.keys(), ...assets.found.keys()])].flatMap((skill): GameFinding[] => {
    const [lineage, file] = [log.lineage(skill), assets.found.get(skill)?.asset.file];
    const isLocked = latestValues(lineage) !== null;
    if (isLocked === (file !== undefined) || troubled.has(skill) || lineage.heads.length > 1) return [];
    const versions = [...lineage.versions.values()];
    const finding = (severity: GameFinding['severity'], rule: GameFinding['rule'], cause: Text): GameFinding[] => [
      {
        severity,
        rule,
        skill,
        file: file ?? skillFolder,
        line: 1,
        message: problemMessages.inRecord(titleIn(log, skill), cause),
      },
    ];
    if (!isLocked)
      return versions.length > 1
        ? finding('warning', 'game-awaiting', gameText.retired)
        : finding('warning', 'game-unlocked', gameText.unlockedAsset);
    const isNew = versions[0]?.values === null && !versions.some(({ hash }) => wasApplied(hash, skill));
    return isNew
      ? finding('warning', 'game-awaiting', gameText.notMadeYet)
      : finding('error', 'game-asset', gameText.noAsset);
  });
}

function unlockedScripts(log: Log, { scripts }: UnityComparison): GameFinding[] {
  const { proposal } = expectedCode(log);
  const file = everyLineage(log).some(({ skill }) => skill === gameCode) ? undefined : scripts.listed()[0]?.path;
  if (file === undefined) return [];
  const message = proposal === undefined ? gameText.scriptsUnlocked : gameText.scriptsProposed(proposal);
  return [{ severity: 'warning', rule: 'game-unlocked', skill: gameCode, file, line: 1, message }];
}

export function findingsOf(log: Log, comparison: UnityComparison, wasApplied: WasApplied): GameFinding[] {
  const { differences, assets, foreign } = comparison;
  return [
    ...differences.map((difference): GameFinding => {
      const { skill, file, line, isAwaited } = difference;
      const message = differenceText(log, difference);
      return {
        severity: isAwaited ? 'warning' : 'error',
        rule: isAwaited ? 'game-awaiting' : 'game-drift',
        skill,
        file,
        line,
        message,
      };
    }),
    ...assets.troubles.map(({ cause, ...place }): GameFinding => {
      const message = problemMessages.inRecord(titleIn(log, place.skill), cause);
      return {
        ...place,
        severity: latestValues(log.lineage(place.skill)) ? 'error' : 'warning',
        rule: 'game-asset',
        message,
      };
    }),
    ...strays(log, comparison, wasApplied),
    ...[...foreign].map(([field, skills]): GameFinding => {
      return {
        severity: 'warning',
        rule: 'game-asset',
        skill: null,
        file: skillFolder,
        line: 1,
        message: gameText.foreign(field, skills),
      };
    }),
    ...unlockedScripts(log, comparison),
  ];
}

/** The link is not signed, so once scripts are approved, taking it away must not end the checking. */
export function linkFindings(log: Log, link: Link | undefined): GameFinding[] {
  const isNeeded = link ? !link.isReachable : keysOf(latestValues(log.lineage(gameCode)) ?? {}).length > 0;
  if (!isNeeded) return [];
  const message = !link ? gameText.unlinked : link.path === null ? gameText.unplaced : gameText.unreachable(link.path);
  return [{ severity: 'error', rule: 'game-link', skill: null, file: manifestFile, line: 1, message }];
}

/** `project` is the way from the workspace's folder to the game's, so that a terminal can open the file. */
export function problemOfFinding({ skill, file, ...finding }: GameFinding, project = ''): Problem {
  const id = skill === gameCode ? null : skill;
  const path = finding.rule === 'game-link' || project === '' ? file : `${project}/${file}`;
  return { ...finding, kind: id === null ? null : 'skills', id, file: path, column: 1 };
}
