import Insights from '@mui/icons-material/Insights';
import { Button } from '@mui/material';
import { lazy, Suspense } from 'react';
import { text } from '#shared/base/text';
import { gameDataOf } from '#shared/battle/data';
import { heroOfClass } from '#shared/battle/sandbox/class-kit';
import type { Entry } from '#shared/workspace/entry';
import { whenConnected } from '../../kit/host/connection';
import { useTranslate } from '../../kit/use-language';
import type { Feature, ScreenEntry } from '../../session/feature';
import { usesPart } from '../../session/game-parts';
import { screenNames, useNavigation } from '../../session/navigation';
import { currentWorkspace } from '../../session/session-state';
import type { ChangeSlots } from '../changes/slots';
import type { RecordSlots } from '../records/slots';
import { ClassStep } from '../records/units/ClassSteps';
import { ChangeImpact, RecordImpact } from './Impact';
import { openLab } from './lab-state';

const messages = {
  review: text('Review and export', '모두 보기·내보내기'),
  balance: text('Balance', '밸런스'),
  balanceDetail: text('Its win rate, and what each card does', '승률과 카드별 활약'),
  simulate: text('Simulate', '시뮬레이션'),
};

const BalanceScreen = lazy(() => whenConnected(() => import('./BalanceScreen')));

function showFindings(): void {
  openLab({ tab: 'findings' });
  useNavigation.setState({ problemsOpen: false });
}

function FindingsButton() {
  const t = useTranslate();
  return <Button onClick={showFindings}>{t(messages.review)}</Button>;
}

function simulateClass({ value }: Entry<'classes'>): void {
  const hero = heroOfClass(gameDataOf(currentWorkspace()), value);
  openLab({ tab: 'battle', deck: `units/${hero?.id}`, added: undefined });
}

const screens: readonly ScreenEntry[] = [
  {
    id: 'balance',
    name: screenNames.balance,
    icon: Insights,
    chord: 'Ctrl+B',
    page: (
      <Suspense>
        <BalanceScreen />
      </Suspense>
    ),
  },
];

export const labFeature: Feature & RecordSlots & ChangeSlots = {
  screens: ({ schema }) => (schema.uses.has('battles') ? screens : []),
  belowInspector: (entry) => usesPart('battles') && <RecordImpact entry={entry} />,
  belowChange: ({ record }) => usesPart('battles') && <ChangeImpact change={record} />,
  problemsButton: () => usesPart('battles') && <FindingsButton />,
  classStep: (entry, isPlayable) =>
    usesPart('battles') && (
      <ClassStep
        title={messages.balance}
        mark={Insights}
        detail={messages.balanceDetail}
        action={{ label: messages.simulate, disabled: !isPlayable, run: () => simulateClass(entry) }}
      />
    ),
};
