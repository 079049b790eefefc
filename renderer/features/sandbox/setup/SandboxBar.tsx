import CasinoOutlined from '@mui/icons-material/CasinoOutlined';
import { Badge, Box, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { presetNames } from '#shared/battle/messages';
import { scenarioReports } from '#shared/battle/sandbox/scenario-reports';
import { IconAction } from '../../../kit/IconAction';
import { useStrayFocus } from '../../../kit/keep-focus';
import { Segments } from '../../../kit/Segments';
import { useTranslate } from '../../../kit/use-language';
import { useUses } from '../../../session/game-parts';
import { useWorkspace } from '../../../session/session-state';
import { showPage } from '../sandbox-state';
import { setupMessages as messages } from './messages';
import { showSetupTab, useSetup } from './setup-state';
import { WholeInput } from './WholeInput';

type TabName = keyof typeof messages.tabs;

export function SandboxBar({ tab, children }: { tab: TabName; children?: ReactNode }) {
  const t = useTranslate();
  const uses = useUses();
  const broken = scenarioReports(useWorkspace()).filter(({ verdict }) => verdict !== 'passed').length;
  return (
    <Box
      sx={{
        flex: 'none',
        minHeight: 52,
        pr: 1.5,
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Tabs
        ref={useStrayFocus()}
        value={tab}
        onChange={(_, chosen: TabName) => (chosen === 'run' ? showPage('run') : showSetupTab(chosen))}
        sx={{ flex: 'none', mr: 'auto', alignSelf: 'end', '& button': { height: 51, px: 2.25, fontSize: 14 } }}
      >
        <Tab value="setup" label={t(messages.tabs.setup)} />
        {uses.has('runs') && <Tab value="run" label={t(messages.tabs.run)} />}
        <Tab
          value="scenarios"
          label={
            <Badge color="error" badgeContent={broken} sx={{ '& .MuiBadge-badge': { right: -6, top: -2 } }}>
              {t(messages.tabs.scenarios)}
            </Badge>
          }
        />
      </Tabs>
      {children}
    </Box>
  );
}

export const randomizeSeed = (): void => useSetup.setState({ seed: Math.floor(Math.random() * 100_000) });

export function PresetAndSeed() {
  const { preset, seed } = useSetup();
  const uses = useUses();
  return (
    <>
      {uses.has('shipped') && (
        <Segments
          label={messages.preset}
          value={preset}
          choices={presetNames}
          onChange={(chosen) => useSetup.setState({ preset: chosen })}
        />
      )}
      <WholeInput
        label={messages.seed}
        value={seed}
        width={96}
        least={0}
        most={Number.MAX_SAFE_INTEGER}
        onChange={(chosen) => useSetup.setState({ seed: chosen })}
      />
      <IconAction icon={CasinoOutlined} label={messages.randomSeed} onClick={randomizeSeed} />
    </>
  );
}
