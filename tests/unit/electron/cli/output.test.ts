import { expect, test, vi } from 'vitest';
import { verbatim } from '#shared/base/text';
import { printNote } from '../../../../electron/cli/output';

test("a note's code keeps its lines and tabs, and cannot steer the terminal", () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  printNote(verbatim('note'), verbatim('As GDScript:\nconst A := {\n\t"\u001b": 1,\n}'));
  const [[printed] = []] = write.mock.calls;
  write.mockRestore();
  expect(printed).toBe('note: As GDScript:\nconst A := {\n\t" ": 1,\n}\n');
});
