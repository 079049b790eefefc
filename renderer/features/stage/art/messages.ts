import { countOf, text, type Text } from '#shared/base/text';
import type { alignments } from '#shared/stage/art/unity-meta';

export const alignmentNames: Record<keyof typeof alignments, Text> = {
  center: text('Centre', '가운데'),
  topLeft: text('Top left', '왼쪽 위'),
  top: text('Top', '위'),
  topRight: text('Top right', '오른쪽 위'),
  left: text('Left', '왼쪽'),
  right: text('Right', '오른쪽'),
  bottomLeft: text('Bottom left', '왼쪽 아래'),
  bottom: text('Bottom', '아래'),
  bottomRight: text('Bottom right', '오른쪽 아래'),
};

export const artMessages = {
  formats: text(
    'A slot takes a PNG, a grid sheet, a PNG sequence, or a sheet with its Aseprite or TexturePacker JSON or Unity .meta. Art is not locked.',
    'PNG, 격자 시트, PNG 시퀀스, 또는 시트와 그 Aseprite·TexturePacker JSON이나 Unity .meta를 넣을 수 있습니다. 아트는 잠금 대상이 아닙니다.',
  ),
  dropHere: text('Drop files here', '여기에 파일을 끌어다 놓으세요'),
  choose: (slot: Text) => text(`Choose files: ${slot.en}`, `파일 선택: ${slot.ko}`),
  remove: (slot: Text) => text(`Remove the art: ${slot.en}`, `아트 제거: ${slot.ko}`),
  reading: text('Reading the files', '파일 읽는 중'),
  standIn: text(
    'This is not the game’s own effect, so Problems never judges it. Drop the real art here to replace it.',
    '게임의 실제 이펙트가 아니므로 문제 목록에서 검사하지 않습니다. 실제 아트를 끌어다 놓으면 바뀝니다.',
  ),
  invalid: text('Its settings have an error. See Problems.', '설정에 오류가 있습니다. 문제 목록을 확인하세요.'),
  length: (frames: number, seconds: number) =>
    frames === 1
      ? text('One picture', '그림 한 장')
      : text(`${frames} frames · ${seconds.toFixed(2)} s`, `${frames}프레임 · ${seconds.toFixed(2)}초`),
  size: (pixels: string, units: string) => text(`${pixels} px = ${units} units`, `${pixels}px = ${units}유닛`),
  clickPivot: text('Click to place the pivot', '클릭해서 피벗 지정'),
  pivotX: text('Pivot X', '피벗 X'),
  pivotY: text('Pivot Y', '피벗 Y'),
  custom: text('Custom', '직접 지정'),
  columns: text('Columns', '열'),
  rows: text('Rows', '행'),
  first: text('First cell', '시작 칸'),
  count: text('Frames', '프레임 수'),
  allFrames: text('All frames', '모든 프레임'),
  added: (slot: Text, frames: number) =>
    text(`${slot.en} art: ${countOf(frames, 'frame')}.`, `${slot.ko} 아트: ${frames}프레임.`),
  guessed: (columns: number, rows: number) =>
    text(`The ${columns}×${rows} grid is a guess.`, `${columns}×${rows} 격자는 추정한 값입니다.`),
  kept: (settings: Text[]) =>
    text(
      `Kept as you had set: ${settings.map(({ en }) => en).join(', ')}.`,
      `직접 맞춘 값은 그대로 두었습니다: ${settings.map(({ ko }) => ko).join(', ')}.`,
    ),
  leftOut: (frames: number) =>
    text(
      `The export left out ${countOf(frames, 'empty frame')}, timed here like most of the others.`,
      `내보낼 때 빠진 빈 프레임 ${frames}개는 다른 프레임과 같은 길이로 넣었습니다.`,
    ),
  exportedAt: (percent: number) => text(`exported at ${percent}%`, `${percent}%로 내보냄`),
  opaque: text(
    'The image has no transparency, so all of it counts as effect.',
    '이미지에 투명한 부분이 없어 전체를 이펙트로 봅니다.',
  ),
};
