// `node build/stand-ins/draw.js` draws the sample's stand-in effects, the same every time, and replaces
// data/gridspire/art/stand-ins/ and each skill's file in data/gridspire/stage/skills/.
//
// An effect is painted as it should look on the stage. Its sheet, pivot and pixels per unit then undo the skill's locked
// scale, rotation and offset, so that the stage puts it back there.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder } from '../project.js';
import { drawSheet } from './sheet.js';
import { standIns } from './skills.js';

/** @import { Point } from './maths.js' */
/** @typedef {{ HitFxScale?: number, FxRotation?: number, ProjectileAngleOffset?: number, OffsetXY?: Point }} Fields */

const sample = join(projectFolder, 'data', 'gridspire');
const artFolder = 'art/stand-ins';

/**
 * What the stage does to a slot's art.
 * @param {string} slot
 * @param {Fields} fields
 * @returns {{ scale: number, degrees: number, offset: Point }}
 */
function poseOf(slot, { HitFxScale = 1, FxRotation = 0, ProjectileAngleOffset = 0, OffsetXY = [0, 0] }) {
  if (slot === 'hit') return { scale: HitFxScale, degrees: FxRotation, offset: OffsetXY };
  if (slot === 'projectile') return { scale: 1, degrees: FxRotation + ProjectileAngleOffset, offset: OffsetXY };
  return { scale: 1, degrees: 0, offset: [0, 0] };
}

/** @type {(value: number) => number} */
const rounded = (value) => Number(value.toFixed(4));

/** @type {(value: object) => string} On one line, as the editor saves it. */
const inline = (value) => JSON.stringify(value).replace(/[{:,]/g, '$& ').replaceAll('}', ' }');

rmSync(join(sample, artFolder), { recursive: true, force: true });
for (const folder of [artFolder, 'stage/skills']) mkdirSync(join(sample, folder), { recursive: true });

for (const [id, { colours, art }] of Object.entries(standIns)) {
  /** @type {{ fields: Fields }} */
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- the sample's own file
  const { fields } = JSON.parse(readFileSync(join(sample, 'skills', `${id}.json`), 'utf8'));
  const lines = Object.entries(art).map(([slot, effect]) => {
    const {
      bounds: [left, , , top],
      at = [0, 0],
      density,
      frameRate,
      loop = false,
    } = effect;
    const { scale, degrees, offset } = poseOf(slot, fields);
    const quarters = ((Math.round(degrees / 90) % 4) + 4) % 4;
    const {
      png,
      grid,
      size: [width = 1, height = 1],
    } = drawSheet(effect, colours, quarters);
    let [x, y] = [((offset[0] - at[0] - left) * density) / width, 1 - ((top - offset[1] + at[1]) * density) / height];
    for (let turned = 0; turned < quarters; turned++) [x, y] = [y, 1 - x];
    const image = `${artFolder}/${id}-${slot}.png`;
    writeFileSync(join(sample, image), png);
    const [pixelsPerUnit, pivot] = [rounded(density * scale), [x, y].map(rounded)];
    return `    "${slot}": ${inline({ images: [image], grid, pixelsPerUnit, pivot, frameRate, loop, standIn: true })}`;
  });
  writeFileSync(join(sample, 'stage/skills', `${id}.json`), `{\n  "art": {\n${lines.join(',\n')}\n  }\n}\n`);
}
