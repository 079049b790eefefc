import { text } from '#shared/base/text';
import { formatOf } from '#shared/workspace/commands/migrations';
import { Banner } from '../kit/Banner';
import { useTranslate } from '../kit/use-language';
import { useFormatNotice } from '../session/format-notice';
import { useSession } from '../session/session-state';

const messages = {
  raised: text(
    'This workspace now uses something that earlier versions of Cardwright cannot open. Teammates need this version, or a later one, once they get your changes.',
    '이제 이 워크스페이스는 이전 버전의 Cardwright에서 열 수 없습니다. 변경 사항을 받는 팀원도 이 버전 이상이 필요합니다.',
  ),
  read: text('Got it', '확인'),
};

export function FormatBanner() {
  const t = useTranslate();
  const { raisedTo, read } = useFormatNotice();
  // Undo lowers it again.
  const format = useSession(({ workspace }) => formatOf(workspace));
  if (raisedTo <= read || format < raisedTo) return null;
  return (
    <Banner
      severity="info"
      actions={[{ label: messages.read, run: () => useFormatNotice.setState({ read: raisedTo }) }]}
    >
      {t(messages.raised)}
    </Banner>
  );
}
