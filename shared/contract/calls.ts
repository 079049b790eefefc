// Every call and event between the renderer and a host. Both sides derive their types from these maps.
import { z } from 'zod';
import { failureSchema } from '../base/failure';
import { limits } from '../base/limits';
import { isArtFile, isWorkspaceFile } from '../base/paths';
import { templates } from '../base/templates';
import { languages, textSchema } from '../base/text';
import { mostArtFrames } from '../stage/art/art';
import {
  dataPathSchema,
  draftSchema,
  fileChangeSchema,
  fileStateSchema,
  revisionSchema,
  surroundingsSchema,
} from '../storage/files';
import { contentCalls } from './content';
import { gameCalls } from './game';
import { gitOperationSchema, heldEditSchema } from './held';
import { folder, inWorkspace, nothing } from './parts';
import { remoteCalls } from './remote';
import { sotCalls } from './sot';
import { syncCalls } from './sync';
import { transferCalls } from './transfer';
import { windowCalls } from './windows';

const artPath = z.string().max(1024).refine(isArtFile, 'not an image under art/');
const newImage = { name: z.string().min(1).max(255), base64: z.string() };

const tableLayoutSchema = z.object({
  widths: z.record(z.string(), z.number()),
  /** Only the columns that the user switched on or off. */
  shown: z.record(z.string(), z.boolean()),
});
export type TableLayout = z.infer<typeof tableLayoutSchema>;

export const settingsSchema = z.object({
  /** Null follows the system. */
  language: z.enum(languages).nullable(),
  theme: z.enum(['system', 'light', 'dark']),
  inspectorWidth: z.number(),
  tables: z.record(z.string(), tableLayoutSchema),
});
export type Settings = z.infer<typeof settingsSchema>;
export const defaultSettings: Settings = { language: null, theme: 'system', inspectorWidth: 380, tables: {} };

/** How far a window has read. Another `epoch` means that the host has restarted. */
const cursorSchema = z.object({ epoch: z.string(), revision: z.int() });
export type ExchangeCursor = z.infer<typeof cursorSchema>;

const exchangeResultSchema = z.object({
  /** False when some file no longer held a change's `from` (nor already its `to`). Then none of them was saved. */
  accepted: z.boolean(),
  cursor: cursorSchema,
  /** True when `files` is the whole workspace, and not only what changed since the caller's cursor. */
  complete: z.boolean(),
  files: z.array(fileStateSchema),
  /** Every image; `version` changes when the image does. */
  art: z.array(z.object({ path: artPath, version: z.string() })),
  /** Why accepted edits are still only in the journal. The host keeps trying, and `files` already includes them. */
  unwritten: textSchema.nullable(),
  /** Journalled edits whose file someone else changed before they were written. They wait for the user's choice. */
  rescued: z.array(fileChangeSchema),
  /** The branch that `files` are from, where one is known. */
  branch: z.string().optional(),
  /** What git has begun in the folder and not finished. During a `checkout`, nothing was saved or read: ask again. */
  operation: gitOperationSchema.optional(),
  held: z.array(heldEditSchema),
});
export type ExchangeResult = z.infer<typeof exchangeResultSchema>;

const gitStateSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('untrusted') }),
  z.object({ status: z.literal('notInstalled') }),
  z.object({ status: z.literal('noRepository') }),
  z.object({ status: z.literal('failed'), reason: textSchema, remedy: failureSchema.shape.remedy }),
  z.object({
    status: z.literal('ready'),
    /** Null on a detached HEAD. */
    branch: z.string().nullable(),
    /** Null before the first commit. */
    head: z.object({ commit: z.string(), stamp: z.string() }).nullable(),
    identity: z.object({ name: z.string(), email: z.string() }).nullable(),
    /** A merge, rebase, cherry-pick or revert is under way, so a partial commit is impossible. */
    merging: z.boolean(),
    /** For a workspace whose tables are a game's files: changes when what is committed of those does. */
    game: z.string().optional(),
    artChanges: z.array(z.object({ path: artPath, change: z.enum(['added', 'changed', 'removed']) })),
  }),
]);
export type GitState = z.infer<typeof gitStateSchema>;

