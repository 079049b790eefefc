import SportsEsportsOutlined from '@mui/icons-material/SportsEsportsOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import { sameJson } from '#shared/base/json/value';
import { joinTexts, type Text } from '#shared/base/text';
import type { SkillEdit } from '#shared/lock/entries';
import { gameCode, scriptName } from '#shared/lock/game-code';
import type { Log } from '#shared/lock/log';
import type { GameFinding } from '#shared/transfer/unity/findings';
import { inBackground } from '../../../kit/app-state';
import { EmptyState } from '../../../kit/EmptyState';
import { card, Page } from '../../../kit/Panes';
import { monospace } from '../../../kit/theme';
import { useTranslate } from '../../../kit/use-language';
import { showApprovals } from '../../../session/navigation';
import { useGame } from '../../lock/game-state';
import { useTeamLog } from '../../lock/lock-state';
import { stepOfEdit } from '../../lock/ProposeDialog';
import { openImport } from '../commands';
import { chooseProject } from '../sync/sync-actions';
import { showInSync } from '../sync/sync-state';
import { CoveredList } from './CoveredList';
import { proposeGame, trustGame } from './game-actions';
import { linkedGameMessages as messages } from './messages';

function Findings({ title, color, findings }: { title: Text; color: string; findings: readonly GameFinding[] }) {
  const t = useTranslate();
  if (findings.length === 0) return null;
  const hasScript = findings.some(({ skill, rule }) => skill === gameCode && rule === 'game-drift');
  return (
    <Box component="section" aria-label={t(title)} sx={{ ...card, borderLeft: 3, borderLeftColor: color }}>
      <Typography variant="h6" component="h3" sx={{ mb: 0.75 }}>
        {t(title)} ({findings.length})
      </Typography>
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {findings.map(({ message, file, line }, index) => (
          <Box
            component="li"
            key={index}
            sx={{ py: 0.75, display: 'flex', alignItems: 'baseline', gap: 2, borderTop: 1, borderColor: 'divider' }}
          >
            <Typography sx={{ flex: 1, minWidth: 0 }}>{t(message)}</Typography>
            <Typography title={file} color="textSecondary" sx={{ fontFamily: monospace, fontSize: 11.5 }}>
              {scriptName(file)}:{line}
            </Typography>
          </Box>
        ))}
      </Box>
      {hasScript && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
          {t(messages.scriptsHint)}
        </Typography>
      )}
    </Box>
  );
}

/** The pending proposal that asks for this edit already. */
function askedIn(log: Log, edit: SkillEdit): string | undefined {
  const { after } = stepOfEdit(log, edit);
  const asks = ({ skill, after: other }: { skill: string; after: unknown }) =>
    skill === edit.skill && sameJson(other, after);
  return log.items.find(({ status, proposed }) => status === 'pending' && proposed.some(asks))?.id;
}

function Actions() {
  const t = useTranslate();
  const [{ edits, findings }, log] = [useGame(), useTeamLog()];
  const fresh = edits.filter((edit) => askedIn(log, edit) === undefined);
  const differs = findings.some(
    ({ skill, rule }) => skill !== gameCode && ['game-drift', 'game-awaiting'].includes(rule),
  );
  const waiting = fresh.length === 0 && edits[0] ? askedIn(log, edits[0]) : undefined;
  return (
    <>
      {waiting === undefined ? (
        <Button variant="outlined" disabled={fresh.length === 0} onClick={() => proposeGame(fresh)}>
          {t(messages.propose)}
        </Button>
      ) : (
        <Button variant="outlined" onClick={() => showApprovals({ tab: 'inbox', selected: waiting })}>
          {t(messages.proposed)}
        </Button>
      )}
      <Button
        variant="contained"
        disabled={!differs}
        onClick={() => showInSync({ shown: 'unity', search: '', part: 'all' })}
      >
        {t(messages.write)}
      </Button>
    </>
  );
}

/** The linked Unity project against what is approved, with the two ways out of each difference. */
export function GameTab() {
  const t = useTranslate();
  const { link, findings, needsTrust } = useGame();
  if (!link) {
    const detail = findings[0] ? joinTexts([findings[0].message, messages.noLinkDetail], ' ') : messages.noLinkDetail;
    return (
      <EmptyState icon={SportsEsportsOutlined} title={messages.noLink} detail={detail}>
        <Button variant="contained" onClick={() => openImport()}>
          {t(messages.importProject)}
        </Button>
      </EmptyState>
    );
  }
  const groupOf = ({ severity, rule }: GameFinding) =>
    severity === 'error' ? 'changed' : rule === 'game-awaiting' ? 'awaiting' : 'other';
  const colors = [
    ['changed', 'error.main'],
    ['awaiting', 'warning.main'],
    ['other', 'info.main'],
  ] as const;
  return (
    <Page>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, '& button': { flex: 'none' } }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography component="h2" sx={{ fontSize: 19, fontWeight: 700 }}>
            {t(messages.project)}
          </Typography>
          <Typography noWrap title={link.path ?? ''} color="textSecondary">
            {link.path}
          </Typography>
        </Box>
        <Button variant={link.isReachable ? 'text' : 'contained'} onClick={() => chooseProject('unity', false)}>
          {t(messages.locate)}
        </Button>
        {link.isReachable && <Actions />}
      </Box>
      {!link.isReachable && findings[0] && <Alert severity="error">{t(findings[0].message)}</Alert>}
      {link.isReachable && (
        <>
          {findings.length === 0 && <Alert severity="success">{t(messages.agrees)}</Alert>}
          {colors.map(([group, color]) => (
            <Findings
              key={group}
              title={messages.groups[group]}
              color={color}
              findings={findings.filter((finding) => groupOf(finding) === group)}
            />
          ))}
          {needsTrust && (
            <Alert
              severity="info"
              action={
                <Button sx={{ whiteSpace: 'nowrap' }} onClick={() => inBackground(trustGame())}>
                  {t(messages.trust)}
                </Button>
              }
            >
              {t(messages.needsTrust)}
            </Alert>
          )}
          <CoveredList />
        </>
      )}
    </Page>
  );
}
