// What a feature adds to the window. Each exports one of these from its `feature` file, and app/features.ts lists them.
import type { ComponentType, ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import type { Workspace } from '#shared/workspace/workspace';
import type { Icon } from '../kit/IconAction';
import type { Screen } from './navigation';

/** One entry of the rail, which is also in the palette and on the shortcut sheet. */
export interface ScreenEntry {
  id: Screen;
  name: Text;
  icon: Icon;
  chord?: string;
  page: ReactNode;
  /** One of a team's own tables. They stand together, and there may be many. */
  isOwn?: boolean;
  /** The number on its button, when above zero. */
  useCount?: () => number;
}

export interface AppCommand {
  label: Text;
  chords?: readonly string[];
  worksWithoutWorkspace?: true;
  run(): void;
}

export interface Feature {
  screens?(workspace: Workspace): readonly ScreenEntry[];
  /** For the palette. */
  commands?(workspace: Workspace): readonly AppCommand[];
  /** Dialogs and drop targets that wait on every screen. */
  overlays?: readonly ComponentType[];
}
