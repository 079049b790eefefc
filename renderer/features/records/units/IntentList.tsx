import Add from '@mui/icons-material/Add';
import { Box, Button, Typography } from '@mui/material';
import { asList, type Json } from '#shared/base/json/value';
import { relicColumns } from '#shared/schema/tables/relics';
import { unitColumns } from '#shared/schema/tables/units';
import { intentNames } from '#shared/schema/types/intents';
import { setFields, setPart } from '#shared/workspace/commands/set-fields';
import type { Entry } from '#shared/workspace/entry';
import { Choice, optionsOf } from '../../../kit/Choice';
import { keepFocus } from '../../../kit/keep-focus';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { ListItemActions } from '../inspector/ListItemActions';
import { unitMessages as messages } from '../inspector/messages';
import { useOrderedList } from '../inspector/ordered-list';
import { PartInput } from '../inspector/PartInput';

export function IntentList({ unit }: { unit: Entry<'units'> }) {
  const t = useTranslate();
  // As stored, so that a team's own keys move with their intent.
  const stored = asList(unit.raw.intents);
  const { ref, ...list } = useOrderedList<Json>(stored, (intents) => void tryEdit(setFields([unit], { intents })));
  return (
    <Box ref={ref} onClickCapture={keepFocus} sx={{ display: 'flex', flexDirection: 'column', gap: 1.5 }}>
      <Typography variant="body2" color="textSecondary" sx={{ mt: -1 }}>
        {unitColumns.intents.help && t(unitColumns.intents.help)}
      </Typography>
      {unit.value.intents.map(({ kind, value }, index) => (
        <Box
          key={index}
          onKeyDownCapture={list.keysOf(index)}
          role="group"
          aria-label={t(messages.intent(index + 1))}
          sx={{ display: 'grid', gridTemplateColumns: '3fr 2fr auto', gap: 1 }}
        >
          <Choice
            label={messages.intent(index + 1)}
            value={kind}
            options={optionsOf(intentNames)}
            onChange={(next) => tryEdit(setPart(unit, ['intents', index, 'kind'], next))}
          />
          <PartInput entry={unit} path={['intents', index, 'value']} label={relicColumns.value.name} value={value} />
          <ListItemActions list={list} index={index} />
        </Box>
      ))}
      <Button
        startIcon={<Add />}
        sx={{ alignSelf: 'flex-start' }}
        onClick={() => list.add({ kind: 'Attack', value: 5 })}
      >
        {t(messages.addIntent)}
      </Button>
    </Box>
  );
}
