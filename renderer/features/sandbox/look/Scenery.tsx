const arch = (x: number, width: number, top: number): string =>
  `M${x} 300V${top + width * 0.6}q0 ${-width * 0.45} ${width / 2} ${-width * 0.6}q${width / 2} ${width * 0.15} ${width / 2} ${width * 0.6}V300z`;

const arches = [20, 220, 420, 620, 820].map((x) => arch(x + 20, 120, 40)).join('');
const flagstones = [-900, -500, -100, 300, 700, 1100, 1500, 1900]
  .map((x) => `M${500 + (x - 500) * 0.45} 300L${x} 500`)
  .join('');

/** A hall behind a lane battle. */
export const Scenery = () => (
  <svg
    aria-hidden
    viewBox="0 0 1000 500"
    preserveAspectRatio="none"
    style={{
      position: 'absolute',
      inset: 0,
      zIndex: -1,
      width: '100%',
      height: '100%',
      maskImage: 'radial-gradient(ellipse 62% 52% at 50% 50%, #000 45%, transparent)',
    }}
  >
    <path d={arches} fill="#5d7bc426" />
    <path d="M0 0h1000v300H0z" fill="#0b0e1840" />
    <path d="M0 300h1000v200H0z" fill="#46557c4a" />
    <path d={`${flagstones}M0 300h1000M0 328h1000M0 368h1000M0 426h1000`} stroke="#0b0e1870" strokeWidth={1.5} />
  </svg>
);
