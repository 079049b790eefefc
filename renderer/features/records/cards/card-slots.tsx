// What is particular to cards on the screens of records.
import type { ReactNode } from 'react';
import { nodesOf } from '#shared/rules/walk';
import { allElements, allElementsName } from '#shared/rules/words/slots';
import { cardColumns, type Card } from '#shared/schema/tables/cards';
import { rulesText } from '#shared/workspace/card-text';
import { type Entry } from '#shared/workspace/entry';
import { meanMeasure, meanPerEnergy, measures } from '#shared/workspace/measures';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { nameOfId } from '#shared/workspace/workspace';
import { usesPart } from '../../../session/game-parts';
import { useView } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { computed } from '../columns';
import type { CellContext } from '../grid/column';
import type { GridModel } from '../grid/grid-model';
import { cardMessages } from './messages';
import { measureNames } from '../messages';
import { isAsPlayed, keepsColumn } from '../own-columns';
import type { RecordSlots } from '../slots';
import { ViewSwitch } from '../toolbar-parts';
import { CardFace } from './CardFace';
import { CardPreview } from './CardPreview';
import { ColoredNotation } from '../rules/Notation';
import { PictureButton } from './pictures/picture-actions';
import { RollsSection } from './RollsSection';

function CardTools({ model }: { model: GridModel }) {
  const { gallery } = useView(model.kind);
  return (
    <>
      <ViewSwitch gallery={gallery} />
      <PictureButton model={model} />
    </>
  );
}

const CurrentFace = ({ card }: { card: Entry<'cards'> }) => <CardFace card={card.value} workspace={useWorkspace()} />;

/** Notation can set these fields too, so they show beside it. */
function traitPills(
  { element, elementCount, requires, consumes, exhaust }: Card,
  { workspace, language }: CellContext,
): ReactNode {
  const elementName = element === allElements ? allElementsName : nameOfId(workspace, 'elements', element ?? '');
  const traits = [
    element !== undefined && `${elementName[language]} +${elementCount}`,
    requires !== undefined &&
      `${cardColumns.requires.name[language]} ${nameOfId(workspace, 'statuses', requires)[language]}`,
    consumes && cardColumns.consumes.name[language],
    exhaust && cardColumns.exhaust.name[language],
  ];
  return traits.map(
    (trait, index) =>
      trait && (
        <span key={index} className="pill faint">
          {trait}
        </span>
      ),
  );
}

const measureColumns = measures.flatMap((measure) => {
  const { mean, meanHelp, perEnergy, perEnergyHelp } = measureNames[measure];
  return [
    computed(measure, mean, meanHelp, (entry) =>
      entry.kind === 'cards' ? meanMeasure(entry.value, measure) : undefined,
    ),
    computed(`${measure}PerEnergy`, perEnergy, perEnergyHelp, (entry) =>
      entry.kind === 'cards' && isAsPlayed(entry, 'cost') ? meanPerEnergy(entry.value, measure) : undefined,
    ),
  ];
});

export const cardSlots: RecordSlots = {
  toolbar: (model) => model.kind === 'cards' && <CardTools model={model} />,
  computedColumns: ({ role }) => (role === 'cards' && usesPart('battles') ? measureColumns : []),
  hasSteadyCells: ({ role }) => role === 'cards',
  isStruck: (entry) => entry.kind === 'cards' && entry.value.state === 'cut',
  cell(entry, { key, type, open }, text, reading) {
    if (entry.kind !== 'cards') return false;
    if (type === 'effects')
      return (
        <>
          <ColoredNotation text={text} /> {traitPills(entry.value, reading)}
        </>
      );
    return key === 'state' && open === true && entry.value.state === 'ready' && <span className="faint">{text}</span>;
  },
  // Notation has a status's id, but people search by its name.
  searchWords: (entry, { workspace, language }) =>
    entry.kind === 'cards'
      ? nodesOf('action', 'action', entry.value.effects).flatMap((effect) =>
          'status' in effect ? nameOfId(workspace, 'statuses', effect.status)[language] : [],
        )
      : [],

  preview: (entry) => entry.kind === 'cards' && <CardPreview card={entry} />,
  face: (entry) => entry.kind === 'cards' && <CurrentFace card={entry} />,
  placeholder(entry, { key }, { workspace, language }) {
    if (entry.kind !== 'cards' || !keepsColumn(entry.table, key)) return false;
    if (key === 'art') return cardMessages.emblem[language];
    if (key !== 'text' && key !== 'textKo') return false;
    const generated = rulesText({ ...entry.value, text: '', textKo: '' }, vocabularyOf(workspace), entry.fields);
    return generated[key === 'text' ? 'en' : 'ko'].replaceAll('\n', ' ');
  },
  belowSection: (entry, { fields }) =>
    entry.kind === 'cards' &&
    fields.some(({ field }) => field.type === 'effects') && <RollsSection card={entry.value} />,
};
