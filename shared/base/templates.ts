/** What a new workspace starts from. Each is a folder of data/. */
export const templates = ['blank', 'deckbuilder', 'action', 'gridspire'] as const;
export type Template = (typeof templates)[number];
