import { Box, Typography } from '@mui/material';
import type { z } from 'zod';
import type { JsonPath } from '#shared/base/json/value';
import { stageFileOf, stageSettingsFile } from '#shared/base/paths';
import { verbatim, type Text } from '#shared/base/text';
import { assumptionsOf } from '#shared/stage/assumptions';
import { previewChoices, previewNames, previewValueText } from '#shared/stage/preview-words';
import type { Spec } from '#shared/stage/spec';
import { defaultPreview, previewSchema, setStageValue, stageSettingsSchema } from '#shared/stage/stage-files';
import { Dropdown, optionsOf } from '../../../kit/Dropdown';
import { Section } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { LiveInput } from '../../records/inspector/LiveInput';
import { assumptionMessages as messages } from './messages';

interface NumberProps {
  file: string;
  at: JsonPath;
  label: Text;
  value: number;
  schema: z.ZodType;
}

function NumberSetting({ file, at, label, value, schema }: NumberProps) {
  const usual = schema.parse(undefined);
  const subject = [file, ...at].join();
  // An empty box, like the usual value itself, leaves the setting out of the file.
  const numberIn = (typed: string): number | undefined =>
    typed.trim() === '' || Number(typed) === usual ? undefined : Number(typed);
  return (
    <LiveInput
      {...{ subject, file, label }}
      waits
      value={String(value)}
      help={value === usual ? undefined : messages.usual(verbatim(String(usual)))}
      faultOf={(typed) => (schema.safeParse(numberIn(typed)).success ? undefined : messages.notAllowed)}
      onEnter={(typed) => tryEdit(setStageValue(file, at, numberIn(typed)))}
    />
  );
}

export function AssumptionsPanel({ spec, frameRate }: { spec: Spec; frameRate: number }) {
  const t = useTranslate();
  const [file, keys] = [stageFileOf(spec.id), assumptionsOf(spec)];
  const settings = keys.map((key) => {
    const [value, choices, at] = [spec.preview[key], previewChoices[key], ['preview', key]];
    const choose = (chosen: string) =>
      tryEdit(setStageValue(file, at, chosen === defaultPreview[key] ? undefined : chosen));
    return typeof value === 'number' ? (
      <NumberSetting key={key} {...{ file, at, value }} label={previewNames[key]} schema={previewSchema.shape[key]} />
    ) : (
      <div key={key}>
        <Dropdown label={previewNames[key]} value={value} options={optionsOf(choices ?? {})} onChange={choose} />
        {value !== defaultPreview[key] && (
          <Typography variant="caption" color="textSecondary">
            {t(messages.usual(previewValueText(defaultPreview, key)))}
          </Typography>
        )}
      </div>
    );
  });
  return (
    <>
      <Typography color="textSecondary" variant="body2" sx={{ px: 2, pt: 1.5 }}>
        {t(messages.intro)}
      </Typography>
      {keys.length > 0 && (
        <Section title={messages.ofSkill}>
          <Box sx={{ display: 'grid', gap: 2 }}>{settings}</Box>
        </Section>
      )}
      <Section title={messages.ofAll}>
        <NumberSetting
          file={stageSettingsFile}
          at={['frameRate']}
          label={previewNames.frameRate}
          value={frameRate}
          schema={stageSettingsSchema.shape.frameRate}
        />
      </Section>
    </>
  );
}
