import { Banner } from '../../kit/Banner';
import { useTranslate } from '../../kit/use-language';
import { useNavigation } from '../../session/navigation';
import { getUpdates } from '../changes/remote/actions';
import { remoteMessages } from '../changes/remote/messages';
import { useLocalLog, useTeamLog } from './lock-state';
import { driftMessages as messages } from './messages';

/** Between an approval's arrival and its merge, the table would look as if the proposal had come to nothing. */
export function IncomingBanner() {
  const t = useTranslate();
  const [local, team] = [useLocalLog(), useTeamLog()];
  const showsSkills = useNavigation(({ screen }) => screen === 'skills' || screen === 'stage');
  if (!showsSkills || !local.usable) return null;
  const skills = [...team.lineages.values()]
    .filter(({ skill, heads }) => heads.some(({ hash }) => !local.lineage(skill).versions.has(hash)))
    .map(({ skill }) => skill);
  if (skills.length === 0) return null;
  return (
    <Banner severity="info" actions={[{ label: remoteMessages.getUpdates, run: () => void getUpdates() }]}>
      {t(messages.approvedElsewhere(skills))}
    </Banner>
  );
}
