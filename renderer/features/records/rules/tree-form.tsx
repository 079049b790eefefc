// A rule as drop-downs. Each word's controls follow from its slots.
import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Checkbox, Chip, FormControlLabel, Typography } from '@mui/material';
import { createContext, use, type ReactNode } from 'react';
import {
  asList,
  asObject,
  asString,
  isObject,
  type Json,
  type JsonObject,
  type JsonPath,
} from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import { text, type Text } from '#shared/base/text';
import { addedValue, formSlots, newNode, offeredWords, offersIn, type Offer } from '#shared/rules/choices';
import { diceWithMean } from '#shared/rules/dice';
import { meanOf } from '#shared/rules/distribution';
import type { Uses } from '#shared/rules/game-parts';
import { meanHint } from '#shared/rules/grammar/complete';
import type { Vocabulary } from '#shared/rules/notation/vocabulary';
import { findWord } from '#shared/rules/tree';
import { capital } from '#shared/rules/words/phrasing';
import { common } from '#shared/rules/words/slots';
import { bounds, type Slot, type Sort } from '#shared/rules/words/word';
import type { Entry } from '#shared/workspace/entry';
import type { MenuAction } from '../../../kit/ActionMenu';
import { Dropdown } from '../../../kit/Dropdown';
import { IconAction } from '../../../kit/IconAction';
import { keepFocus } from '../../../kit/keep-focus';
import { MenuButton } from '../../../kit/MenuButton';
import { useTranslate } from '../../../kit/use-language';
import { ListItemActions } from '../inspector/ListItemActions';
import { inspectorMessages } from '../inspector/messages';
import { useOrderedList } from '../inspector/ordered-list';
import { PartInput } from '../inspector/PartInput';
import { ruleMessages as messages } from './messages';
import { NumberSlot } from './NumberSlot';

export interface EditedRules {
  entry: Entry;
  vocabulary: Vocabulary;
  uses: Uses;
  set(path: JsonPath, value: Json | undefined): void;
}

export const RulesContext = createContext<EditedRules | undefined>(undefined);

function useRules(): EditedRules {
  const rules = use(RulesContext);
  if (!rules) throw new Error('A rule is edited inside its field.');
  return rules;
}

const column = { display: 'flex', flexDirection: 'column', gap: 1.5, minWidth: 0 };
const wrapping = { display: 'flex', flexWrap: 'wrap', gap: '12px 8px', alignItems: 'center', minWidth: 0 };
const indented = { pl: 1, ml: 0.25, borderLeft: 2, borderColor: 'divider' };
const compact = { flex: 'none', minWidth: 0, px: 0.75, '& .MuiButton-startIcon': { mr: 0.25 } };

const optionsOf = (offers: readonly Offer[]) =>
  offers.map(({ value, name }) => ({ value, label: text(capital(name.en), name.ko) }));

interface NodeProps {
  sort: Sort;
  path: JsonPath;
  label: Text;
  node: Json | undefined;
  /** What is chosen in place of a word, and what that stores. */
  otherwise?: { name: Text; value: Json | undefined };
  /** Buttons at the end of its first row. */
  children?: ReactNode;
}

