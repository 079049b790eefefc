import { text, type Text } from '#shared/base/text';
import { Banner } from '../../kit/Banner';
import { useTranslate } from '../../kit/use-language';
import { showApprovals, useNavigation } from '../../session/navigation';
import { useGame } from './game-state';
import { driftMessages } from './messages';

const messages = {
  banner: (first: Text, more: number) =>
    text(`${first.en}${more > 0 ? ` And ${more} more.` : ''}`, `${first.ko}${more > 0 ? ` 외 ${more}건` : ''}`),
};

export const showGame = (): void => showApprovals({ tab: 'game' });

/** Drift in the game. A designer's PC may have no copy of the game, so one out of reach is left to Problems. */
export function GameBanner() {
  const t = useTranslate();
  const errors = useGame(({ findings }) => findings).filter(
    ({ severity, rule }) => severity === 'error' && rule !== 'game-link',
  );
  const isShown = useNavigation(({ screen, approvals }) => screen === 'approvals' && approvals.tab === 'game');
  if (!errors[0] || isShown) return null;
  return (
    <Banner severity="error" actions={[{ label: driftMessages.review, run: showGame }]}>
      {t(messages.banner(errors[0].message, errors.length - 1))}
    </Banner>
  );
}
