import ContentCopy from '@mui/icons-material/ContentCopy';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditNote from '@mui/icons-material/EditNote';
import FilterList from '@mui/icons-material/FilterList';
import ViewColumnOutlined from '@mui/icons-material/ViewColumnOutlined';
import { Box, Button, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { isFixed } from '#shared/schema/table';
import { shownEntries } from '#shared/workspace/shown-entries';
import { IconAction } from '../../kit/IconAction';
import { PopoverButton } from '../../kit/PopoverButton';
import { useTranslate } from '../../kit/use-language';
import { useView } from '../../session/navigation';
import { facetsOf, filtersOn } from './filtering';
import { FilterPanel } from './Filters';
import { askForBulkEdit } from './grid/grid-menu';
import { selectedRows, type GridModel } from './grid/grid-model';
import { resetColumns, setColumnShown } from './grid/layout';
import { recordMessages as messages, tableMessages } from './messages';
import { askToDelete, duplicateRows } from './record-actions';
import { recordSlots } from './slots';
import { AddButton, SearchBox } from './toolbar-parts';

function ColumnChooser({ model: { kind, columns, allColumns } }: { model: GridModel }) {
  const t = useTranslate();
  return (
    <>
      <Box sx={{ columnCount: allColumns.length > 12 ? 2 : 1, '& label': { display: 'flex' } }}>
        {allColumns.slice(1).map(({ id, label }) => (
          <FormControlLabel
            key={id}
            label={t(label)}
            control={
              <Checkbox
                checked={columns.some((column) => column.id === id)}
                onChange={(_, isShown) => setColumnShown(kind, id, isShown)}
              />
            }
          />
        ))}
      </Box>
      <Button sx={{ mt: 1 }} onClick={() => resetColumns(kind)}>
        {t(messages.resetColumns)}
      </Button>
    </>
  );
}

export function Toolbar({ model }: { model: GridModel }) {
  const t = useTranslate();
  const { kind, rows, reading } = model;
  const { filters, gallery } = useView(kind);
  const total = shownEntries(reading.workspace, kind).length;
  const selected = selectedRows(model);
  const disabled = selected.length === 0;
  return (
    <Box
      sx={{
        containerType: 'inline-size',
        minHeight: 48,
        px: 1.5,
        py: 1,
        flex: 'none',
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 0.5,
      }}
    >
      <Typography variant="h6" component="h1" sx={{ flex: 'none' }}>
        {t(model.table.name)}
      </Typography>
      <Typography color="textSecondary" sx={{ flex: 'none', minWidth: 76, px: 0.5 }}>
        {rows.length === total ? total : t(messages.shownOf(rows.length, total))}
      </Typography>
      <SearchBox kind={kind} />
      {facetsOf(model.table).length > 0 && (
        <PopoverButton icon={FilterList} label={messages.filter} isInUse={filtersOn(model.table, filters).length > 0}>
          <FilterPanel kind={kind} />
        </PopoverButton>
      )}
      {!gallery && (
        <PopoverButton icon={ViewColumnOutlined} label={messages.columns}>
          <ColumnChooser model={model} />
        </PopoverButton>
      )}
      <Box sx={{ flex: 1 }} />
      {recordSlots.draw((slots) => slots.toolbar?.(model))}
      <IconAction
        icon={EditNote}
        label={tableMessages.bulkEdit}
        disabled={disabled}
        onClick={() => askForBulkEdit(model)}
      />
      {!isFixed(model.table) && (
        <>
          <IconAction
            icon={ContentCopy}
            label={messages.duplicate}
            chord="Ctrl+Shift+D"
            disabled={disabled}
            onClick={() => duplicateRows(selected)}
          />
          <IconAction
            icon={DeleteOutlined}
            label={messages.delete}
            disabled={disabled}
            onClick={() => askToDelete(selected)}
          />
          <AddButton kind={kind} />
        </>
      )}
    </Box>
  );
}
