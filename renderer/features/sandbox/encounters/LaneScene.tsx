import { Box, Typography } from '@mui/material';
import { GiBroadsword, GiShield } from 'react-icons/gi';
import { sideOf, type Lineup } from '#shared/battle/sandbox/arena';
import type { Arena } from '#shared/battle/sandbox/encounter-setup';
import { unitColumns } from '#shared/schema/tables/units';
import { intentNames } from '#shared/schema/types/intents';
import type { LineupMember } from '#shared/schema/types/lineup';
import { findEntry, nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { arenaColors } from '../look/colors';
import { Portrait } from '../look/Portrait';
import { RuleTip } from '../look/RuleTip';
import { setupMessages as messages } from '../setup/messages';

const row = { display: 'flex', flexWrap: 'wrap', justifyContent: 'center' } as const;

function Standing({ member, lineup, size }: { member: LineupMember; lineup: Lineup; size: number }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const unit = findEntry(workspace, 'units', member.unit)?.value;
  const isShown = lineup === 'enemies' && size > 60;
  const hasMoves = isShown && !member.intents && !!unit?.moves.length;
  const intents = isShown && !hasMoves ? (member.intents ?? unit?.intents ?? []) : [];
  return (
    <Box sx={{ width: size * 1.3, display: 'flex', flexDirection: 'column', alignItems: 'center' }}>
      <Portrait unit={member.unit} side={sideOf[lineup]} size={size} />
      <Typography noWrap sx={{ mt: 1, maxWidth: '100%', fontWeight: 700, fontSize: 10 + size / 22 }}>
        {t(nameOfId(workspace, 'units', member.unit))}
      </Typography>
      <Typography variant="body2" sx={{ color: arenaColors.hp, fontWeight: 650 }}>
        {t(unitColumns.hp.name)} {member.hp ?? unit?.hp}
      </Typography>
      <Box sx={{ ...row, minHeight: '1.5em', columnGap: 0.75, fontSize: 9 + size / 24, fontWeight: 700 }}>
        {intents.slice(0, 8).map(({ kind, value }, index) => (
          <span
            key={index}
            title={t(intentNames[kind])}
            style={{ color: kind === 'Attack' ? arenaColors.enemy : arenaColors.shield }}
          >
            {kind === 'Attack' ? <GiBroadsword /> : <GiShield />}
            {value}
          </span>
        ))}
        {hasMoves && (
          <RuleTip of={{ kind: 'units', id: member.unit }}>
            <Box tabIndex={0} sx={{ color: arenaColors.faint, textDecoration: 'underline dotted', cursor: 'help' }}>
              {t(unitColumns.moves.name)}
            </Box>
          </RuleTip>
        )}
      </Box>
    </Box>
  );
}

/** The two sides of a lane encounter, face to face, with each monster's cycle of intents. */
export function LaneScene({ arena, size }: { arena: Arena; size: number }) {
  const t = useTranslate();
  const side = (lineup: Lineup) => (
    <Box sx={{ ...row, gap: 0.5, alignItems: 'start' }}>
      {arena[lineup].map((member, index) => (
        <Standing key={index} {...{ member, lineup, size }} />
      ))}
    </Box>
  );
  return (
    <Box
      sx={{
        flex: 1,
        minHeight: 0,
        py: 0.5,
        overflowY: 'auto',
        display: 'flex',
        alignItems: 'safe center',
        justifyContent: 'space-evenly',
      }}
    >
      {side('party')}
      <Typography
        sx={{
          flex: 'none',
          px: 0.5,
          pb: 6,
          fontSize: size / 3,
          fontWeight: 850,
          fontStyle: 'italic',
          color: arenaColors.gold,
        }}
      >
        {t(messages.versus)}
      </Typography>
      {side('enemies')}
    </Box>
  );
}
