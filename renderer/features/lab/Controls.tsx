// The controls that the lab's tabs share.
import { Box, Chip, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { joinTexts, verbatim, type Text } from '#shared/base/text';
import { policies } from '#shared/battle/ai/policies';
import { presetNames } from '#shared/battle/messages';
import { presets } from '#shared/battle/setup';
import { decksOf } from '#shared/lab/matchup';
import { studyMeasureNames, policyNames } from '#shared/lab/messages';
import { modeNames, tierNames } from '#shared/schema/tables/encounters';
import { nameOf } from '#shared/workspace/entry';
import { findEntry, nameOfId } from '#shared/workspace/workspace';
import { Dropdown, optionsOf } from '../../kit/Dropdown';
import { Segments } from '../../kit/Segments';
import { useTranslate } from '../../kit/use-language';
import { useUses } from '../../session/game-parts';
import { useSavedWorkspace } from '../../session/session-state';
import { setLab, useLab, type StudyTab } from './lab-state';
import { labMessages as messages } from './messages';
import { encountersOf, useChoice } from './use-matchup';

export const ControlSlot = ({ width, children }: { width: number; children: ReactNode }) => (
  <Box sx={{ width, flex: 'none' }}>{children}</Box>
);

interface NumberProps {
  label: Text;
  value: number;
  isValid?(value: number): boolean;
  onChange(value: number): void;
}

/** What is typed counts as soon as it is a number. Anything else is marked, and dropped on leaving. */
export function NumberBox({ label, value, isValid = Number.isFinite, onChange }: NumberProps) {
  const t = useTranslate();
  const [typed, setTyped] = useState<string>();
  const isUsable = (text: string): boolean => text.trim() !== '' && isValid(Number(text));
  return (
    <TextField
      label={t(label)}
      value={typed ?? String(value)}
      error={typed !== undefined && !isUsable(typed)}
      sx={{ width: 72, flex: 'none' }}
      slotProps={{ htmlInput: { inputMode: 'decimal' }, inputLabel: { shrink: true } }}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (isUsable(target.value)) onChange(Number(target.value));
      }}
    />
  );
}

export function DeckChoice({ value = '', none }: { value: string | undefined; none: Text }) {
  const decks = decksOf(useSavedWorkspace()).map(({ key, name }) => ({ value: key, label: name }));
  return (
    <ControlSlot width={196}>
      <Dropdown
        label={messages.deck}
        value={value}
        options={[{ value: '', label: none }, ...decks]}
        onChange={(deck) => setLab({ deck: deck || undefined, added: undefined })}
      />
    </ControlSlot>
  );
}

export function MatchupControls() {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const choice = useChoice();
  const added = useLab((lab) => lab.added);
  const encounters = encountersOf(workspace).map((entry) => ({
    value: entry.key,
    label: joinTexts(
      [
        nameOf(entry),
        ...(workspace.schema.uses.has('grid') ? [modeNames[entry.value.mode]] : []),
        tierNames[entry.value.tier],
      ],
      ' · ',
    ),
  }));
  return (
    <>
      <ControlSlot width={236}>
        <Dropdown
          label={messages.encounter}
          value={choice.encounter}
          options={encounters}
          onChange={(encounter) => setLab({ encounter, added: undefined })}
        />
      </ControlSlot>
      <DeckChoice value={choice.deck} none={messages.ownParty} />
      {added && findEntry(workspace, added.kind, added.id) && (
        <Chip
          color="primary"
          variant="outlined"
          label={`+ ${t(nameOfId(workspace, added.kind, added.id))}`}
          onDelete={() => setLab({ added: undefined })}
        />
      )}
    </>
  );
}

const runChoices = [200, 1000, 2000, 10_000, 100_000, 1_000_000].map((runs) => ({
  value: String(runs),
  label: verbatim(runs.toLocaleString('en')),
}));

export function MethodControls({ tab }: { tab: StudyTab }) {
  const { policy, preset, seed, runs } = useLab();
  const uses = useUses();
  return (
    <>
      <ControlSlot width={104}>
        <Dropdown
          label={messages.policy}
          value={policy}
          options={optionsOf(policyNames)}
          onChange={(chosen) => setLab({ policy: policies.find((each) => each === chosen) ?? policy })}
        />
      </ControlSlot>
      {uses.has('shipped') && (
        <ControlSlot width={132}>
          <Dropdown
            label={messages.preset}
            value={preset}
            options={optionsOf(presetNames)}
            onChange={(chosen) => setLab({ preset: presets.find((each) => each === chosen) ?? preset })}
          />
        </ControlSlot>
      )}
      <ControlSlot width={106}>
        <Dropdown
          label={tab === 'runs' ? messages.runCount : messages.battleCount}
          value={String(runs[tab])}
          options={runChoices}
          onChange={(chosen) => setLab({ runs: { ...runs, [tab]: Number(chosen) } })}
        />
      </ControlSlot>
      <NumberBox
        label={messages.seed}
        value={seed}
        isValid={Number.isSafeInteger}
        onChange={(chosen) => setLab({ seed: chosen })}
      />
    </>
  );
}

export function MeasureChoice() {
  const measure = useLab((lab) => lab.measure);
  const choices = { winRate: studyMeasureNames.winRate.title, hpLeft: studyMeasureNames.hpLeft.title };
  return (
    <Segments
      label={messages.measure}
      value={measure}
      choices={choices}
      onChange={(chosen) => setLab({ measure: chosen })}
    />
  );
}
