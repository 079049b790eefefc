// One skill's part of the PD's report: its values, and what the simulation makes of them.
import { own, sameJson } from '../../base/json/value';
import { joinTexts, verbatim, type Language, type Text } from '../../base/text';
import { assumptionsOf } from '../../stage/assumptions';
import { figureText, numbersOf, type Numbers } from '../../stage/numbers';
import { previewNames, previewValueText } from '../../stage/preview-words';
import { longestSeconds, type CastRun } from '../../stage/simulate';
import type { Workspace } from '../../workspace/workspace';
import { gameCode } from '../game-code';
import { fieldsIn, fieldsThatDiffer, pathOfField } from '../locked';
import { stepText } from '../messages';
import { fieldLabel, shownValue } from '../shown-value';
import { titleOf } from '../summary';
import { describedField } from '../values';
import { present, type SkillStep } from '../versions';
import { markup, type Markup } from './markup';
import { figureNames, reportText } from './messages';
import { stagePictures } from './picture';
import { staged, type RunColumn, type StagedColumn } from './runs';
import { hitTimeline } from './timeline';

const absent = '—';

function table(corner: string, columns: readonly RunColumn[], rows: readonly Markup[], language: Language): Markup {
  const heads = columns.map(({ name }) => markup`<th scope="col">${name[language]}</th>`);
  return markup`<table><thead><tr><th scope="col">${corner}</th>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}

/** The last cell is what counts. One between it and the first was proposed. */
function row(head: Markup | string, cells: readonly (readonly string[])[], remark?: Markup): Markup {
  const shown = cells.map((sides) => [...new Set(sides)].join(' / ') || absent);
  const tags = shown.map((words, at) => {
    const isLast = at === shown.length - 1;
    const look = isLast && words !== shown[0] ? 'changed' : at > 0 && words !== shown.at(-1) ? 'overruled' : 'plain';
    return markup`<td class="${look}">${words}${isLast && remark}</td>`;
  });
  return markup`<tr><th scope="row">${head}</th>${tags}</tr>`;
}

function valuesTable(columns: readonly RunColumn[], language: Language): Markup | undefined {
  const [first = {}, ...others] = columns.flatMap(({ versions }) => versions);
  const isWhole = columns.some(({ versions }) => versions.length === 0);
  const rows = (isWhole ? fieldsIn(first, ...others) : fieldsThatDiffer(first, ...others)).map((field) => {
    const path = pathOfField(field);
    const unityName = path.length === 2 && describedField(field) && markup` <code>${path[1]}</code>`;
    return row(
      markup`${fieldLabel(field)[language]}${unityName}`,
      columns.map(({ versions }) => versions.map((values) => shownValue(field, own(values, field))[language])),
    );
  });
  return rows.length > 0 ? table(reportText.field[language], columns, rows, language) : undefined;
}

function changeInPercent(before: number | undefined, after: number | undefined): Markup | undefined {
  if (!before || after === undefined || figureText(before) === figureText(after)) return undefined;
  const format = { style: 'percent', signDisplay: 'always', maximumFractionDigits: 1 } as const;
  return markup`<br><small>${(after / before - 1).toLocaleString('en', format)}</small>`;
}

/** A clone's cooldown says nothing of how often it repeats. */
const figuresOf = (run: CastRun): Numbers => ({ ...numbersOf(run), ...(run.alongside && { perSecond: undefined }) });

function damageTable(columns: readonly StagedColumn[], language: Language): Markup {
  const numbers = columns.map(({ runs }) => runs.map(figuresOf));
  const shown = (['hits', 'ticks', 'total', 'perSecond'] as const).filter((figure) =>
    numbers.flat().some((each) => (figure === 'ticks' ? each.ticks > 0 : each[figure] !== undefined)),
  );
  const rows = shown.map((figure) => {
    const figures = numbers.map((sides) => sides.map((each) => each[figure]));
    const [olds = [], news = []] = [figures[0], figures.at(-1)];
    const isSum = (figure === 'total' || figure === 'perSecond') && new Set(olds).size === 1;
    return row(
      figureNames[figure][language],
      figures.map((sides) => sides.map((value) => (value === undefined ? absent : figureText(value)))),
      isSum ? changeInPercent(olds[0], news[0]) : undefined,
    );
  });
  return table('', columns, rows, language);
}

function assumptionsIn({ spec, alongside = [], frameRate, isCut }: CastRun): Text[] {
  const setting = (name: Text, value: Text): Text => joinTexts([name, value], ': ');
  return [
    setting(previewNames.frameRate, verbatim(String(frameRate))),
    ...alongside.map(({ id, skill }) => reportText.repeats(`${id} ${skill.name}`.trim())),
    ...assumptionsOf(spec).map((key) => setting(previewNames[key], previewValueText(spec.preview, key))),
    ...(isCut ? [reportText.cut(longestSeconds)] : []),
  ];
}

/** `approved` is the step that the PD signed, if there is one. */
export function skillSection(
  workspace: Workspace,
  proposed: SkillStep,
  approved: SkillStep | undefined,
  language: Language,
): Markup {
  const step = approved ?? proposed;
  const listed: RunColumn[] = [{ name: reportText.before, look: 'before', versions: present(step.before) }];
  if (!approved || !sameJson(approved.after, proposed.after))
    listed.push({
      name: reportText.proposed,
      look: approved ? 'overruled' : 'after',
      versions: present([proposed.after]),
    });
  if (approved) listed.push({ name: reportText.approved, look: 'after', versions: present([approved.after]) });
  if (step.skill === gameCode)
    return markup`<section>\n<h2>${titleOf(step)}</h2>\n${valuesTable(listed, language)}</section>\n`;
  const columns = staged(workspace, step.skill, listed);
  const assumptions = new Set(columns.flatMap(({ runs }) => runs.flatMap(assumptionsIn)).map((line) => line[language]));
  return markup`<section>
<h2><bdi>${titleOf(step)}</bdi>${step.action !== 'change' && markup` <span class="status">${stepText[step.action][language]}</span>`}</h2>
${valuesTable(columns, language) ?? markup`<p class="kept">${stepText.unchanged[language]}</p>`}
<h3>${reportText.boxes[language]}</h3>
${stagePictures(columns, language)}
<div class="figures">
<div><h3>${reportText.damage[language]}</h3>${damageTable(columns, language)}</div>
<div><h3>${reportText.timeline[language]}</h3>${hitTimeline(columns, language)}</div>
</div>
<h3>${reportText.assumptions[language]}</h3>
<ul class="assumptions">${[...assumptions].map((line) => markup`<li>${line}</li>`)}</ul>
</section>
`;
}
