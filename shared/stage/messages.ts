import { text } from '../base/text';

export const skillMessages = {
  unset: text('unset', '미설정'),
  scalarOffset: (field: string, value: number) =>
    text(
      `${field} is the single number ${value}, and is read as (${value}, 0).`,
      `${field} 값이 숫자 하나(${value})여서 (${value}, 0)으로 읽습니다.`,
    ),
};
