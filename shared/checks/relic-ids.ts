import { isLuaIdentifier, isLuaKeyword } from '../base/lua-values';
import { text } from '../base/text';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** SlayDeck's generator writes each relic's id into Lua as a bare name. */
const messages = {
  idIsKeyword: (id: string) =>
    text(
      `the id "${id}" is a Lua keyword, and the game's generator needs a Lua identifier. Rename it.`,
      `ID "${id}": Lua 예약어입니다. 게임의 생성기에는 Lua 식별자가 필요하니 ID를 바꾸세요.`,
    ),
  idIsNoName: (id: string) =>
    text(
      `the id "${id}" is not a Lua identifier, which the game's generator needs. Use only A–Z, a–z, digits and _, and do not start with a digit.`,
      `ID "${id}": 게임의 생성기에 필요한 Lua 식별자가 아닙니다. 영문자, 숫자, _만 쓰고 숫자로 시작하지 마세요.`,
    ),
};

export const relicIds = eachRecord(['relics'], (workspace, relic) => {
  if (isLuaIdentifier(relic.id)) return [];
  const message = (isLuaKeyword(relic.id) ? messages.idIsKeyword : messages.idIsNoName)(relic.id);
  return [{ ...inRecord(workspace, relic, [], { severity: 'error', rule: 'relic-id', message }), field: 'id' }];
});
