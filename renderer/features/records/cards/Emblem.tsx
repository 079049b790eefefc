import { createElement } from 'react';
import type { Card } from '#shared/schema/tables/cards';
import { hashOfWords } from './colors';
import { glyphOf } from './glyphs';

const polygon = (corners: number, radiusAt: (corner: number) => number, turn: number): string =>
  Array.from({ length: corners }, (_, corner) => {
    const angle = turn + (corner / corners) * 2 * Math.PI;
    return `${(Math.sin(angle) * radiusAt(corner)).toFixed(1)},${(-Math.cos(angle) * radiusAt(corner)).toFixed(1)}`;
  }).join(' ');

/** Stands in for art. Its pattern comes from the card's id, so it stays the same and differs from its neighbours'. */
export function Emblem({ card, color }: { card: Card; color: string }) {
  const pick = (aspect: string, count: number): number => hashOfWords(`${aspect}${card.id}`) % count;
  const rays = 8 + 2 * pick('rays', 7);
  const corners = [4, 5, 6, 8][pick('corners', 4)] ?? 6;
  const glow = `color-mix(in srgb, ${color} 62%, white)`;
  const background = [
    'radial-gradient(closest-side, #ffffff38, transparent)',
    `repeating-conic-gradient(from ${pick('turn', 45)}deg, #ffffff17 0 ${180 / rays}deg, transparent 0 ${360 / rays}deg)`,
    `radial-gradient(circle at 50% 50%, ${color}, color-mix(in srgb, ${color} 28%, #080a12) 88%)`,
  ].join();

  return (
    <div className="emblem" style={{ background }}>
      <svg viewBox="-80 -48 160 96" preserveAspectRatio="xMidYMid slice" fill="none" style={{ stroke: glow }}>
        <polygon
          points={polygon(corners * 2, (corner) => (corner % 2 === 0 ? 45 : 27 + pick('waist', 8)), 0)}
          fill="#00000030"
          strokeWidth={0.9}
        />
        <circle
          r={38}
          strokeWidth={1.6}
          opacity={0.6}
          strokeDasharray={`${1 + 4 * pick('dash', 4)} ${3 + pick('gap', 4)}`}
        />
        <circle r={27} fill="#0000004d" strokeWidth={1.4} />
        {Array.from({ length: 9 }, (_, spark) => (
          <polygon
            key={spark}
            points={polygon(8, (corner) => (corner % 2 === 0 ? 1.6 + pick(`size${spark}`, 3) : 0.7), 0)}
            transform={`translate(${(spark % 2 === 0 ? 1 : -1) * (44 + pick(`x${spark}`, 32))} ${pick(`y${spark}`, 84) - 42})`}
            stroke="none"
            opacity={0.75}
            style={{ fill: glow }}
          />
        ))}
      </svg>
      {createElement(glyphOf(card), { className: 'glyph' })}
    </div>
  );
}