/** The word's drop-down, and its slots below. */
export function NodeForm({ sort, path, label, node, otherwise, children }: NodeProps) {
  const rules = useRules();
  const { vocabulary, uses, set } = rules;
  const held = asObject(node);
  const [type, word] = [asString(held.type), findWord(sort, held.type)];
  const offers = offeredWords(sort, uses);
  const words = [
    ...(otherwise ? [{ value: '', name: otherwise.name }] : []),
    ...offers,
    ...(word && !offers.some(({ value }) => value === type) ? [{ value: type, name: word.name }] : []),
  ];
  const { shown, addable } = formSlots(sort, word?.slots ?? {}, held, uses);
  const additions = addable.map(([key, slot]) => ({
    label: slot.name,
    run: () => set([...path, key], addedValue(slot, held[key], vocabulary)),
  }));
  const isItem = typeof path.at(-1) === 'number';
  return (
    <>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.25,
          minWidth: 0,
          '& > .MuiTextField-root': { minWidth: 0 },
        }}
      >
        <Dropdown
          label={label}
          value={type}
          options={optionsOf(words)}
          onChange={(next) => set(path, next === '' ? otherwise?.value : newNode(sort, next, vocabulary, node))}
        />
        {children}
      </Box>
      {shown.length + additions.length > 0 && (
        <Box sx={{ ...wrapping, ...(!isItem && indented) }}>
          {shown.map(([key, slot, isRemovable]) => (
            <SlotForm
              key={`${type} ${key}`}
              slot={slot}
              path={[...path, key]}
              value={held[key]}
              isRemovable={isRemovable}
            />
          ))}
          {additions.length > 0 && (
            <MenuButton label={messages.addOption} items={additions} startIcon={<Add />} sx={compact} />
          )}
        </Box>
      )}
      {isItem && word?.slots.amount === common.amount && typeof held.amount === 'number' && uses.has('dice') && (
        <DiceOffers mean={held.amount} onChoose={(dice) => set([...path, 'amount'], dice)} />
      )}
    </>
  );
}

function DiceOffers({ mean, onChoose }: { mean: number; onChoose(dice: string): void }) {
  const t = useTranslate();
  const offers = diceWithMean(mean);
  return (
    offers.length > 0 && (
      <Box sx={{ ...wrapping, gap: 0.5 }}>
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
            onClick={() => onChoose(dice)}
          />
        ))}
      </Box>
    )
  );
}

function formulasFor({ vocabulary, uses, set }: EditedRules, path: JsonPath, number: Json | undefined): MenuAction[] {
  const columns = vocabulary.columns.map(({ id, name }, at) => ({
    label: messages.fromColumn(name),
    endsGroup: at === vocabulary.columns.length - 1,
    run: () => set(path, { type: 'column', key: id }),
  }));
  const words = offeredWords('value', uses).flatMap(({ value, name }) =>
    // A sum starts from the number that was there.
    value === 'column'
      ? []
      : { label: name, run: () => set(path, newNode('value', value, vocabulary, { left: number })) },
  );
  return [...columns, ...words];
}

