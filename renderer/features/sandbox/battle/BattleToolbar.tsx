import ArrowBack from '@mui/icons-material/ArrowBack';
import CasinoOutlined from '@mui/icons-material/CasinoOutlined';
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import FastForward from '@mui/icons-material/FastForward';
import Replay from '@mui/icons-material/Replay';
import SaveOutlined from '@mui/icons-material/SaveOutlined';
import { Box, Typography } from '@mui/material';
import { presetNames } from '#shared/battle/messages';
import { presets } from '#shared/battle/setup';
import { modeNames } from '#shared/schema/tables/encounters';
import { IconAction } from '../../../kit/IconAction';
import { dropDown, MenuButton } from '../../../kit/MenuButton';
import { Segments } from '../../../kit/Segments';
import { useTranslate } from '../../../kit/use-language';
import { useScreenKeys } from '../../../kit/use-screen-keys';
import { useUses } from '../../../session/game-parts';
import { isOfRun, showPage } from '../sandbox-state';
import { askToSaveScenario } from '../scenarios/save';
import { followEdits, goToStep, letAiPlay, useBattle } from './battle-state';
import { battleMessages as messages } from './messages';
import { battleTitleOf, type OpenBattle } from './open-battle';
import { reseed, startAgain } from './opening';
import { speeds, stopPlayback, usePlayback } from './playback';

export function BattleToolbar({ open }: { open: OpenBattle }) {
  const t = useTranslate();
  const { kept, now, whole } = open;
  const [{ setup }, isRun] = [kept, isOfRun(kept)];
  const uses = useUses();
  const panel = useBattle((state) => state.panel);
  const [speed, isPlaying] = [usePlayback((playback) => playback.speed), usePlayback(({ beat }) => beat !== undefined)];
  const [position, length] = [now.taken.length, whole.played.taken.length];
  const [back, forward] = [() => goToStep(position - 1), () => goToStep(position + 1)];
  const isOver = now.battle.result !== 'ongoing';
  useScreenKeys({
    '[': back,
    ']': forward,
    A: () => letAiPlay('turn'),
    'Shift+A': () => letAiPlay('end'),
    S: stopPlayback,
  });
  const ai = [
    { label: messages.aiTurn, chord: 'A', disabled: isOver || isPlaying, run: () => letAiPlay('turn') },
    { label: messages.aiRest, chord: 'Shift+A', disabled: isOver || isPlaying, run: () => letAiPlay('end') },
  ];
  return (
    <Box
      sx={{
        px: 0.75,
        py: 0.6,
        display: 'flex',
        alignItems: 'center',
        gap: 0.5,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <IconAction
        icon={ArrowBack}
        label={isRun ? messages.toMap : messages.toSetup}
        onClick={() => showPage(isRun ? 'run' : 'setup')}
      />
      <Typography noWrap variant="subtitle2" component="h1">
        {t(battleTitleOf(open))}
      </Typography>
      <Typography noWrap variant="caption" color="textSecondary" sx={{ flex: 'none', ml: 0.5 }}>
        {uses.has('grid') && `${t(modeNames[setup.mode])} · `}
        {t(messages.seed(setup.seed))}
      </Typography>
      {(uses.has('shipped') || setup.preset === 'shipped') && (
        <MenuButton
          {...dropDown}
          label={presetNames[setup.preset]}
          // A run names one preset for all of its battles.
          disabled={isRun}
          items={presets.map((preset) => ({
            label: presetNames[preset],
            run: () => followEdits({ preset }),
          }))}
        />
      )}
      <Box sx={{ flex: 1 }} />
      <IconAction
        icon={ChevronLeft}
        label={messages.stepBack}
        repeats
        chord="["
        disabled={position === 0}
        onClick={back}
      />
      <Typography noWrap variant="body2" data-position sx={{ flex: 'none', minWidth: 40, textAlign: 'center' }}>
        {position} / {length}
      </Typography>
      <IconAction
        icon={ChevronRight}
        label={messages.stepForward}
        repeats
        chord="]"
        disabled={position === length}
        onClick={forward}
      />
      <IconAction icon={FastForward} label={messages.skip} chord="S" disabled={!isPlaying} onClick={stopPlayback} />
      <MenuButton
        {...dropDown}
        label={messages.speed(speed)}
        items={speeds.map((each) => ({
          label: messages.speed(each),
          run: () => usePlayback.setState({ speed: each }),
        }))}
      />
      <MenuButton {...dropDown} label={messages.ai} items={ai} />
      <IconAction icon={Replay} label={messages.restart} onClick={() => startAgain(open)} />
      {!isRun && <IconAction icon={CasinoOutlined} label={messages.newSeed} onClick={() => reseed(open)} />}
      <IconAction icon={SaveOutlined} label={messages.save} onClick={() => askToSaveScenario(open)} />
      <Segments
        label={messages.panel}
        value={panel}
        choices={messages.panels}
        onChange={(chosen) => useBattle.setState({ panel: chosen })}
      />
    </Box>
  );
}
