// The rules that many cards share: those of their type and of their keywords, and the wording of an action.
import { text, type Text } from '../../base/text';
import { actionWords } from '../../rules/tree';
import { commonColumns, isNew, named, nameSpans, role, ruleColumns, sections, stored } from './role';
import type { Columns, RowOf } from './role';
import { inRules } from './rules';

const { color, notes } = commonColumns;

const columns = {
  ...named,
  color,
  ...ruleColumns,
  abilities: {
    ...ruleColumns.abilities,
    help: text(
      'Each of its cards has them, such as "prevent self from playing this card".',
      '해당하는 모든 카드가 이 능력을 가집니다(예: "prevent self from playing this card").',
    ),
  },
  notes,
} as const satisfies Columns;

export type CardTrait = RowOf<typeof columns>;

const sharedByCards = (section: string, name: Text, one: Text) =>
  role({
    name,
    one,
    part: 'battles',
    ...isNew,
    columns,
    storage: inRules(section),
    grid: { name: 150, nameKo: 110, abilities: 340, meaning: 340, uses: 64, id: 130 },
    form: [
      [sections.general, { ...nameSpans, color: 12 }],
      [sections.behaviour, { abilities: 12 }],
      [sections.text, { text: 12, textKo: 12 }],
    ],
  });

export const cardTypes = sharedByCards('cardTypes', text('Card types', '카드 유형'), text('card type', '카드 유형'));
export const cardKeywords = sharedByCards(
  'keywords',
  text('Card keywords', '카드 키워드'),
  text('card keyword', '카드 키워드'),
);

const help = text(
  'Such as "Strike for {amount}". One with {to} is used where the action names its own target.',
  '예: "{amount}만큼 벱니다". {to}가 들어간 문장은 동작에 대상이 따로 있을 때 쓰입니다.',
);

export const wordings = role({
  name: text('Wordings', '문구'),
  one: text('wording', '문구'),
  part: 'battles',
  ...isNew,
  columns: {
    id: named.id,
    name: named.name,
    action: {
      name: text('Action', '동작'),
      type: 'choice',
      choices: Object.entries(actionWords).map(([value, { name }]) => ({ value, name })),
      default: 'DAMAGE',
      fixed: true,
      ...stored,
    },
    text: { name: text('Sentence', '영어 문장'), help, type: 'text' },
    textKo: { name: text('Korean sentence', '한국어 문장'), help, type: 'text', part: 'korean' },
  },
  storage: inRules('wordings'),
  grid: { name: 150, action: 150, text: 300, textKo: 300, id: 130 },
  form: [[sections.general, { name: 6, action: 6, text: 12, textKo: 12 }]],
});
