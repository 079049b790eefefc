// A Unity project as the lock sees it, and where EerieVillage's SOT document says that things are.
import type { Text } from '../../base/text';

/** A file's text, or why it cannot be had. Null if there is no such file. */
export type GameText = string | { fault: Text } | null;

export interface UnityFiles {
  /** The files that may be skills' assets, from the project's folder. */
  assets: readonly string[];
  /** Where the skills' class is, if the whole project was looked through for it. */
  dataScript?: string;
  /** Every C# script, asked for only when the skills' class has a base in another file. */
  scripts: () => readonly string[];
  read: (path: string) => GameText;
  /** Text goes back as UTF-8, so a file in another encoding would change in more than its values. */
  isUtf8: (path: string) => boolean;
}

export const skillFolder = 'Assets/Resources/Skills/Active';

/** `path` is from the project's folder, or from its Assets. */
export const isInSkillFolder = (path: string): boolean => `Assets/${path}`.includes(`${skillFolder}/`);

/** The skills' own folder where there is one, and otherwise every asset outside Unity's own folders. */
export function assetsAmong(files: readonly string[]): string[] {
  const assets = files.filter(
    (path) => /\.asset$/i.test(path) && !/^(?:ProjectSettings|UserSettings|Packages)\//.test(path),
  );
  const own = assets.filter(isInSkillFolder);
  return own.length > 0 ? own : assets;
}

export const effectorScripts = [
  'ProjectileSpawner.cs',
  'LaserSpawner.cs',
  'LightningStrikeSpawner.cs',
  'MeleeAreaSpawner.cs',
  'Projectile.cs',
  'PiercingProjectile.cs',
  'HomingProjectile.cs',
];
export const dataScript = 'ActiveSkillData.cs';
export const pinnedSettings = [{ script: 'HitboxDebug.cs', member: 'ShowDebugVisuals' }];

/** Where these scripts are looked for first. */
export const usualPlaceOf = (script: string): string =>
  `Assets/Scripts/Skills/${script === dataScript ? 'Data' : 'Effectors'}/${script}`;

export const listedScripts = [...effectorScripts, dataScript, ...pinnedSettings.map(({ script }) => script)];
