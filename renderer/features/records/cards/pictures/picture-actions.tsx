import ImageOutlined from '@mui/icons-material/ImageOutlined';
import { useState } from 'react';
import type { Card } from '#shared/schema/tables/cards';
import type { Entry } from '#shared/workspace/entry';
import { ActionMenu, type MenuAction } from '../../../../kit/ActionMenu';
import { inBackground } from '../../../../kit/app-state';
import { whenConnected } from '../../../../kit/host/connection';
import { IconAction } from '../../../../kit/IconAction';
import { selectedRows, type GridModel } from '../../grid/grid-model';
import { pictureMessages as messages } from './messages';

const cardsOf = (rows: readonly Entry[]): Card[] => rows.flatMap((row) => (row.kind === 'cards' ? [row.value] : []));
const drawing = () => whenConnected(() => import('./save-pictures'));
const save = (rows: readonly Entry[]) => () =>
  inBackground(drawing().then(({ savePictures }) => savePictures(cardsOf(rows))));

/** For the menus of the table and the gallery. */
export function pictureActions(model: GridModel): MenuAction[] {
  if (model.kind !== 'cards') return [];
  const [active, selected] = [model.rows[model.active.row], selectedRows(model)];
  const card = active?.kind === 'cards' ? active.value : undefined;
  return [
    {
      label: messages.copy,
      disabled: !card,
      run: () => card && inBackground(drawing().then(({ copyPicture }) => copyPicture(card))),
    },
    { label: messages.saveSelected(selected.length), disabled: !card, endsGroup: true, run: save(selected) },
  ];
}

export function PictureButton({ model }: { model: GridModel }) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <IconAction
        icon={ImageOutlined}
        label={messages.menu}
        disabled={model.rows.length === 0}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      />
      {anchor && (
        <ActionMenu
          anchorEl={anchor}
          items={[...pictureActions(model), { label: messages.saveShown(model.rows.length), run: save(model.rows) }]}
          onClose={() => setAnchor(undefined)}
        />
      )}
    </>
  );
}
