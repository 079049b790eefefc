import { boardSizeOf, seatsOf, sideOf } from '#shared/sandbox/arena';
import type { Arena } from '#shared/sandbox/encounter-setup';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../i18n/use-language';
import { Board, OnTile, type BoardProps } from '../sandbox/look/Board';
import { Portrait } from '../sandbox/look/Portrait';
import { useWorkspace } from '../session/session-state';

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
