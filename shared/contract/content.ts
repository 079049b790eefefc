// The calls about a game whose own files are a workspace's tables.
import { z } from 'zod';
import { dataPathSchema } from '../storage/files';
import { engineNames } from '../storage/game/model';
import { offerSchema } from '../storage/game/offers';
import { folder, inWorkspace, nothing } from './parts';

export const contentCalls = {
  /** Whether a folder that the user chose holds a project, and is no workspace. */
  'content.isGame': { input: z.strictObject({ folder }), output: z.boolean() },
  /** The project in or around a folder that the user chose, and its tables. It writes nothing there. */
  'content.find': {
    input: z.strictObject({ folder }),
    output: z.object({
      folder,
      engine: z.enum(engineNames),
      project: folder,
      tables: z.array(offerSchema),
      /** A recent workspace whose tables are this game's already. */
      workspace: folder.optional(),
    }),
  },
  /** How many files the window's `content.find` has been through, once it knows how many there are. */
  'content.progress': { input: z.strictObject({}), output: z.object({ done: z.int(), total: z.int() }).nullable() },
  'content.cancel': { input: z.strictObject({ folder }), output: nothing },
  /** Makes the folder `name` in `parent`, numbered if the name is taken. `ticked` are keys of what was found. */
  'content.create': {
    input: z.strictObject({ folder, parent: folder, name: z.string().min(1).max(100), ticked: z.array(z.string()) }),
    output: z.object({ root: folder }),
  },
  /** Allows writing into the game: at a folder that the user chose, or else at the one that the window was shown. */
  'content.confirm': { input: inWorkspace({ folder }), output: nothing },
  /** The files that refer to these records. From the next exchange on they are among the workspace's. */
  'content.uses': { input: inWorkspace({ files: z.array(dataPathSchema) }), output: z.array(dataPathSchema) },
  /** One of the game's images, as a data URL. */
  'content.picture': { input: inWorkspace({ file: dataPathSchema }), output: z.string() },
} as const;
