// What is typed and ticked in the lock's forms stays until it is submitted. A passphrase is never among it.
import { z } from 'zod';
import { createKept } from '../../session/kept';

const formSchema = z.object({
  /** A reason, a comment or a name. */
  words: z.string().optional(),
  /** What is typed or chosen for each field. */
  values: z.record(z.string(), z.string()).optional(),
  /** The boxes that were ticked at first, and are not now. */
  unticked: z.array(z.string()).optional(),
});
export type KeptForm = z.infer<typeof formSchema>;

/** Nothing says when a form's subject is gone, so the oldest make way. */
const mostForms = 100;
const blank: KeptForm = {};

const useForms = createKept<{ forms: [subject: string, form: KeptForm][] }>(
  'lock-forms',
  { forms: [] },
  { forms: z.array(z.tuple([z.string(), formSchema])) },
);

export const forgetForm = (subject: string): void =>
  useForms.setState(({ forms }) => ({ forms: forms.filter(([other]) => other !== subject) }));

function fillIn(subject: string, patch: KeptForm): void {
  const forms = new Map(useForms.getState().forms);
  const form = { ...forms.get(subject), ...patch };
  forms.delete(subject);
  useForms.setState({ forms: [...forms.set(subject, form)].slice(-mostForms) });
}

export function useKeptForm(subject: string): [form: KeptForm, fillIn: (patch: KeptForm) => void] {
  const form = useForms(({ forms }) => forms.find(([other]) => other === subject)?.[1] ?? blank);
  return [form, (patch) => fillIn(subject, patch)];
}

/** The subject of the PD's comment and values for one proposal. */
export const decisionOn = (id: string): string => `ruling ${id}`;
