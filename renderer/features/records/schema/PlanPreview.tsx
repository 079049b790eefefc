// What a change to the tables would cost, before it is made.
import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import { Alert, Box, Button, styled, Typography, type AlertColor } from '@mui/material';
import { useState } from 'react';
import type { Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import type { Casualty } from '#shared/workspace/commands/schema-plan';
import { nameOf } from '#shared/workspace/entry';
import { useTranslate } from '../../../kit/use-language';
import { planWords as words } from './messages';
import type { Outlook } from './use-plan';

const Rows = styled('table')({
  width: '100%',
  tableLayout: 'fixed',
  borderCollapse: 'collapse',
  fontSize: 12.5,
  '& th': { textAlign: 'left', fontSize: 11.5, fontWeight: 600 },
  '& td, & th': { padding: '1px 10px 1px 0', overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

const page = 200;

function Casualties({ severity, title, all }: { severity: AlertColor; title: Text; all: readonly Casualty[] }) {
  const t = useTranslate();
  const [shown, setShown] = useState(page);
  if (all.length === 0) return null;
  return (
    <Alert severity={severity} icon={false} role="status" sx={{ '& .MuiAlert-message': { flex: 1, py: 0.5 } }}>
      <Typography variant="subtitle2" component="p">
        {t(title)}
      </Typography>
      <Box tabIndex={0} role="group" aria-label={t(title)} sx={{ maxHeight: 112, overflowY: 'auto' }}>
        <Rows>
          <thead>
            <tr>
              <th style={{ width: '27%' }}>{t(words.record)}</th>
              <th style={{ width: '27%' }}>{t(words.value)}</th>
              <th>{t(words.reason)}</th>
            </tr>
          </thead>
          <tbody>
            {all.slice(0, shown).map(({ entry, value, reason }, row) => (
              <tr key={row}>
                {[t(nameOf(entry)), value || t(specialNames.nothing), t(reason)].map((cell, at) => (
                  <td key={at} title={cell}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Rows>
        {all.length > shown && (
          <Button color="inherit" onClick={() => setShown(shown + page)}>
            {t(words.showAll(Math.min(page, all.length - shown)))}
          </Button>
        )}
      </Box>
    </Alert>
  );
}

interface Props extends Outlook {
  lost?: (count: number) => Text;
  /** Where she might fear a loss, it says that there is none. */
  reassures?: boolean;
}

/** It stays in view under a long form. */
export function PlanPreview({ plan, refusal, lost = words.lost, reassures }: Props) {
  const t = useTranslate();
  const { losses = [], problems = [], notices = [] } = plan ?? {};
  const isSafe = reassures && plan && losses.length === 0;
  if (!refusal && !isSafe && losses.length + problems.length + notices.length === 0) return null;
  return (
    <Box
      sx={{
        position: 'sticky',
        bottom: -20,
        zIndex: 2,
        my: -1,
        py: 1,
        display: 'grid',
        gap: 1,
        bgcolor: 'background.paper',
      }}
    >
      {refusal && <Alert severity="error">{t(refusal)}</Alert>}
      {notices.length > 0 && (
        <Alert severity="info" role="status">
          {notices.map((notice) => (
            <div key={notice.en}>{t(notice)}</div>
          ))}
        </Alert>
      )}
      <Casualties severity="error" title={lost(losses.length)} all={losses} />
      <Casualties severity="warning" title={words.problems(problems.length)} all={problems} />
      {isSafe && (
        <Typography color="textSecondary" role="status" sx={{ display: 'flex', alignItems: 'center', gap: 0.75 }}>
          <CheckCircleOutlined color="success" />
          {t(words.nothingLost)}
        </Typography>
      )}
    </Box>
  );
}