function SlotForm({
  slot,
  path,
  value,
  isRemovable,
}: {
  slot: Slot;
  path: JsonPath;
  value: Json | undefined;
  isRemovable?: boolean;
}) {
  const [t, rules] = [useTranslate(), useRules()];
  const { entry, vocabulary, uses, set } = rules;
  const label = slot.name;
  const remover = (at: JsonPath) => (
    <Box sx={{ flex: 'none', '& svg': { fontSize: 16 } }}>
      <IconAction icon={Close} label={inspectorMessages.remove} onClick={() => set(at, undefined)} />
    </Box>
  );
  const remove = isRemovable && remover(path);
  const cell = (basis: number | string, control: ReactNode, end = remove, key?: number) => (
    <Box
      key={key}
      sx={{
        flex: '1 1 auto',
        flexBasis: basis,
        minWidth: 0,
        display: 'flex',
        alignItems: 'center',
        '& > :first-of-type': { flex: 1, minWidth: 0 },
      }}
    >
      {control}
      {end}
    </Box>
  );
  const group = (slots: Record<string, Slot>, held: JsonObject, at: JsonPath) => (
    <Box role="group" aria-label={t(label)} sx={{ ...wrapping, ...indented }}>
      {Object.entries(slots).map(([key, inner]) => (
        <SlotForm key={key} slot={inner} path={[...at, key]} value={held[key]} />
      ))}
    </Box>
  );
  const figure = typeof value === 'number' || typeof value === 'string' ? value : '';
  const number = (formulas?: () => MenuAction[]) =>
    cell(
      isRemovable ? 140 : 96,
      <NumberSlot
        {...{ entry, path, label, formulas }}
        value={figure}
        bounds={('bounds' in slot && slot.bounds) || bounds.any}
        onChange={(next) => set(path, next)}
      />,
    );

  switch (slot.is) {
    case 'number':
      return number();
    case 'node': {
      if (slot.sort === 'value' && !isObject(value)) return number(() => formulasFor(rules, path, value));
      const otherwise =
        slot.sort === 'value'
          ? { name: messages.plainNumber, value: 1 }
          : slot.absent && !isRemovable
            ? { name: slot.absent, value: undefined }
            : undefined;
      const isSimple = Object.keys(findWord(slot.sort, asObject(value).type)?.slots ?? {}).length === 0;
      return (
        <Box sx={{ ...column, flex: '1 1 auto', flexBasis: isSimple ? 130 : '100%' }}>
          <NodeForm sort={slot.sort} node={value} {...{ path, label, otherwise }}>
            {remove}
          </NodeForm>
        </Box>
      );
    }
    case 'list':
      return (
        <Box sx={{ ...column, gap: 1, flex: '1 1 100%' }}>
          <Typography variant="caption" color="textSecondary" sx={{ lineHeight: 1 }}>
            {t(label)}
          </Typography>
          <ListForm sort={slot.sort} path={path} items={asList(value)} />
        </Box>
      );
    case 'flag':
      return (
        <FormControlLabel
          label={t(label)}
          sx={{ mr: 0, ml: -0.5 }}
          control={<Checkbox checked={value === true} onChange={(_, isOn) => set(path, isOn || undefined)} />}
        />
      );
    case 'name':
    case 'text':
      return cell(slot.is === 'text' ? '100%' : 130, <PartInput {...{ entry, path, label }} value={figure} isText />);
    case 'group':
      return cell('100%', group(slot.slots, asObject(value), path));
    case 'groups':
      return asList(value).map((item, at) =>
        cell('100%', group(slot.slots, asObject(item), [...path, at]), remover([...path, at]), at),
      );
    case 'choice':
    case 'column':
    case 'reference': {
      const none = slot.absent && !isRemovable ? [{ value: '', name: slot.absent }] : [];
      const options = optionsOf([...none, ...offersIn(slot, vocabulary, uses)]);
      return cell(
        120,
        <Dropdown {...{ label, options }} value={asString(value)} onChange={(next) => set(path, next || undefined)} />,
      );
    }
  }
}

export function ListForm({ sort, path, items }: { sort: Sort; path: JsonPath; items: readonly Json[] }) {
  const [t, { vocabulary, uses, set }] = [useTranslate(), useRules()];
  const { ref, ...list } = useOrderedList(items, (next) => set(path, next));
  const additions = offeredWords(sort, uses).map(({ value, name }) => ({
    label: name,
    run: () => list.add(newNode(sort, value, vocabulary)),
  }));
  return (
    <Box ref={ref} onClickCapture={keepFocus} sx={{ ...column, gap: 1 }}>
      {items.map((item, index) => (
        <Box
          key={index}
          role="group"
          data-item
          aria-label={t(messages.numbered(sort, index + 1))}
          onKeyDownCapture={list.keysOf(index)}
          sx={{ ...column, p: 1, pt: 1.75, border: 1, borderColor: 'divider', borderRadius: 1.5 }}
        >
          <NodeForm sort={sort} path={[...path, index]} label={messages.numbered(sort, index + 1)} node={item}>
            <ListItemActions list={list} index={index} />
          </NodeForm>
        </Box>
      ))}
      <MenuButton
        label={messages.add(sort)}
        items={additions}
        startIcon={<Add />}
        disabled={items.length >= limits.effectsPerCard}
        sx={{ alignSelf: 'flex-start' }}
      />
    </Box>
  );
}
