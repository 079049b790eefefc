import Add from '@mui/icons-material/Add';
import StyleOutlined from '@mui/icons-material/StyleOutlined';
import TableChartOutlined from '@mui/icons-material/TableChartOutlined';
import ToggleOnOutlined from '@mui/icons-material/ToggleOnOutlined';
import { Box, Button } from '@mui/material';
import { text } from '#shared/base/text';
import type { Table } from '#shared/schema/table';
import { EmptyState } from '../../kit/EmptyState';
import { useTranslate } from '../../kit/use-language';
import { recordMessages } from '../records/messages';
import { askToAdd } from '../records/record-actions';
import { newTableAction } from '../records/schema/table-actions';
import { chooseParts } from './UsesDialog';

const detail = text(
  'Add a card, or make a table for anything else that your game has. You can also paste rows from a spreadsheet.',
  '카드를 추가하거나, 게임에 필요한 다른 표를 만들어 보세요. 스프레드시트에서 복사한 행을 붙여 넣어도 됩니다.',
);

/** The first screen of a game that has no cards yet. */
export function FirstSteps({ table }: { table: Table }) {
  const t = useTranslate();
  return (
    <EmptyState icon={StyleOutlined} title={recordMessages.noneYet(table)} detail={detail}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
        <Button variant="contained" startIcon={<Add />} onClick={() => askToAdd(table.id)}>
          {t(text('Add your first card', '첫 카드 만들기'))}
        </Button>
        <Button variant="outlined" startIcon={<TableChartOutlined />} onClick={newTableAction.run}>
          {t(text('Make a table', '표 만들기'))}
        </Button>
        <Button color="inherit" startIcon={<ToggleOnOutlined />} onClick={chooseParts.run}>
          {t(chooseParts.label)}
        </Button>
      </Box>
    </EmptyState>
  );
}
