import { text, type Text } from '#shared/base/text';

export const assumptionMessages = {
  intro: text(
    'The source of truth (SOT) does not settle these. They change the preview only, need no approval, and are listed in the report for the product director (PD).',
    '기준 문서(SOT)에 정해져 있지 않은 값입니다. 미리 보기에만 쓰이고 승인이 필요 없으며, 프로덕트 디렉터(PD) 보고서에 함께 적힙니다.',
  ),
  ofSkill: text('For this skill', '이 스킬'),
  ofAll: text('For every skill', '모든 스킬'),
  notAllowed: text('Enter a number in the allowed range.', '허용 범위의 숫자를 입력하세요.'),
  usual: (value: Text) => text(`Usually ${value.en}`, `기본값: ${value.ko}`),
};
