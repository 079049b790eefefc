import { createPortal } from 'react-dom';
import { arenaColors } from '../look/colors';

/** In the window's pixels. */
export interface Stretch {
  from: readonly [number, number];
  to: readonly [number, number];
}

const noteWidth = 320;
const noteStyle = {
  height: '100%',
  display: 'grid',
  placeContent: 'end center',
  textAlign: 'center',
  fontSize: 13,
} as const;

export function AimArrow({ from, to, lands, refusal }: Stretch & { lands: boolean; refusal?: string }) {
  const bend = [from[0], Math.min(from[1], to[1]) - 30] as const;
  const color = lands ? arenaColors.energy : refusal ? arenaColors.harm : arenaColors.faint;
  const angle = (Math.atan2(to[1] - bend[1], to[0] - bend[0]) * 180) / Math.PI;
  return createPortal(
    <svg
      aria-hidden
      style={{ position: 'fixed', inset: 0, width: '100%', height: '100%', zIndex: 1200, pointerEvents: 'none' }}
    >
      <path
        d={`M${from.join()}Q${bend.join()} ${to.join()}`}
        fill="none"
        stroke={color}
        strokeWidth={6}
        strokeLinecap="round"
        strokeDasharray="1 13"
      />
      <path
        d="M4 0l-20-11 5 11-5 11z"
        fill={color}
        stroke="#000a"
        transform={`translate(${to.join()}) rotate(${angle})`}
      />
      {refusal && (
        <foreignObject
          x={Math.min(Math.max(0, to[0] - noteWidth / 2), innerWidth - noteWidth)}
          y={to[1] - 112}
          width={noteWidth}
          height={80}
        >
          <div style={noteStyle}>
            <span style={{ padding: '4px 10px', borderRadius: 6, background: '#5a2028', color: '#fff' }}>
              {refusal}
            </span>
          </div>
        </foreignObject>
      )}
    </svg>,
    document.body,
  );
}
