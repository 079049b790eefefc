// The designer's tools. Each use is a step of the battle, so it replays and is saved like any other.
import { Autocomplete, Box, Button, Checkbox, createFilterOptions, FormControlLabel, TextField } from '@mui/material';
import { useState } from 'react';
import type { Text } from '#shared/base/text';
import { nameOfRecord } from '#shared/battle/names';
import type { ToolStep } from '#shared/battle/steps';
import { wholeNumber } from '#shared/rules/primitives';
import type { Card } from '#shared/schema/tables/cards';
import { Dropdown } from '../../../kit/Dropdown';
import { FormGrid, Section, GridSpan } from '../../../kit/Section';
import { Segments } from '../../../kit/Segments';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { recordOptions } from '../../records/inspector/record-options';
import { takeStep, useBattle } from './battle-state';
import { toolMessages as messages } from './messages';
import { viewAtEnd, type OpenBattle } from './open-battle';
import { stopPlayback } from './playback';

const use = (step: ToolStep): void => {
  stopPlayback();
  takeStep(step);
};

/** Entered on Enter or on leaving. */
function Amount({
  label,
  value,
  disabled,
  onEnter,
}: {
  label: Text;
  value: number;
  disabled?: boolean;
  onEnter(value: number): void;
}) {
  const t = useTranslate();
  const [typed, setTyped] = useState<string>();
  const amount = typed?.trim() ? wholeNumber.safeParse(Number(typed)).data : undefined;
  const finish = (): void => {
    if (amount !== undefined && amount !== value) onEnter(amount);
    setTyped(undefined);
  };
  return (
    <TextField
      label={t(label)}
      value={typed ?? value}
      disabled={disabled}
      error={typed !== undefined && amount === undefined}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={finish}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
    />
  );
}

const matchCards = createFilterOptions<Card>({
  limit: 50,
  stringify: ({ id, name, nameKo }) => `${name} ${nameKo} ${id}`,
});

export function ToolsPanel({ open: { now, data } }: { open: OpenBattle }) {
  const t = useTranslate();
  const view = viewAtEnd(now);
  const workspace = useWorkspace();
  const { uses } = workspace.schema;
  const othersPlay = useBattle((state) => state.othersPlay);
  const [chosen, setChosen] = useState<string>();
  const [status, setStatus] = useState({ setStatus: data.statuses[0]?.id ?? '', stacks: 2, turns: 2 });
  const living = view.units.filter(({ alive }) => alive);
  const target = living.find(({ id }) => id === chosen) ?? living.find(({ id }) => id === view.active) ?? living[0];
  if (!target) return null;
  const unit = target.id;
  const hasTurns = now.battle.rules.status(status.setStatus)?.hasDuration === true;
  return (
    <Box sx={{ overflowY: 'auto' }}>
      <Section title={messages.unit}>
        <FormGrid>
          <GridSpan columns={12}>
            <Dropdown
              label={messages.which}
              value={unit}
              options={living.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={setChosen}
            />
          </GridSpan>
          <GridSpan columns={4}>
            <Amount label={messages.hp} value={target.hp} onEnter={(setHp) => use({ setHp, unit })} />
          </GridSpan>
          <GridSpan columns={4}>
            <Amount label={messages.energy} value={target.energy} onEnter={(setEnergy) => use({ setEnergy, unit })} />
          </GridSpan>
          {uses.has('gauge') && (
            <GridSpan columns={4}>
              <Amount
                label={messages.gauge}
                value={target.gauge?.value ?? 0}
                disabled={!target.gauge}
                onEnter={(setGauge) => use({ setGauge, unit })}
              />
            </GridSpan>
          )}
          {uses.has('elements') &&
            data.elements.map((element) => (
              <GridSpan key={element.id} columns={4}>
                <Amount
                  label={nameOfRecord(element)}
                  value={target.elements.find((held) => held.element === element.id)?.stacks ?? 0}
                  onEnter={(stacks) => use({ setElement: element.id, stacks, unit })}
                />
              </GridSpan>
            ))}
          <GridSpan columns={12}>
            <Autocomplete
              options={data.cards}
              value={null}
              blurOnSelect
              autoHighlight
              filterOptions={matchCards}
              getOptionKey={({ id }) => id}
              getOptionLabel={(card) => t(nameOfRecord(card)) + (uses.has('classes') ? ` · ${card.pool}` : '')}
              onChange={(_, card) => card && use({ addCard: card.id, unit })}
              renderInput={(input) => <TextField {...input} label={t(messages.addCard)} />}
            />
          </GridSpan>
          <GridSpan columns={hasTurns ? 6 : 9}>
            <Dropdown
              label={messages.status}
              value={status.setStatus}
              options={recordOptions(workspace, 'statuses')}
              onChange={(id) => setStatus({ ...status, setStatus: id })}
            />
          </GridSpan>
          <GridSpan columns={3}>
            <Amount
              label={messages.stacks}
              value={status.stacks}
              onEnter={(stacks) => setStatus({ ...status, stacks })}
            />
          </GridSpan>
          {hasTurns && (
            <GridSpan columns={3}>
              <Amount
                label={messages.turns}
                value={status.turns}
                onEnter={(turns) => setStatus({ ...status, turns })}
              />
            </GridSpan>
          )}
          <GridSpan columns={12}>
            <Button fullWidth variant="outlined" onClick={() => use({ ...status, unit })}>
              {t(messages.setStatus)}
            </Button>
          </GridSpan>
        </FormGrid>
      </Section>
      {uses.has('dice') && (
        <Section title={messages.dice}>
          <Segments
            fullWidth
            label={messages.dice}
            value={view.dice}
            choices={messages.diceModes}
            onChange={(setDice) => use({ setDice })}
          />
        </Section>
      )}
      {!now.battle.isLane && (
        <Section title={messages.ai}>
          <FormControlLabel
            label={t(messages.othersPlay)}
            control={
              <Checkbox checked={othersPlay} onChange={(_, checked) => useBattle.setState({ othersPlay: checked })} />
            }
          />
        </Section>
      )}
    </Box>
  );
}
