// Where features add to the Changes screen.
import type { ReactNode } from 'react';
import { createSlots } from '../../kit/slots';
import type { ChangeItem } from '../../session/change-items';

export interface ChangeSlots {
  besideChange?(item: ChangeItem): ReactNode;
  belowChange?(item: ChangeItem): ReactNode;
  /** The way to take back a change to a file that no command may write. */
  wayToRevert?(path: string): (() => void) | false;
}

export const changeSlots = createSlots<ChangeSlots>();
