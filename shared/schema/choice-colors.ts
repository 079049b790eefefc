// The colours that new choices get, whether she adds them, retypes a column or imports them.
import { text } from '../base/text';
import type { Choice } from './types/choice';

export const choiceColors = [
  ['#3fa9d8', text('Blue', '파랑')],
  ['#e2a92e', text('Gold', '금색')],
  ['#4caf7a', text('Green', '초록')],
  ['#e0605a', text('Red', '빨강')],
  ['#c862e0', text('Purple', '보라')],
  ['#e8853d', text('Orange', '주황')],
  ['#35b5ac', text('Teal', '청록')],
  ['#e86fa8', text('Pink', '분홍')],
  ['#7b80e8', text('Indigo', '남색')],
  ['#98a1b0', text('Grey', '회색')],
] as const;

/** Choices to follow `others`. Each has the first colour that is still free, and after that they go round. */
export function coloredChoices(values: readonly string[], others: readonly { color?: unknown }[] = []): Choice[] {
  const free = choiceColors.filter(([color]) => others.every((other) => other.color !== color));
  return values.map((value, at) => ({
    value,
    color: (free[at] ?? choiceColors[(others.length + at) % choiceColors.length])?.[0],
  }));
}
