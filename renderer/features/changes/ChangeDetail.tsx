import Undo from '@mui/icons-material/Undo';
import { Box, Button, Typography } from '@mui/material';
import { Fragment } from 'react';
import { manifestFile } from '#shared/base/paths';
import type { Committed } from '#shared/workspace/changes/against-head';
import type { Command } from '#shared/workspace/commands/command';
import { revertFile, revertRecord } from '#shared/workspace/commands/revert';
import { revertManifest } from '#shared/workspace/commands/revert-schema';
import { textOf } from '#shared/workspace/workspace';
import { inBackground, notify, openDialog } from '../../kit/app-state';
import { HeaderBar } from '../../kit/HeaderBar';
import { IconAction } from '../../kit/IconAction';
import { DiffView } from '../../kit/json/DiffView';
import { shellMessages } from '../../kit/messages';
import { useLanguage } from '../../kit/use-language';
import type { ChangeItem } from '../../session/change-items';
import { tryEdit, undo } from '../../session/edit';
import { showKind, showRecord } from '../../session/navigation';
import { useSavedWorkspace } from '../../session/session-state';
import { changeRowsOf } from './change-rows';
import { StatusChip } from './ChangeList';
import { Difference } from './Difference';
import { requestImageRevert } from './git-actions';
import { ImageChange, RevertImageDialog } from './ImageChange';
import { changeMessages as messages } from './messages';
import { picturesOf, RecordPictures } from './RecordPictures';
import { revertSchema } from './RevertSchemaDialog';
import { changeSlots } from './slots';

export function ChangeDetail({ item, head }: { item: ChangeItem; head: Committed }) {
  const language = useLanguage();
  const workspace = useSavedWorkspace();
  const { record, schema, files, images, status, isArt } = item;
  const [oldPath = '', newPath = oldPath] = schema ? [manifestFile] : files.filter((file) => !images.includes(file));
  const title = item.title[language];
  const { before, after } = record ?? {};
  const differences = changeRowsOf(item, head, workspace, language);
  const pictures = picturesOf(before, after);
  const revert = (command: Command): void => {
    if (tryEdit(command)) notify(messages.reverted(title), { label: shellMessages.undo, run: undo });
  };
  const revertWhole = (): void => {
    const ownWay = changeSlots.first((slots) => slots.wayToRevert?.(oldPath));
    if (isArt && status === 'removed') inBackground(requestImageRevert(oldPath));
    else if (isArt) openDialog(<RevertImageDialog path={oldPath} status={status} />);
    else if (schema) revertSchema(head, schema, revert);
    else if (ownWay) ownWay();
    else
      revert(
        record
          ? revertRecord(head, record)
          : oldPath === manifestFile
            ? revertManifest(head)
            : revertFile(head, oldPath),
      );
  };

  return (
    <Box role="region" aria-label={title} sx={{ flex: 1, minHeight: 0, display: 'flex', flexDirection: 'column' }}>
      <HeaderBar sx={{ px: 2 }}>
        <Typography noWrap variant="h6" component="h2">
          {title}
        </Typography>
        <StatusChip status={status} />
        <Box sx={{ flex: 1 }} />
        {after && <Button onClick={() => showRecord(after, record?.fields[0])}>{messages.show[language]}</Button>}
        {schema?.after && (
          <Button sx={{ flex: 'none' }} onClick={() => showKind(schema.table.id)}>
            {messages.show[language]}
          </Button>
        )}
        {changeSlots.draw((slots) => slots.besideChange?.(item))}
        <Button variant="outlined" startIcon={<Undo />} sx={{ flex: 'none' }} onClick={revertWhole}>
          {messages.revert[language]}
        </Button>
      </HeaderBar>
      {differences.length + pictures.length > 0 && (
        <Box
          sx={{
            flex: 'none',
            maxHeight: '48%',
            overflowY: 'auto',
            p: 2,
            display: 'flex',
            alignItems: 'flex-start',
            gap: 3,
            bgcolor: 'background.default',
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          {pictures.length > 0 && <RecordPictures pictures={pictures} workspace={workspace} />}
          <Box
            sx={{
              minWidth: 0,
              display: 'grid',
              gridTemplateColumns: 'auto minmax(0, 1fr) auto',
              alignItems: 'center',
              gap: '4px 14px',
              lineHeight: 1.8,
            }}
          >
            {differences.map(({ label, from, to, takeBack }) => (
              <Fragment key={label}>
                <Typography color="textSecondary">{label}</Typography>
                <div>
                  <Difference from={from} to={to} />
                </div>
                {takeBack ? (
                  <IconAction icon={Undo} label={messages.revertField(label)} onClick={() => revert(takeBack)} />
                ) : (
                  <span />
                )}
              </Fragment>
            ))}
          </Box>
        </Box>
      )}
      {isArt ? (
        <ImageChange path={oldPath} status={status} />
      ) : (
        <>
          <Box
            sx={{
              flex: 'none',
              px: 2,
              py: 0.75,
              display: 'grid',
              gridTemplateColumns: '1fr 1fr',
              gap: 4,
              color: 'text.secondary',
              borderBottom: 1,
              borderColor: 'divider',
            }}
          >
            <Typography noWrap variant="caption">
              <b>{messages.committedSide[language]}</b> {head.has(oldPath) && oldPath}
            </Typography>
            <Typography noWrap variant="caption">
              <b>{messages.workingSide[language]}</b> {workspace.files.has(newPath) && newPath}
            </Typography>
          </Box>
          <Box sx={{ flex: 1, minHeight: 0 }}>
            <DiffView label={newPath} before={head.get(oldPath)?.text ?? null} after={textOf(workspace, newPath)} />
          </Box>
        </>
      )}
    </Box>
  );
}
