// The form of a record in a game's file, in its script's order and under its script's headings.
import { Box, Button, Typography } from '@mui/material';
import { useDeferredValue, useMemo } from 'react';
import { inGame, isGameFile } from '#shared/base/paths';
import { verbatim } from '#shared/base/text';
import type { Column } from '#shared/schema/column';
import { engines } from '#shared/storage/game/engines';
import { classKey } from '#shared/storage/game/model';
import type { BoundStorage } from '#shared/storage/game/source';
import { entriesInGameFiles, hasGameFile } from '#shared/workspace/commands/rename-in-game';
import type { Entry } from '#shared/workspace/entry';
import { Section } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import type { FormSection } from '../form/form-layout';
import { laidOut } from '../form/spans';
import { inspectorMessages } from '../inspector/messages';
import { FieldSection } from '../inspector/RecordForm';
import { gameWords as words } from './messages';
import { askToRename } from './RenameDialog';
import { FileList } from './uses';

const { sections: titles } = inspectorMessages;

function sectionsOf(entry: Entry, { source, own }: BoundStorage): FormSection[] {
  const isInFileSection = ({ key, type }: Column) => hasGameFile(entry) && (type === 'id' || key === classKey);
  const columns = source.strictColumnsFor(entry.raw).filter((column) => !isInFileSection(column));
  const groups = [...new Set(columns.map(({ group }) => group))];
  return [
    ...groups.map((group) => ({
      title: group === undefined ? titles.general : verbatim(group),
      fields: laidOut(
        columns.filter((column) => column.group === group),
        entry.table.title,
      ),
    })),
    { title: titles.own, fields: laidOut(own.columns.filter(({ type }) => type !== 'id')) },
  ];
}

/** Among the records of the tables. Scenes and scripts are searched only for a rename or a deletion. */
function UsedByRecords({ file, storage: { game } }: { file: string; storage: BoundStorage }) {
  const workspace = useDeferredValue(useWorkspace());
  const users = useMemo(() => {
    const wanted = engines[game.engine].wordsFor(inGame(file), game.model);
    const naming = [...workspace.files.values()].filter(
      ({ path, text }) => isGameFile(path) && path !== file && wanted.some((word) => text.includes(word)),
    );
    return entriesInGameFiles(
      workspace,
      naming.map(({ path }) => path),
    ).map((entry) => entry.file);
  }, [workspace, file, game]);
  return (
    users.length > 0 && (
      <Section title={titles.usedBy}>
        <FileList files={users} />
      </Section>
    )
  );
}

export function GameForm({ entry, storage }: { entry: Entry; storage: BoundStorage }) {
  const t = useTranslate();
  const about = [inGame(entry.file), entry.raw[classKey], storage.game.sheets[inGame(entry.file)]?.encoding];
  return (
    <>
      {sectionsOf(entry, storage).map((section, at) => (
        <FieldSection key={`${at} ${section.title.en}`} entry={entry} section={section} />
      ))}
      <Section title={words.file}>
        <Box sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
          <Typography color="textSecondary" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
            {about.filter((word) => typeof word === 'string').join(' · ')}
          </Typography>
          {hasGameFile(entry) && (
            <Button sx={{ flex: 'none', mt: -0.5 }} onClick={() => askToRename(entry)}>
              {t(words.rename)}
            </Button>
          )}
        </Box>
      </Section>
      {hasGameFile(entry) && <UsedByRecords file={entry.file} storage={storage} />}
    </>
  );
}
