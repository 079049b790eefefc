import { Box, Typography } from '@mui/material';
import type { Entry } from '#shared/workspace/entry';
import { meanMeasure, meanPerEnergy, measures } from '#shared/workspace/measures';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { showNumber } from '../columns';
import { cardMessages as messages } from './messages';
import { measureNames } from '../messages';
import { isAsPlayed } from '../own-columns';
import { CardFace } from './CardFace';
import { RangeDiagram } from './RangeDiagram';

export function CardPreview({ card: entry }: { card: Entry<'cards'> }) {
  const card = entry.value;
  const t = useTranslate();
  const workspace = useWorkspace();
  return (
    <Box
      sx={{
        '--face': 'clamp(112px, 30vh - 54px, 208px)',
        height: 'calc(var(--face) * 1.4)',
        display: 'grid',
        gridTemplate: '100% / var(--face) minmax(0, 200px)',
        justifyContent: 'center',
        gap: 2,
      }}
    >
      <CardFace card={card} entry={entry} workspace={workspace} />
      <Box sx={{ display: 'flex', flexDirection: 'column', justifyContent: 'space-between', gap: 1 }}>
        {isAsPlayed(entry, 'range') && <RangeDiagram card={card} />}
        <div>
          {measures.map((measure) => {
            const mean = meanMeasure(card, measure);
            return (
              mean !== undefined && (
                <Box
                  key={measure}
                  title={t(measureNames[measure].meanHelp)}
                  sx={{
                    py: 0.25,
                    display: 'grid',
                    gridTemplateColumns: '1fr auto',
                    alignItems: 'center',
                    borderTop: 1,
                    borderColor: 'divider',
                  }}
                >
                  <div>
                    <Typography variant="body2" sx={{ fontWeight: 600, lineHeight: 1.3 }}>
                      {t(measureNames[measure].mean)}
                    </Typography>
                    <Typography noWrap variant="caption" component="p" color="textSecondary">
                      {isAsPlayed(entry, 'cost') &&
                        t(messages.perEnergy(showNumber(meanPerEnergy(card, measure) ?? 0)))}
                    </Typography>
                  </div>
                  <Typography sx={{ fontSize: 19, fontWeight: 700 }}>{showNumber(mean)}</Typography>
                </Box>
              )
            );
          })}
        </div>
      </Box>
    </Box>
  );
}
