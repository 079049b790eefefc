import { boardSizeOf, seatsOf, sideOf } from '#shared/battle/sandbox/arena';
import type { Arena } from '#shared/battle/sandbox/encounter-setup';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { Board, OnTile, type BoardProps } from '../look/Board';
import { Portrait } from '../look/Portrait';

/** An encounter's board, with whoever has a tile on it. */
export function ArenaBoard({ arena, children, ...board }: Omit<BoardProps, 'terrain'> & { arena: Arena }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const cursor = board.onPointerDown && 'grab';
  return (
    <Board terrain={{ ...arena, ...boardSizeOf(workspace, arena) }} {...board}>
      {seatsOf(arena).map(
        ({ lineup, index, member: { unit, at } }) =>
          at && (
            <OnTile
              key={`${lineup} ${index}`}
              at={at}
              title={t(nameOfId(workspace, 'units', unit))}
              style={{ display: 'grid', placeItems: 'center', cursor }}
            >
              <Portrait unit={unit} side={sideOf[lineup]} size="76%" />
            </OnTile>
          ),
      )}
      {children}
    </Board>
  );
}
