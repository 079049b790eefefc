import type { Text } from '#shared/base/text';
import type { SchemaEdit } from '#shared/workspace/commands/schema-plan';
import { notify } from '../../../kit/app-state';
import { FormDialog } from '../../../kit/FormDialog';
import { shellMessages } from '../../../kit/messages';
import { undo } from '../../../session/edit';
import { PlanPreview } from './PlanPreview';
import { applySchemaEdit, usePlan } from './use-plan';

interface Props {
  title: Text;
  action: Text;
  schemaEdit: SchemaEdit;
  lost?: (count: number) => Text;
  /** Said afterwards, with a button to undo it. */
  done?: Text;
}

/** For a change that has nothing to fill in. */
export function ConfirmPlan({ title, action, schemaEdit, lost, done }: Props) {
  const outlook = usePlan(schemaEdit);
  const { plan } = outlook;
  const submit = async (): Promise<void> => {
    await applySchemaEdit(schemaEdit, plan?.losses);
    if (done) notify(done, { label: shellMessages.undo, run: undo });
  };
  return (
    <FormDialog
      wide
      focusesAction
      title={title}
      action={action}
      destructive={Boolean(plan?.losses.length)}
      disabled={!plan}
      onSubmit={submit}
    >
      <PlanPreview {...outlook} lost={lost} reassures />
    </FormDialog>
  );
}
