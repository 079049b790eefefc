import { driftMessages as messages } from '../i18n/lock';
import { remoteMessages } from '../i18n/remote';
import { useTranslate } from '../i18n/use-language';
import { getUpdates } from '../remote/actions';
import { useNavigation } from '../shell/navigation';
import { Banner } from '../widgets/Banner';
import { useLocalLog, useTeamLog } from './lock-state';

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
