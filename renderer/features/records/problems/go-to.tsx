import type { Problem } from '#shared/checks/problem';
import { openDialog } from '../../../kit/app-state';
import { showRecord } from '../../../session/navigation';
import { FileDialog } from '../inspector/FileDialog';
import { recordSlots } from '../slots';

export function openInFile(problem: Problem): void {
  const { file, line, column } = problem;
  const ownWay = recordSlots.first((slots) => slots.wayToFile?.(problem));
  if (ownWay) ownWay();
  else openDialog(<FileDialog path={file} place={{ line, column }} />);
}

export function goTo(problem: Problem): void {
  const { kind, key, field } = problem;
  const ownWay = recordSlots.first((slots) => slots.wayToProblem?.(problem));
  if (ownWay) ownWay();
  else if (kind !== null && key !== undefined) showRecord({ kind, key }, field);
  else openInFile(problem);
}
