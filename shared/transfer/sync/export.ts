// An export over a game's own files: a push of all that changed here, and for each file one question about the rest.
import { inEachLanguage, type Text } from '../../base/text';
import { specialNames } from '../../base/value-messages';
import type { FolderUpdate } from '../export/outcome';
import { exportText } from '../godot/messages';
import { syncText } from './messages';
import { rowOf, type Project } from './project';
import { syncChoicesOf, compareSides, type Baseline, type DifferenceTest, type RecordDivergence } from './three-way';
import type { Note } from './view';

/** Adding a record that the game may never have had loses nothing. */
const isOurs: DifferenceTest = ({ side }, { game }) => side === 'here' || (side === 'unknown' && !game);
const isTheirs: DifferenceTest = (difference, pairing) => !isOurs(difference, pairing);

function linesOf(project: Project, divergences: readonly RecordDivergence[], test: DifferenceTest): Text[] {
  return divergences.flatMap((divergence) => {
    const { pairing, fields } = divergence;
    return fields
      .filter((difference) => test(difference, pairing))
      .map((difference) => {
        const { label, here, game } = rowOf(project, divergence, difference);
        const [from, to] = [game ?? specialNames.nothing, here ?? specialNames.nothing];
        const change = inEachLanguage((language) => `${label[language]}: ${from[language]} → ${to[language]}`);
        return exportText.about(pairing.name, pairing.id, change);
      });
  });
}

/** `file` is that of the records that have none of their own. */
export function exportOver(project: Project, baseline: Baseline, file = ''): Omit<FolderUpdate, 'tracking'> {
  const byFile = new Map<string, RecordDivergence[]>();
  for (const { pairing, base, fields } of compareSides(project.pairings, baseline)) {
    const divergence = { pairing, base, fields: fields.filter(({ field }) => !project.remarks(pairing, field).noPush) };
    if (!byFile.get(pairing.file ?? file)?.push(divergence)) byFile.set(pairing.file ?? file, [divergence]);
  }
  const notes = project.notes();
  const noted = (group: Note['group']): Text[] => notes.filter((note) => note.group === group).map(({ text }) => text);
  const update: Required<Omit<FolderUpdate, 'tracking'>> = {
    files: [],
    questions: [],
    broken: noted('unreadable'),
    skipped: noted('inexpressible'),
    notes: noted('inCode'),
  };
  for (const [path, divergences] of byFile) {
    const pushed = (test: DifferenceTest) => project.push(syncChoicesOf(divergences, 'push', test)).files;
    const [ours, theirs] = [linesOf(project, divergences, isOurs), linesOf(project, divergences, isTheirs)];
    update.files.push(...pushed(isOurs).map((each) => ({ ...each, details: ours })));
    if (theirs.length === 0) continue;
    update.files.push(...pushed(() => true).map((each) => ({ ...each, details: theirs, needs: path })));
    update.questions.push({ id: path, kind: 'overwrite', text: exportText.overwrite(path), details: theirs });
  }
  const isFirst = [...byFile.values()]
    .flat()
    .some(({ pairing, fields }) => pairing.game && fields.some(({ side }) => side === 'unknown'));
  if (isFirst) update.notes.unshift(syncText.firstSync);
  return update;
}
