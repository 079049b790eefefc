import { widthOf } from '../text-width';
import { memo, type CSSProperties, type ReactNode } from 'react';
import type { Language } from '#shared/base/text';
import { allElements } from '#shared/rules/effects';
import { choiceNameIn } from '#shared/schema/table';
import type { Card } from '#shared/schema/tables/cards';
import { rulesText } from '#shared/workspace/card-text';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf, nameOfId, tableOf, type Workspace } from '#shared/workspace/workspace';
import { clamp } from '../../../kit/drag';
import { useLanguage } from '../../../kit/use-language';
import { cardMessages as messages } from '../inspector/messages';
import { useArt } from '../images';
import { colorOf, rarityOf } from './colors';
import { Emblem } from './Emblem';
import { cardFrameOf, FaceFrame } from './face-style';
import { reachText } from './reach';

/** The largest size, in hundredths of the face's width, at which the lines fit the text box. */
function rulesSize(lines: readonly string[]): number {
  for (let size = 7; size > 3.4; size -= 0.2) {
    const perRow = 84 / (size * 0.56);
    const rows = lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(widthOf(line) / perRow)), 0);
    if ((rows * 1.25 + (lines.length - 1) * 0.22) * size <= 52) return size;
  }
  return 3.4;
}

function emphasised(line: string, keywords: readonly string[]): ReactNode {
  const words = keywords.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`)).join('|');
  const pattern = new RegExp(String.raw`([+−×]?\d+(?:d\d+(?:[+-]\d+)?|\.\d+)?%?)|(?<!\p{L})(${words})(?![a-z])`, 'u');
  return line.split(pattern).map((piece, index) => {
    if (!piece || index % 3 === 0) return piece;
    return index % 3 === 1 ? <b key={index}>{piece}</b> : <em key={index}>{piece}</em>;
  });
}

interface Props {
  card: Card;
  workspace: Workspace;
}

export function Face({ card, workspace, language, art }: Props & { language: Language; art: string | undefined }) {
  const name = (language === 'ko' ? card.nameKo || card.name : card.name || card.nameKo) || card.id;
  const lines = rulesText(card, (kind, id) => nameOfId(workspace, kind, id))[language].split('\n');
  const keywords = [...entriesOf(workspace, 'statuses'), ...entriesOf(workspace, 'elements')].map(
    (entry) => nameOf(entry)[language],
  );
  const pool = colorOf(workspace, 'pools', card.pool) ?? '';
  const element =
    card.element !== undefined && card.element !== allElements
      ? colorOf(workspace, 'elements', card.element)
      : undefined;
  const colors: CSSProperties & Record<`--${string}`, string> = {
    '--pool': pool,
    '--frame': cardFrameOf(rarityOf(workspace, card).color),
  };

  return (
    <FaceFrame role="figure" aria-label={messages.face(name)[language]} className={card.state} style={colors}>
      <div className="frame">
        <div className="body">
          <div
            className="name"
            style={{
              fontSize: `${clamp(Math.max(132 / widthOf(name), Math.min(5.8, 240 / widthOf(name))), 3.6, 8.2)}cqw`,
            }}
          >
            {name}
          </div>
          <div className="art">
            {art ? <img src={art} alt="" draggable={false} /> : <Emblem card={card} color={element ?? pool} />}
          </div>
          <div className="kind">
            {nameOfId(workspace, 'pools', card.pool)[language]} · {rarityOf(workspace, card).name[language]}
          </div>
          <div className="rules" style={{ fontSize: `${rulesSize(lines)}cqw` }}>
            {lines.map((line, index) => (
              <div key={index}>{emphasised(line, keywords)}</div>
            ))}
          </div>
          <div className="foot">
            <span>{reachText(card)[language]}</span>
            <span>{card.tags.map((tag) => nameOfId(workspace, 'tags', tag)[language]).join(' · ')}</span>
          </div>
        </div>
      </div>
      <div className="cost">{card.cost}</div>
      {card.state !== 'ready' && (
        <div className="state">{choiceNameIn(tableOf(workspace, 'cards'), 'state', card.state)[language]}</div>
      )}
    </FaceFrame>
  );
}

export const CardFace = memo(function CardFace(props: Props) {
  return <Face {...props} language={useLanguage()} art={useArt(props.card.art)} />;
});