const listedFolderSchema = z.object({ name: z.string(), path: folder, isWorkspace: z.boolean() });

export const calls = {
  'app.info': {
    input: z.strictObject({}),
    output: z.object({
      version: z.string(),
      host: z.enum(['electron', 'browser']),
      settings: settingsSchema,
      /** The workspace named at launch, if any. */
      startFolder: folder.nullable(),
      /** Where a new workspace goes unless the user chooses otherwise. */
      defaultParent: folder,
      /** Newest first. */
      recent: z.array(z.object({ root: folder, name: z.string(), missing: z.boolean() })),
    }),
  },
  /** Replaces the given keys; `tables` is merged table by table. */
  'settings.update': { input: settingsSchema.partial().strict(), output: nothing },
  'recent.forget': { input: z.strictObject({ root: folder }), output: nothing },

  /** A browser has no folder dialog, so the page draws one from this. Electron refuses it. */
  'folders.browse': {
    input: z.strictObject({ path: folder.nullable() }),
    output: z.object({
      path: folder,
      parent: folder.nullable(),
      isWorkspace: z.boolean(),
      folders: z.array(listedFolderSchema),
      /** Home, documents and drives. */
      places: z.array(listedFolderSchema),
    }),
  },
  /** Lets later calls use a folder: `path` in a browser, the native dialog's answer in Electron. Null if cancelled. */
  'folders.choose': { input: z.strictObject({ path: folder.nullable() }), output: folder.nullable() },

  /** Makes the folder `name` in `parent`, numbered if the name is taken, and returns it. */
  'workspace.create': {
    input: z.strictObject({ template: z.enum(templates), parent: folder, name: z.string().min(1).max(100) }),
    output: z.object({ root: folder }),
  },
  'workspace.open': {
    input: z.strictObject({ root: folder }),
    output: z.object({ root: folder, drafts: z.record(z.string(), draftSchema) }),
  },
  /** Enough to draw the top of one table while the rest is read. Null where the whole would come as soon. */
  'workspace.firstFiles': {
    input: inWorkspace({ table: z.string(), topRows: z.array(z.string()).max(1000) }),
    /** A game that has no such table gets the first of its own. */
    output: z.object({ table: z.string(), files: z.array(fileStateSchema) }).nullable(),
  },
  /** Saves `changes`, all or none, then reports what is new since `cursor`. `rescan` looks at every file again. */
  'workspace.exchange': {
    input: inWorkspace({
      cursor: cursorSchema.nullable(),
      changes: z.array(fileChangeSchema).max(2 * limits.records),
      rescan: z.boolean(),
      /** Where `changes` were made. If another is checked out by now, they are accepted as a held edit. */
      branch: z.string().optional(),
    }),
    output: exchangeResultSchema,
  },
  'workspace.dismissRescued': { input: inWorkspace({ paths: z.array(dataPathSchema) }), output: nothing },
  'workspace.dismissHeld': { input: inWorkspace({ edits: z.array(heldEditSchema) }), output: nothing },
  /** Sets or, with null, removes each named draft. Drafts stay on this PC. */
  'drafts.update': { input: inWorkspace({ drafts: z.record(z.string(), draftSchema.nullable()) }), output: nothing },

  /** Copies an image into art/, never over another one, and returns its path. */
  'art.add': { input: inWorkspace(newImage), output: artPath },
  /** The same for several, all or none, into a folder of art/. */
  'art.addAll': {
    input: inWorkspace({
      subfolder: newImage.name,
      images: z.array(z.strictObject(newImage)).min(1).max(mostArtFrames),
    }),
    output: z.array(artPath),
  },
  /** The image as a data URL. */
  'art.read': { input: inWorkspace({ path: artPath }), output: z.string() },

  'git.state': { input: inWorkspace({}), output: gitStateSchema },
  'git.trust': { input: inWorkspace({}), output: nothing },
  'git.init': { input: inWorkspace({}), output: nothing },
  /** For this repository only. */
  'git.setIdentity': {
    input: inWorkspace({ name: z.string().trim().min(1).max(200), email: z.string().trim().min(1).max(200) }),
    output: nothing,
  },
  /** Every data file of the workspace as of a commit, and those of its game's tables. */
  'git.files': {
    input: inWorkspace({
      commit: z
        .string()
        .regex(/^[0-9a-f]{40,64}$/)
        .nullable(),
    }),
    output: z.array(fileStateSchema),
  },
  'git.commit': {
    input: inWorkspace({
      message: z.string().trim().min(1),
      paths: z.array(z.string().max(1024).refine(isWorkspaceFile, 'not a workspace file')),
      /** Files that are committed in part: `to` goes in, provided that HEAD has `from`. The working file stays as it is. */
      parts: z.array(fileChangeSchema).optional(),
    }),
    output: z.object({ stamp: z.string() }),
  },
  /** The commits that touched a file, newest first, following it through moves. */
  'git.history': { input: inWorkspace({ path: dataPathSchema }), output: z.array(revisionSchema) },
  /** For each of the commits, those files before and after it. */
  'git.around': {
    input: inWorkspace({
      stamps: z.array(z.string().regex(/^[0-9a-f]{4,64}$/)),
      paths: z.array(dataPathSchema.regex(/^[^\r\n]*$/)),
    }),
    output: z.array(surroundingsSchema),
  },
  /** The commit that `ref` names or, with null, the latest that touched the workspace. */
  'git.commits': {
    input: inWorkspace({ ref: z.string().min(1).max(1024).nullable() }),
    output: z.array(z.object({ commit: z.string(), stamp: z.string(), date: z.string(), subject: z.string() })),
  },

  ...windowCalls,
  ...remoteCalls,
  ...sotCalls,
  ...transferCalls,
  ...gameCalls,
  ...contentCalls,
  ...syncCalls,
} as const;

