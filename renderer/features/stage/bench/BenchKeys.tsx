import { Box } from '@mui/material';
import { stageSettingsFile } from '#shared/base/paths';
import { verbatim } from '#shared/base/text';
import { setStageValue } from '#shared/stage/stage-files';
import { Dropdown } from '../../../kit/Dropdown';
import { enterPendingText } from '../../../kit/focus';
import { Section } from '../../../kit/Section';
import { tryEdit } from '../../../session/edit';
import { titleOfSpec, type StageSkills } from '../specs';
import { benchMessages as messages } from './messages';

export function BenchKeys({ stageSkills: { specs, onKeys } }: { stageSkills: StageSkills }) {
  const ids = onKeys.map((spec) => spec?.id ?? '');
  const options = [
    { value: '', label: messages.unassigned },
    ...specs.map((spec) => ({ value: spec.id, label: verbatim(titleOfSpec(spec)) })),
  ];
  const assign = (key: number, id: string): void => {
    tryEdit(setStageValue(stageSettingsFile, ['benchKeys'], ids.with(key, id)));
    // The list gives the focus back to its box, where the arrows would open it again and not walk.
    setTimeout(enterPendingText);
  };
  return (
    <Section title={messages.keys}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: '14px 8px' }}>
        {ids.map((id, key) => (
          <Dropdown
            key={key}
            label={messages.key(key + 1)}
            value={id}
            options={options}
            onChange={(chosen) => assign(key, chosen)}
          />
        ))}
      </Box>
    </Section>
  );
}
