// What each card and each trigger did in an average battle.
import { Box, Typography } from '@mui/material';
import { kindOfTrigger } from '#shared/lab/csv';
import { countNames, simulateText, triggerNames } from '#shared/lab/messages';
import { cardsOf, enemyCardsOf, triggersOf } from '#shared/lab/summary';
import type { Sums } from '#shared/lab/sums';
import { findEntry } from '#shared/workspace/workspace';
import { Dot } from '../../kit/Dot';
import { useTranslate } from '../../kit/use-language';
import { useSavedWorkspace } from '../../session/session-state';
import { colorOf } from '../records/cards/colors';
import { Figure, IntervalBar, largest, RecordLink } from './Estimates';
import { labMessages as messages } from './messages';
import { FigureList, Panel } from './Panel';

export function CardTable({ sums }: { sums: Sums }) {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const poolColor = (id: string) =>
    colorOf(workspace, 'pools', findEntry(workspace, 'cards', id)?.value.pool ?? '') ?? '';
  const cards = cardsOf(sums);
  const most = largest(cards.map(({ damage }) => damage));
  return (
    <Panel title={messages.cards} hint={messages.perBattle} columns={7}>
      <FigureList>
        <thead>
          <tr>
            <th>{t(messages.card)}</th>
            <th colSpan={2}>{t(countNames.damage)}</th>
            <th>{t(countNames.drawn)}</th>
            <th>{t(countNames.played)}</th>
            <th>{t(countNames.stuck)}</th>
          </tr>
        </thead>
        <tbody>
          {cards.map(({ id, damage, drawn, played, stuck }) => (
            <tr key={id}>
              <th scope="row">
                <Box sx={{ display: 'flex', alignItems: 'center' }}>
                  <Dot color={poolColor(id)} />
                  <RecordLink kind="cards" id={id} />
                </Box>
              </th>
              <td width="32%">
                <IntervalBar estimate={damage} most={most} tone="primary" />
              </td>
              <td>{damage.value > 0 ? <Figure estimate={damage} /> : <small>–</small>}</td>
              {[drawn, played, stuck].map((estimate, column) => (
                <td key={column}>
                  <Figure estimate={estimate} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </FigureList>
      {cards.length === 0 && <Typography color="textSecondary">{t(messages.noCards)}</Typography>}
    </Panel>
  );
}

export function TriggerTable({ sums }: { sums: Sums }) {
  const t = useTranslate();
  const triggers = triggersOf(sums);
  return (
    <Panel title={messages.triggers} hint={messages.perBattle} columns={12}>
      {triggers.length === 0 ? (
        <Typography color="textSecondary">{t(messages.noTriggers)}</Typography>
      ) : (
        <FigureList>
          <thead>
            <tr>
              <td />
              <td />
              <th>{t(simulateText.fired)}</th>
              <th colSpan={2}>{t(simulateText.share)}</th>
            </tr>
          </thead>
          <tbody>
            {triggers.map(({ kind, id, times, share }) => (
              <tr key={`${kind}/${id}`}>
                <th scope="row">
                  <RecordLink kind={kindOfTrigger[kind]} id={id} />
                </th>
                <td>
                  <small>{t(triggerNames[kind])}</small>
                </td>
                <td>
                  <Figure estimate={times} />
                </td>
                <td width="22%">
                  <IntervalBar estimate={share} most={1} tone="info" />
                </td>
                <td>
                  {share.value > 0 ? (
                    <Figure measure="winRate" estimate={share} />
                  ) : (
                    <Typography component="span" color="warning">
                      {t(messages.never)}
                    </Typography>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </FigureList>
      )}
    </Panel>
  );
}

export function EnemyCardTable({ sums }: { sums: Sums }) {
  const t = useTranslate();
  const cards = enemyCardsOf(sums);
  const most = largest(cards.map(({ damage }) => damage));
  return (
    cards.length > 0 && (
      <Panel title={messages.enemyCards} hint={messages.perBattle} columns={12}>
        <FigureList>
          <thead>
            <tr>
              <th>{t(messages.card)}</th>
              <th colSpan={2}>{t(countNames.damage)}</th>
              <th>{t(countNames.played)}</th>
            </tr>
          </thead>
          <tbody>
            {cards.map(({ id, damage, played }) => (
              <tr key={id}>
                <th scope="row">
                  <RecordLink kind="cards" id={id} />
                </th>
                <td width="36%">
                  <IntervalBar estimate={damage} most={most} tone="error" />
                </td>
                <td>{damage.value > 0 ? <Figure estimate={damage} /> : <small>–</small>}</td>
                <td>
                  <Figure estimate={played} />
                </td>
              </tr>
            ))}
          </tbody>
        </FigureList>
      </Panel>
    )
  );
}
