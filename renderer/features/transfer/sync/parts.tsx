import DataObject from '@mui/icons-material/DataObject';
import SmartToyOutlined from '@mui/icons-material/SmartToyOutlined';
import ViewInArOutlined from '@mui/icons-material/ViewInArOutlined';
import { styled } from '@mui/material/styles';
import type { LinkKind } from '#shared/storage/links';
import type { Icon } from '../../../kit/IconAction';

export const linkIcons: Record<LinkKind, Icon> = {
  godot: SmartToyOutlined,
  unity: ViewInArOutlined,
  relics: DataObject,
};

export const Code = styled('pre')(({ theme }) => ({
  margin: '6px 0 0',
  padding: '8px 12px',
  maxHeight: 220,
  overflow: 'auto',
  font: '12px/1.6 ui-monospace, Consolas, monospace',
  tabSize: 4,
  borderRadius: 6,
  background: theme.palette.action.hover,
}));

/** Field, here, the two arrows, the game, and which side changed. */
export const ComparisonColumns = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(96px, 170px) minmax(0, 1fr) 72px minmax(0, 1fr) minmax(110px, 190px)',
  columnGap: 12,
  alignItems: 'center',
  padding: '3px 20px',
});
