// A number in a rule: typed, stepped, or turned into a column or a formula.
import ArrowDropDown from '@mui/icons-material/ArrowDropDown';
import ArrowDropUp from '@mui/icons-material/ArrowDropUp';
import Functions from '@mui/icons-material/Functions';
import { Box, ButtonBase } from '@mui/material';
import { useState } from 'react';
import type { JsonPath } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import type { Bounds } from '#shared/rules/words/word';
import type { Entry } from '#shared/workspace/entry';
import { ActionMenu, type MenuAction } from '../../../kit/ActionMenu';
import { useTranslate } from '../../../kit/use-language';
import { PartInput } from '../inspector/PartInput';
import { ruleMessages as messages } from './messages';

interface Props {
  entry: Entry;
  path: JsonPath;
  label: Text;
  value: number | string;
  bounds: Bounds;
  /** What it can become. None for a slot that takes only a number. */
  formulas?: () => MenuAction[];
  onChange(value: number): void;
}

const small = {
  color: 'text.secondary',
  borderRadius: 0.5,
  '&:hover, &.Mui-focusVisible': { bgcolor: 'action.selected' },
};

export function NumberSlot({ entry, path, label, value, bounds, formulas, onChange }: Props) {
  const t = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const step = bounds.isWhole || (Number.isInteger(value) && bounds.min < 0) ? 1 : 0.25;
  const stepper = (by: number, name: Text, Arrow: typeof ArrowDropUp) => {
    const next = Number((Number(value) + by * step).toFixed(6));
    return (
      <ButtonBase
        tabIndex={-1}
        aria-label={t(name)}
        data-repeats
        disabled={next < bounds.min || next > bounds.max}
        onClick={() => onChange(next)}
        sx={{ ...small, height: 14, width: 18 }}
      >
        <Arrow sx={{ fontSize: 20 }} />
      </ButtonBase>
    );
  };
  const buttons = (
    <Box sx={{ display: 'flex', alignItems: 'center', mr: -1.25 }}>
      {typeof value === 'number' && (
        <Box sx={{ display: 'flex', flexDirection: 'column' }}>
          {stepper(1, messages.more, ArrowDropUp)}
          {stepper(-1, messages.less, ArrowDropDown)}
        </Box>
      )}
      {formulas && (
        <ButtonBase
          aria-label={t(messages.workOut)}
          title={t(messages.workOut)}
          aria-haspopup="menu"
          onClick={({ currentTarget }) => setAnchor(currentTarget)}
          sx={{ ...small, height: 28, width: 22 }}
        >
          <Functions sx={{ fontSize: 16 }} />
        </ButtonBase>
      )}
    </Box>
  );
  return (
    <>
      <PartInput {...{ entry, path, label, value, step }} endAdornment={buttons} />
      {anchor && formulas && <ActionMenu anchorEl={anchor} items={formulas()} onClose={() => setAnchor(undefined)} />}
    </>
  );
}
