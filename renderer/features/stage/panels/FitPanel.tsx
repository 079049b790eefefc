import { Alert, Box, Button, Typography } from '@mui/material';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Masks } from '#shared/stage/art/mask';
import { activeFrames, mainSlotOf, meanFitOnHits, shares, type Fit, type Share } from '#shared/stage/fit';
import { fitBoxToEffect, fitEffectToBox } from '#shared/stage/fit-to';
import type { CastRun } from '#shared/stage/simulate';
import { setFields } from '#shared/workspace/commands/set-fields';
import type { Entry } from '#shared/workspace/entry';
import { notify } from '../../../kit/app-state';
import { Dot } from '../../../kit/Dot';
import { Section } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { percent } from '../figure';
import { LayerBox } from '../LayerChoice';
import { fitMessages as messages } from '../messages';
import { stageColors } from '../paint/colors';
import { releaseView, setLayer, useStage } from '../stage-state';
import { seekNext, type Player } from '../timeline/player';

export interface FitProps {
  entry: Entry<'skills'>;
  run: CastRun;
  fits: readonly (Fit | undefined)[] | undefined;
  masks: Masks;
  player: Player;
  isEditable: boolean;
}

const table = {
  width: '100%',
  mb: 1,
  borderSpacing: 0,
  fontVariantNumeric: 'tabular-nums',
  '& thead th': {
    fontSize: 11,
    fontWeight: 500,
    color: 'text.secondary',
    textAlign: 'right',
    pl: 1,
    whiteSpace: 'nowrap',
  },
  '& tbody th': { py: 0.75, textAlign: 'left', fontSize: 13, fontWeight: 600 },
  '& td': { textAlign: 'right', fontSize: 15, fontWeight: 650 },
};

function ShareNow({ player, fits, share }: Pick<FitProps, 'player' | 'fits'> & { share: Share }) {
  const value = useStore(player, ({ frame }) => fits?.[frame]?.[share]);
  return value === undefined ? '—' : percent(value);
}

export function FitPanel({ entry, run, fits, masks, player, isEditable }: FitProps) {
  const t = useTranslate();
  useEffect(() => {
    const { fit } = useStage.getState().layers;
    setLayer('fit', true);
    return () => setLayer('fit', fit);
  }, []);
  const art = run.spec.art[mainSlotOf(run)];
  const onHits = activeFrames(run).flatMap(({ frame }) => (fits?.[frame] ? [{ frame, ...fits[frame] }] : []));
  const blind = onHits.filter(({ hasVisibleEffect }) => !hasVisibleEffect).map(({ frame }) => frame);
  const mean = meanFitOnHits(run, fits);
  const adjust = (fitter: typeof fitBoxToEffect) => (): void => {
    releaseView();
    const values = fitter(run.spec, masks, run.frameRate);
    if (values && Object.keys(values).length > 0) tryEdit(setFields([entry], values));
    else notify(values ? messages.fitsAlready : messages.nothingVisible);
  };

  if (run.spec.skill.kind === 'clone' || !fits) {
    const lacksArt = run.spec.skill.kind !== 'clone';
    return (
      <Section title={messages.title}>
        <Typography color="textSecondary" sx={{ mb: 1.5 }}>
          {t(lacksArt ? messages.noArt : messages.noBox)}
        </Typography>
        {lacksArt && (
          <Button variant="outlined" onClick={() => useStage.setState({ tab: 'art' })}>
            {t(messages.addArt)}
          </Button>
        )}
      </Section>
    );
  }
  return (
    <>
      <Section title={messages.title}>
        <Box component="table" sx={table}>
          <thead>
            <tr>
              <td />
              <th scope="col">{t(messages.now)}</th>
              <th scope="col">{t(messages.onHits)}</th>
            </tr>
          </thead>
          <tbody>
            {shares.map((share) => (
              <tr key={share} data-share={share}>
                <th scope="row">
                  <Dot color={stageColors[share]} /> {t(messages[share])}
                  <Typography variant="caption" component="p" color="textSecondary">
                    {t(messages[`${share}Help`])}
                  </Typography>
                </th>
                <td>
                  <ShareNow {...{ player, fits, share }} />
                </td>
                <td>{mean ? percent(mean[share]) : '—'}</td>
              </tr>
            ))}
          </tbody>
        </Box>
        <LayerBox layer="fit" />
        {art?.standIn && (
          <Alert severity="info" icon={false} sx={{ mt: 1 }}>
            {t(messages.standIn)}
          </Alert>
        )}
        {blind.length > 0 && !art?.standIn && (
          <Alert
            severity="warning"
            sx={{ mt: 1 }}
            action={<Button onClick={() => seekNext(player, blind)}>{t(messages.showFrame)}</Button>}
          >
            {t(messages.blindHits(blind.length))}
          </Alert>
        )}
      </Section>
      <Section title={messages.adjust}>
        <Box sx={{ display: 'grid', gap: 1 }}>
          <Button variant="outlined" disabled={!isEditable} onClick={adjust(fitBoxToEffect)}>
            {t(messages.boxToEffect)}
          </Button>
          <Button variant="outlined" disabled={!isEditable} onClick={adjust(fitEffectToBox)}>
            {t(messages.effectToBox)}
          </Button>
          <Typography variant="caption" color="textSecondary">
            {t(messages.adjustHelp)}
          </Typography>
        </Box>
      </Section>
    </>
  );
}
