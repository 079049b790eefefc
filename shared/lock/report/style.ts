import { markup } from './markup';

export const reportStyle = markup`
:root { --muted: #596273; --line: #d9dde5; --tint: #f4f6f9; --box-before: #b4530a; --box-after: #1d5fd0; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 920px; margin: 0 auto; padding: 40px 28px; color: #1b2130; background: #fff; word-break: keep-all; overflow-wrap: anywhere;
  font: 15px/1.55 system-ui, 'Segoe UI', 'Malgun Gothic', 'Apple SD Gothic Neo', 'Noto Sans CJK KR', sans-serif; }
h1 { margin: 2px 0 10px; font-size: 28px; line-height: 1.25; }
h2 { margin: 36px 0 10px; padding-bottom: 6px; border-bottom: 2px solid; font-size: 19px; }
h3 { margin: 22px 0 8px; color: var(--muted); font-size: 14px; }
h2 .status { margin-left: 6px; font-size: 13px; vertical-align: 2px; }
h2, h3 { break-after: avoid; }
p { margin: 0; }
code { font: 0.86em ui-monospace, Consolas, monospace; }
small, dt, thead, footer, .kicker, th code, .kept { color: var(--muted); }
small { font-size: 13px; font-weight: 400; white-space: nowrap; }
.status { display: inline-block; padding: 2px 12px; border: 1px solid; border-radius: 14px; color: #596273; background: var(--tint); font-weight: 600; }
.status.approved { color: #17693a; background: #e7f6ec; }
.status.pending { color: #1d5fd0; background: #e9f0fd; }
.status.rejected, .status.altered, .warning { color: #b3261e; background: #fdeeec; }
.warning { margin-top: 14px; padding: 10px 14px; border-left: 4px solid; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 6px 24px; margin: 20px 0 0; padding: 16px 20px; border-radius: 8px; background: var(--tint); }
dd { min-width: 0; margin: 0; }
dd, td { white-space: pre-wrap; unicode-bidi: isolate; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; table-layout: fixed; }
th, td { padding: 7px 10px; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
thead { font-size: 13px; }
thead th:first-child { width: 37%; }
tbody th { font-weight: 400; }
th:first-child { padding-left: 0; }
th code { display: inline-block; }
tr, .figures > div, footer { break-inside: avoid; }
.changed { color: var(--box-after); font-weight: 700; }
.overruled { color: var(--muted); text-decoration: line-through; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(300px, 1fr)); gap: 0 32px; }
.figures thead th:first-child { width: 44%; }
.figures td, .figures thead th + th { padding-right: 0; text-align: right; }
.before { --ink: var(--box-before); }
.after { --ink: var(--box-after); }
figure.overruled, g.overruled { --ink: var(--muted); text-decoration: none; }
.pictures { display: grid; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)); gap: 12px 20px; break-inside: avoid; }
figure { max-width: 460px; margin: 0; }
h4 { margin: 0 0 4px; color: var(--ink); font-size: 14px; }
figure svg { display: block; width: 100%; border: 1px solid var(--line); border-radius: 6px; background: #fbfcfd; }
figcaption { margin-top: 6px; font-size: 13px; }
svg path, svg polyline { fill: none; }
.grid { stroke: #e6e9ef; }
.axis { stroke: #b6bdca; }
.ruler { fill: var(--muted); font-size: 10px; }
.box { fill: var(--ink); fill-opacity: 0.14; stroke: var(--ink); stroke-width: 2; }
.box.second { fill-opacity: 0.3; }
.box.last { fill-opacity: 0.05; stroke-width: 1; }
.ghost { fill: none; stroke: var(--box-before); stroke-width: 1.5; stroke-dasharray: 5 4; }
.flight { stroke: var(--ink); stroke-width: 2; }
.reach { stroke: var(--ink); stroke-width: 1.5; stroke-dasharray: 2 3; }
.dummy { fill: #596273; fill-opacity: 0.28; stroke: #596273; }
.taken { fill: #1b2130; stroke: #fbfcfd; stroke-width: 3; paint-order: stroke; font-size: 13px; font-weight: 700; }
svg .caster { fill: #1b2130; stroke: #fff; }
.pivot { stroke: #9c27b0; stroke-width: 1.6; }
.legend { margin-top: 8px; color: var(--muted); font-size: 12px; }
.legend span { margin-right: 12px; white-space: nowrap; }
.legend svg { width: 24px; height: 16px; margin-right: 4px; vertical-align: -3px; }
.timeline { display: block; width: 100%; fill: var(--muted); font-size: 12px; }
.timeline .name { fill: var(--ink); font-weight: 700; }
.span, .hits, .ticks { stroke: var(--ink); }
.span { stroke-width: 12; opacity: 0.18; }
.hits { stroke-width: 3; stroke-linecap: round; }
.ticks { stroke-width: 7; stroke-linecap: round; }
.assumptions { margin: 0; padding-left: 18px; columns: 2 300px; column-gap: 50px; font-size: 13px; }
.assumptions li { break-inside: avoid; }
footer { margin-top: 32px; padding-top: 12px; border-top: 1px solid var(--line); font-size: 13px; }
@page { margin: 16mm; }
@media print { body { max-width: none; padding: 0; font-size: 13px; } }
`;
