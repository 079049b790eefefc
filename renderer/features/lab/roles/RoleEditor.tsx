// One table's role: which columns say what, and its lines of notation.
import { Box, Checkbox, FormControlLabel, MenuItem, TextField, Typography } from '@mui/material';
import { useMemo } from 'react';
import { asString, own } from '#shared/base/json/value';
import { verbatim, type Text } from '#shared/base/text';
import type { Table } from '#shared/schema/table';
import { aims, type RoleField, type RoleKind, type TableRole } from '#shared/schema/table-role';
import { classKey } from '#shared/schema/types/objects';
import { lineVocabulary, pathsOf } from '#shared/workspace/roles/cast';
import { readLine } from '#shared/workspace/roles/lines';
import {
  deckPaths,
  effectsByKey,
  objectPaths,
  rowScopes,
  settingPaths,
  strangeStatuses,
  suggestAims,
  suggestHeroes,
  withSuggestedLines,
  wordPaths,
  wordsAt,
} from '#shared/workspace/roles/suggest';
import { numericPaths } from '#shared/workspace/roles/suggest-lines';
import { valuesByPath } from '#shared/workspace/roles/values';
import { storedTables, type Workspace } from '#shared/workspace/workspace';
import { Dropdown, optionsOf, type DropdownOption } from '../../../kit/Dropdown';
import { useTranslate } from '../../../kit/use-language';
import { aimNames, roleFieldNames, roleMessages as messages } from './messages';

type ShownField = Exclude<RoleField, 'does' | 'side'>;

const fieldsOf: Record<RoleKind, readonly ShownField[]> = {
  cards: ['name', 'cost', 'text', 'art', 'rarity', 'exhaust', 'aim'],
  units: ['name', 'hp', 'energy', 'draw', 'deck'],
  statuses: ['name', 'text'],
  relics: ['name', 'text'],
};

const mostLines = 200;
const mostWords = 12;
const allHeroes = '/heroes';

