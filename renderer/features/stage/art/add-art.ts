import { Failure } from '#shared/base/failure';
import { limits } from '#shared/base/limits';
import { stageFileOf } from '#shared/base/paths';
import { joinTexts } from '#shared/base/text';
import { playOrderOf, type ArtSlot } from '#shared/stage/art/art';
import type { Mask } from '#shared/stage/art/mask';
import { artFieldNames, slotNames, stageArtText } from '#shared/stage/art/messages';
import { placeArt } from '#shared/stage/art/put-art';
import { isClutter, readDrop, type DroppedFile } from '#shared/stage/art/read-drop';
import { stageOf } from '#shared/stage/stage-files';
import { assertReadable } from '#shared/workspace/commands/write-records';
import { notify, reportError } from '../../../kit/app-state';
import { base64Of } from '../../../kit/files';
import { call } from '../../../kit/host/host';
import { fileMessages, shellMessages } from '../../../kit/messages';
import { edit, undo } from '../../../session/edit';
import { currentWorkspace, useSession } from '../../../session/session-state';
import { bitmapOf, loadImages, maskOf, masksOf } from '../images';
import { artMessages as messages } from './messages';

function assertWithinLimit(files: readonly File[]): void {
  const megabytes = limits.fileBytes / 2 ** 20;
  const large = files.find(({ size }) => size > limits.fileBytes);
  if (large) throw new Failure('invalid', fileMessages.tooLarge(large.name, megabytes));
  if (files.reduce((sum, { size }) => sum + size, 0) > limits.fileBytes)
    throw new Failure('invalid', stageArtText.tooManyBytes(megabytes));
}

async function read(file: File): Promise<DroppedFile> {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
    return { name: file.name, bytes, text: () => new TextDecoder(encoding).decode(bytes) };
  } catch {
    throw new Failure('io', fileMessages.unreadable(file.name));
  }
}

async function decode({ name, bytes }: DroppedFile): Promise<Mask> {
  const bitmap = await bitmapOf(name, bytes);
  const mask = maskOf(bitmap);
  bitmap.close();
  return mask;
}

async function store(skill: string, slot: ArtSlot, files: readonly File[]): Promise<void> {
  const { root } = useSession.getState();
  assertReadable(currentWorkspace(), stageFileOf(skill));
  assertWithinLimit(files);
  const { art, firstMask } = await readDrop(await Promise.all(files.map(read)), decode);
  const used = art.images.flatMap((image) => files.find(({ name }) => name === image) ?? []);
  const sent = await Promise.all(used.map(async (file) => ({ name: file.name, base64: await base64Of(file) })));
  const stored = { ...art, images: await call('art.addAll', { root, subfolder: skill, images: sent }) };
  await useSession.getState().autosaver?.exchange();
  const artNow = () => stageOf(currentWorkspace(), skill).art[slot];
  const earlier = masksOf(await loadImages(artNow()?.images.slice(0, 1) ?? []));
  if (useSession.getState().root !== root) return;

  const steps = useSession.getState().undo;
  const { command, kept, isGridGuessed } = placeArt(currentWorkspace(), { skill, slot }, stored, firstMask, earlier);
  edit(command);
  const [added, leftOut] = [artNow(), art.frames?.filter(({ rect }) => !rect).length];
  const notes = [
    ...(added ? [messages.added(slotNames[slot], playOrderOf(added).length)] : []),
    ...(art.grid && isGridGuessed ? [messages.guessed(art.grid.columns, art.grid.rows)] : []),
    ...(kept.length > 0 ? [messages.kept(kept.map((key) => artFieldNames[key]))] : []),
    ...(leftOut ? [messages.leftOut(leftOut)] : []),
    ...(firstMask.alpha.every((alpha) => alpha === 255) ? [messages.opaque] : []),
  ];
  const isEdit = useSession.getState().undo !== steps;
  notify(joinTexts(notes, ' '), isEdit ? { label: shellMessages.undo, run: undo } : undefined);
}

/** Makes the files a slot's art, as one undo step. If any is unusable it says why, and stores none. */
export async function addArt(skill: string, slot: ArtSlot, files: File[]): Promise<void> {
  const wanted = files.filter(({ name }) => !isClutter(name));
  if (files.length > 0) await store(skill, slot, wanted).catch(reportError);
}
