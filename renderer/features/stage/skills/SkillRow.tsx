import LockOutlined from '@mui/icons-material/LockOutlined';
import Undo from '@mui/icons-material/Undo';
import { alpha, Box, ButtonBase, Typography } from '@mui/material';
import { fieldOfColumn } from '#shared/lock/locked';
import { sectionOf } from '#shared/schema/tables/skills';
import { setFields } from '#shared/workspace/commands/set-fields';
import { monospace } from '../../../kit/theme';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import type { FieldProps } from '../../records/form/FormField';
import { skillScreenMessages as messages } from './messages';
import { bareValue, unitOf } from './skill-columns';
import { SkillInput } from './SkillInput';
import { useFieldState } from './use-field-state';

const note = {
  mt: 0.5,
  gap: 0.5,
  font: 'inherit',
  fontSize: 11.5,
  fontWeight: 600,
  textAlign: 'left',
  '& svg': { fontSize: 13 },
};

/** One locked value: its name, unit and help, its control, and what is locked or proposed where that differs. */
export function SkillRow({ entry, field }: FieldProps) {
  const t = useTranslate();
  const { key } = field;
  const locked = fieldOfColumn(key) ?? key;
  const { value, draftOver, proposal } = useFieldState(entry, locked);
  const [unit, help] = [unitOf(field), field.help];
  return (
    <Box
      data-field={key}
      sx={({ palette }) => ({
        mx: -1,
        p: '5px 8px',
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr) minmax(148px, 40%)',
        alignItems: 'start',
        gap: 1.25,
        borderRadius: 1,
        bgcolor: draftOver && alpha(palette.secondary.main, 0.1),
        '& input::placeholder': { fontStyle: 'italic' },
        '& input, & [role=combobox]': { py: '6px' },
      })}
    >
      <div>
        <Typography
          color={value === undefined ? 'textSecondary' : 'textPrimary'}
          sx={{ fontWeight: 560, lineHeight: 1.35 }}
        >
          {t(field.name)}
          {unit && (
            <Typography component="span" variant="caption" color="textSecondary">
              {' '}
              ({t(unit)})
            </Typography>
          )}
        </Typography>
        <Typography variant="caption" component="p" color="textSecondary" sx={{ fontSize: 11, lineHeight: 1.35 }}>
          {sectionOf(key) === 'fields' && <span style={{ fontFamily: monospace, fontSize: 10 }}>{key} · </span>}
          {help && t(help)}
        </Typography>
      </div>
      <div>
        <SkillInput entry={entry} field={field} />
        {draftOver && (
          <ButtonBase
            title={t(messages.discardField(field.name))}
            onClick={() => tryEdit(setFields([entry], { [key]: draftOver.saved }))}
            sx={{ ...note, color: 'secondary.main' }}
          >
            <LockOutlined />
            {t(messages.lockedAt(bareValue(field, draftOver.locked)))}
            <Undo />
          </ButtonBase>
        )}
        {proposal && (
          <Box sx={{ ...note, color: 'info.main' }}>
            {t(messages.proposedBy(bareValue(field, proposal.value), proposal.author))}
          </Box>
        )}
      </div>
    </Box>
  );
}
