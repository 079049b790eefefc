// What a game may do without. A table, column, choice or effect that belongs to a part is offered only while it is on.
import { z } from 'zod';
import { text, verbatim, type Text } from '../base/text';
import { valueMessages } from '../base/value-messages';

export const gameParts = [
  'cards',
  'grid',
  'dice',
  'elements',
  'combos',
  'classes',
  'extras',
  'relics',
  'battles',
  'gauge',
  'runs',
  'shipped',
  'sample',
  'stage',
  'approvals',
  'korean',
] as const;
export type GamePart = (typeof gameParts)[number];

/** The parts that are on. */
export type Uses = ReadonlySet<GamePart>;

interface About {
  name: Text;
  detail: Text;
  /** It is off while this one is. */
  needs?: GamePart;
}

export const aboutParts: Record<GamePart, About> = {
  cards: {
    name: text('Cards', '카드'),
    detail: text('A table of cards, with their effects, statuses and faces', '카드 표와 효과, 상태 효과, 카드 앞면'),
  },
  grid: {
    name: text('Grid and range', '그리드와 사거리'),
    detail: text('Tiles, range, areas, pushing and summons', '칸, 사거리, 범위, 밀치기, 소환수'),
    needs: 'cards',
  },
  dice: {
    name: text('Dice', '주사위'),
    detail: text('Amounts such as 2d6, and charts of their odds', '2d6 같은 수치와 확률 그래프'),
    needs: 'cards',
  },
  elements: {
    name: text('Elements', '원소'),
    detail: text('Stacks that cards gain and spend', '카드로 쌓고 소모하는 스택'),
    needs: 'cards',
  },
  combos: {
    name: text('Tags and combos', '태그와 콤보'),
    detail: text('A bonus for playing a card after a tagged one', '태그가 붙은 카드 다음에 내면 받는 보너스'),
    needs: 'cards',
  },
  classes: {
    name: text('Classes and pools', '클래스와 카드 풀'),
    detail: text('Cards by class, archetypes and class combos', '클래스별 카드, 아키타입, 클래스 연계'),
    needs: 'cards',
  },
  extras: {
    name: text('Special effects and statuses', '특수 효과와 상태'),
    detail: text('Such as evading hits and paying with HP', '회피, HP 소모 같은 효과'),
    needs: 'cards',
  },
  relics: {
    name: text('Relics', '유물'),
    detail: text('Items that act at set moments of a battle', '전투의 정해진 시점에 발동하는 아이템'),
  },
  battles: {
    name: text('Battles', '전투'),
    detail: text('Units, encounters, the sandbox and the balance lab', '유닛, 인카운터, 샌드박스, 밸런스 분석'),
    needs: 'cards',
  },
  gauge: {
    name: text('The gauge', '게이지'),
    detail: text("It fills in battle and gives a class's ultimate card", '전투 중에 차오르면 클래스의 궁극기를 줍니다'),
    needs: 'battles',
  },
  runs: {
    name: text('Runs', '런'),
    detail: text('A map of battles, shops and rests', '전투, 상점, 휴식으로 이어지는 지도'),
    needs: 'battles',
  },
  shipped: {
    name: text('Rules "as shipped"', '"현재 게임 기준" 규칙'),
    detail: text("Compare with how the sample game's code plays", '샘플 게임의 코드가 실제로 동작하는 방식과 비교'),
    needs: 'battles',
  },
  sample: {
    name: text("The sample game's rules", '샘플 게임의 규칙'),
    detail: text(
      'Its statuses and mechanics, as well as your own',
      '직접 만든 것에 더해 샘플의 상태 효과와 게임 규칙을 씁니다',
    ),
  },
  stage: {
    name: text('Skills and the stage', '스킬과 스테이지'),
    detail: text('Action skills, with hitboxes played frame by frame', '액션 스킬과 프레임 단위 히트박스 재생'),
  },
  approvals: {
    name: text('Approvals', '승인'),
    detail: text(
      "A skill's values change only when the product director (PD) signs",
      '프로덕트 디렉터(PD)가 서명해야 스킬 값이 바뀝니다',
    ),
    needs: 'stage',
  },
  korean: {
    name: text('Korean fields', '한국어 필드'),
    detail: text('A second, Korean name and text for each record', '항목마다 한국어 이름과 설명을 따로 적습니다'),
  },
};

/** The manifest's `uses`. A part that it does not name is on, as all are in format 1. */
export type Switches = Partial<Record<GamePart, boolean>>;

export const usesSchema: z.ZodType<Switches> = z.record(z.string(), z.boolean()).superRefine((switches, context) => {
  for (const key of Object.keys(switches).filter((word) => !gameParts.some((part) => part === word))) {
    const message = valueMessages.notOneOf(key, verbatim(gameParts.join(', ')));
    context.addIssue({ code: 'custom', path: [key], params: { text: message } });
  }
});

export function partsOn(switches: Switches): Uses {
  const isOn = (part: GamePart | undefined): boolean =>
    part === undefined || (switches[part] !== false && isOn(aboutParts[part].needs));
  return new Set(gameParts.filter(isOn));
}

export function withNeeded(part: GamePart): GamePart[] {
  const { needs } = aboutParts[part];
  return needs ? [part, ...withNeeded(needs)] : [part];
}

export const everyPart = partsOn({});

/** For `filter`: what belongs to no part is always there. */
export const isUsed =
  (uses: Uses) =>
  ({ part }: { part?: GamePart }): boolean =>
    part === undefined || uses.has(part);

export const switchedOff = (what: Text, part: GamePart): Text =>
  text(
    `${what.en} belongs to "${aboutParts[part].name.en}", which this game does not use. Switch that on in "This game uses…".`,
    `${what.ko}: 이 게임에서 쓰지 않는 "${aboutParts[part].name.ko}"에 속합니다. "이 게임에서 쓰는 기능…"에서 켜 주세요.`,
  );
