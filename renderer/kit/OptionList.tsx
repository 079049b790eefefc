import { alpha, Box } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { shellMessages as messages } from './messages';
import { useTranslate } from './use-language';

interface Props {
  /** Each option's id is `${id}-${index}`. */
  id: string;
  options: readonly { label: string; hint?: ReactNode }[];
  highlighted: number;
  maxHeight: number | string;
  onChoose(index: number): void;
}

/** Choices for a text box that keeps the focus and handles the keys. */
export function OptionList({ id, options, highlighted, maxHeight, onChoose }: Props) {
  const t = useTranslate();
  useEffect(() => {
    document.getElementById(`${id}-${highlighted}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, highlighted]);

  return (
    <Box
      id={id}
      role="listbox"
      aria-label={t(messages.suggestions)}
      onMouseDown={(event) => event.preventDefault()}
      sx={({ palette }) => ({
        maxHeight,
        overflowY: 'auto',
        p: 0.5,
        '& > div': {
          display: 'flex',
          alignItems: 'center',
          gap: 3,
          px: 1.25,
          py: 0.5,
          borderRadius: 1,
          cursor: 'pointer',
          whiteSpace: 'nowrap',
        },
        '& > div:hover': { bgcolor: 'action.hover' },
        '& > div[aria-selected=true]': { bgcolor: alpha(palette.primary.main, 0.16) },
        '& b': { flex: 1, fontWeight: 550, overflow: 'hidden', textOverflow: 'ellipsis' },
        '& small': { color: 'text.secondary', fontSize: 12 },
      })}
    >
      {options.map(({ label, hint }, index) => (
        <div
          key={index}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === highlighted}
          onClick={() => onChoose(index)}
        >
          <b>{label}</b> <small>{hint}</small>
        </div>
      ))}
    </Box>
  );
}
