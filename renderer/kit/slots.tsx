// How a screen takes parts from features that it may not import.
import { Fragment, type ReactNode } from 'react';

export function createSlots<Slots>() {
  let fillers: readonly Slots[] = [];
  return {
    /** Once, before anything is drawn. */
    fill: (all: readonly Slots[]): void => void (fillers = all),
    list: <Item,>(of: (slots: Slots) => readonly Item[] | undefined): Item[] =>
      fillers.flatMap((each) => of(each) ?? []),
    /** The answer of the first feature that has one. */
    first<Answer>(of: (slots: Slots) => Answer | false | undefined): Answer | undefined {
      for (const each of fillers) {
        const answer = of(each);
        if (answer) return answer;
      }
      return undefined;
    },
    /** What every feature draws, in their order. */
    draw: (of: (slots: Slots) => ReactNode): ReactNode =>
      fillers.map((each, index) => <Fragment key={index}>{of(each)}</Fragment>),
  };
}
