import PlayCircleOutlined from '@mui/icons-material/PlayCircleOutlined';
import { Box, ButtonBase, Typography } from '@mui/material';
import type { Text } from '#shared/base/text';
import { useTranslate } from '../../kit/use-language';

export interface SeedItem {
  name: Text;
  detail: Text;
  open(): void;
}

/** Single battles, each a click from the sandbox. */
export function SeedList({ items }: { items: readonly SeedItem[] }) {
  const t = useTranslate();
  return (
    <Box sx={{ mx: -1, display: 'grid' }}>
      {items.map(({ name, detail, open }) => (
        <ButtonBase
          key={name.en}
          onClick={open}
          sx={{ px: 1, minHeight: 24, minWidth: 0, gap: 0.75, borderRadius: 1, '&:hover': { bgcolor: 'action.hover' } }}
        >
          <PlayCircleOutlined color="primary" sx={{ fontSize: 16 }} />
          <Typography noWrap component="span" sx={{ flex: 1, textAlign: 'left' }}>
            {t(name)}
          </Typography>
          <Typography variant="body2" component="span" color="textSecondary">
            {t(detail)}
          </Typography>
        </ButtonBase>
      ))}
    </Box>
  );
}
