// Workspace paths are relative to the workspace's folder and use forward slashes on every system.

export const manifestFile = 'cardwright.json';
export const rulesFile = 'rules.json';
export const relicsFile = 'relics.json';
export const rootFiles: readonly string[] = [manifestFile, rulesFile, relicsFile];

export const recordFolders = ['cards', 'summons', 'units', 'encounters', 'decks', 'runs', 'skills'] as const;
/** Holds a folder for each of a team's own tables. */
export const ownFolder = 'records';
export const scenarioFolder = 'scenarios';
export const lockFolder = 'sot';
/** Derived from the log. */
export const sotDocumentFile = 'sot/SOT.md';
/** The document's prose, which is not locked. */
export const sotProseFile = 'sot/document.json';
export const sotAttributesFile = 'sot/.gitattributes';
export const plainTextFiles: readonly string[] = [sotDocumentFile, sotAttributesFile];
export const dataFolders = [...recordFolders, ownFolder, lockFolder, scenarioFolder, 'stage'] as const;
export const artFolder = 'art';
export const artTypes: Readonly<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
};

/** Segments without hidden names (`..` and editors' swap files among them), or anything that a system reads as more. */
// oxlint-disable-next-line no-control-regex
const plainSegments = /^[^/]+(?:\/[^./\\:\0-\x1f][^/\\:\0-\x1f]*)+$/;

const isUnder = (folders: readonly string[], path: string): boolean =>
  folders.includes(path.slice(0, path.indexOf('/'))) && plainSegments.test(path);

export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';

export const fileStem = (path: string): string => path.slice(path.lastIndexOf('/') + 1).replace(/\.[^.]+$/, '');

/** A text file that the editor reads and writes. */
export const isDataFile = (path: string): boolean =>
  rootFiles.includes(path) ||
  plainTextFiles.includes(path) ||
  (isUnder(dataFolders, path) && extensionOf(path) === 'json');

/** No folder of the workspace holds these: a path under it leads into the game whose own files are its tables. */
const gameFolder = 'game/';
/** What the host knows of that game. It is never written. */
export const catalogFile = 'game.json';

export const isGameFile = (path: string): boolean => path.startsWith(gameFolder) && plainSegments.test(path);
export const underGame = (path: string): string => gameFolder + path;
/** The path from the game's folder. */
export const inGame = (path: string): string => path.slice(gameFolder.length);

export const isSkillFile = (path: string): boolean => path.startsWith('skills/');
export const isLockFile = (path: string): boolean => path.startsWith(`${lockFolder}/`);

/** The baseline, or an entry of the log. Only the lock's own actions write these. */
export const isLogFile = (path: string): boolean =>
  isLockFile(path) && path !== sotProseFile && !plainTextFiles.includes(path);

export const isArtFile = (path: string): boolean =>
  isUnder([artFolder], path) && Object.hasOwn(artTypes, extensionOf(path));

/** The only files that the editor ever commits. */
export const isWorkspaceFile = (path: string): boolean => isDataFile(path) || isArtFile(path) || isGameFile(path);

export const stageSettingsFile = 'stage/settings.json';

export const stageFileOf = (skill: string): string => `stage/skills/${skill}.json`;
