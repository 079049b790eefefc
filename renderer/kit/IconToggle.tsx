import { alpha, IconButton, Tooltip } from '@mui/material';
import type { Text } from '#shared/base/text';
import type { Icon } from './IconAction';
import { showChord } from './keys';
import { useTranslate } from './use-language';

interface Props {
  icon: Icon;
  label: Text;
  chord?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function IconToggle({ icon: ToggleIcon, label, chord, isOn, onChange }: Props) {
  const t = useTranslate();
  return (
    <Tooltip title={chord ? `${t(label)} (${showChord(chord)})` : t(label)} aria-label={t(label)}>
      <IconButton
        aria-pressed={isOn}
        onClick={() => onChange(!isOn)}
        sx={({ palette }) => ({
          '&[aria-pressed=true]': { color: 'primary.main', bgcolor: alpha(palette.primary.main, 0.14) },
        })}
      >
        <ToggleIcon />
      </IconButton>
    </Tooltip>
  );
}
