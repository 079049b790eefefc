export const windowCalls = {} as const;
