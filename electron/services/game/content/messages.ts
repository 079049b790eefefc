import { advice } from '#shared/base/advice';
import { text } from '#shared/base/text';

export const contentText = {
  noProject: (folder: string) =>
    text(
      `There is no Godot or Unity project in ${folder}. Choose the folder that holds project.godot, or Assets.`,
      `${folder}에는 Godot이나 Unity 프로젝트가 없습니다. project.godot 파일이나 Assets 폴더가 있는 곳을 고르세요.`,
    ),
  notFound: (folder: string | null) =>
    text(
      `The game is not at ${folder ?? 'any known place'}. ${advice.confirmGame.en}`,
      `게임을 찾을 수 없습니다${folder === null ? '' : `: ${folder}`}. ${advice.confirmGame.ko}`,
    ),
  noGame: text("This workspace's tables are not a game's own files.", '이 작업 공간의 표는 게임의 파일이 아닙니다.'),
  tooManyFiles: (folder: string, most: number) =>
    text(`${folder} has more than ${most} files.`, `${folder}에 파일이 ${most}개보다 많습니다.`),
  notContent: text("It is not one of the files of the game's tables.", '게임의 표에 속한 파일이 아닙니다.'),
};
