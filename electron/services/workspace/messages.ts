// What the hosts say about a switch of branch, and about links in someone else's workspace.
import { text } from '#shared/base/text';

export const hazardText = {
  held: (branch: string) =>
    text(
      `An edit made on the branch ${branch} is kept, and is saved when that branch is checked out again.`,
      `${branch} 브랜치에서 한 편집을 보관하고 있습니다. 그 브랜치로 돌아가면 저장됩니다.`,
    ),
  dropped: (operation: string) =>
    text(
      `An edit made during a git ${operation} is no longer in the files. The editor has a copy, to bring back or discard.`,
      `git ${operation} 도중에 한 편집이 파일에서 사라졌습니다. 편집기에서 사본을 되살리거나 버릴 수 있습니다.`,
    ),
  linkedOut: (place: string, target: string) =>
    text(
      `Nothing was written: a link in the workspace leads from ${place} to ${target}. If that is the place you mean, name it directly.`,
      `작업 공간 안의 링크가 바깥을 가리켜서 아무것도 쓰지 않았습니다: ${place} → ${target}. 그곳이 맞다면 경로를 직접 지정해 주세요.`,
    ),
};
