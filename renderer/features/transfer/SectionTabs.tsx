import { Box, Tab, Tabs } from '@mui/material';
import { alpha } from '@mui/material/styles';
import { useLanguage, useTranslate } from '../../kit/use-language';
import { importDialogMessages as messages } from './messages';

export type ImportSection = keyof typeof messages.tabs;

const tones = {
  skills: 'primary.main',
  grown: 'success.main',
  added: 'success.main',
  changed: 'primary.main',
  held: 'warning.main',
  unchanged: 'text.primary',
  notUnderstood: 'error.main',
  notes: 'warning.main',
} satisfies Record<ImportSection, string>;

interface Props {
  counts: Partial<Record<ImportSection, number>>;
  value: ImportSection;
  onChange: (section: ImportSection) => void;
}

/** The counts, each of which opens its list. */
export function SectionTabs({ counts, value, onChange }: Props) {
  const [t, language] = [useTranslate(), useLanguage()];
  const figureOf = (section: ImportSection): string | undefined => counts[section]?.toLocaleString(language);
  const sections = (Object.keys(tones) as ImportSection[]).filter((section) => figureOf(section) !== undefined);
  return (
    <Tabs
      selectionFollowsFocus
      variant="fullWidth"
      aria-label={t(messages.sections)}
      value={value}
      onChange={(_, section: ImportSection) => onChange(section)}
      slotProps={{ indicator: { hidden: true }, list: { sx: { gap: 1 } } }}
      sx={{ flex: 'none', mx: 3, mb: 2 }}
    >
      {sections.map((section) => (
        <Tab
          key={section}
          value={section}
          label={
            <>
              <Box
                sx={{ fontSize: 22, fontWeight: 700, color: counts[section] === 0 ? 'text.secondary' : tones[section] }}
              >
                {figureOf(section)}
              </Box>{' '}
              {t(messages.tabs[section])}
            </>
          }
          sx={({ palette }) => ({
            py: 1,
            px: 1.75,
            alignItems: 'flex-start',
            gap: 0.25,
            border: 1,
            borderColor: 'divider',
            borderRadius: '8px',
            outlineOffset: -2,
            '&.Mui-selected': {
              borderColor: 'primary.main',
              color: 'text.primary',
              bgcolor: alpha(palette.primary.main, 0.08),
            },
          })}
        />
      ))}
    </Tabs>
  );
}
