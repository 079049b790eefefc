import { Box, Chip, Typography } from '@mui/material';
import { valueText } from '#shared/workspace/field-text';
import { isList } from '#shared/base/json/value';
import { isEmpty, isNumeric } from '#shared/schema/column';
import { choiceName } from '#shared/schema/types/choice';
import { fieldValue, nameOf, type Entry } from '#shared/workspace/entry';
import { useLanguage } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { hashedColor } from '../cards/colors';
import { Thumbnail } from '../images';
import { choicesHeld, colorOfEntry, imageOf, firstLongText } from '../looks';
import { recordSlots } from '../slots';

const [mostChips, mostNumbers] = [6, 4];

const shortened = (name: string): string => (name.length > 14 ? `${name.slice(0, 12)}…` : name);

/** A record of the team's own table: its image or colour, its name, its choices, its first numbers and its prose. */
function OwnPreview({ entry }: { entry: Entry }) {
  const [workspace, language] = [useWorkspace(), useLanguage()];
  const { columns, title } = entry.table;
  const name = nameOf(entry)[language];
  const color = colorOfEntry(workspace, entry) ?? hashedColor(entry.kind);
  const counted = columns.filter(
    (column) => column.key !== title && (isNumeric(column) || ['dice', 'list'].includes(column.type)),
  );
  const numbers = counted.flatMap((column) => {
    const value = fieldValue(entry, column.key);
    if (value === undefined || isEmpty(value)) return [];
    return { column, shown: isList(value) ? `×${value.length}` : valueText(workspace, column, value, language) };
  });
  const hasProse = columns.some(({ type }) => type === 'longText');
  const initial = (
    <Box
      aria-hidden
      sx={{
        width: 72,
        height: 72,
        display: 'grid',
        placeItems: 'center',
        fontSize: 32,
        fontWeight: 750,
        borderRadius: 2,
        textShadow: '0 2px 4px #0008',
      }}
      style={{ background: `radial-gradient(circle at 35% 28%, ${color}, color-mix(in srgb, ${color} 55%, #141722))` }}
    >
      {Array.from(name)[0]}
    </Box>
  );
  return (
    <Box
      role="figure"
      aria-label={name}
      // Of one height, so that the form does not move under the pointer as values are given.
      sx={{
        height: hasProse ? 124 : 96,
        px: 2,
        display: 'flex',
        alignItems: 'center',
        gap: 2,
        color: '#fff',
        borderRadius: 2,
        overflow: 'hidden',
      }}
      style={{ background: `radial-gradient(120% 160% at 0 50%, color-mix(in srgb, ${color} 40%, #141722), #171a25)` }}
    >
      <Thumbnail path={imageOf(entry)} size={72} otherwise={initial} />
      <Box sx={{ flex: 1, minWidth: 0, display: 'grid', gap: 0.5, '& > :empty': { display: 'none' } }}>
        <Typography noWrap sx={{ fontSize: 16, lineHeight: 1.3, fontWeight: 700 }}>
          {name}
        </Typography>
        <Box sx={{ height: 22, display: 'flex', flexWrap: 'wrap', gap: 0.5, overflow: 'hidden' }}>
          {choicesHeld(entry, columns)
            .slice(0, mostChips)
            .map(({ column, choice }) => (
              <Chip
                key={`${column.key} ${choice.value}`}
                title={column.name[language]}
                label={choiceName(choice)[language]}
                style={{ color: '#fff', background: `color-mix(in srgb, ${choice.color ?? '#98a1b0'} 38%, #171a25)` }}
              />
            ))}
        </Box>
        <Box
          sx={{ height: 19, display: 'flex', flexWrap: 'wrap', columnGap: 1.5, overflow: 'hidden', color: '#d9ddea' }}
        >
          {numbers.slice(0, mostNumbers).map(({ column, shown }) => (
            <Typography noWrap key={column.key} variant="body2">
              {shortened(column.name[language])} <b style={{ color: '#fff' }}>{shown}</b>{' '}
              {'unit' in column && column.unit?.[language]}
            </Typography>
          ))}
        </Box>
        <Typography
          variant="body2"
          sx={{
            color: '#d9ddea',
            lineHeight: 1.3,
            display: '-webkit-box',
            WebkitBoxOrient: 'vertical',
            WebkitLineClamp: 2,
            overflow: 'hidden',
          }}
        >
          {firstLongText(entry, columns)}
        </Typography>
      </Box>
    </Box>
  );
}

/** The record as a player would meet it. Built-in tables that are only names have none. */
export const Preview = ({ entry }: { entry: Entry }) =>
  recordSlots.first((slots) => slots.preview?.(entry)) ?? (!entry.table.role && <OwnPreview entry={entry} />);
