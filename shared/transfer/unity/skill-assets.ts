// Finds each skill's asset, by the id that starts its file's name or its m_Name.
import { foldId } from '../../base/ids';
import { fileStem } from '../../base/paths';
import { lineAt } from '../../base/span';
import type { Text } from '../../base/text';
import { skillSections } from '../../schema/tables/skills';
import { fieldsOf, type AssetValue } from '../../storage/unity/inspect';
import { AssetFault, valuesAt, type Asset } from '../../storage/unity/nodes';
import { engineKeys } from '../../storage/unity/objects';
import { readAsset } from '../../storage/unity/read';
import { gameText } from './messages';
import { isInSkillFolder, type UnityFiles } from './project';

export interface SkillAsset {
  skill: string;
  asset: Asset;
  /** With the script's value of any that the file leaves out. */
  fields: ReadonlyMap<string, AssetValue>;
}

export interface AssetTrouble {
  skill: string;
  file: string;
  line: number;
  cause: Text;
}

export interface SkillAssets {
  found: ReadonlyMap<string, SkillAsset>;
  /** Assets that cannot be read, or that share an id. Their skills are not in `found`. */
  troubles: AssetTrouble[];
  /** Assets of some other kind. */
  others: string[];
}

export const nameKey = /^_?(?:display|skill|card)?_?name$/i;
const skillMark = /^ +(?:BaseCooldown|BaseDamage|HitboxSize):/m;

/** `A02_Fireball` is A02's, and `A020` is not. */
const knownIdIn = (name: string, longestFirst: readonly string[]): string | undefined =>
  longestFirst.find(
    (id) => foldId(name).startsWith(foldId(id)) && !/^[\p{L}\p{N}]/u.test(foldId(name).slice(foldId(id).length)),
  );

const newIdIn = (name: string): string | undefined =>
  /^(?:[A-Za-z]+\d+|[A-Z]_[A-Za-z\d]+)(?![\p{L}\p{N}])/u.exec(name)?.[0];

export const fieldsOfAsset = ({ main }: Asset): SkillAsset['fields'] => new Map(Object.entries(fieldsOf(main.fields)));

export const lineOfField = ({ text, main }: Asset, key: string): number =>
  lineAt(text, (valuesAt(main.fields, key)[0] ?? main.fields).start);

/** Many games have a `BaseDamage`. Read as a skill, such an asset would be mostly values that it does not hold. */
function isOfAnotherClass(fields: SkillAsset['fields']): boolean {
  const own = [...fields.keys()].filter((key) => !engineKeys.has(key) && !nameKey.test(key));
  const known = own.filter((key) => skillSections.fields.includes(key)).length;
  return known < 5 && 2 * known <= own.length;
}

function readOne(
  file: string,
  { read }: UnityFiles,
  ids: readonly string[],
  defaults: SkillAsset['fields'],
): SkillAsset | AssetTrouble | undefined {
  const [stem, text] = [fileStem(file).normalize('NFC'), read(file)];
  const looksLikeSkill = typeof text === 'string' && skillMark.test(text);
  const named = knownIdIn(stem, ids);
  if (text === null || !(looksLikeSkill || named !== undefined || isInSkillFolder(file))) return undefined;
  const fallback = { skill: named ?? newIdIn(stem) ?? stem, file };
  if (typeof text !== 'string') return { ...fallback, line: 1, cause: text.fault };
  try {
    const asset = readAsset(text, file);
    if (!looksLikeSkill) return undefined;
    const written = fieldsOfAsset(asset);
    const name = written.get('m_Name');
    const inside = typeof name === 'string' ? name : '';
    const known = named ?? knownIdIn(inside, ids);
    if (known === undefined && !isInSkillFolder(file) && isOfAnotherClass(written)) return undefined;
    return {
      skill: known ?? newIdIn(stem) ?? newIdIn(inside) ?? stem,
      asset,
      fields: new Map([...defaults, ...written]),
    };
  } catch (error) {
    if (!(error instanceof AssetFault)) throw error;
    return { ...fallback, line: error.line, cause: error.reason };
  }
}

export function findSkillAssets(
  files: UnityFiles,
  knownIds: Iterable<string>,
  defaults: SkillAsset['fields'],
): SkillAssets {
  const ids = [...knownIds].sort((one, other) => other.length - one.length);
  const bySkill = new Map<string, SkillAsset[]>();
  const [unreadable, others]: [AssetTrouble[], string[]] = [[], []];
  for (const file of files.assets) {
    const read = readOne(file, files, ids, defaults);
    if (!read) others.push(file);
    else if ('cause' in read) unreadable.push(read);
    else if (!bySkill.get(foldId(read.skill))?.push(read)) bySkill.set(foldId(read.skill), [read]);
  }
  // Elsewhere, a binary A02_Mesh.asset beside a sound A02_Fireball.asset is only a namesake.
  const isNamesake = ({ skill, file }: AssetTrouble): boolean => bySkill.has(foldId(skill)) && !isInSkillFolder(file);
  const troubles = unreadable.filter((trouble) => !isNamesake(trouble));
  for (const { file } of unreadable.filter(isNamesake)) others.push(file);
  const found = new Map<string, SkillAsset>();
  for (const [first, ...twins] of bySkill.values()) {
    if (first && twins.length === 0) found.set(first.skill, first);
    for (const { skill, asset } of twins) {
      troubles.push({ skill, file: asset.file, line: 1, cause: gameText.twoAssets(skill, first?.asset.file ?? '') });
    }
  }
  return { found, troubles, others };
}
