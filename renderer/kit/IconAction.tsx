import { IconButton, Tooltip, type SvgIconProps } from '@mui/material';
import { memo, type ComponentType, type MouseEvent } from 'react';
import type { Text } from '#shared/base/text';
import { repeatable } from './gestures';
import { showChord } from './keys';
import { useTranslate } from './use-language';
import { useLatest } from './use-latest';
import { useSameJson } from './use-same-json';

export type Icon = ComponentType<SvgIconProps>;

interface Props {
  icon: Icon;
  label: Text;
  chord?: string;
  disabled?: boolean;
  /** Each click of a quick run counts, as on a stepper. */
  repeats?: boolean;
  onClick(event: MouseEvent<HTMLElement>): void;
}

const Action = memo(function Action({ icon: ActionIcon, label, chord, disabled, repeats, onClick }: Props) {
  const t = useTranslate();
  const button = (
    <IconButton aria-label={t(label)} disabled={disabled} onClick={onClick} {...(repeats && repeatable)}>
      <ActionIcon />
    </IconButton>
  );
  return disabled ? (
    button
  ) : (
    <Tooltip title={chord ? `${t(label)} (${showChord(chord)})` : t(label)} aria-label={t(label)}>
      {button}
    </Tooltip>
  );
});

export function IconAction({ label, onClick, ...rest }: Props) {
  return <Action {...rest} label={useSameJson(label)} onClick={useLatest(onClick)} />;
}
