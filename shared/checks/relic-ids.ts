import { isLuaIdentifier, isLuaKeyword } from '../base/lua-values';
import { relicText } from '../transfer/relics/messages';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** SlayDeck's generator writes each relic's id into Lua as a bare name. */
export const relicIds = eachRecord(['relics'], (workspace, relic) => {
  if (isLuaIdentifier(relic.id)) return [];
  const message = (isLuaKeyword(relic.id) ? relicText.idIsKeyword : relicText.idIsNoName)(relic.id);
  return [{ ...inRecord(workspace, relic, [], { severity: 'error', rule: 'relic-id', message }), field: 'id' }];
});
