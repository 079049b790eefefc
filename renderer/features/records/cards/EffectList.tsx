import Add from '@mui/icons-material/Add';
import { Box, Typography } from '@mui/material';
import type { Json } from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import {
  effectKeyNames,
  effectKeys,
  isEffectType,
  isOfferedKey,
  offeredEffects,
  type AnyEffect,
  type Effect,
  type EffectKey,
  type EffectType,
} from '#shared/rules/effects';
import { actionWords } from '#shared/rules/tree';
import { allElements } from '#shared/rules/words/slots';
import { setFields } from '#shared/workspace/commands/set-fields';
import { setPart } from '#shared/workspace/commands/set-part';
import type { Entry } from '#shared/workspace/entry';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';
import type { Action } from '../../../kit/ActionMenu';
import { Dropdown } from '../../../kit/Dropdown';
import { keepFocus } from '../../../kit/keep-focus';
import { MenuButton } from '../../../kit/MenuButton';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { useWorkspace } from '../../../session/session-state';
import { ListItemActions } from '../inspector/ListItemActions';
import { effectMessages as messages } from './messages';
import { useOrderedList } from '../inspector/ordered-list';
import { blankEffect } from './blank-effect';
import { EffectFields } from './EffectFields';

const optionsOf = (types: readonly EffectType[]) =>
  [...new Set(types)].map((value) => ({ value, label: actionWords[value].name }));

/** The options that an effect could have and has not got, each with the value that it would start from. */
function optionsToAdd(workspace: Workspace, card: Entry<'cards'>, index: number, effect: AnyEffect): Action[] {
  const tag = entriesOf(workspace, 'tags').find(({ id }) => !effect.combos?.some((combo) => combo.tag === id))?.id;
  const starts: Partial<Record<EffectKey, Json | false>> = {
    scale: !effect.scale && { element: card.value.element ?? allElements, perStack: 1 },
    combos: tag !== undefined && [...(effect.combos ?? []), { tag, bonus: 2 }],
    lowHp: !effect.lowHp && {},
    aroundCaster: effect.aroundCaster === undefined && 1,
    self: !effect.self,
  };
  return effectKeys(effect.type).flatMap((key) => {
    const start = starts[key];
    return start && isOfferedKey(workspace.schema.uses, key)
      ? [{ label: effectKeyNames[key], run: () => void tryEdit(setPart(card, ['effects', index, key], start)) }]
      : [];
  });
}

export function EffectList({ card, effects }: { card: Entry<'cards'>; effects: readonly Effect[] }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const setEffects = (next: Effect[]): void => void tryEdit(setFields([card], { effects: next }));
  const { ref, ...list } = useOrderedList(effects, setEffects);
  const offered = offeredEffects(workspace.schema.uses);
  const additions = offered.map((type) => ({
    label: actionWords[type].name,
    run: () => list.add(blankEffect(workspace, type)),
  }));

  return (
    <Box ref={ref} onClickCapture={keepFocus} sx={{ display: 'flex', flexDirection: 'column', gap: 1 }}>
      {effects.length === 0 && <Typography color="textSecondary">{t(messages.none)}</Typography>}
      {effects.map((effect, index) => {
        const options = optionsToAdd(workspace, card, index, effect);
        return (
          <Box
            key={index}
            onKeyDownCapture={list.keysOf(index)}
            role="group"
            aria-label={t(messages.numbered(index + 1))}
            sx={{
              p: 1.25,
              pt: 1.75,
              display: 'flex',
              flexDirection: 'column',
              gap: 1.75,
              border: 1,
              borderColor: 'divider',
              borderRadius: 1.5,
            }}
          >
            <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, mr: -0.5 }}>
              <Dropdown
                label={messages.numbered(index + 1)}
                value={effect.type}
                options={optionsOf([...offered, effect.type])}
                onChange={(type) =>
                  isEffectType(type) && setEffects(effects.with(index, blankEffect(workspace, type, effect)))
                }
              />
              {options.length > 0 && (
                <MenuButton
                  label={messages.addOption}
                  items={options}
                  startIcon={<Add />}
                  sx={{ flex: 'none', '& span': { mr: 0.25 } }}
                />
              )}
              <ListItemActions list={list} index={index} />
            </Box>
            <EffectFields key={effect.type} card={card} index={index} effect={effect} />
          </Box>
        );
      })}
      <MenuButton
        label={messages.add}
        items={additions}
        startIcon={<Add />}
        disabled={effects.length >= limits.effectsPerCard}
        sx={{ alignSelf: 'flex-start' }}
      />
    </Box>
  );
}
