import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button, type ButtonProps } from '@mui/material';
import { useState } from 'react';
import type { Text } from '#shared/base/text';
import { ActionMenu, type MenuAction } from './ActionMenu';
import { useTranslate } from './use-language';

export function MenuButton({ label, items, ...button }: ButtonProps & { label: Text; items: readonly MenuAction[] }) {
  const t = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <Button {...button} aria-haspopup="menu" onClick={({ currentTarget }) => setAnchor(currentTarget)}>
        {t(label)}
      </Button>
      {anchor && <ActionMenu anchorEl={anchor} items={items} onClose={() => setAnchor(undefined)} />}
    </>
  );
}

/** The look of a menu's button in a toolbar. */
export const dropDown = {
  color: 'inherit',
  endIcon: <ExpandMore />,
  sx: { '& .MuiButton-endIcon': { ml: 0 } },
} as const;
