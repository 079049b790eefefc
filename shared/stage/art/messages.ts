// A skill's art: its names, and what can be wrong with it.
import { limits } from '../../base/limits';
import { countOf, inEachLanguage, text, type Text } from '../../base/text';
import type { Art, ArtSlot } from './art';

export const slotNames: Record<ArtSlot, Text> = {
  projectile: text('Projectile', '투사체'),
  cast: text('Cast', '시전'),
  hit: text('Hit', '타격'),
  extraHit: text('Extra hit', '추가 타격'),
  dot: text('Damage over time', '지속 피해'),
};

export const artFieldNames: Record<keyof Art, Text> = {
  images: text('Images', '이미지'),
  grid: text('Grid', '격자'),
  frames: text('Frames', '프레임'),
  clips: text('Animations', '애니메이션 목록'),
  clip: text('Animation', '애니메이션'),
  pixelsPerUnit: text('Pixels per unit', '유닛당 픽셀'),
  scale: text('Export scale', '내보낸 배율'),
  pivot: text('Pivot', '피벗'),
  frameRate: text('Frame rate', '초당 프레임'),
  loop: text('Loop', '반복'),
  smooth: text('Smoothing', '부드럽게'),
  standIn: text('Stand-in', '임시 아트'),
  given: text('Settings in the export', '내보낸 파일의 설정'),
};

export const stageArtText = {
  corrupt: (file: string) =>
    text(`${file} is damaged, and cannot be read as an image.`, `${file} 파일이 손상되어 이미지로 읽을 수 없습니다.`),
  at: (place: string, fault: Text) => inEachLanguage((language) => `${place}: ${fault[language]}`),
  onLine: (line: number, fault: Text) => text(`line ${line}: ${fault.en}`, `${line}번째 줄: ${fault.ko}`),
  unknownFile: text(
    'Art is made of images, with or without their Aseprite or TexturePacker JSON or Unity .meta. Export a PNG first.',
    '이미지와 그에 딸린 Aseprite·TexturePacker JSON, Unity .meta만 넣을 수 있습니다. 먼저 PNG로 내보내세요.',
  ),
  sameName: text('Two of the files have this name.', '이름이 같은 파일이 둘 있습니다.'),
  notASheet: text(
    'It lists no “frames”, so it is not a sheet’s JSON from Aseprite or TexturePacker.',
    '“frames” 항목이 없습니다. Aseprite나 TexturePacker의 시트 JSON이 아닙니다.',
  ),
  notATexture: text(
    'It has no TextureImporter, so it is not the .meta of an image.',
    'TextureImporter 항목이 없습니다. 이미지의 .meta 파일이 아닙니다.',
  ),
  brokenMeta: text('It is damaged, and cannot be read as a Unity .meta.', '손상되어 Unity .meta로 읽을 수 없습니다.'),
  needsImage: (image: string) =>
    text(
      `It only describes ${image}. Select both files, and add them together.`,
      `이미지(${image})가 빠졌습니다. 두 파일을 함께 선택해 넣으세요.`,
    ),
  otherScale: text(
    'It was exported at another scale than the other sheets. Add the sheets of one scale.',
    '다른 시트와 배율이 다르게 내보낸 파일입니다. 배율이 같은 시트만 넣으세요.',
  ),
  noFrames: text(
    'It has no frames. Slice the sheet first, or add the image alone.',
    '프레임이 없습니다. 시트를 먼저 자르거나 이미지만 넣으세요.',
  ),
  outsideImage: (frame: string, image: string, width: number, height: number) =>
    text(
      `Frame “${frame}” reaches outside ${image} (${width}×${height} px). They may be from different exports.`,
      `“${frame}” 프레임이 ${image}(${width}×${height}px) 밖으로 나갑니다. 서로 다른 때에 내보낸 파일일 수 있습니다.`,
    ),
  tooManyFrames: (most: number) =>
    text(
      `An effect can have at most ${most.toLocaleString('en')} frames.`,
      `이펙트 하나의 프레임은 ${most.toLocaleString('en')}개까지 가능합니다.`,
    ),
  tooManyPixels: (side: number) =>
    text(
      `Together the images have more pixels than the limit, ${side}×${side}. Record fewer or smaller frames.`,
      `이미지의 픽셀 수를 합하면 한도인 ${side}×${side}를 넘습니다. 프레임 수나 크기를 줄이세요.`,
    ),
  tooManyBytes: (megabytes: number) =>
    text(
      `Together the files are over the limit of ${megabytes} MB. Record fewer or smaller frames.`,
      `파일 크기를 합하면 한도인 ${megabytes}MB를 넘습니다. 프레임 수나 크기를 줄이세요.`,
    ),
};

/** For Changes, history and conflicts. */
export const stageFileText = {
  settings: text('Stage settings', '스테이지 설정'),
  ofSkill: (skill: Text) => text(`${skill.en} (stage)`, `${skill.ko} (스테이지)`),
  inSlot: (slot: Text, field?: Text) =>
    text(`${slot.en} art${field ? ` · ${field.en}` : ''}`, `${slot.ko} 아트${field ? ` · ${field.ko}` : ''}`),
  benchKeys: text('Test bench keys', '테스트 벤치 키'),
  on: text('on', '켬'),
  off: text('off', '끔'),
  listed: (count: number) => text(`${count} listed`, `${count}개`),
  images: (first: string, more: number) =>
    more === 0 ? text(first, first) : text(`${first} and ${more} more`, `${first} 외 ${more}개`),
  grid: (columns: number, rows: number, first: number, last: number) =>
    text(`${columns}×${rows}, cells ${first}–${last}`, `${columns}×${rows}, ${first}–${last}번 칸`),
  note: (images: number) =>
    text(
      `Art and preview settings${images > 0 ? ` · ${countOf(images, 'new image')}` : ''}`,
      `아트와 미리보기 설정${images > 0 ? ` · 새 이미지 ${images}개` : ''}`,
    ),
};

export const stageProblemText = {
  pointsAtNothing: text(
    'The art has no such image, frame or animation.',
    '아트에 그런 이미지, 프레임, 애니메이션이 없습니다.',
  ),
  noSuchSkill: text(
    'there is no skill with this id, so its art and settings are not used.',
    '이 ID의 스킬이 없어 아트와 설정이 쓰이지 않습니다.',
  ),
  missing: (image: string, more: number) =>
    text(
      more === 0 ? `${image} does not exist.` : `${image} and ${more} more do not exist.`,
      `이미지 파일이 없습니다: ${image}${more === 0 ? '' : ` 외 ${more}개`}`,
    ),
  invisibleHit: (frames: string, count: number) =>
    text(
      `the skill hits on ${count === 1 ? 'frame' : 'frames'} ${frames} with no visible effect.`,
      `${frames} 프레임에서 보이는 이펙트 없이 타격합니다.`,
    ),
};

export const artText = {
  about: (name: string, reason: Text) => inEachLanguage((language) => `${name}: ${reason[language]}`),
  notAnImage: text('It is not a PNG, JPEG, WebP or GIF image.', 'PNG, JPEG, WebP, GIF 이미지가 아닙니다.'),
  tooWide: (width: number, height: number) =>
    text(
      `It is ${width}×${height} px, and the limit is ${limits.imageSide.toLocaleString('en')} px a side.`,
      `크기가 ${width}×${height}px입니다. 한 변은 ${limits.imageSide.toLocaleString('en')}px까지 가능합니다.`,
    ),
  missing: text('There is no such image.', '이미지를 찾을 수 없습니다.'),
};
