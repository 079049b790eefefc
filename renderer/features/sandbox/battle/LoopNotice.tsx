import { Box, Link } from '@mui/material';
import { Fragment } from 'react';
import type { Replay } from '#shared/battle/replay';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { RuleTip } from '../look/RuleTip';
import { inspectOrigin } from './battle-state';
import { battleMessages as messages } from './messages';

/** The last loop of triggers that was stopped so far. Each of its records opens in the inspector. */
export function LoopNotice({ now: { opening, taken } }: { now: Replay }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const loop = [opening, ...taken]
    .flatMap(({ frames }) => frames.flatMap(({ event }) => (event.type === 'loopStopped' ? [event.loop] : [])))
    .at(-1);
  return (
    loop && (
      <Box role="alert" sx={{ flex: 'none', order: -1, px: 1.5, py: 0.75, fontSize: 12.5, bgcolor: '#5a2028' }}>
        <b>{t(messages.loopStopped)}</b>{' '}
        {[...loop, ...loop.slice(0, 1)].map((origin, place) => (
          <Fragment key={place}>
            {place > 0 && ' → '}
            <RuleTip of={origin}>
              <Link
                component="button"
                color="inherit"
                underline="always"
                sx={{ font: 'inherit', verticalAlign: 'baseline' }}
                onClick={() => inspectOrigin(origin)}
              >
                {t(nameOfId(workspace, origin.kind, origin.id))}
              </Link>
            </RuleTip>
          </Fragment>
        ))}
      </Box>
    )
  );
}
