import { Box, Tab, Tabs } from '@mui/material';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { importDialogMessages as messages } from '../messages';

export type ImportSection = keyof typeof messages.tabs;

const tones = {
  sheet: 'text.primary',
  skills: 'primary.main',
  held: 'warning.main',
  grown: 'success.main',
  added: 'success.main',
  changed: 'primary.main',
  deleted: 'error.main',
  unchanged: 'text.primary',
  notUnderstood: 'error.main',
  notes: 'warning.main',
} satisfies Record<ImportSection, string>;

interface Props {
  /** Null for a section that has no count. */
  counts: Partial<Record<ImportSection, number | null>>;
  value: ImportSection;
  onChange: (section: ImportSection) => void;
}

/** The counts, each of which opens its list. */
export function SectionTabs({ counts, value, onChange }: Props) {
  const [t, language] = [useTranslate(), useLanguage()];
  const sections = (Object.keys(tones) as ImportSection[]).filter((section) => counts[section] !== undefined);
  return (
    <Tabs
      selectionFollowsFocus
      variant="scrollable"
      aria-label={t(messages.sections)}
      value={value}
      onChange={(_, section: ImportSection) => onChange(section)}
      sx={{ flex: 'none', mx: 3, mt: -1, mb: 1.5, borderBottom: 1, borderColor: 'divider' }}
    >
      {sections.map((section) => (
        <Tab
          key={section}
          value={section}
          label={
            <span>
              {counts[section] !== null && (
                <Box
                  component="span"
                  sx={{ fontSize: 16, fontWeight: 700, color: counts[section] ? tones[section] : undefined }}
                >
                  {counts[section]?.toLocaleString(language)}{' '}
                </Box>
              )}
              {t(messages.tabs[section])}
            </span>
          }
          sx={{ px: 1.75 }}
        />
      ))}
    </Tabs>
  );
}