const options = (paths: readonly string[], none: Text): DropdownOption[] => [
  { value: '', label: none },
  ...[...new Set(paths)].map((value) => ({
    value,
    label: value === classKey ? messages.byClass : verbatim(value.replace(/^[^/]+\/(.+)\//, '$1 › ')),
  })),
];

const columns = { display: 'grid', gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: 1.5 };

interface LineProps {
  label: string;
  line: string;
  why?: Text;
  onChange(line: string): void;
}

function LineInput({ label, line, why, onChange }: LineProps) {
  const t = useTranslate();
  return (
    <>
      <Typography title={label} sx={{ pt: 0.75, fontWeight: 600, overflowWrap: 'anywhere' }}>
        {label}
      </Typography>
      <TextField
        multiline
        value={line}
        placeholder={t(messages.noLine)}
        error={why !== undefined}
        helperText={why && t(why)}
        onChange={({ target }) => onChange(target.value.replaceAll('\n', ' '))}
        slotProps={{ htmlInput: { 'aria-label': label, spellCheck: false, style: { fontFamily: 'monospace' } } }}
      />
    </>
  );
}

interface Props {
  /** As it would be with the roles so far. */
  workspace: Workspace;
  table: Table;
  role: TableRole;
  onChange(role: TableRole): void;
}

export function RoleEditor({ workspace, table, role, onChange }: Props) {
  const t = useTranslate();
  const { stored, rows, ...paths } = useMemo(() => {
    const stored = storedTables(workspace);
    const rows = rowScopes(stored, table, Infinity);
    const some = rowScopes(stored, table);
    return {
      stored,
      rows,
      leaves: valuesByPath(some),
      objects: objectPaths(stored, some),
      decks: deckPaths(stored, table),
      settings: settingPaths(stored),
    };
  }, [workspace, table]);
  const roleTable = { ...table, plays: table.plays ?? role };
  const vocabulary = lineVocabulary(stored, roleTable);
  const reader = { stored, role, vocabulary, isKnown: (path: string) => pathsOf(stored, roleTable).has(path) };
  const byKey = effectsByKey(stored, rows, role);
  const effects = [...byKey.values()].flat();
  const around = [...effects, ...effects.flatMap(({ outer }) => outer ?? []), ...rows];

  const [numbers, words] = [numericPaths(paths.leaves), wordPaths(rows, 2)];
  const candidates: Record<ShownField, string[]> = {
    name: words,
    text: words,
    rarity: words,
    cost: [...numbers, ...words],
    art: table.columns.flatMap(({ key, type }) => (type === 'sprite' || type === 'image' ? key : [])),
    exhaust: [...paths.leaves.keys()],
    aim: wordPaths(around, 2),
    hp: [...numbers, ...paths.settings],
    energy: [...numbers, ...paths.settings],
    draw: [...numbers, ...paths.settings],
    deck: paths.decks,
  };
  const choose = (field: RoleField, path: string, rest: Partial<TableRole> = {}): void =>
    onChange({ ...role, ...rest, columns: { ...role.columns, [field]: path || undefined } });
  const chooseSide = (path: string): void =>
    path === allHeroes
      ? choose('side', '', { heroes: true })
      : choose('side', path, { heroes: path === '' ? undefined : suggestHeroes(wordsAt(stored, rows, path)) });
  const rekey = (patch: Partial<TableRole>): void =>
    onChange(withSuggestedLines(stored, table, { ...role, ...patch }, vocabulary));
  const heroes = role.heroes === true ? [] : (role.heroes ?? []);
  const hasEffects = role.as === 'cards' || role.as === 'units';
  const [sample] = rows;

  return (
    <>
      <Box sx={columns}>
        {fieldsOf[role.as].map((field) => (
          <Dropdown
            key={field}
            label={roleFieldNames[field]}
            value={role.columns[field] ?? ''}
            options={options(candidates[field], messages.none)}
            onChange={(path) =>
              choose(field, path, field === 'aim' ? { aims: suggestAims(wordsAt(stored, around, path)) } : {})
            }
          />
        ))}
        {role.as === 'units' && (
          <Dropdown
            label={roleFieldNames.side}
            value={role.heroes === true ? allHeroes : (role.columns.side ?? '')}
            options={options(wordPaths(rows), messages.allEnemies).toSpliced(1, 0, {
              value: allHeroes,
              label: messages.allHeroes,
            })}
            onChange={chooseSide}
          />
        )}
        {wordsAt(stored, around, role.columns.aim)
          .slice(0, mostWords)
          .map((word) => (
            <Dropdown
              key={word}
              label={verbatim(`${t(roleFieldNames.aim)}: ${word}`)}
              value={asString(own(role.aims ?? {}, word))}
              options={optionsOf(aimNames)}
              onChange={(chosen) => {
                const others = Object.entries(role.aims ?? {}).filter(([each]) => each !== word);
                const mine = aims.flatMap((aim) => (aim === chosen ? [[word, aim] as const] : []));
                onChange({ ...role, aims: Object.fromEntries([...others, ...mine]) });
              }}
            />
          ))}
      </Box>
      {role.columns.side !== undefined && (
        <div>
          {wordsAt(stored, rows, role.columns.side)
            .slice(0, mostLines)
            .map((word) => (
              <FormControlLabel
                key={word}
                label={t(messages.isHero(word))}
                checked={heroes.includes(word)}
                control={<Checkbox />}
                onChange={(_, isOn) =>
                  onChange({ ...role, heroes: isOn ? [...heroes, word] : heroes.filter((each) => each !== word) })
                }
              />
            ))}
        </div>
      )}
      {role.heroes !== true && (
        <>
          <Typography variant="subtitle2" component="h3">
            {t(messages.does[role.as])}
          </Typography>
          {hasEffects && (
            <Box sx={{ ...columns, gridTemplateColumns: '2fr 1fr', '& > *': { minWidth: 0 } }}>
              <TextField
                select
                label={t(messages.effects)}
                value={role.effects ?? []}
                onChange={({ target }) => rekey({ effects: [target.value].flat() })}
                slotProps={{
                  inputLabel: { shrink: true },
                  select: {
                    multiple: true,
                    displayEmpty: true,
                    renderValue: () => role.effects?.join(', ') || t(messages.theRow),
                  },
                }}
              >
                {[...new Set([...paths.objects, ...(role.effects ?? [])])].map((path) => (
                  <MenuItem key={path} value={path}>
                    {path}
                  </MenuItem>
                ))}
              </TextField>
              <Dropdown
                label={messages.by}
                value={role.by ?? ''}
                options={options(wordPaths(role.effects?.length ? effects : rows), messages.none)}
                onChange={(by) => rekey({ by: by || undefined })}
              />
            </Box>
          )}
          <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) 2.4fr', gap: '6px 12px' }}>
            {[...byKey].slice(0, mostLines).map(([key, [effect]]) => {
              const line = asString(own(role.lines ?? {}, key));
              const isRead = effect && line.trim() !== '' && role.as !== 'statuses';
              return (
                <LineInput
                  key={key}
                  label={key}
                  line={line}
                  why={isRead ? readLine(hasEffects ? 'action' : 'ability', line, effect, reader).why : undefined}
                  onChange={(typed) => onChange({ ...role, lines: { ...role.lines, [key]: typed } })}
                />
              );
            })}
            {hasEffects && sample && (
              <LineInput
                label={t(role.as === 'units' && role.by !== undefined ? messages.otherwise : messages.everyRow)}
                line={role.line ?? ''}
                onChange={(line) => onChange({ ...role, line: line || undefined })}
              />
            )}
          </Box>
          <Box sx={{ ...columns, '&:empty': { display: 'none' } }}>
            {strangeStatuses(stored, rows, role, vocabulary)
              .slice(0, mostWords)
              .map((word) => (
                <Dropdown
                  key={word}
                  label={messages.statusOf(word)}
                  value={asString(own(role.statuses ?? {}, word))}
                  options={[
                    { value: '', label: messages.none },
                    ...vocabulary.statuses.map(({ id, name }) => ({ value: id, label: name })),
                  ]}
                  onChange={(id) => onChange({ ...role, statuses: { ...role.statuses, [word]: id } })}
                />
              ))}
          </Box>
          <Typography variant="body2" color="textSecondary">
            {t(
              messages.lineHelp(
                numericPaths(valuesByPath([...effects, ...rows]))
                  .slice(0, mostWords)
                  .map((path) => `[${path}]`)
                  .join(' '),
              ),
            )}
            <br />
            {t(messages.ownNotation)}
          </Typography>
        </>
      )}
    </>
  );
}
