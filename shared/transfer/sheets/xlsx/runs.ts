// A cell's text, which may be made of runs that each have their own font.
import { isSwitchedOn, unescapeCell, type Attributes } from './xml';

/** Without `isStruck` it has the cell's font. */
export interface TextRun {
  text: string;
  isStruck?: boolean;
}

/** Collects the runs of the elements that it is shown, without the phonetic guides of Japanese. */
export class RunReader {
  private runs: TextRun[] = [];
  private isStruck: boolean | undefined;
  private isPhonetic = false;

  open(name: string, attributes: Attributes): void {
    if (name === 'rPh') this.isPhonetic = true;
    else if (name === 'rPr') this.isStruck = false;
    else if (name === 'strike') this.isStruck = isSwitchedOn(attributes);
  }

  close(name: string, text: string): void {
    if (name === 't' && !this.isPhonetic) this.runs.push({ text: unescapeCell(text), isStruck: this.isStruck });
    else if (name === 'rPh') this.isPhonetic = false;
    else if (name === 'r') this.isStruck = undefined;
  }

  take(): TextRun[] {
    return this.runs.splice(0);
  }
}

/** `8 → 6` with the 8 struck out is 6, and a struck word leaves one space and not two. */
export function standingText(runs: readonly TextRun[], isCellStruck: boolean): string {
  let [text, isAfterStruck] = ['', false];
  for (const { text: piece, isStruck = isCellStruck } of runs) {
    const rest = isAfterStruck ? piece.replace(/^\s*(?:→|⇒|[-=]>)/, '') : piece;
    if (!isStruck) text += isAfterStruck && /(?:^|\s)$/.test(text) ? rest.trimStart() : rest;
    isAfterStruck = isStruck;
  }
  return isAfterStruck ? text.trimEnd() : text;
}
