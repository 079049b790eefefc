// Places in a text, by offset.
export function lineAt(source: string, offset: number): number {
  const lineEnd = /\r\n?|\n/g;
  let line = 1;
  while (lineEnd.test(source) && lineEnd.lastIndex <= offset) line++;
  return line;
}

export interface Span {
  start: number;
  end: number;
}
