import { Box, FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { Fragment, useState } from 'react';
import type { Language } from '#shared/base/text';
import { isUsed } from '#shared/rules/game-parts';
import { shownTables } from '#shared/schema/schema';
import { Dropdown } from '../../kit/Dropdown';
import { FailureAlert } from '../../kit/FailureAlert';
import { Segments } from '../../kit/Segments';
import { useLanguage, useTranslate } from '../../kit/use-language';
import { useNavigation } from '../../session/navigation';
import { useWorkspace } from '../../session/session-state';
import { askFormats } from './ask-host';
import { FileExport } from './FileExport';
import { FolderExport } from './FolderExport';
import { exportDialogMessages as messages } from './messages';
import { LargeDialog } from './parts';
import { useAnswer } from './use-answer';

/** The dialog opens where it was last left. */
const last: { format?: string } = {};

export function ExportDialog() {
  const t = useTranslate();
  const { value, failure } = useAnswer(askFormats);
  const [language, setLanguage] = useState(useLanguage());
  const [chosen, setChosen] = useState(last.format);
  const { schema } = useWorkspace();
  const formats = value?.exports.filter(isUsed(schema.uses)) ?? [];
  const format = formats.find(({ id }) => id === chosen) ?? formats[0];
  const tables = shownTables(schema);
  // It opens on the team's own table that is on screen, if one is.
  const onScreen = useNavigation(({ screen }) => tables.find(({ id, role }) => !role && id === screen)?.id);
  const [chosenTable, setTable] = useState<string>();
  const wanted = chosenTable ?? (format?.takesTable === 'one' ? onScreen : undefined);
  const table =
    format?.takesTable &&
    (tables.find(({ id }) => id === wanted)?.id ?? (format.takesTable === 'one' ? tables[0]?.id : undefined));
  const tableOptions = [
    ...(format?.takesTable === 'oneOrAll' ? [{ value: '', label: messages.wholeWorkbook }] : []),
    ...tables
      .toSorted((a, b) => Number(Boolean(a.role)) - Number(Boolean(b.role)))
      .map(({ id, name }) => ({ value: id, label: name })),
  ];
  const groups = [
    { title: messages.files, members: formats.filter(({ fileName }) => fileName !== null) },
    { title: messages.folders, members: formats.filter(({ fileName }) => fileName === null) },
  ].filter(({ members }) => members.length > 0);
  return (
    <LargeDialog title={messages.title}>
      {failure !== undefined && <FailureAlert failure={failure} />}
      {format && (
        <Box sx={{ flex: 1, minHeight: 0, display: 'flex' }}>
          <RadioGroup
            aria-label={t(messages.format)}
            value={format.id}
            onChange={(_, id) => setChosen((last.format = id))}
            sx={{ width: 240, flex: 'none', pl: 3, pb: 2, flexWrap: 'nowrap', overflowY: 'auto' }}
          >
            {groups.map(({ title, members }) => (
              <Fragment key={title.en}>
                <Typography
                  variant="caption"
                  color="textSecondary"
                  sx={{ mb: 0.5, fontWeight: 600, '&:not(:first-of-type)': { mt: 2 } }}
                >
                  {t(title)}
                </Typography>
                {members.map(({ id, name }) => (
                  <FormControlLabel
                    key={id}
                    value={id}
                    label={t(name)}
                    control={<Radio autoFocus={id === format.id} />}
                    sx={{ m: 0, p: 0.25, borderRadius: 1, bgcolor: id === format.id ? 'action.selected' : undefined }}
                  />
                ))}
              </Fragment>
            ))}
          </RadioGroup>
          <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
            <Box sx={{ px: 3, pb: 2, display: 'flex', alignItems: 'flex-end', gap: 3 }}>
              <Box sx={{ flex: 1 }}>
                <Typography variant="h6" component="h3">
                  {t(format.name)}
                </Typography>
                <Typography color="textSecondary">{t(format.about)}</Typography>
              </Box>
              <Box sx={{ flex: 'none', textAlign: 'right' }}>
                <Typography variant="caption" color="textSecondary" component="p" sx={{ mb: 0.5 }}>
                  {t(messages.language)}
                </Typography>
                <Segments<Language>
                  label={messages.language}
                  value={language}
                  choices={messages.languages}
                  onChange={setLanguage}
                />
              </Box>
            </Box>
            {format.takesTable && (
              <Box sx={{ mx: 3, mb: 2, width: 260, display: 'grid' }}>
                <Dropdown label={messages.table} value={table ?? ''} options={tableOptions} onChange={setTable} />
              </Box>
            )}
            {format.fileName === null ? (
              <FolderExport key={format.id} format={format.id} language={language} />
            ) : (
              <FileExport
                key={format.id}
                format={format.id}
                language={language}
                table={table}
                fileName={table ? `${table}.${format.id}` : format.fileName}
              />
            )}
          </Box>
        </Box>
      )}
    </LargeDialog>
  );
}
