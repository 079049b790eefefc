// Where one column of a sheet goes, and what each of its values is read as.
import ArrowForward from '@mui/icons-material/ArrowForward';
import { Box, Popover, Typography } from '@mui/material';
import { foldId } from '#shared/base/ids';
import { sameJson } from '#shared/base/json/value';
import { joinTexts, text, verbatim, type Text } from '#shared/base/text';
import { ownTypes, typeOf, type Shape } from '#shared/schema/column';
import { shownTables } from '#shared/schema/schema';
import { findColumn } from '#shared/schema/table';
import type { ColumnReading, Correction, Destination, SheetReading } from '#shared/transfer/import/sheet-reading';
import { destinationsFor } from '#shared/transfer/sheets/read/menu';
import { newColumnTypes } from '#shared/transfer/sheets/read/new-columns';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf, findTable, type Workspace } from '#shared/workspace/workspace';
import { choiceOptions, Dropdown, type DropdownOption } from '../../../kit/Dropdown';
import { useTranslate } from '../../../kit/use-language';
import { VirtualList } from '../../../kit/VirtualList';

const messages = {
  goesTo: text('Read it as', '읽을 곳'),
  type: text('Type', '유형'),
  pointsAt: text('Refers to', '참조할 표'),
  values: text('Its values', '값'),
  newColumn: text('New', '새 열'),
  asNew: (written: string) => text(`${written} (new)`, `${written} (새로 추가)`),
  unread: text('Not read', '읽지 못함'),
};

const mostOptions = 500;

const typeName = (type: string | undefined): Text | undefined =>
  ownTypes.filter((each) => each === type).map((each) => typeOf({ type: each }).name)[0];

export const offeredFor = (workspace: Workspace, { table }: SheetReading) =>
  destinationsFor(workspace, table ? findTable(workspace, table.id) : undefined);
type Offered = ReturnType<typeof offeredFor>;

const placeAmong = (offered: Offered, wanted: Destination): number =>
  offered.findIndex(({ destination }) =>
    wanted.to === 'new' ? destination.to === 'new' : sameJson(destination, wanted),
  );

export function destinationName(offered: Offered, destination: Destination): Text {
  const type = destination.to === 'new' && typeName(destination.type);
  if (type) return joinTexts([messages.newColumn, type], ': ');
  if (destination.to === 'turns' && destination.effect)
    return joinTexts(
      [
        destinationName(offered, { to: 'turns' }),
        destinationName(offered, { to: 'effect', effect: destination.effect }),
      ],
      ': ',
    );
  const word =
    destination.to === 'column' ? destination.key : destination.to === 'effect' ? destination.effect : destination.to;
  return offered[placeAmong(offered, destination)]?.name ?? verbatim(word);
}

function optionsOfShape(workspace: Workspace, shape: Shape | undefined): DropdownOption[] {
  if (shape?.type === 'list') return optionsOfShape(workspace, shape.of);
  if (shape?.type !== 'reference') return shape && 'choices' in shape ? choiceOptions(shape.choices) : [];
  const entries = findTable(workspace, shape.to) ? entriesOf(workspace, shape.to).slice(0, mostOptions) : [];
  return [...choiceOptions(shape.special), ...entries.map((entry) => ({ value: entry.id, label: nameOf(entry) }))];
}

interface Props {
  workspace: Workspace;
  sheet: SheetReading;
  at: number;
  column: ColumnReading;
  anchor: HTMLElement;
  onCorrect: (change: Correction) => void;
  onClose: () => void;
}

