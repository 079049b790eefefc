// Which of the sandbox's pages shows, and the battles that are open.
import { z } from 'zod';
import { createKept } from '../../session/kept';
import { showScreen } from '../../session/navigation';
import { keptBattleSchema, type KeptBattle } from './kept-battle';

const pageSchema = z.enum(['setup', 'battle', 'run']);
export type SandboxPage = z.infer<typeof pageSchema>;

interface SandboxState {
  page: SandboxPage;
  /** Oldest first. Each keeps its progress while others show. */
  battles: readonly KeptBattle[];
  /** The id of the one that the battle page shows. */
  shown?: number;
}

export const useSandbox = createKept<SandboxState>(
  'sandbox',
  { page: 'setup', battles: [] },
  { page: pageSchema, battles: z.array(keptBattleSchema), shown: z.int() },
);

export const shownBattle = ({ battles, shown }: SandboxState): KeptBattle | undefined =>
  battles.find(({ id }) => id === shown);

export const isOfRun = ({ source }: KeptBattle): boolean => source.is === 'run';

export function showPage(page: SandboxPage): void {
  useSandbox.setState({ page });
  showScreen('sandbox');
}

/** In place of the one with its id, if there is one. */
export const keepBattle = (battle: KeptBattle): void =>
  useSandbox.setState(({ battles }) => ({
    battles: [...battles.filter(({ id }) => id !== battle.id), battle].sort((a, b) => a.id - b.id),
  }));

export const dropBattles = (isDropped: (battle: KeptBattle) => boolean): void =>
  useSandbox.setState(({ battles }) => ({ battles: battles.filter((battle) => !isDropped(battle)) }));
