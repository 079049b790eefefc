// What a paste did, and every reason for which a cell stayed out.
import { countOf, joinTexts, text, type Text } from '#shared/base/text';
import type { Table } from '#shared/schema/table';
import { tableMessages as messages } from '../messages';
import type { PastePlan } from './paste';

const notPasted = (columns: Text): Text =>
  text(
    `Nothing went into ${columns.en}, which is worked out from other cells.`,
    `${columns.ko} 열은 다른 칸에서 계산되므로 넣지 않았습니다.`,
  );

const namesakes = (names: readonly string[]): Text =>
  text(
    `Several records are called ${names.slice(0, 5).join(', ')}, so ${countOf(names.length, 'row')} did not go in. Add an Id column.`,
    `같은 이름(${names.slice(0, 5).join(', ')})의 항목이 여럿이어서 ${names.length}행은 넣지 않았습니다. ID 열을 추가하세요.`,
  );

/** Nothing for one row that went in whole. */
export function pasteReport(table: Table, plan: PastePlan, added: number, rejected: number): Text | undefined {
  const { rows, dropped, computed, ambiguous } = plan;
  const reasons = [
    ...(ambiguous.length > 0 ? [namesakes(ambiguous)] : []),
    ...(computed.size > 0 ? [notPasted(joinTexts([...computed], ', '))] : []),
  ];
  const hasCounts = rows.length > (reasons.length > 0 ? 0 : 1) || added + rejected + dropped > 0;
  const said = [...(hasCounts ? [messages.pasted(table, rows.length, added, rejected, dropped)] : []), ...reasons];
  return said.length > 0 ? joinTexts(said, ' ') : undefined;
}
