const formatter = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** Damage is never rounded in the simulation, only where it is shown. */
export const roundedFigure = (value: number | undefined): string =>
  value === undefined ? '—' : formatter.format(value);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
