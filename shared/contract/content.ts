// The calls about a game whose own files are a workspace's tables.
import { z } from 'zod';
import { dataPathSchema } from '../storage/files';
import { engineNames } from '../storage/game/model';
import { offerSchema } from '../storage/game/offers';
import { folder, inWorkspace, nothing } from './parts';

export const contentCalls = {
  /** The project in or around a folder that the user chose, and its tables. It writes nothing there. */
  'content.find': {
    input: z.strictObject({ folder }),
    output: z.object({ folder, engine: z.enum(engineNames), project: folder, tables: z.array(offerSchema) }),
  },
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
