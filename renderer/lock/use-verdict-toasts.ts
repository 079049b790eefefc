import { useEffect, useRef } from 'react';
import { joinTexts } from '#shared/i18n/text';
import { isAmended, isOpen } from '#shared/sot/items';
import { proposeMessages as messages } from '../i18n/lock';
import { useSession } from '../session/session-state';
import { notify } from '../shell/app-state';
import { showApprovals } from '../shell/navigation';
import { titledGistOf } from './gist';
import { isBy, ownEmail, useLock, useTeamLog } from './lock-state';

/** Tells a designer when someone else decides one of their proposals. */
export function useVerdictToasts(): void {
  const { items } = useTeamLog();
  const waiting = useRef(new Set<string>());
  useEffect(() => {
    const email = ownEmail(useSession.getState());
    const { keys } = useLock.getState();
    for (const item of items) {
      const { id, decision, outcome } = item;
      if (isOpen(item)) waiting.current.add(id);
      if (
        !decision ||
        !waiting.current.delete(id) ||
        !isBy(email, item) ||
        keys.some(({ key }) => key === decision.signer)
      )
        continue;
      const approved = isAmended(item) ? messages.yoursAmended : messages.yoursApproved;
      const news = decision.verdict === 'approved' ? approved : messages.yoursRejected;
      notify(news(joinTexts(outcome.map(titledGistOf), '; ')), {
        label: messages.show,
        run: () => showApprovals({ tab: 'inbox', selected: id }),
      });
    }
  }, [items]);
}
