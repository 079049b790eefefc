// What the hero meets, by the phase of the run.
import { Box, Button, Typography } from '@mui/material';
import { GiCardPick, GiLaurelCrown, GiTombstone } from 'react-icons/gi';
import type { RunPlan } from '#shared/battle/run/run-plan';
import { nextNodes, type Phase, type Run } from '#shared/battle/run/run-state';
import { buy, canBuy, enterNode, leave, takeCard } from '#shared/battle/run/run-steps';
import { nodeNames } from '#shared/schema/types/run-map';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { arenaColors } from '../look/colors';
import { GoldButton } from '../setup/GoldButton';
import { setupMessages } from '../setup/messages';
import { randomizeSeed } from '../setup/SandboxBar';
import { DeckFaces, RunCard, Gold, OfferButton, RelicPlate, Shelf } from './Goods';
import { runMessages as messages } from './messages';
import { continueRun } from './run-actions';
import { useRun } from './run-state';
import { nodeLooks, RunMap } from './RunMap';
import { SceneFrame } from './Scene';

interface Props<Is extends Phase['is'] = Phase['is']> {
  plan: RunPlan;
  run: Run;
  phase: Phase & { is: Is };
}

function MapScene({ plan, run, phase }: Props) {
  const t = useTranslate();
  const isWaiting = phase.is === 'battle';
  return (
    <Box
      sx={{
        flex: 1,
        minHeight: 0,
        p: 3,
        pb: 5,
        display: 'flex',
        flexDirection: 'column',
        alignItems: 'center',
        gap: 1,
      }}
    >
      <Typography component="h1" sx={{ fontSize: 22, fontWeight: 800 }}>
        {t(isWaiting ? messages.inBattle : messages.chooseNode)}
      </Typography>
      {isWaiting && (
        <GoldButton autoFocus onClick={() => continueRun(run)}>
          {t(setupMessages.resume)}
        </GoldButton>
      )}
      <RunMap
        floors={plan.floors}
        size={62}
        path={run.path}
        open={nextNodes(plan, run)}
        onChoose={(place) => continueRun(enterNode(plan, run, place))}
      />
    </Box>
  );
}

function Reward({ plan, run, phase: { gold, relic, cards } }: Props<'reward'>) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const hasCards = cards.length > 0;
  return (
    <SceneFrame
      icon={GiCardPick}
      color={arenaColors.hero}
      title={messages.victory}
      detail={hasCards ? messages.chooseCard : undefined}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 3 }}>
        <Gold amount={gold} sign={gold < 0 ? '' : '+'} />
        {relic !== undefined && <RelicPlate id={relic} />}
      </Box>
      <Shelf>
        {cards.map((id, index) => (
          <OfferButton
            key={id}
            autoFocus={index === 0}

            onClick={() => continueRun(takeCard(plan, run, id))}
          >
            <Box role="img" aria-label={t(messages.take(nameOfId(workspace, 'cards', id)))} sx={{ width: '100%' }}>
              <RunCard id={id} />
            </Box>
          </OfferButton>
        ))}
      </Shelf>
      <Button color="inherit" variant="outlined" onClick={() => continueRun(leave(plan, run))}>
        {t(hasCards ? messages.skip : messages.proceed)}
      </Button>
    </SceneFrame>
  );
}

function Shop({ plan, run, phase }: Props<'shop'>) {
  const t = useTranslate();
  const workspace = useWorkspace();
  return (
    <SceneFrame {...nodeLooks.shop} title={nodeNames.shop} detail={messages.shopDetail}>
      <Shelf>
        {phase.wares.map((ware, place) => {
          const { kind, id, price, sold } = ware;
          return (
            // Not `disabled`, which would drop the focus after a purchase.
            <OfferButton
              key={place}

              aria-disabled={!canBuy(run, ware)}
              onClick={() => continueRun(buy(plan, run, place))}
              sx={{ '&[aria-disabled=true]': { cursor: 'not-allowed', translate: 'none', filter: 'none' } }}
            >
              <Box
                role="img"
                aria-label={t(messages.buy(nameOfId(workspace, kind, id), price))}
                sx={{ width: '100%', opacity: sold ? 0.25 : 1 }}
              >
                {kind === 'cards' ? <RunCard id={id} /> : <RelicPlate isTall id={id} />}
              </Box>
              {sold ? (
                <Typography sx={{ fontSize: 17, fontWeight: 750 }}>{t(messages.sold)}</Typography>
              ) : (
                <div aria-hidden>
                  <Gold amount={price} color={canBuy(run, ware) ? undefined : arenaColors.harm} />
                </div>
              )}
            </OfferButton>
          );
        })}
      </Shelf>
      <GoldButton autoFocus onClick={() => continueRun(leave(plan, run))}>
        {t(messages.leave)}
      </GoldButton>
    </SceneFrame>
  );
}

function Ending({ run, phase }: Props) {
  const t = useTranslate();
  const look =
    phase.is === 'clear'
      ? { icon: GiLaurelCrown, color: arenaColors.gold, title: messages.clear }
      : { icon: GiTombstone, color: arenaColors.harm, title: messages.defeat };
  const again = (): void => {
    randomizeSeed();
    useRun.setState({ run: undefined });
  };
  return (
    <SceneFrame {...look} size={80} detail={messages.summary(run.path.length, run.victories, run.seed)}>
      <GoldButton autoFocus onClick={again}>
        {t(messages.again)}
      </GoldButton>
      <DeckFaces deck={run.deck} width={104} />
    </SceneFrame>
  );
}

export function RunScene({ plan, run }: Omit<Props, 'phase'>) {
  const t = useTranslate();
  const { phase } = run;
  switch (phase.is) {
    case 'map':
    case 'battle':
      return <MapScene {...{ plan, run, phase }} />;
    case 'reward':
      return <Reward {...{ plan, run, phase }} />;
    case 'shop':
      return <Shop {...{ plan, run, phase }} />;
    case 'rest':
      return (
        <SceneFrame {...nodeLooks.rest} size={170} title={nodeNames.rest} detail={messages.healed(phase.healed)}>
          <GoldButton autoFocus onClick={() => continueRun(leave(plan, run))}>
            {t(messages.proceed)}
          </GoldButton>
        </SceneFrame>
      );
    case 'clear':
    case 'defeat':
      return <Ending {...{ plan, run, phase }} />;
  }
}