function ColumnValues({ workspace, sheet, at, column: { destination, values }, onCorrect }: Props) {
  const t = useTranslate();
  const table = sheet.table && findTable(workspace, sheet.table.id);
  const target = destination.to === 'new' && destination.table;
  const shape = destination.to === 'column' && table ? findColumn(table, destination.key) : undefined;
  const known = optionsOfShape(workspace, target ? { type: 'reference', to: target } : shape);
  // In a new column, two spellings can be made one.
  const others = values
    .slice(0, mostOptions)
    .flatMap(({ value, isNew }) => (value !== null && (isNew || !shape) ? value : []));
  return (
    <Box sx={{ height: Math.min(250, 24 + values.length * 43), display: 'flex', flexDirection: 'column' }}>
      <Typography sx={{ fontWeight: 650, mb: 0.5 }}>{t(messages.values)}</Typography>
      <VirtualList label={messages.values} items={values}>
        {({ written, value, count }) => {
          const isKnown = known.some(({ label }) =>
            [label.en, label.ko].some((word) => foldId(word) === foldId(written)),
          );
          const own = isKnown ? [] : [written];
          const fresh = [...new Set([...own, ...others])].filter(
            (word) => !known.some((option) => option.value === word),
          );
          const isListed = value === null || [...fresh, ...known.map((option) => option.value)].includes(value);
          const options = [
            ...(value === null
              ? [{ value: '', label: messages.unread }]
              : isListed
                ? []
                : [{ value, label: verbatim(value) }]),
            ...fresh.map((word) => ({ value: word, label: messages.asNew(word) })),
            ...known,
          ];
          return (
            <Box
              sx={{
                py: 0.5,
                display: 'grid',
                gridTemplateColumns: 'minmax(0, 1fr) auto auto 170px',
                alignItems: 'center',
                gap: 0.75,
              }}
            >
              <Typography noWrap title={written}>
                {written}
              </Typography>
              <Typography variant="caption" color="textSecondary">
                ×{count}
              </Typography>
              <ArrowForward color="disabled" />
              <Dropdown
                hidesLabel
                label={verbatim(written)}
                value={value ?? ''}
                options={options}
                onChange={(chosen) => chosen && onCorrect({ values: { [at]: { [written]: chosen } } })}
              />
            </Box>
          );
        }}
      </VirtualList>
    </Box>
  );
}

export function ColumnChoices(props: Props) {
  const { workspace, sheet, at, column, anchor, onCorrect, onClose } = props;
  const { header, destination, values } = column;
  const offered = offeredFor(workspace, sheet);
  const place = placeAmong(offered, destination);
  const send = (next: Destination | undefined): void => next && onCorrect({ columns: { [at]: next } });
  const tables = shownTables(workspace.schema).map(({ id, name }) => ({ value: id, label: name }));
  const options = offered.map(({ name }, index) => ({ value: String(index), label: name }));
  return (
    <Popover
      open
      anchorEl={anchor}
      transitionDuration={80}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
      slotProps={{ paper: { role: 'dialog', 'aria-label': header || String(at + 1), sx: { p: 2, mt: 0.5 } } }}
      onClose={onClose}
    >
      <Box sx={{ width: 340, display: 'grid', gridTemplateColumns: '100%', gap: 1.75 }}>
        <Dropdown
          label={messages.goesTo}
          value={String(place)}
          options={place < 0 ? [{ value: '-1', label: destinationName(offered, destination) }, ...options] : options}
          onChange={(chosen) => send(offered[Number(chosen)]?.destination)}
        />
        {destination.to === 'new' && (
          <Dropdown
            label={messages.type}
            value={destination.type ?? 'text'}
            options={[...new Set([...newColumnTypes, destination.type ?? 'text'])].map((value) => ({
              value,
              label: typeName(value) ?? verbatim(value),
            }))}
            onChange={(type) =>
              send({
                to: 'new',
                type,
                table: type === 'reference' || type === 'list' ? (destination.table ?? tables[0]?.value) : undefined,
              })
            }
          />
        )}
        {destination.to === 'new' && destination.table && (
          <Dropdown
            label={messages.pointsAt}
            value={destination.table}
            options={
              tables.some(({ value }) => value === destination.table)
                ? tables
                : [{ value: destination.table, label: verbatim(destination.table) }, ...tables]
            }
            onChange={(id) =>
              send({ ...destination, table: tables.find(({ value }) => value === id)?.value ?? destination.table })
            }
          />
        )}
        {values.length > 0 && <ColumnValues {...props} />}
      </Box>
    </Popover>
  );
}
