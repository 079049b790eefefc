// When each version of a skill hits, on one scale of time.
import type { Language } from '../../base/text';
import { figureText } from '../../stage/numbers';
import type { CastRun } from '../../stage/simulate';
import { markup, type Markup } from './markup';
import { stageFigureText as words } from './messages';
import type { StagedColumn } from './runs';
import { pixels } from './view';

const [width, inset, laneHeight, axisHeight] = [420, 8, 50, 20];
const mostFramesListed = 7;

function framesText({ hits }: CastRun, language: Language): string {
  const frames = [...new Set(hits.map(({ frame }) => frame))];
  const listed =
    frames.length > mostFramesListed ? `${frames.slice(0, 3).join(', ')} … ${frames.at(-1)}` : frames.join(', ');
  return (frames.length > 0 ? words.onFrames(listed, frames.length) : words.noHit)[language];
}

export function hitTimeline(columns: readonly StagedColumn[], language: Language): Markup {
  const lanes = columns.flatMap(({ name, look, runs }) => runs.map((run) => ({ name, look, run })));
  const frameRate = lanes[0]?.run.frameRate ?? 1;
  const seconds = Math.max(0.5, ...lanes.map(({ run }) => run.actionLength / frameRate));
  const step = [0.1, 0.25, 0.5, 1, 2, 5, 10].find((each) => seconds / each <= 7) ?? 20;
  const xOf = (frame: number): number => pixels(inset + ((width - 4 * inset) * frame) / frameRate / seconds);
  const height = lanes.length * laneHeight;

  const axis = Array.from({ length: Math.floor(seconds / step) + 1 }, (_, at) => {
    const x = xOf(at * step * frameRate);
    const bands = lanes.map((_lane, lane) => `M${x} ${lane * laneHeight + 20}v${laneHeight - 20}`);
    return markup`<path class="grid" d="${bands}"/><text x="${x}" y="${height + 13}" text-anchor="middle">${at === 0 ? 0 : words.seconds(figureText(at * step))[language]}</text>`;
  });
  const rows = lanes.map(({ name, look, run }, at) => {
    const present = run.frames.filter(({ boxes, clone }) => boxes.length > 0 || clone).map(({ frame }) => frame);
    const [from, to] = [present[0], present.at(-1)];
    const marks = (kind: 'hit' | 'dot', reach: number): string[] => [
      ...new Set(
        run.hits.filter((hit) => hit.kind === kind).map(({ frame }) => `M${xOf(frame)} ${34 - reach}v${2 * reach}`),
      ),
    ];
    return markup`<g class="${look}" transform="translate(0 ${at * laneHeight})"><text x="0" y="14"><tspan class="name">${name[language]}</tspan> <tspan dx="4">${framesText(run, language)}</tspan></text>${
      from !== undefined && to !== undefined && markup`<path class="span" d="M${xOf(from)} 34H${xOf(to + 1)}"/>`
    }<path class="hits" d="${marks('hit', 9)}"/><path class="ticks" d="${marks('dot', 0)}"/></g>`;
  });
  const label = lanes.map(({ name, run }) => `${name[language]}: ${framesText(run, language)}`).join('; ');
  return markup`<svg class="timeline" viewBox="0 0 ${width} ${height + axisHeight}" role="img" aria-label="${label}"><g class="ruler">${axis}</g>${rows}</svg>
<p class="legend">${words.timelineKey[language]}</p>`;
}
