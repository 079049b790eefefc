import type { Authorship } from '#shared/lock/actions/plan';

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** ISO 8601 in this PC's time, so that the date that the log shows is the one on the author's calendar. */
export function localDate(moment: Date): string {
  const east = -moment.getTimezoneOffset();
  const offset = `${east < 0 ? '-' : '+'}${twoDigits(Math.floor(Math.abs(east) / 60))}:${twoDigits(Math.abs(east) % 60)}`;
  return new Date(moment.getTime() + east * 60_000).toISOString().replace('Z', offset);
}

export const authorshipOf = (author: Authorship['author']): Authorship => ({ date: localDate(new Date()), author });
