// Card faces as PNG files, drawn by the component that draws them on screen.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Failure } from '#shared/base/failure';
import type { Language } from '#shared/base/text';
import type { Card } from '#shared/schema/tables/cards';
import type { Workspace } from '#shared/workspace/workspace';
import { artOf } from '../../images';
import { Face } from '../CardFace';
import { pictureMessages as messages } from './messages';
import { loadImage, snapshot } from './snapshot';

/** A poker card at 300 dpi, with room round it for the cost and the shadow. */
const [faceWidth, faceHeight, margin] = [750, 1050, 30];
const [width, height] = [faceWidth + 2 * margin, faceHeight + 2 * margin];
/** Each snapshot unpacks the font anew, so it draws several faces. */
const facesPerSnapshot = 16;

function canvasOf(size: { width: number; height: number }, draw: (pen: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement('canvas'), size);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) draw(pen);
  return canvas;
}

/** No larger than the face needs. Art that cannot be shown gives way to the emblem. */
async function fittedArt(card: Card): Promise<string | undefined> {
  const url = await artOf(card.art);
  const image = url && (await loadImage(url).catch(() => undefined));
  if (!image) return undefined;
  const scale = Math.max(faceWidth / image.width, faceWidth / 2 / image.height);
  if (!(scale < 1)) return url;
  const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
  return canvasOf(size, (pen) => {
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, size.width, size.height);
  }).toDataURL();
}

async function drawRow(cards: readonly Card[], workspace: Workspace, language: Language): Promise<Blob[]> {
  const arts = await Promise.all(cards.map(fittedArt));
  const row = document.createElement('div');
  const root = createRoot(row);
  flushSync(() =>
    root.render(
      cards.map((card, index) => (
        <div key={index} style={{ position: 'absolute', top: margin, left: index * width + margin, width: faceWidth }}>
          <Face card={card} art={arts[index]} workspace={workspace} language={language} />
        </div>
      )),
    ),
  );
  try {
    const image = await snapshot(row, cards.length * width, height);
    const cut = (index: number) => canvasOf({ width, height }, (pen) => pen.drawImage(image, -index * width, 0));
    return await Promise.all(
      cards.map(
        (_, index) =>
          new Promise<Blob>((resolve, reject) => cut(index).toBlob((png) => (png ? resolve(png) : reject(png)))),
      ),
    );
  } catch {
    throw new Failure('io', messages.cannotDraw);
  } finally {
    root.unmount();
  }
}

export async function* facePictures(cards: readonly Card[], workspace: Workspace, language: Language) {
  for (let start = 0; start < cards.length; start += facesPerSnapshot) {
    const some = cards.slice(start, start + facesPerSnapshot);
    const pictures = await drawRow(some, workspace, language);
    yield* pictures.map((png, index) => ({ id: some[index]?.id ?? '', png }));
  }
}
