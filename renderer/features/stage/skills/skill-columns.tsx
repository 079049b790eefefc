// A skill's cell shows a draft beside the locked value, what is proposed, and whether it is unset.
import type { Json } from '#shared/base/json/value';
import { inEachLanguage, verbatim, type Text } from '#shared/base/text';
import { isLockInForce } from '#shared/lock/in-force';
import { fieldOfColumn } from '#shared/lock/locked';
import { shownValue } from '#shared/lock/shown-value';
import { lockedValueText } from '#shared/lock/summary';
import type { Column } from '#shared/schema/column';
import type { Entry } from '#shared/workspace/entry';
import { useTranslate } from '../../../kit/use-language';
import { savedWorkspace } from '../../../session/session-state';
import type { GridColumn } from '../../records/grid/column';
import { skillScreenMessages as messages } from './messages';
import { useFieldState, useSavedSkill } from './use-field-state';

export const unitOf = (field: Column): Text | undefined => ('unit' in field ? field.unit : undefined);

/** Without its unit, which the label beside it gives. */
export const bareValue = (field: Column, value: Json | undefined): Text =>
  unitOf(field) ? lockedValueText(value) : shownValue(fieldOfColumn(field.key) ?? field.key, value);

function SkillCell({ skill, field, locked }: { skill: Entry; field: Column; locked: string }) {
  const t = useTranslate();
  const { value, draftOver, proposal } = useFieldState(skill, locked);
  const isNew = useSavedSkill(skill) === undefined;
  const show = (content: Json | undefined): string => t(bareValue(field, content));
  const look = draftOver || (isNew && value !== undefined) ? 'drafted' : value === undefined ? 'unset' : undefined;
  return (
    <>
      {field.key === 'name' && <span className="id">{skill.id} </span>}
      {draftOver && (
        <>
          <span className="superseded" title={t(messages.lockedAt(shownValue(locked, draftOver.locked)))}>
            {show(draftOver.locked)}
          </span>{' '}
        </>
      )}
      <span className={look}>{show(value)}</span>
      {proposal && !draftOver && (
        <span className="proposed" title={t(messages.proposedBy(shownValue(locked, proposal.value), proposal.author))}>
          {' '}
          → {show(proposal.value)}
        </span>
      )}
    </>
  );
}

export function asSkillColumn(column: GridColumn): GridColumn {
  const { field, help = verbatim('') } = column;
  const locked = fieldOfColumn(column.id);
  if (!field || locked === undefined) return column;
  const unit = unitOf(field);
  return {
    ...column,
    padlock: isLockInForce(savedWorkspace()) ? messages.locked : undefined,
    help: inEachLanguage((language) => `${column.id}${unit ? ` (${unit[language]})` : ''}\n${help[language]}`.trim()),
    render: (skill) => <SkillCell skill={skill} field={field} locked={locked} />,
  };
}
