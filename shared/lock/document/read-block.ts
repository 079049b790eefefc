// The lines under a skill's heading: its fields, and everything else as its notes.
import { Failure } from '../../base/failure';
import { sameJson, type Json } from '../../base/json/value';
import { verbatim } from '../../base/text';
import { problemMessages } from '../../workspace/messages';
import { mentionedFields } from './field-names';
import { isRule, type Complain, type DocumentLine } from './lines';
import { documentText } from './messages';
import { commentIn, readFieldLine, type FieldLine } from './read-fields';
import { halfWidthOutsideQuotes, withoutMarkup } from './words';

export interface SkillBlock {
  values: Map<string, Json | undefined>;
  notes: string[];
  listsCode: boolean;
}

const bullet = /^\s*(?:>\s*)?(?:(?:[-*+•]|\d+[.)])\s+)?/;

/** Without a list's bullet and, outside a fence, without Markdown's marks. */
export const bareText = ({ text, role }: DocumentLine): string =>
  (role === 'code' ? text : withoutMarkup(text)).replace(bullet, '');

/** Outside a fence, `x=3` and the like are prose. */
const startsWithField = (text: string): boolean =>
  /^(?:[^=:"]{1,30}:\s*)?[A-Z]\w+\s*=|^코드:/.test(halfWidthOutsideQuotes(text));

export function readSkillBlock(lines: readonly DocumentLine[], complain: Complain): SkillBlock {
  const block: SkillBlock = { values: new Map(), notes: [], listsCode: false };
  const isFenced = lines.some(({ role }) => role === 'fence');
  const mentions: [field: string, line: number][] = [];
  let isFaulty = false;

  /** Beside a fenced block, a sentence may start with a field, and say again what the block says. */
  function fieldsOn(line: DocumentLine): FieldLine | undefined {
    const isRemark = isFenced && line.role === 'text';
    try {
      const text = bareText(line);
      const read = line.role === 'code' || !isFenced || startsWithField(text) ? readFieldLine(text) : undefined;
      const saysAgain = read?.edits.every((edit) => sameJson(block.values.get(edit.field), edit.new));
      const isProse =
        line.role === 'text' && !startsWithField(text) && mentionedFields(halfWidthOutsideQuotes(text)).length === 0;
      return isProse || (isRemark && saysAgain && !read?.isCode) ? undefined : read;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (isRemark) return undefined;
      complain(line.number, error.text);
      isFaulty = true;
      return undefined;
    }
  }

  for (const line of lines) {
    const { number, text, role, heading } = line;
    if (role === 'fence' || text === '' || isRule(text)) continue;
    const remark = role === 'hidden' ? text : heading && heading.depth > 1 ? heading.markdown : commentIn(text);
    const read = remark === undefined ? fieldsOn(line) : undefined;
    if (!read && remark === undefined)
      for (const field of mentionedFields(halfWidthOutsideQuotes(bareText(line)))) mentions.push([field, number]);
    for (const note of read?.notes ?? [remark ?? text]) block.notes.push(note);
    for (const edit of read?.edits ?? []) {
      if (block.values.has(edit.field))
        complain(number, problemMessages.inField(verbatim(edit.field), documentText.repeatedField));
      block.values.set(edit.field, edit.new);
    }
    block.listsCode ||= read?.isCode === true;
  }
  for (const [field, number] of isFaulty ? [] : mentions) {
    if (!block.values.has(field)) complain(number, documentText.onlyInProse(field));
  }
  return block;
}
