// From a game's folder to a workspace whose tables are its files.
import { Alert, Box, Button, Chip, LinearProgress, TextField, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { countOf, text } from '#shared/base/text';
import type { CallOutput } from '#shared/contract/calls';
import { closeDialog, inBackground, openDialog, useApp } from '../../../kit/app-state';
import { chooseFolder, useFolderChoice } from '../../../kit/choose-folder';
import { FailureAlert } from '../../../kit/FailureAlert';
import { FormDialog } from '../../../kit/FormDialog';
import { call } from '../../../kit/host/host';
import { LocationField } from '../../../kit/LocationField';
import { shellMessages } from '../../../kit/messages';
import { useTranslate } from '../../../kit/use-language';
import { openFolder } from '../../../session/lifecycle';
import { OfferList } from './OfferList';

const messages = {
  open: text('Open', '열기'),
  another: text('Choose another folder…', '다른 폴더 고르기…'),
  looking: text('Looking for the game…', '게임을 찾는 중…'),
  reading: (done: number, total: number) =>
    text(`Reading the game: ${done} of ${total} files`, `게임을 읽는 중: 파일 ${total}개 중 ${done}개`),
  chosen: (tables: number, records: number) =>
    text(
      `${countOf(tables, 'table')} with ${countOf(records, 'record')}. You edit the game's own files, and can add or drop tables later.`,
      `표 ${tables}개, 항목 ${records}개입니다. 게임의 파일을 직접 편집하며, 표는 나중에 더하거나 뺄 수 있습니다.`,
    ),
  nothing: text(
    'This game keeps no content in resource files, ScriptableObject assets or CSV files. What stands only in scenes and scripts cannot be a table.',
    '이 게임에는 리소스 파일, ScriptableObject 에셋, CSV 파일에 담긴 데이터가 없습니다. 씬과 스크립트에만 있는 내용은 표로 열 수 없습니다.',
  ),
  openedBefore: (root: string) =>
    text(`You already have a workspace for this game: ${root}`, `이 게임의 작업 공간이 이미 있습니다: ${root}`),
  openThat: text('Open that one', '그 작업 공간 열기'),
  name: text('Workspace name', '작업 공간 이름'),
  location: text(
    'It keeps your settings and your own columns. Opening writes nothing in the game.',
    '설정과 직접 추가한 열을 여기에 보관합니다. 열기만 해서는 게임에 아무것도 쓰지 않습니다.',
  ),
};

const engineLabels = { godot: 'Godot', unity: 'Unity' };
const pollDelay = 200;

type Found = CallOutput<'content.find'>;

/** The host stops reading when nobody waits for it any longer. */
function useSearch(folder: string) {
  const [state, setState] = useState<{ game?: Found; failure?: unknown; progress?: CallOutput<'content.progress'> }>();
  useEffect(() => {
    let isAwaited = true;
    const update = (next: typeof state): void => (isAwaited ? setState(next) : undefined);
    const poll = setInterval(
      () =>
        void call('content.progress', {}).then(
          (progress) => update({ progress }),
          () => undefined,
        ),
      pollDelay,
    );
    const stop = (): void => {
      clearInterval(poll);
      isAwaited = false;
    };
    call('content.find', { folder })
      .then(
        (game) => update({ game }),
        (failure: unknown) => update({ failure }),
      )
      .finally(stop);
    return () => {
      if (isAwaited) inBackground(call('content.cancel', { folder }));
      stop();
    };
  }, [folder]);
  return state ?? {};
}

function OpenGameDialog({ folder }: { folder: string }) {
  const t = useTranslate();
  const { game, failure, progress } = useSearch(folder);
  const [chooseAnother, folderDialog] = useFolderChoice(offerGame);
  const [parent, setParent] = useState(useApp.getState().info?.defaultParent ?? '');
  const [typedName, setName] = useState<string>();
  const [changed, setTicked] = useState<readonly string[]>();
  const offers = game?.tables ?? [];
  const ticked = changed ?? offers.flatMap(({ key, isTicked }) => (isTicked ? key : []));
  const records = offers.reduce((sum, { key, count }) => sum + (ticked.includes(key) ? count : 0), 0);
  const name = typedName ?? game?.folder.split(/[\\/]/).at(-1)?.slice(0, 100) ?? '';
  const earlier = game?.workspace;

  const create = async (): Promise<void> => {
    const { root } = await call('content.create', { folder, parent, name: name.trim(), ticked: [...ticked] });
    await openFolder(root);
  };

  return (
    <FormDialog
      wide="md"
      title={shellMessages.openGame}
      action={messages.open}
      disabled={ticked.length === 0 || name.trim() === ''}
      onSubmit={create}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        {game && <Chip color="primary" label={engineLabels[game.engine]} />}
        <Typography sx={{ flex: 1, fontWeight: 600, overflowWrap: 'anywhere' }}>{game?.project ?? folder}</Typography>
        <Button onClick={chooseAnother}>{t(messages.another)}</Button>
      </Box>
      {folderDialog}
      {failure !== undefined && <FailureAlert failure={failure} />}
      {failure === undefined && !game && (
        <div role="status">
          <Typography color="textSecondary" sx={{ mb: 1 }}>
            {t(progress ? messages.reading(progress.done, progress.total) : messages.looking)}
          </Typography>
          <LinearProgress
            aria-label={t(messages.looking)}
            variant={progress ? 'determinate' : 'indeterminate'}
            value={progress ? (100 * progress.done) / progress.total : undefined}
          />
        </div>
      )}
      {earlier && (
        <Alert
          severity="info"
          action={
            <Button color="inherit" onClick={() => inBackground(openFolder(earlier).then(closeDialog))}>
              {t(messages.openThat)}
            </Button>
          }
        >
          {t(messages.openedBefore(earlier))}
        </Alert>
      )}
      {game && !offers.some(({ isTicked }) => isTicked) && <Alert severity="warning">{t(messages.nothing)}</Alert>}
      {offers.length > 0 && (
        <>
          <Typography color="textSecondary">{t(messages.chosen(ticked.length, records))}</Typography>
          <OfferList offers={offers} ticked={ticked} onChange={setTicked} />
          <Box sx={{ pt: 1, display: 'grid', gridTemplateColumns: '1fr 2.4fr', gap: 1.5 }}>
            <TextField
              autoFocus
              label={t(messages.name)}
              value={name}
              onChange={({ target }) => setName(target.value)}
              slotProps={{ htmlInput: { maxLength: 100 } }}
            />
            <LocationField value={parent} help={messages.location} onChange={setParent} />
          </Box>
        </>
      )}
    </FormDialog>
  );
}

let searches = 0;

/** The folder dialog closes whatever dialog is open once it has its answer, so this one comes after that. */
export const offerGame = (folder: string): void =>
  void setTimeout(() => openDialog(<OpenGameDialog key={++searches} folder={folder} />));

export const askToOpenGame = (): void => chooseFolder(offerGame);
