import { memo, type CSSProperties, type ReactNode } from 'react';
import type { Language } from '#shared/base/text';
import { allElements } from '#shared/rules/words/slots';
import type { Card } from '#shared/schema/tables/cards';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { entriesOf, findEntry, type Workspace } from '#shared/workspace/workspace';
import { clamp } from '../../../kit/drag';
import { useLanguage } from '../../../kit/use-language';
import { useArt } from '../images';
import { cardMessages as messages } from './messages';
import { Keyword } from '../rules/Keyword';
import { widthOf } from '../text-width';
import { colorOf, plainRarity } from './colors';
import { Emblem } from './Emblem';
import { cardFrameOf, FaceFrame } from './face-style';
import { faceWords } from './face-words';

const [leastSize, leastWithFlavour] = [3.4, 5];
const keywordKinds = ['elements', 'cardKeywords', 'statuses'] as const;
const flavourScale = 0.82;

/** The largest size, in hundredths of the face's width, at which the lines fit the text box. */
function rulesSize(lines: readonly string[], flavour: readonly string[]): number {
  const heightOf = (some: readonly string[], size: number): number =>
    some.reduce(
      (sum, line) => sum + (Math.max(1, Math.ceil((widthOf(line) * size * 0.56) / 84)) * 1.25 + 0.22) * size,
      0,
    );
  for (let size = 7; size > leastSize; size -= 0.2) {
    const rule = flavour.length > 0 ? 0.5 * size : 0;
    if (heightOf(lines, size) + rule + heightOf(flavour, size * flavourScale) - 0.22 * size <= 52) return size;
  }
  return leastSize;
}

/** By name, so that a hand-written text has its tooltips too. */
function emphasised(
  line: string,
  keywords: ReadonlyMap<string, Entry>,
  workspace: Workspace,
  language: Language,
  changed: Props['changed'],
): ReactNode {
  const inLine = [...keywords.keys()].filter((word) => line.includes(word)).sort((a, b) => b.length - a.length);
  const words = inLine.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`)).join('|') || '(?!)';
  const pattern = new RegExp(String.raw`([+−×]?\d+(?:d\d+(?:[+-]\d+)?|\.\d+)?%?)|(?<!\p{L})(${words})(?![a-z])`, 'u');
  return line.split(pattern).map((piece, index) => {
    if (!piece || index % 3 === 0) return piece;
    return index % 3 === 1 ? (
      <b key={index} className={changed?.get(piece)}>
        {piece}
      </b>
    ) : (
      <Keyword key={index} entry={keywords.get(piece)} {...{ workspace, language }}>
        {piece}
      </Keyword>
    );
  });
}

interface Props {
  card: Card;
  workspace: Workspace;
  /** The record, where it is not the workspace's own of that id. */
  entry?: Entry<'cards'>;
  /** It shows the cost that a battle charges, whatever the team's column says. */
  isInPlay?: boolean;
  /** The figures of its text that a battle has changed. */
  changed?: ReadonlyMap<string, 'raised' | 'lowered'>;
}

export function Face({
  card,
  workspace,
  language,
  art,
  isInPlay,
  changed,
  entry = findEntry(workspace, 'cards', card.id),
}: Props & { language: Language; art: string | undefined }) {
  if (!entry) return null;
  const name = nameOf(entry)[language];
  const { lines, kinds, tags, reach, state, color, ...words } = faceWords(workspace, entry, card, language);
  const cost = isInPlay && !card.costsX ? String(card.cost) : words.cost;
  const kind = kinds.join(' · ');
  // Flavour gives way where it would make the rules hard to read.
  const prose = words.flavour?.trim().split('\n') ?? [];
  const flavour = rulesSize(lines, prose) >= leastWithFlavour ? prose : [];
  const keywords = new Map(
    keywordKinds.flatMap((kind) => entriesOf(workspace, kind)).map((each) => [nameOf(each)[language], each]),
  );
  const element =
    card.element !== undefined && card.element !== allElements
      ? colorOf(workspace, 'elements', card.element)
      : undefined;
  const colors: CSSProperties & Record<`--${string}`, string> = {
    '--pool': color,
    '--frame': cardFrameOf(words.rarityColor ?? plainRarity),
  };

  return (
    <FaceFrame
      role="figure"
      aria-label={messages.face(name)[language]}
      className={card.state === 'cut' ? 'cut' : undefined}
      style={colors}
    >
      <div className="frame">
        <div className="body">
          <div
            className="name"
            style={{
              paddingLeft: cost === '' ? 0 : undefined,
              fontSize: `${clamp(Math.max(132 / widthOf(name), Math.min(5.8, 240 / widthOf(name))), 3.6, 8.2)}cqw`,
            }}
          >
            {name}
          </div>
          <div className="art">
            {art ? <img src={art} alt="" draggable={false} /> : <Emblem card={card} color={element ?? color} />}
          </div>
          {kind !== '' && (
            <div className="kind" style={{ fontSize: `${clamp(132 / widthOf(kind), 3.8, 5)}cqw` }}>
              {kind}
            </div>
          )}
          <div className="rules" style={{ fontSize: `${rulesSize(lines, flavour)}cqw` }}>
            {lines.map((line, index) => (
              <div key={index}>{emphasised(line, keywords, workspace, language, changed)}</div>
            ))}
            {flavour.length > 0 && (
              <div className="flavour" style={{ fontSize: `${flavourScale}em` }}>
                {flavour.join('\n')}
              </div>
            )}
          </div>
          <div className="foot">
            <span>{reach}</span>
            <span>{tags.join(' · ')}</span>
          </div>
        </div>
      </div>
      {cost !== '' && (
        <div className="cost" style={{ fontSize: `${clamp(28 / widthOf(cost), 4.6, 11.5)}cqw` }}>
          {cost}
        </div>
      )}
      {state !== '' && <div className="state">{state}</div>}
    </FaceFrame>
  );
}

export const CardFace = memo(function CardFace(props: Props) {
  return <Face {...props} language={useLanguage()} art={useArt(props.card.art)} />;
});
