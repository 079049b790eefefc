// In a form: what a record is based on, and which of its fields are its own.
import SubdirectoryArrowRight from '@mui/icons-material/SubdirectoryArrowRight';
import Undo from '@mui/icons-material/Undo';
import { alpha, Box, Link, styled, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { withKey } from '#shared/base/json/value';
import { specialNames } from '#shared/base/value-messages';
import type { Column } from '#shared/schema/column';
import { baseIdOf, originOf } from '#shared/schema/inheritance';
import { reread } from '#shared/workspace/bases';
import { inheritAgain } from '#shared/workspace/commands/variants';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { findEntry, nameOfId } from '#shared/workspace/workspace';
import { IconAction } from '../../../kit/IconAction';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { showRecord } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { baseMessages as messages } from './messages';

const Frame = styled('div')(({ theme: { palette } }) => ({
  position: 'relative',
  '&[data-origin=inherited]:not(:focus-within)': {
    '& fieldset': { borderStyle: 'dashed' },
    '& .MuiInputBase-root, & .MuiFormControlLabel-label': { color: palette.text.secondary },
  },
  '&[data-origin=own] fieldset': { borderColor: alpha(palette.primary.main, 0.7) },
  '& .inherit': {
    position: 'absolute',
    top: -9,
    right: -5,
    '& button': { padding: 2, color: palette.primary.contrastText, background: palette.primary.main },
    '& svg': { fontSize: 13 },
  },
}));

function InheritButton({ entry, field }: { entry: Entry; field: Column }) {
  const [workspace, language] = [useWorkspace(), useLanguage()];
  const inherited = fieldText(workspace, reread(entry, withKey(entry.raw, field.key, undefined)), field, language);
  return (
    <span className="inherit">
      <IconAction
        icon={Undo}
        label={messages.inheritOne(field.name, inherited || specialNames.nothing[language])}
        onClick={() => tryEdit(inheritAgain([entry], [field.key]))}
      />
    </span>
  );
}

/** It is there for every field, so that a control keeps the focus when typing makes its value the record's own. */
export function OriginFrame({ entry, field, children }: { entry: Entry; field: Column; children: ReactNode }) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const origin = originOf(entry, field.key);
  const base = origin === 'inherited' ? nameOfId(workspace, entry.kind, baseIdOf(entry) ?? '') : undefined;
  return (
    <Frame data-origin={origin} title={base && t(messages.inheritedFrom(base))}>
      {children}
      {origin === 'own' && <InheritButton entry={entry} field={field} />}
    </Frame>
  );
}

export function BaseLine({ entry }: { entry: Entry }) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const base = findEntry(workspace, entry.kind, baseIdOf(entry) ?? '');
  if (!base) return null;
  const changed = entry.table.columns.filter(({ key }) => originOf(entry, key) === 'own');
  return (
    <Box sx={{ px: 2, py: 1, display: 'flex', gap: 1, bgcolor: ({ palette }) => alpha(palette.primary.main, 0.08) }}>
      <SubdirectoryArrowRight color="primary" />
      <div>
        <Typography>
          {t(messages.basedOn)}{' '}
          <Link component="button" sx={{ font: 'inherit', verticalAlign: 'baseline' }} onClick={() => showRecord(base)}>
            {t(nameOf(base))}
          </Link>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {t(messages.changes(changed.length))}
        </Typography>
      </div>
    </Box>
  );
}