export type CallName = keyof typeof calls;
export type CallInput<Name extends CallName> = z.infer<(typeof calls)[Name]['input']>;
export type CallOutput<Name extends CallName> = z.infer<(typeof calls)[Name]['output']>;

export const replySchema = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), value: z.unknown() }),
  z.object({ ok: z.literal(false), failure: failureSchema }),
]);
export type Reply = z.infer<typeof replySchema>;

/** In the order of their keys, from Ctrl+1. */
export const screenCommands = [
  'showCards',
  'showRelics',
  'showUnits',
  'showRules',
  'showChanges',
  'showSkills',
  'showApprovals',
  'showStage',
  'showSandbox',
] as const;

export const menuCommands = [
  'openGame',
  'newWorkspace',
  'openWorkspace',
  'closeWorkspace',
  'importFiles',
  'exportFiles',
  'undo',
  'redo',
  'replace',
  'palette',
  ...screenCommands,
  'showBalance',
  'showEncounters',
  'showSync',
  'toggleProblems',
  'shortcuts',
] as const;
export type MenuCommand = (typeof menuCommands)[number];

/** Events carry no data to apply: the window asks, so what it learns always arrives in order. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('workspaceChanged'), root: folder }),
  z.object({ type: z.literal('gitChanged'), root: folder }),
  z.object({ type: z.literal('gameChanged'), root: folder }),
  z.object({ type: z.literal('menu'), command: z.enum(menuCommands) }),
  /** A second launch named this folder. */
  z.object({ type: z.literal('openFolder'), root: folder }),
]);
export type HostEvent = z.infer<typeof eventSchema>;

/** What Electron's preload puts at `window.cardwright`, and what the page builds over HTTP in a browser. */
export interface Bridge {
  call(name: CallName, input: unknown): Promise<unknown>;
  subscribe(listener: (event: unknown) => void): () => void;
}
