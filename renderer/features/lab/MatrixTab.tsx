import GridOn from '@mui/icons-material/GridOn';
import { alpha, Box, ButtonBase, styled, useTheme } from '@mui/material';
import { useMemo } from 'react';
import { gameDataOf } from '#shared/battle/data';
import { decksOf, matchupOf } from '#shared/lab/matchup';
import { mostArms, studyOf } from '#shared/lab/study';
import { studyFiguresOf } from '#shared/lab/summary';
import { estimateText } from '#shared/lab/wording';
import { modeNames, tierNames } from '#shared/schema/tables/encounters';
import { nameOf } from '#shared/workspace/entry';
import { EmptyState } from '../../kit/EmptyState';
import { useTranslate } from '../../kit/use-language';
import { usesPart } from '../../session/game-parts';
import { useSavedWorkspace } from '../../session/session-state';
import { MeasureChoice } from './Controls';
import { Figure } from './Estimates';
import { GoTo } from './GoTo';
import { setLab, useLab } from './lab-state';
import { labMessages as messages, labTabNames } from './messages';
import { Panel } from './Panel';
import { StudyFrame } from './StudyFrame';
import { encountersOf, useMethod } from './use-matchup';
import { useStudy } from './use-study';

const mostColumns = 40;
const cellStyle = {
  width: '100%',
  height: 46,
  borderRadius: 1,
  font: 'inherit',
  fontWeight: 600,
  '&:hover': { outline: '2px solid', outlineOffset: -2 },
};

const HeatMap = styled('table')(({ theme: { palette } }) => ({
  width: '100%',
  borderSpacing: 3,
  tableLayout: 'fixed',
  fontVariantNumeric: 'tabular-nums',
  '& th': { fontWeight: 500, lineHeight: 1.3 },
  '& thead th': { fontSize: 12, verticalAlign: 'bottom', paddingBottom: 4 },
  '& tbody th': { textAlign: 'left' },
  '& td': { padding: 0 },
  '& small': { fontSize: 11, fontWeight: 400 },
  '& th small': { display: 'block', color: palette.text.secondary },
}));

export function MatrixTab() {
  const t = useTranslate();
  const { palette } = useTheme();
  const [workspace, method] = [useSavedWorkspace(), useMethod()];
  const { preset, measure, runs } = useLab();
  const question = useMemo(() => {
    const [allDecks, allEncounters] = [decksOf(workspace), encountersOf(workspace)];
    const encounters = allEncounters.slice(0, mostColumns);
    const decks = allDecks
      .slice(0, Math.floor(mostArms / encounters.length))
      .sort((a, b) => (a.hero ?? '').localeCompare(b.hero ?? ''));
    const cells = decks.flatMap((deck) =>
      encounters.flatMap(({ key }) => matchupOf(workspace, { encounter: key, deck: deck.key, preset }, decks) ?? []),
    );
    if (cells.length === 0) return undefined;
    return {
      study: studyOf(
        method,
        cells.map(({ setup }) => ({ data: gameDataOf(workspace), setup })),
      ),
      variants: cells.map(({ title }) => title),
      notes: cells.length < allDecks.length * allEncounters.length ? [messages.onlyFirst(cells.length)] : [],
      decks,
      encounters,
    };
  }, [workspace, method, preset]);
  const studying = useStudy(question, runs.matrix);
  const warmest = palette.mode === 'dark' ? 54 : 72;
  // The more that is lost, the warmer. The root spreads out the small losses, where most cells lie.
  const shade = (share: number): string =>
    `color-mix(in oklab, #f0701e ${Math.round(warmest * Math.sqrt(1 - share))}%, ${alpha(palette.info.main, 0.12)})`;
  return (
    <StudyFrame
      tab="matrix"
      studying={studying}
      empty={
        <EmptyState icon={GridOn} title={messages.noDecks} detail={messages.noDecksDetail}>
          <GoTo kind="units" />
        </EmptyState>
      }
    >
      {({ question: { decks, encounters, variants }, sums }) => {
        const estimates = sums.map((each) => studyFiguresOf(each)[measure]);
        // Parties differ in size, so HP is shaded within its encounter.
        const scales = encounters.map((_, column) =>
          measure === 'winRate'
            ? 1
            : Math.max(
                1,
                ...estimates.filter((__, cell) => cell % encounters.length === column).map(({ value }) => value),
              ),
        );
        return (
          <Panel title={labTabNames.matrix} hint={messages.matrixHint} columns={12} actions={<MeasureChoice />}>
            <Box sx={{ overflowX: 'auto' }}>
              <HeatMap style={{ minWidth: 170 + 80 * encounters.length }}>
                <thead>
                  <tr>
                    <td style={{ width: 170 }} />
                    {encounters.map((entry) => (
                      <th key={entry.key} scope="col">
                        {t(nameOf(entry))}
                        <small>
                          {usesPart('grid') && `${t(modeNames[entry.value.mode])} · `}
                          {t(tierNames[entry.value.tier])}
                        </small>
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {decks.map((deck, row) => (
                    <tr key={deck.key}>
                      <th scope="row">{t(deck.name)}</th>
                      {encounters.map(({ key }, column) => {
                        const cell = row * encounters.length + column;
                        const [estimate, name] = [estimates[cell], variants[cell]];
                        return (
                          estimate &&
                          name && (
                            <td key={key}>
                              <ButtonBase
                                aria-label={`${t(name)}: ${estimateText(measure, estimate)}`}
                                style={{ backgroundColor: shade(estimate.value / (scales[column] ?? 1)) }}
                                sx={cellStyle}
                                onClick={() =>
                                  setLab({ tab: 'battle', encounter: key, deck: deck.key, added: undefined })
                                }
                              >
                                <span>
                                  <Figure measure={measure} estimate={estimate} />
                                </span>
                              </ButtonBase>
                            </td>
                          )
                        );
                      })}
                    </tr>
                  ))}
                </tbody>
              </HeatMap>
            </Box>
          </Panel>
        );
      }}
    </StudyFrame>
  );
}
