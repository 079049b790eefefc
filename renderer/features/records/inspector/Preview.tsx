import AutoAwesome from '@mui/icons-material/AutoAwesome';
import Link from '@mui/icons-material/Link';
import Tune from '@mui/icons-material/Tune';
import { verbatim } from '#shared/base/text';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { meaningOf } from '#shared/workspace/meaning';
import type { Icon } from '../../../kit/IconAction';
import { Plaque } from '../../../kit/Plaque';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { relicLooks } from '../relic-looks';
import { recordSlots } from '../slots';

function looksOf(entry: Entry): { icon: Icon; color: string } {
  if (entry.kind === 'relics') return relicLooks[entry.value.effect];
  if (entry.kind === 'constants') return { icon: Tune, color: '#5f7190' };
  return entry.kind === 'statuses'
    ? { icon: AutoAwesome, color: entry.value.helpful ? '#2f9a62' : '#9a4bc0' }
    : { icon: Link, color: '#5568dd' };
}

/** The record as a player would meet it. Kinds that are only names have none. */
export function Preview({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const own = recordSlots.first((slots) => slots.preview?.(entry));
  if (own) return own;
  const meaning = entry.kind === 'constants' ? verbatim(String(entry.value.value)) : meaningOf(workspace, entry);
  return (
    meaning && (
      <Plaque {...looksOf(entry)} title={nameOf(entry)}>
        {t(meaning)}
      </Plaque>
    )
  );
}
