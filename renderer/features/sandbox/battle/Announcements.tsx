import { joinTexts, verbatim, type Text } from '#shared/base/text';
import { describeEvent } from '#shared/battle/describe';
import type { BattleEvent } from '#shared/battle/events';
import { signed } from '#shared/rules/words/phrasing';
import { recordNameIn } from '#shared/battle/names';
import type { Battle } from '#shared/battle/state';
import { useTranslate } from '../../../kit/use-language';
import { arenaColors } from '../look/colors';
import { announcementTitles, classComboTitle } from './messages';
import { usePlayback } from './playback';

const colors: Partial<Record<BattleEvent['type'], string>> = {
  tagCombo: '#7fe6dc',
  fired: arenaColors.gold,
  cardCreated: arenaColors.gauge,
};

/** A title and a few words. The log has the whole sentence. */
function wordsOf(battle: Battle, event: BattleEvent): (Text | undefined)[] {
  const { rules } = battle;
  const title = announcementTitles[event.type];
  if (event.type === 'fired') {
    const name = recordNameIn(rules, event.origin.kind, event.origin.id);
    return event.origin.kind === 'classCombos' ? [classComboTitle, name] : [name];
  }
  if (event.type === 'cardCreated')
    return [rules.card(event.card).isUltimate ? title : undefined, recordNameIn(rules, 'cards', event.card)];
  if (event.type !== 'tagCombo') return [title, describeEvent(battle, event)];
  return [title, joinTexts([recordNameIn(rules, 'tags', event.tag), verbatim(signed(event.bonus))], ' ')];
}

export function Announcements({ battle }: { battle: Battle }) {
  const t = useTranslate();
  return (
    <div className="announcements" role="status">
      {usePlayback((playback) => playback.announcements).map(({ id, event }) => {
        const [title, detail] = wordsOf(battle, event);
        return (
          <p key={id} style={{ color: colors[event.type] ?? arenaColors.faint }}>
            <b>{title && t(title)}</b> {detail && <span>{t(detail)}</span>}
          </p>
        );
      })}
    </div>
  );
}
