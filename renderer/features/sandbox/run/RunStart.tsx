import { Box, ButtonBase, Typography } from '@mui/material';
import { GiMountainRoad } from 'react-icons/gi';
import type { RunPlan } from '#shared/battle/run/run-plan';
import { startRun } from '#shared/battle/run/run-steps';
import { heroesOf } from '#shared/battle/sandbox/cast';
import { builtIn } from '#shared/schema/built-in';
import { commonColumns } from '#shared/schema/tables/role';
import { unitColumns } from '#shared/schema/tables/units';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { nameOfId } from '#shared/workspace/workspace';
import { Dropdown } from '../../../kit/Dropdown';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { recordOptions } from '../../records/inspector/record-options';
import { arenaColors } from '../look/colors';
import { Portrait } from '../look/Portrait';
import { GoldButton } from '../setup/GoldButton';
import { deckOptions } from '../setup/MemberForm';
import { useSetup } from '../setup/setup-state';
import { RelicPlate, Shelf } from './Goods';
import { runMessages as messages } from './messages';
import { useRun } from './run-state';
import { SceneFrame } from './Scene';

export function RunStart({ plan, record }: { plan: RunPlan; record: Entry<'runs'> }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const readyDeck = useRun((state) => state.readyDeck);
  const runs = recordOptions(workspace, 'runs');
  const begin = (): void => {
    const { seed, preset } = useSetup.getState();
    useRun.setState({ key: record.key, preset, run: startRun(plan, seed) });
  };
  return (
    <SceneFrame
      icon={GiMountainRoad}
      color={arenaColors.gauge}
      size={72}
      title={nameOf(record)}
      detail={messages.chooseHero}
    >
      <Shelf>
        {heroesOf(plan.data).map(({ id, hp }) => (
          <ButtonBase
            key={id}
            aria-pressed={id === plan.hero}
            onClick={() => useRun.setState({ hero: id, readyDeck: undefined })}
            sx={{
              width: 160,
              py: 2.5,
              flexDirection: 'column',
              font: 'inherit',
              borderRadius: 2.5,
              background: arenaColors.panel,
              border: `2px solid ${arenaColors.line}`,
              '&:hover': { borderColor: arenaColors.faint },
              '&[aria-pressed=true]': { borderColor: arenaColors.gold, boxShadow: `0 0 22px ${arenaColors.gold}40` },
            }}
          >
            <Portrait unit={id} side="hero" size={88} />
            <Typography sx={{ mt: 1.5, fontSize: 16, fontWeight: 750 }}>
              {t(nameOfId(workspace, 'units', id))}
            </Typography>
            <Typography sx={{ color: arenaColors.hp, fontWeight: 650 }}>
              {t(unitColumns.hp.name)} {hp}
            </Typography>
          </ButtonBase>
        ))}
      </Shelf>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2, '& .MuiTextField-root': { width: 180 } }}>
        {runs.length > 1 && (
          <Dropdown
            label={builtIn.runs.name}
            value={record.id}
            options={runs}
            onChange={(key) => useRun.setState({ key }, true)}
          />
        )}
        <Dropdown
          label={commonColumns.deck.name}
          value={readyDeck ?? ''}
          options={deckOptions(workspace, plan.hero, readyDeck)}
          onChange={(chosen) => useRun.setState({ readyDeck: chosen || undefined })}
        />
        {plan.relics.map((id) => (
          <RelicPlate key={id} id={id} />
        ))}
      </Box>
      <GoldButton disabled={plan.floors.length === 0} onClick={begin}>
        {t(messages.begin)}
      </GoldButton>
    </SceneFrame>
  );
}
