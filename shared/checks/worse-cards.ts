import { rulesFile } from '../base/paths';
import { remembering } from '../base/remember';
import { pauseIfDue } from '../base/steps';
import { choicesIn } from '../schema/table';
import { areKin } from '../workspace/bases';
import { nameOf } from '../workspace/entry';
import { findEntry, type Workspace } from '../workspace/workspace';
import { findingText as messages } from './finding-messages';
import { advantagesOver } from './parts/dominance';
import { profilesOf, type Profile } from './parts/profile';
import { CardRanking } from './parts/ranking';
import { eachPool } from './parts/scope';
import { inRecord, type Problem } from './problem';

const rankOf = ({ entry }: Profile): number =>
  choicesIn(entry.table, 'rarity').findIndex(({ value }) => value === entry.value.rarity);

function problemOf(workspace: Workspace, card: Profile, closest: Profile, others: Profile[]): Problem {
  const isUpgrade = [closest, ...others].every((better) => rankOf(better) > rankOf(card));
  const reasons = [...advantagesOver(closest, card)].map((reason) => reason());
  return inRecord(workspace, card.entry, ['effects'], {
    severity: isUpgrade ? 'note' : 'warning',
    rule: 'worse-card',
    gist: messages.worse(nameOf(closest.entry), reasons, []).en,
    message: messages.worse(
      nameOf(closest.entry),
      reasons,
      others.map(({ entry }) => nameOf(entry)),
    ),
  });
}

const problems = remembering<Problem>();
const rankings = remembering<Map<string, CardRanking>>();
const progress = remembering<{ found: Problem[]; done: number }>();

export const worseCards = eachPool((workspace, pool) => {
  if (pool.owner === 'others') return [];
  const byPool = rankings(workspace.files.get(rulesFile) ?? rankings, [], () => new Map());
  const ranking = byPool.get(pool.id) ?? new CardRanking();
  byPool.set(pool.id, ranking);
  const cards = profilesOf(workspace, pool);
  ranking.update(cards);
  const find = (id: string) => findEntry(workspace, 'cards', id);
  const sofar = progress(cards, [], () => ({ found: [], done: 0 }));
  for (const card of cards.slice(sofar.done)) {
    const betters = ranking.bettersOf(card).filter(({ entry }) => !areKin(entry, card.entry, find));
    const closest = betters[0];
    if (closest) sofar.found.push(problems(card, betters, () => problemOf(workspace, card, closest, betters.slice(1))));
    if (++sofar.done % 32 === 0) pauseIfDue();
  }
  return sofar.found;
});
