// The lock's words about a linked Unity project.
import { advice } from '../../base/advice';
import { text, type Text } from '../../base/text';

export const gameText = {
  format: text('Unity skill assets', 'Unity 스킬 에셋'),
  formatAbout: text(
    "Writes the approved values into the skills' .asset files, and leaves every other byte.",
    '승인된 값을 스킬의 .asset 파일에 쓰고, 나머지는 그대로 둡니다.',
  ),

  drifted: (field: string, found: Text, approved: Text) =>
    text(
      `${field} is ${found.en} in the game, but the approved value is ${approved.en}.`,
      `게임의 ${field} 값은 ${found.ko}, 승인된 값은 ${approved.ko}입니다.`,
    ),
  awaited: (field: string, found: Text, approved: Text) =>
    text(
      `${field} ${approved.en} is approved and awaiting the game, which still has ${found.en}.`,
      `${field} ${approved.ko} 승인 후 게임 반영 대기 중입니다. 게임의 값은 아직 ${found.ko}입니다.`,
    ),
  absent: (field: string, approved: Text) =>
    text(
      `The asset has no ${field}; the approved value is ${approved.en}.`,
      `에셋에 ${field} 필드가 없습니다. 승인된 값은 ${approved.ko}입니다.`,
    ),
  removed: (name: string) =>
    text(
      `${name} is locked, but is gone from the game or cannot be read.`,
      `${name}: 잠겨 있는데 게임에서 사라졌거나 읽을 수 없습니다.`,
    ),
  scriptChanged: (name: string) =>
    text(`${name} was changed without approval.`, `${name} 파일이 승인 없이 바뀌었습니다.`),
  noAsset: text('The game has no asset for this skill.', '게임에 이 스킬의 에셋이 없습니다.'),
  notMadeYet: text(
    'This new skill is awaiting the game: create its asset in Unity, with a name that starts with its id.',
    '새 스킬이 게임 반영 대기 중입니다. Unity에서 ID로 시작하는 이름의 에셋을 만드세요.',
  ),
  retired: text(
    'This skill is retired and awaiting the game, which still has its asset.',
    '폐기된 스킬이지만 게임에 아직 에셋이 남아 있어 반영 대기 중입니다.',
  ),
  unlockedAsset: text(
    'The game has this skill, but it is not under the lock.',
    '게임에는 있지만 잠금 대상이 아닌 스킬입니다.',
  ),
  twoAssets: (skill: string, other: string) =>
    text(
      `${other} has the id ${skill} too. Rename one of them.`,
      `${other} 파일의 ID도 ${skill}입니다. 한쪽 이름을 바꾸세요.`,
    ),
  foreign: (field: string, skills: readonly string[]) =>
    text(
      `The game's assets have no field ${field}, so it is neither compared nor written (${skills.join(', ')}).`,
      `게임의 에셋에 ${field} 필드가 없어 비교하지도 쓰지도 않습니다(${skills.join(', ')}).`,
    ),
  scriptsUnlocked: text(
    "The game's effector scripts are not locked yet. Propose them for the PD to approve.",
    '게임의 이펙터 스크립트가 아직 잠기지 않았습니다. PD가 승인할 수 있게 제안하세요.',
  ),
  scriptsProposed: (id: string) =>
    text(
      `The game's scripts are held to proposal ${id}, which the PD has not approved yet.`,
      `게임 스크립트를 아직 PD가 승인하지 않은 제안 ${id} 기준으로 검사합니다.`,
    ),

  unreachable: (path: string) =>
    text(
      `The linked Unity project cannot be reached: there is no Assets folder in ${path}.`,
      `연결된 Unity 프로젝트를 찾을 수 없습니다. ${path}에 Assets 폴더가 없습니다.`,
    ),
  unplaced: text(
    'The linked Unity project cannot be reached: this PC has not been told where it is.',
    '연결된 Unity 프로젝트를 찾을 수 없습니다. 이 PC에서의 위치가 지정되지 않았습니다.',
  ),
  unlinked: text(
    "The lock covers the game's scripts, but no Unity project is linked.",
    '게임 스크립트가 잠금 대상인데 연결된 Unity 프로젝트가 없습니다.',
  ),
  linkHint: text(
    "Import the project's folder to link it, or verify without the game with --no-game.",
    '프로젝트 폴더를 import 하여 연결하거나, --no-game으로 게임을 빼고 검증하세요.',
  ),
  noLink: text(
    'No Unity project is linked. Import its folder first.',
    '연결된 Unity 프로젝트가 없습니다. 먼저 프로젝트 폴더를 가져오세요.',
  ),
  notProject: (path: string) =>
    text(
      `${path} is not a Unity project: it has no Assets folder.`,
      `${path}: Assets 폴더가 없어 Unity 프로젝트가 아닙니다.`,
    ),
  linked: (path: string) => text(`Links the Unity project at ${path}.`, `${path}의 Unity 프로젝트를 연결합니다.`),

  notSkill: text(
    'This asset is not a skill: it is of another class than the one with BaseCooldown, BaseDamage and HitboxSize.',
    '스킬 에셋이 아닙니다. BaseCooldown, BaseDamage, HitboxSize 필드를 가진 클래스와 다른 클래스입니다.',
  ),
  noSkillAssets: (path: string) => text(`There are no skill assets in ${path}.`, `${path}에 스킬 에셋이 없습니다.`),
  otherGame: (cause: Text) =>
    text(
      `${cause.en} Nothing was imported. ${advice.openGame.en}`,
      `${cause.ko} 아무것도 가져오지 않았습니다. ${advice.openGame.ko}`,
    ),
  noKind: text(
    'It has no known Category, so its kind is taken to be projectile.',
    '알 수 있는 Category가 없어 종류를 투사체로 정했습니다.',
  ),
  inDoubt: (skill: string) =>
    text(
      `${skill} is left out, since its log is forked or damaged.`,
      `${skill}: 이력이 갈라졌거나 손상되어 제외했습니다.`,
    ),
  cannotCreate: (skill: string) =>
    text(
      `${skill} has no asset here. Create one in Unity, with a name that starts with ${skill}.`,
      `${skill}: 에셋이 없습니다. Unity에서 ${skill}(으)로 시작하는 이름의 에셋을 만드세요.`,
    ),
  cannotWrite: (skill: string, field: string, value: Text) =>
    text(
      `${skill}: ${field} = ${value.en} can only be set in Unity.`,
      `${skill}: ${field} = ${value.ko} 값은 Unity에서만 지정할 수 있습니다.`,
    ),
  notUtf8: text(
    'It is not saved as UTF-8, as Unity saves it. Save it again from Unity.',
    'Unity가 쓰는 UTF-8로 저장되어 있지 않습니다. Unity에서 다시 저장하세요.',
  ),
  inCode: (skill: string, fields: readonly string[]) =>
    text(
      `${skill}: ${fields.join(', ')} changed, and no asset holds that. Change it in the game's code.`,
      `${skill}: ${fields.join(', ')} 값이 바뀌었지만 에셋에 없는 값입니다. 게임 코드에서 바꾸세요.`,
    ),

  notCoverable: (word: string) =>
    text(
      `"${word}" is not in the game. Name a script from the project's folder, as Assets/…/Name.cs, or a setting in it, as Assets/…/Name.cs#Setting.`,
      `"${word}": 게임에 없습니다. 스크립트는 프로젝트 폴더 기준으로 Assets/…/Name.cs, 설정은 Assets/…/Name.cs#Setting 형식으로 적으세요.`,
    ),
  notCovered: (word: string) => text(`"${word}" is not under the lock.`, `"${word}": 잠금 대상이 아닙니다.`),
};

export const progressNames = {
  awaiting: text('awaiting the game', '게임 반영 대기'),
  written: text('in the game, not committed there', '게임에 반영됨(커밋 전)'),
  superseded: text('replaced before it reached the game', '게임 반영 전에 대체됨'),
  applied: text('applied in the game', '게임에 반영됨'),
};

export const appliedAtText = (stamp: string): Text => text(`applied at ${stamp}`, `${stamp}에서 반영됨`);
