import { getContrastRatio, decomposeColor, recomposeColor } from '@mui/material/styles';
import { expect, test } from 'vitest';
import { makeTheme } from '../../../renderer/kit/theme';

function over(tint: string, share: number, ground: string): string {
  const [top, under] = [decomposeColor(tint).values, decomposeColor(ground).values];
  const mixed = (at: 0 | 1 | 2): number => top[at] * share + under[at] * (1 - share);
  return recomposeColor({ type: 'rgb', values: [mixed(0), mixed(1), mixed(2)] });
}

test.each(['light', 'dark'] as const)('in the %s theme a status can be read on its tint, in a chosen row', (mode) => {
  const { palette } = makeTheme(mode, 'en');
  const row = over(palette.primary.main, 0.1, palette.background.paper);
  const faint = (['secondary', 'error', 'warning', 'success', 'info'] as const).filter(
    (tone) => getContrastRatio(palette[tone].main, over(palette[tone].main, 0.12, row)) < 4.5,
  );
  expect(faint).toEqual([]);
});
