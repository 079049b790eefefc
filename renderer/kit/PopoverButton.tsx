import { Badge, Popover } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { IconAction, type Icon } from './IconAction';
import { useTranslate } from './use-language';

interface Props {
  icon: Icon;
  label: Text;
  isInUse?: boolean;
  children: ReactNode;
}

export function PopoverButton({ icon, label, isInUse, children }: Props) {
  const t = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <Badge color="primary" variant="dot" overlap="circular" invisible={!isInUse}>
        <IconAction icon={icon} label={label} onClick={({ currentTarget }) => setAnchor(currentTarget)} />
      </Badge>
      {anchor && (
        <Popover
          open
          anchorEl={anchor}
          transitionDuration={80}
          anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
          slotProps={{ paper: { role: 'dialog', 'aria-label': t(label), sx: { p: 1.75, mt: 0.5 } } }}
          onClose={() => setAnchor(undefined)}
        >
          {children}
        </Popover>
      )}
    </>
  );
}
