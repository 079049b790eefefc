import Add from '@mui/icons-material/Add';
import Remove from '@mui/icons-material/Remove';
import { Autocomplete, Box, ButtonBase, TextField, Tooltip, Typography } from '@mui/material';
import { useMemo } from 'react';
import { setFields } from '#shared/workspace/commands/set-fields';
import { asList } from '#shared/base/json/value';
import type { Column } from '#shared/schema/column';
import { fieldValue, nameOf, type Entry } from '#shared/workspace/entry';
import { entriesOf, findEntry, nameOfId, type Workspace } from '#shared/workspace/workspace';
import { Dot } from '../../../kit/Dot';
import { IconAction } from '../../../kit/IconAction';
import { keepFocus } from '../../../kit/keep-focus';
import { bestMatches } from '../../../kit/matching';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { showRecord } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { CardFace } from '../cards/CardFace';
import { colorOf } from '../cards/colors';
import { isAsPlayed } from '../own-columns';
import { showNumber } from '../columns';
import { unitMessages as messages } from './messages';

/** The cards of the owner's own pool come first. */
function candidatesFor(workspace: Workspace, unit = '', firstCard = ''): Entry<'cards'>[] {
  const classId = findEntry(workspace, 'units', unit)?.value.class;
  const pool =
    findEntry(workspace, 'classes', classId ?? '')?.value.pool ?? findEntry(workspace, 'cards', firstCard)?.value.pool;
  const cards = entriesOf(workspace, 'cards').filter(({ id, key }) => id === key);
  return [...cards.filter(({ value }) => value.pool === pool), ...cards.filter(({ value }) => value.pool !== pool)];
}

function DeckCard({ id }: { id: string }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const card = findEntry(workspace, 'cards', id);
  if (!card)
    return (
      <Typography noWrap color="error" sx={{ flex: 1 }}>
        {id}
      </Typography>
    );
  return (
    <Tooltip
      describeChild
      placement="left"
      enterDelay={250}
      slotProps={{ tooltip: { sx: { p: 0, width: 200, bgcolor: 'transparent' } } }}
      title={<CardFace card={card.value} workspace={workspace} />}
    >
      <ButtonBase
        onClick={() => showRecord(card)}
        sx={{
          flex: 1,
          minWidth: 0,
          gap: 1,
          justifyContent: 'flex-start',
          font: 'inherit',
          '&:hover': { color: 'primary.main' },
        }}
      >
        <Box
          component="span"
          style={{ background: colorOf(workspace, 'pools', card.value.pool) }}
          sx={{ minWidth: 19, lineHeight: '19px', fontSize: 11.5, fontWeight: 750, color: '#fff', borderRadius: 10 }}
        >
          {isAsPlayed(card, 'cost') ? card.value.cost : '·'}
        </Box>
        <Typography noWrap component="span">
          {t(nameOf(card))}
        </Typography>
      </ButtonBase>
    </Tooltip>
  );
}

export const DeckBuilder = ({ owner, field: { key } }: { owner: Entry; field: Column }) => (
  <DeckEditor
    deck={asList(fieldValue(owner, key)).filter((id) => typeof id === 'string')}
    unit={owner.kind === 'decks' ? owner.value.hero : owner.id}
    onChange={(deck) => void tryEdit(setFields([owner], { [key]: deck }))}
  />
);

interface Props {
  deck: readonly string[];
  /** Who plays it. */
  unit: string | undefined;
  onChange(deck: string[]): void;
}

export function DeckEditor({ deck, unit, onChange: setDeck }: Props) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const [firstCard] = deck;
  const candidates = useMemo(() => candidatesFor(workspace, unit, firstCard), [workspace, unit, firstCard]);
  const add = (id: string): void => setDeck(deck.toSpliced(deck.lastIndexOf(id) + 1 || deck.length, 0, id));
  const cards = deck.flatMap((id) => findEntry(workspace, 'cards', id) ?? []);
  const costs = cards.map(({ value }) => value.cost);
  const hasCosts = cards.every((card) => isAsPlayed(card, 'cost'));
  const meanCost = costs.reduce((sum, cost) => sum + cost, 0) / Math.max(1, costs.length);

  return (
    <div onClickCapture={keepFocus}>
      <Autocomplete
        autoHighlight
        value={null}
        options={candidates}
        getOptionKey={({ id }) => id}
        getOptionLabel={() => ''}
        filterOptions={(cards, { inputValue }) =>
          bestMatches(cards, inputValue, (card) => [...Object.values(nameOf(card)), card.id])
        }
        onChange={(_, card) => card && add(card.id)}
        renderInput={(input) => <TextField {...input} label={t(messages.addCard)} />}
        renderOption={({ key, ...option }, card) => (
          <li key={key} {...option}>
            <Dot color={colorOf(workspace, 'pools', card.value.pool) ?? ''} />
            <Typography noWrap sx={{ flex: 1 }}>
              {t(nameOf(card))}
            </Typography>
            <Typography variant="caption" color="textSecondary">
              {workspace.schema.uses.has('classes') && t(nameOfId(workspace, 'pools', card.value.pool))}
            </Typography>
          </li>
        )}
      />
      <Box role="list" sx={{ my: 1 }}>
        {[...new Set(deck)].map((id) => {
          const name = t(nameOfId(workspace, 'cards', id));
          return (
            <Box
              key={id}
              role="listitem"
              sx={{
                height: 29,
                display: 'flex',
                alignItems: 'center',
                borderBottom: 1,
                borderColor: 'divider',
                '& svg': { fontSize: 15 },
              }}
            >
              <DeckCard id={id} />
              <IconAction
                repeats
                icon={Remove}
                label={messages.oneFewer(name)}
                onClick={() => setDeck(deck.toSpliced(deck.lastIndexOf(id), 1))}
              />
              <Typography sx={{ minWidth: 26, textAlign: 'center', fontWeight: 620 }}>
                ×{deck.filter((other) => other === id).length}
              </Typography>
              <IconAction repeats icon={Add} label={messages.oneMore(name)} onClick={() => add(id)} />
            </Box>
          );
        })}
      </Box>
      <Typography variant="body2" color="textSecondary">
        {t(
          deck.length === 0
            ? messages.emptyDeck
            : messages.deckSummary(deck.length, hasCosts ? showNumber(meanCost) : undefined),
        )}
      </Typography>
    </div>
  );
}
