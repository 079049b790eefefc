import { Button, Dialog, DialogActions, DialogContent, DialogTitle, LinearProgress, Typography } from '@mui/material';
import { Zip, ZipPassThrough } from 'fflate';
import { Failure } from '#shared/base/failure';
import { foldId, freeId, idFault } from '#shared/base/ids';
import type { Card } from '#shared/schema/tables/cards';
import { closeDialog, notify, openDialog } from '../../../../kit/app-state';
import { offerFile } from '../../../../kit/files';
import { shellMessages } from '../../../../kit/messages';
import { currentLanguage, useTranslate } from '../../../../kit/use-language';
import { currentWorkspace } from '../../../../session/session-state';
import { facePictures } from './face-pictures';
import { pictureMessages as messages } from './messages';

/** A face is about half a megabyte, and a zip file holds 4 GB. */
const facesPerArchive = 1000;

const picturesOf = (cards: readonly Card[]) => facePictures(cards, currentWorkspace(), currentLanguage());
const fileStem = (id: string): string => (idFault(id) ? 'card' : id);

function Progress({ done, total, onCancel }: { done: number; total: number; onCancel(): void }) {
  const t = useTranslate();
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={(_, reason) => reason === 'escapeKeyDown' && onCancel()}>
      <DialogTitle>{t(messages.drawing)}</DialogTitle>
      <DialogContent>
        <LinearProgress variant="determinate" value={(100 * done) / total} aria-label={t(messages.drawing)} />
        <Typography color="textSecondary" sx={{ mt: 1 }}>
          {t(messages.progress(done, total))}
        </Typography>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onCancel}>
          {t(shellMessages.cancel)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Undefined if `goOn` says to stop. The parts are blobs, which the browser may keep on disk. */
async function archiveOf(cards: readonly Card[], goOn: () => boolean): Promise<Blob | undefined> {
  const parts: Blob[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(new Blob([bytes]));
  });
  const taken = new Set<string>();
  for await (const { id, png } of picturesOf(cards)) {
    const stem = freeId(fileStem(id), (name) => taken.has(foldId(name)));
    taken.add(foldId(stem));
    const file = new ZipPassThrough(`${stem}.png`);
    zip.add(file);
    file.push(new Uint8Array(await png.arrayBuffer()), true);
    if (!goOn()) return undefined;
  }
  zip.end();
  return new Blob(parts);
}

async function saveArchives(cards: readonly Card[]): Promise<void> {
  let [done, isCancelled] = [0, false];
  const cancel = (): void => {
    isCancelled = true;
    closeDialog();
  };
  const goOn = (): boolean => {
    if (!isCancelled) openDialog(<Progress done={done++} total={cards.length} onCancel={cancel} />);
    return !isCancelled;
  };
  try {
    goOn();
    for (let start = 0; start < cards.length; start += facesPerArchive) {
      const archive = await archiveOf(cards.slice(start, start + facesPerArchive), goOn);
      if (!archive) return;
      const part = cards.length > facesPerArchive ? `-${start / facesPerArchive + 1}` : '';
      if (!(await offerFile(`cards-${currentLanguage()}${part}.zip`, archive, 'application/zip'))) return;
    }
  } finally {
    if (!isCancelled) closeDialog();
  }
}

/** One card is a PNG file, and several are a zip file of them. */
export async function savePictures(cards: readonly Card[]): Promise<void> {
  if (cards.length > 1) return saveArchives(cards);
  for await (const { id, png } of picturesOf(cards)) await offerFile(`${fileStem(id)}.png`, png, 'image/png');
}

export async function copyPicture(card: Card): Promise<void> {
  for await (const { png } of picturesOf([card]))
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]).catch(() => {
      throw new Failure('io', messages.cannotCopy);
    });
  notify(messages.copied);
}
