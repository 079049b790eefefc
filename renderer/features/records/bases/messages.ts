import { countOf, text, type Text } from '#shared/base/text';

export const baseMessages = {
  make: { upgrade: text('Make an upgrade', '강화 카드 만들기'), variant: text('Make a variant', '변형 만들기') },
  baseOn: text('Base on another…', '원본 지정…'),
  baseOnTitle: (name: Text) => text(`Base ${name.en} on another`, `${name.ko}의 원본 지정`),
  baseOnHelp: text(
    'It keeps the values that it was given, and takes the rest from its base, now and whenever the base changes.',
    '직접 입력한 값은 그대로 두고 나머지는 원본에서 물려받습니다. 원본이 바뀌면 함께 바뀝니다.',
  ),
  baseOnAction: text('Set the base', '원본으로 지정'),
  noMatch: text('Nothing has that name', '그런 이름이 없습니다'),
  standAlone: text('Detach from its base', '원본에서 분리'),
  inherit: text('Use the inherited value', '물려받은 값으로 되돌리기'),
  inheritOne: (field: Text, value: string) =>
    text(`${field.en}: use the inherited value (${value})`, `${field.ko}: 물려받은 값으로 되돌리기 (${value})`),
  inheritedFrom: (base: Text) => text(`Inherited from ${base.en}`, `${base.ko}에서 물려받은 값`),
  basedOn: text('Based on', '원본'),
  changes: (count: number) =>
    count === 0
      ? text(
          'Dashed fields follow it. Edit one to change it here.',
          '점선 필드는 원본을 따릅니다. 고치면 여기서만 바뀝니다.',
        )
      : text(
          `${countOf(count, 'value')} changed. Dashed fields follow it.`,
          `값 ${count}개를 바꿨습니다. 점선 필드는 원본을 따릅니다.`,
        ),
  outlive: (count: number) =>
    text(
      `What is based on it (${countOf(count, 'record')}) stays, with the values that it has now.`,
      `이것을 원본으로 쓰는 항목 ${count}개는 지금의 값을 그대로 가진 채 남습니다.`,
    ),
};
