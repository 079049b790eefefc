// One skill of the document: its heading, and the lines under it.
import { idFault } from '../../base/ids';
import type { Json } from '../../base/json/value';
import { verbatim, type Text } from '../../base/text';
import { problemMessages } from '../../workspace/messages';
import type { HistoryRow } from '../entries';
import { fieldsIn, type LockedValues } from '../locked';
import { faultOfValue } from '../values';
import { codeValuesIn } from './code-values';
import { readHeading } from './heading';
import type { Complain } from './lines';
import { documentText } from './messages';
import type { SkillPart } from './outline';
import { readSkillBlock } from './read-block';
import { kindByCategory, tidyNotes, type DocumentSkill } from './shape';

export interface ReadSkill extends DocumentSkill {
  /** The document has a line for the values held in code, so one that it lacks is unset. */
  listsCode: boolean;
}

function inOrder(values: ReadonlyMap<string, Json | undefined>): LockedValues {
  return Object.fromEntries(fieldsIn(Object.fromEntries(values)).map((field) => [field, values.get(field)]));
}

export function readSkill(part: SkillPart, history: readonly HistoryRow[], complain: Complain): ReadSkill {
  const { skill, name, kind: named, category, trajectory, note, fault } = readHeading(part.title);
  let isFaulty = false;
  const fail: Complain = (line, cause) => {
    isFaulty = true;
    complain(line, problemMessages.inRecord(verbatim(skill.slice(0, 100)), cause));
  };
  const failIn = (field: string, cause: Text | undefined): void =>
    cause && fail(part.number, problemMessages.inField(verbatim(field), cause));
  const ofHeading = idFault(skill) ?? fault;
  if (ofHeading) fail(part.number, ofHeading);

  const { values, notes: noted, listsCode } = readSkillBlock(part.lines, fail);
  const hasBlock = values.size > 0 || part.lines.some(({ role }) => role === 'fence');
  if (!hasBlock && !isFaulty) fail(part.number, documentText.noFields);
  const set = (field: string, value: Json): void => {
    const differs = values.has(field) && values.get(field) !== value;
    failIn(field, differs ? documentText.notAsHeading : faultOfValue({ [field]: value }, field));
    values.set(field, value);
  };
  values.set('name', name || skill);
  if (category !== undefined) set('Category', category);
  if (trajectory !== undefined && trajectory !== (values.get('Trajectory') ?? 0) && !isFaulty)
    failIn('Trajectory', documentText.notAsHeading);

  const kind = named ?? kindByCategory(Object.fromEntries(values));
  if (!kind && !isFaulty) fail(part.number, documentText.noKind);
  values.set('kind', kind);
  const notes = tidyNotes([note, ...noted].join('\n'));
  for (const { name: code, found } of kind && !listsCode ? codeValuesIn(skill, kind, notes, history) : []) {
    const [value] = found;
    if (value !== undefined && found.length === 1 && !Number.isNaN(value)) set(`code.${code}`, value);
    else fail(part.number, documentText.unclearCode(code));
  }
  return { skill, values: inOrder(values), notes, listsCode };
}
