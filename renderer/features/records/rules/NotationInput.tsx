import { Box, Paper, Popper } from '@mui/material';
import { useId, useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { completeRules, type Completion } from '#shared/rules/grammar/complete';
import type { Vocabulary } from '#shared/rules/notation/vocabulary';
import type { Sort } from '#shared/rules/words/word';
import { chordOf } from '../../../kit/keys';
import { OptionList } from '../../../kit/OptionList';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import type { FormPart } from '../form/form-part';
import { formMessages } from '../form/messages';
import { TextControl } from '../form/text-controls';
import { ruleMessages as messages } from './messages';

interface Offered {
  box: HTMLTextAreaElement;
  completions: Completion[];
  /** -1 until an arrow is pressed, so that Enter still enters the line. */
  highlighted: number;
}

/** A rule as one line, with the words that could come next. */
export function NotationInput({ part, sort, vocabulary }: { part: FormPart; sort: Sort; vocabulary: Vocabulary }) {
  const [t, language, { schema }, id] = [useTranslate(), useLanguage(), useWorkspace(), useId()];
  const [offered, setOffered] = useState<Offered>();

  const offer = ({ target: box }: SyntheticEvent): void => {
    if (!(box instanceof HTMLTextAreaElement)) return;
    const completions = completeRules(sort, box.value, box.selectionStart, vocabulary, language, schema.uses);
    setOffered(completions.length > 0 ? { box, completions, highlighted: -1 } : undefined);
  };
  const accept = (index: number): void => {
    const completion = offered?.completions[index];
    if (!offered || !completion) return;
    offered.box.setRangeText(completion.insert, completion.start, completion.end, 'end');
    offered.box.dispatchEvent(new Event('input', { bubbles: true }));
  };
  const onKeyDownCapture = (event: KeyboardEvent): void => {
    const chord = chordOf(event);
    if (chord === 'Ctrl+Space') return offer(event);
    if (!offered) return;
    const { completions, highlighted } = offered;
    const by = { ArrowDown: 1, ArrowUp: highlighted < 0 ? 0 : -1 }[chord];
    if (by !== undefined)
      setOffered({ ...offered, highlighted: (highlighted + by + completions.length) % completions.length });
    else if (chord === 'Tab' || (chord === 'Enter' && highlighted >= 0)) accept(Math.max(0, highlighted));
    else if (chord === 'Escape') setOffered(undefined);
    // The offers were for the place where the caret stood.
    else return /^(?:Enter|Home|End|ArrowLeft|ArrowRight)$/.test(chord) ? setOffered(undefined) : undefined;
    event.preventDefault();
    event.stopPropagation();
  };

  const example = messages.examples[sort];
  return (
    <Box
      {...{ onKeyDownCapture }}
      onInput={offer}
      onBlur={() => setOffered(undefined)}
      sx={{ '& textarea': { fontSize: 13 } }}
    >
      <div spellCheck={false} onMouseDown={() => setOffered(undefined)}>
        <TextControl part={part} placeholder={example && t(formMessages.example(example))} />
      </div>
      {offered && (
        <Popper open anchorEl={offered.box} placement="bottom-start" sx={{ zIndex: 'tooltip' }}>
          <Paper elevation={6} sx={{ mt: 1.5, minWidth: 240, maxWidth: 440 }}>
            <OptionList
              id={id}
              options={offered.completions}
              highlighted={offered.highlighted}
              maxHeight={240}
              onChoose={accept}
            />
          </Paper>
        </Popper>
      )}
    </Box>
  );
}
