// A Unity project against the approved values. Drafts play no part, and a pull can only be proposed.
import { own, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { verbatim, type Text } from '../../base/text';
import { gameCode } from '../../lock/game-code';
import { fieldsThatDiffer, nameIn } from '../../lock/locked';
import type { Log } from '../../lock/log';
import { titleOf, lockedValueText } from '../../lock/summary';
import { latestValues, present } from '../../lock/versions';
import { assetText } from '../../storage/unity/messages';
import { childOf } from '../../storage/unity/nodes';
import { patchAsset } from '../../storage/unity/patch';
import { compareGame, type UnityComparison, type UnityDifference } from '../unity/differences';
import { differenceText } from '../unity/findings';
import { gameText } from '../unity/messages';
import { pullSkills, type UnityPull } from '../unity/pull';
import { assetFieldsOf, editsFor, keyInAsset } from '../unity/skill-values';
import { syncText } from './messages';
import type { Project } from './project';
import { syncChoicesOf, compareSides, wholeRecord, type Baseline, type Pairing, type SyncSide } from './three-way';
import type { Note } from './view';

const differenceAt = ({ differences }: UnityComparison, id: string, key: string): UnityDifference | undefined =>
  differences.find(({ skill, field }) => skill === id && field === key);

/** The log knows which values were once approved, and the baseline which of them have reached this copy of the game. */
function sideByLog(difference: UnityDifference | undefined, side: SyncSide): SyncSide {
  if (!difference || side === 'game') return side;
  return difference.isAwaited ? 'here' : side === 'here' ? 'game' : side;
}

/** A skill without an asset is left out, since only Unity can make one, and so is a retired one. */
export function unityPairings(log: Log, comparison: UnityComparison): Pairing[] {
  const { found, troubles } = comparison.assets;
  const assets = [...found.values()].flatMap(({ skill: id, asset }): Pairing[] => {
    const lineage = log.lineage(id);
    const approved = latestValues(lineage);
    const name = verbatim(titleOf({ skill: id, name: nameIn(approved) }));
    const named = { kind: 'skills', id, name, file: asset.file, isOpaque: lineage.heads.length > 1 } as const;
    if (!approved) return lineage.versions.size > 1 ? [] : [{ ...named, game: {} }];
    const here = Object.fromEntries(assetFieldsOf(approved).map((field) => [field, own(approved, field)]));
    const differing = comparison.differences.filter(({ skill }) => skill === id);
    const game = { ...here, ...Object.fromEntries(differing.map(({ field, found: held }) => [field, held ?? null])) };
    const revise: Pairing['revise'] = (field, side) => sideByLog(differenceAt(comparison, id, field), side);
    return [{ ...named, here, game, revise, canMix: () => true }];
  });
  const broken = troubles.map(({ skill: id, file }): Pairing => ({
    kind: 'skills',
    id,
    name: verbatim(id),
    file,
    isOpaque: true,
  }));
  return [...assets, ...broken];
}

/** All that was changed or added in the game, as edits to propose. */
export function changesInGame(log: Log, comparison: UnityComparison, baseline: Baseline): UnityPull {
  const divergences = compareSides(unityPairings(log, comparison), baseline);
  const choices = syncChoicesOf(divergences, 'pull', ({ field, side }) => side !== 'here' || field === wholeRecord);
  return pullSkills(log, comparison, new Map(choices.map(({ pairing, values }) => [pairing.id, values])));
}

/** Approved changes to what the game holds in code, which no push can make. */
const changesInCode = ({ lineages }: Log): Text[] =>
  [...lineages.values()].flatMap((lineage) => {
    const [first] = present([...lineage.versions.values()].map(({ values }) => values));
    const latest = latestValues(lineage);
    const changed = first && latest ? fieldsThatDiffer(first, latest) : [];
    const inCode = changed.filter((field) => field === 'kind' || field.startsWith('code.'));
    return inCode.length > 0 ? [gameText.inCode(lineage.skill, inCode)] : [];
  });

export function unityProject(log: Log, comparison: UnityComparison): Project {
  const { files, assets, differences, foreign } = comparison;
  function editsOf(skill: string, field: string, value: Json | undefined) {
    const [{ asset, fields } = {}, key] = [assets.found.get(skill), keyInAsset(field)];
    return editsFor(field, value, childOf(asset?.main.fields, key) && fields?.get(key));
  }
  const pull = (wanted: [string, JsonObject][]) => pullSkills(log, comparison, new Map(wanted)).edits;

  /** Why nothing can be written for a skill. */
  function faultOf(skill: string): Text | undefined {
    if (log.lineage(skill).heads.length > 1 || log.faults.some(({ skills }) => skills?.includes(skill)))
      return gameText.inDoubt(skill);
    const { file } = differences.find((difference) => difference.skill === skill) ?? {};
    return file === undefined || files.isUtf8(file) ? undefined : assetText.at(file, 1, gameText.notUtf8);
  }
  const onlyInUnity = (skill: string, field: string, value: Json | undefined): Text | undefined =>
    editsOf(skill, field, value) ? undefined : gameText.cannotWrite(skill, field, lockedValueText(value));

  function noPull({ id, game = {} }: Pairing, field: string): Text | undefined {
    const value = own(game, field);
    const isProposed = log.items.some(
      ({ status, proposed }) =>
        status === 'pending' &&
        proposed.some(({ skill, after }) => skill === id && sameJson(own(after ?? {}, field), value)),
    );
    if (isProposed) return syncText.proposed;
    return pull([[id, { [field]: value }]]).length === 0 ? syncText.notProposable : undefined;
  }

  function notes(): Note[] {
    const grouped = (group: Note['group'], texts: readonly Text[]): Note[] => texts.map((text) => ({ group, text }));
    const locked = [...log.lineages.keys()].filter((skill) => latestValues(log.lineage(skill)) !== null);
    const troubles = assets.troubles.filter(({ skill }) => locked.includes(skill));
    const inAssets = differences.filter(({ skill }) => skill !== gameCode);
    const inScripts = differences.filter(({ skill }) => skill === gameCode);
    const absent = locked.filter((id) => !assets.found.has(id) && !troubles.some(({ skill }) => skill === id));
    return [
      ...grouped('inCode', [...changesInCode(log), ...inScripts.map((each) => differenceText(log, each))]),
      ...grouped('inexpressible', [
        ...[...foreign].map(([field, skills]) => gameText.foreign(field, skills)),
        ...inAssets.flatMap(({ skill, field, approved }) => onlyInUnity(skill, field, approved) ?? []),
        ...absent.map(gameText.cannotCreate),
      ]),
      ...grouped('unreadable', [
        ...troubles.map(({ file, line, cause }) => assetText.at(file, line, cause)),
        ...locked.flatMap((skill) => faultOf(skill) ?? []),
      ]),
    ];
  }

  return {
    pairings: unityPairings(log, comparison),
    pairingsWith(updates) {
      const written = new Map(updates.map(({ path, content }) => [path, String(content)]));
      const read = (path: string) => written.get(path) ?? files.read(path);
      return unityPairings(
        log,
        compareGame(
          log,
          { assets: files.assets, dataScript: files.dataScript, scripts: files.scripts, isUtf8: files.isUtf8, read },
          comparison.scripts.parse,
          () => false,
        ),
      );
    },
    gist: [],
    label: (_, field) => verbatim(field),
    shown: (_, __, value) => lockedValueText(value),
    remarks: (pairing, field) => ({
      noPull: noPull(pairing, field),
      noPush: pairing.here
        ? (faultOf(pairing.id) ?? onlyInUnity(pairing.id, field, own(pairing.here, field)))
        : syncText.neverApproved,
    }),
    notes,
    pull: (choices) => ({ changes: [], edits: pull(choices.map(({ pairing, values }) => [pairing.id, values])) }),
    push: (choices) => ({
      files: choices.flatMap(({ pairing: { id }, values }) => {
        const { asset } = assets.found.get(id) ?? {};
        const edits = Object.entries(values).flatMap(([field, value]) => editsOf(id, field, value) ?? []);
        return asset ? [{ path: asset.file, content: patchAsset(asset, edits) }] : [];
      }),
      skipped: [],
    }),
  };
}
