import { Box, Menu, MenuItem, type MenuProps } from '@mui/material';
import type { Text } from '#shared/base/text';
import { KeyHint } from './KeyHint';
import { useTranslate } from './use-language';

export interface MenuAction {
  label: Text;
  chord?: string;
  disabled?: boolean;
  /** Draws a line under it. */
  endsGroup?: boolean;
  run(): void;
}

type Props = Pick<MenuProps, 'anchorEl' | 'anchorPosition'> & { items: readonly MenuAction[]; onClose(): void };

export function ActionMenu({ items, onClose, ...anchor }: Props) {
  const t = useTranslate();
  return (
    <Menu open {...anchor} anchorReference={anchor.anchorPosition ? 'anchorPosition' : 'anchorEl'} onClose={onClose}>
      {items.map((item, index) => (
        <MenuItem
          key={index}
          disabled={item.disabled}
          divider={item.endsGroup}
          onClick={() => {
            onClose();
            item.run();
          }}
        >
          <Box sx={{ flex: 1, pr: 2 }}>{t(item.label)}</Box>
          {item.chord && <KeyHint chord={item.chord} />}
        </MenuItem>
      ))}
    </Menu>
  );
}
