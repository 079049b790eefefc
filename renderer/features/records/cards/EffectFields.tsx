// The controls of one effect. They follow from the keys that its type has.
import Close from '@mui/icons-material/Close';
import { Box, Checkbox, Chip, FormControlLabel, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Json, JsonPath } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import { diceWithMean } from '#shared/rules/dice';
import { meanOf } from '#shared/rules/distribution';
import {
  effectKeyNames as names,
  cardRadius,
  effectKeys,
  rolls,
  type AnyEffect,
  type EffectKey,
} from '#shared/rules/effects';
import { meanHint } from '#shared/rules/grammar/complete';
import type { Kind } from '#shared/schema/kind';
import { cardColumns } from '#shared/schema/tables/cards';
import { setPart } from '#shared/workspace/commands/set-part';
import type { Entry } from '#shared/workspace/entry';
import { Dropdown, choiceOptions } from '../../../kit/Dropdown';
import { IconAction } from '../../../kit/IconAction';
import { FormGrid, GridSpan } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { findEntry } from '#shared/workspace/workspace';
import { useWorkspace } from '../../../session/session-state';
import { inspectorMessages } from '../inspector/messages';
import { effectMessages as messages } from './messages';
import { PartInput } from '../inspector/PartInput';
import { recordOptions } from '../inspector/record-options';

export function EffectFields({ card, index, effect }: { card: Entry<'cards'>; index: number; effect: AnyEffect }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const set = (path: JsonPath, value: Json | undefined): void =>
    void tryEdit(setPart(card, ['effects', index, ...path], value));

  const input = (columns: number, path: JsonPath, label: Text, value: number | string = 0, step?: number) => (
    <GridSpan key={path.join()} columns={columns}>
      <PartInput
        entry={card}
        path={['effects', index, ...path]}
        label={label}
        value={value}
        step={step}
        isText={path[0] === 'text'}
      />
    </GridSpan>
  );
  const choice = (columns: number, path: JsonPath, label: Text, kind: Kind, value = '') => (
    <GridSpan key={path.join()} columns={columns}>
      <Dropdown
        label={label}
        value={value}
        options={[
          ...recordOptions(workspace, kind),
          ...choiceOptions(kind === 'elements' ? cardColumns.element.special : []),
        ]}
        onChange={(id) => set(path, id)}
      />
    </GridSpan>
  );
  const tick = (columns: number, path: JsonPath, label: Text, checked = false) => (
    <GridSpan key={path.join()} columns={columns}>
      <FormControlLabel
        label={t(label)}
        sx={{ mr: 0, whiteSpace: 'nowrap' }}
        control={<Checkbox checked={checked} onChange={(_, isOn) => set(path, isOn)} />}
      />
    </GridSpan>
  );
  const removable = (path: JsonPath, ...controls: ReactNode[]) => (
    <Box
      key={path.join()}
      sx={{
        gridColumn: 'span 12',
        display: 'grid',
        gridTemplateColumns: '1fr auto',
        alignItems: 'center',
        gap: 0.25,
        '& > button svg': { fontSize: 16 },
      }}
    >
      <FormGrid>{controls}</FormGrid>
      <IconAction icon={Close} label={inspectorMessages.remove} onClick={() => set(path, undefined)} />
    </Box>
  );

  const { amount, scale, combos = [], lowHp, aroundCaster } = effect;
  const stacksAreTurns = findEntry(workspace, 'statuses', effect.status ?? '')?.value.measure === 'turns';
  const controls: Record<EffectKey, () => ReactNode> = {
    amount: () => input(4, ['amount'], names.amount, amount),
    radius: () => input(3, ['radius'], names.radius, effect.radius ?? cardRadius(card.value.effects)),
    status: () => choice(6, ['status'], names.status, 'statuses', effect.status),
    stacks: () => input(3, ['stacks'], stacksAreTurns ? names.turns : names.stacks, effect.stacks),
    turns: () => !stacksAreTurns && input(3, ['turns'], names.turns, effect.turns),
    multiplier: () => input(4, ['multiplier'], names.multiplier, effect.multiplier, 0.25),
    summon: () => choice(12, ['summon'], names.summon, 'summons', effect.summon),
    text: () => input(12, ['text'], names.text, effect.text),
    self: () => effect.self && tick(12, ['self'], names.self, true),
    comboOnly: () =>
      (combos.length > 0 || effect.comboOnly) && tick(12, ['comboOnly'], names.comboOnly, effect.comboOnly),
    aroundCaster: () =>
      aroundCaster !== undefined &&
      removable(['aroundCaster'], input(12, ['aroundCaster'], messages.reach, aroundCaster)),
    scale: () =>
      scale &&
      removable(
        ['scale'],
        choice(5, ['scale', 'element'], cardColumns.element.name, 'elements', scale.element),
        !scale.multiply && input(3, ['scale', 'perStack'], messages.perStack, scale.perStack),
        tick(4, ['scale', 'multiply'], messages.multiply, scale.multiply),
      ),
    combos: () =>
      combos.map(({ tag, bonus }, at) =>
        removable(
          ['combos', at],
          choice(7, ['combos', at, 'tag'], messages.tag, 'tags', tag),
          input(5, ['combos', at, 'bonus'], messages.bonus, bonus),
        ),
      ),
    lowHp: () =>
      lowHp &&
      removable(
        ['lowHp'],
        input(7, ['lowHp', 'percent'], messages.atOrUnder, lowHp.percent, 5),
        input(5, ['lowHp', 'multiplier'], names.multiplier, lowHp.multiplier, 0.25),
      ),
  };
  const offers =
    workspace.schema.uses.has('dice') && rolls(effect.type) && typeof amount === 'number' ? diceWithMean(amount) : [];

  return (
    <>
      <FormGrid>{effectKeys(effect.type).map((key) => controls[key]())}</FormGrid>
      {offers.length > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.5 }}>
          <Typography variant="caption" color="textSecondary">
            {t(messages.asDice)}
          </Typography>
          {offers.map((dice) => (
            <Chip
              key={dice}
              color="primary"
              variant="outlined"
              label={dice}
              title={t(meanHint(meanOf(dice)))}
              onClick={() => set(['amount'], dice)}
            />
          ))}
        </Box>
      )}
    </>
  );
}
