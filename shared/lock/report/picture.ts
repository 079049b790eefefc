// A picture of each version of a skill, side by side. The old boxes lie dashed over the new.
import type { Language, Text } from '../../base/text';
import type { Vector } from '../../schema/tables/skills';
import { dummyRect, type Rect } from '../../stage/geometry';
import { damageIn, figureText, pointText } from '../../stage/numbers';
import { outlineOf, type Outline } from '../../stage/outline';
import type { CastRun } from '../../stage/simulate';
import { markup, type Markup } from './markup';
import { stageFigureText as words } from './messages';
import type { StagedColumn } from './runs';
import { gridOf, pixels, reportViewportOf, type ReportViewport } from './view';

const mostPathPoints = 100;

const boxKey = ({ center, size }: Rect): string => [...center, ...size].join();

function rectangle({ at, scale }: ReportViewport, { center, size }: Rect, look: string): Markup {
  const [x, y] = at([center[0] - size[0] / 2, center[1] + size[1] / 2]);
  // A box too thin for a pixel must still show.
  const [width, height] = size.map((side) => Math.max(1, pixels(side * scale)));
  return markup`<rect class="${look}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
}

const figureAt = ([x, y]: Vector, alpha = 1): Markup =>
  markup`<path class="caster" opacity="${Math.max(0.15, alpha)}" d="M${x - 6} ${y - 7}l14 7-14 7z"/>`;

const pivotAt = ([x, y]: Vector, rotation = 0): Markup =>
  markup`<path class="pivot" transform="translate(${x} ${y}) rotate(${pixels(-rotation)})" d="M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 0h12m-4-3l4 3-4 3"/>`;

function flightOf(view: ReportViewport, { flight, reach }: Outline): Markup {
  const { path = [] } = flight ?? {};
  const every = Math.ceil(path.length / mostPathPoints);
  const points = path.filter((_, at) => at % every === 0 || at === path.length - 1).map(view.at);
  const [x, y] = view.at(reach?.to ?? [0, 0]);
  return markup`${[
    flight && rectangle(view, flight.last, 'box last'),
    flight && markup`<polyline class="flight" points="${points.join(' ')}"/>`,
    reach &&
      markup`<path class="reach" d="M${view.at(reach.from).join()}L${x},${y}"/><path class="flight" d="M${x} ${y - 7}v14"/>`,
  ]}`;
}

function dummiesOf(view: ReportViewport, { scene, hits }: CastRun): Markup[] {
  return scene.dummies.map((dummy, index) => {
    const taken = hits.filter(({ enemy }) => enemy === index);
    const [x, y] = view.at([dummy[0], dummy[1] + 0.5]);
    return markup`${rectangle(view, dummyRect(dummy), 'dummy')}<text class="taken" x="${x}" y="${pixels(y - 5)}" text-anchor="middle">${figureText(damageIn(taken))}</text>`;
  });
}

function captionsOf({ boxes, reach, fx, clone }: Outline): Text[] {
  if (clone) return [words.clone(pointText(clone.position), figureText(clone.alpha))];
  return [
    ...boxes.map(({ size, center, second }) => words.box(size.map(figureText).join(' × '), pointText(center), second)),
    boxes.length === 0 && words.noBox,
    reach && words.range(figureText(reach.range)),
    fx && words.effect(pointText(fx.position), figureText(fx.rotation), figureText(fx.scale)),
    fx?.slot === 'projectile' && words.hitArt(figureText(fx.cast.spec.skill.HitFxScale ?? 1)),
  ].filter((line) => typeof line === 'object');
}

function legendOf(outlines: readonly Outline[], hasGhost: boolean, language: Language): Markup {
  const key = (name: Text, sign: Markup): Markup =>
    markup`<span><svg viewBox="0 0 24 16" aria-hidden="true">${sign}</svg>${name[language]}</span> `;
  const swatch = (look: string): Markup => markup`<rect class="${look}" x="5" y="1" width="14" height="14"/>`;
  const has = (part: keyof Outline): boolean => outlines.some((outline) => outline[part]);
  return markup`<p class="legend after">${[
    key(words.caster, figureAt([11, 8])),
    key(words.dummy, swatch('dummy')),
    hasGhost && key(words.oldBox, swatch('ghost')),
    has('flight') && key(words.path, markup`<path class="flight" d="M1 8h22"/>`),
    has('reach') && key(words.reach, markup`<path class="reach" d="M1 8h21"/><path class="flight" d="M22 2v12"/>`),
    has('fx') && key(words.pivot, pivotAt([6, 8])),
  ]}</p>`;
}

export function stagePictures(columns: readonly StagedColumn[], language: Language): Markup {
  const panels = columns.flatMap(({ name, look, runs }) =>
    runs.map((run) => ({ name, look, run, outline: outlineOf(run) })),
  );
  const outlines = panels.map(({ outline }) => outline);
  const view = reportViewportOf(outlines, panels[0]?.run.scene.dummies ?? [], panels.length === 3 ? 300 : 420);
  const oldBoxes = panels.flatMap(({ look, outline }) => (look === 'before' ? outline.boxes : []));
  const ghostsOf = ({ look, outline }: (typeof panels)[number]): Rect[] =>
    look === 'before' ? [] : oldBoxes.filter((old) => !outline.boxes.some((box) => boxKey(box) === boxKey(old)));
  const figures = panels.map((panel) => {
    const { name, look, run, outline } = panel;
    const { boxes, fx, clone } = outline;
    const captions = captionsOf(outline).map((line) => line[language]);
    return markup`<figure class="${look}"><h4>${name[language]}</h4>
<svg viewBox="0 0 ${view.width} ${view.height}" role="img" aria-label="${name[language]}: ${captions.join('; ')}">${[
      gridOf(view),
      boxes.map((box) => rectangle(view, box, box.second ? 'box second' : 'box')),
      ghostsOf(panel).map((box) => rectangle(view, box, 'ghost')),
      flightOf(view, outline),
      dummiesOf(view, run),
      clone && figureAt(view.at(clone.position), clone.alpha),
      figureAt(view.at([0, 0])),
      fx && pivotAt(view.at(fx.position), fx.rotation),
    ]}</svg>
<figcaption>${captions.map((line) => markup`<div>${line}</div>`)}</figcaption></figure>`;
  });
  const hasGhost = panels.flatMap(ghostsOf).length > 0;
  return markup`<div class="pictures">${figures}</div>${legendOf(outlines, hasGhost, language)}`;
}
