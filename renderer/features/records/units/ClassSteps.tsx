import CheckCircle from '@mui/icons-material/CheckCircle';
import RadioButtonUnchecked from '@mui/icons-material/RadioButtonUnchecked';
import { Box, Button, Typography } from '@mui/material';
import { joinTexts, type Text } from '#shared/base/text';
import { gameDataOf } from '#shared/battle/data';
import { addHero, cardsOfClass, filledDeck, heroOfClass } from '#shared/battle/sandbox/class-kit';
import { builtIn } from '#shared/schema/built-in';
import { setFields } from '#shared/workspace/commands/set-fields';
import type { Entry } from '#shared/workspace/entry';
import { nameOfId } from '#shared/workspace/workspace';
import type { MenuAction } from '../../../kit/ActionMenu';
import { openDialog } from '../../../kit/app-state';
import type { Icon } from '../../../kit/IconAction';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { showKind, showRecord, updateView } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { recordMessages } from '../messages';
import { NewRecordDialog } from '../NewRecordDialog';
import { askToAdd } from '../record-actions';
import { recordSlots } from '../slots';
import { classMessages as messages } from './messages';

interface StepProps {
  title: Text;
  detail: Text;
  /** Whether it is done, or the icon of a step that never is. */
  mark: boolean | Icon;
  /** The one to do now. */
  isNext?: boolean;
  action: MenuAction;
}

export function ClassStep({ title, detail, mark, isNext, action }: StepProps) {
  const t = useTranslate();
  const Mark = mark === true ? CheckCircle : mark || RadioButtonUnchecked;
  return (
    <Box role="listitem" sx={{ py: 0.5, display: 'flex', alignItems: 'center', gap: 1.25 }}>
      <Mark color={mark === true ? 'success' : 'action'} titleAccess={mark === true ? t(messages.done) : undefined} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography sx={{ fontWeight: 620, lineHeight: 1.3 }}>{t(title)}</Typography>
        <Typography variant="caption" component="p" color="textSecondary">
          {t(detail)}
        </Typography>
      </Box>
      <Button
        variant={isNext ? 'contained' : 'text'}
        disabled={action.disabled}
        onClick={() => action.run()}
        sx={{ flex: 'none' }}
      >
        {t(action.label)}
      </Button>
    </Box>
  );
}

function showCards(pool: string, isFirst: boolean): void {
  updateView('cards', { search: '', filters: { pool: [pool] }, active: undefined, corner: undefined });
  if (isFirst) askToAdd('cards');
  else showKind('cards');
}

const askForElement = (): void =>
  openDialog(<NewRecordDialog title={recordMessages.add(builtIn.elements)} kind="elements" values={{}} />);

/** What a class has and lacks, each with the button that supplies it. */
export function ClassSteps({ entry }: { entry: Entry<'classes'> }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const data = gameDataOf(workspace);
  const [cards, hero, { pool }] = [cardsOfClass(data, entry.value), heroOfClass(data, entry.value), entry.value];
  const elements = data.elements.filter(({ id }) => cards.some(({ element }) => element === id));
  const unused = data.elements.findLast(({ id }) => !data.cards.some(({ element }) => element === id));
  const deck = filledDeck(workspace, hero?.deck ?? [], cards);
  const spare = deck.length - (hero?.deck.length ?? 0);
  const isPlayable = !!hero?.deck.length;
  const heroAction: MenuAction = !hero
    ? { label: messages.addHero, run: () => tryEdit(addHero(entry.value)) }
    : spare > 0
      ? { label: messages.fillDeck(spare), run: () => tryEdit(setFields([{ kind: 'units', key: hero.id }], { deck })) }
      : { label: messages.editHero, run: () => showRecord({ kind: 'units', key: hero.id }) };
  const elementNames = joinTexts(
    elements.map(({ id }) => nameOfId(workspace, 'elements', id)),
    ', ',
  );
  return (
    <Box role="list" aria-label={t(messages.title)} sx={{ my: -0.5, pl: 0.5 }}>
      <ClassStep
        title={messages.element}
        mark={elements.length > 0}
        detail={elements.length > 0 ? elementNames : unused ? messages.howToGain(unused.id) : messages.noElement}
        action={{ label: recordMessages.add(builtIn.elements), run: askForElement }}
      />
      <ClassStep
        title={messages.cards}
        mark={cards.length > 0}
        isNext={cards.length === 0}
        detail={cards.length > 0 ? messages.cardCount(cards.length) : pool ? messages.noCards : messages.noPool}
        action={{
          label: cards.length > 0 ? messages.showCards : recordMessages.add(builtIn.cards),
          disabled: !pool,
          run: () => pool && showCards(pool, cards.length === 0),
        }}
      />
      <ClassStep
        title={messages.hero}
        mark={isPlayable}
        isNext={cards.length > 0 && !isPlayable}
        detail={
          hero ? messages.heroFacts(nameOfId(workspace, 'units', hero.id), hero.hp, hero.deck.length) : messages.noHero
        }
        action={heroAction}
      />
      {recordSlots.draw((slots) => slots.classStep?.(entry, isPlayable))}
    </Box>
  );
}
