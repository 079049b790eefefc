/** `npm run test:faults` also runs what is too slow for every `npm test`. */
export const isThorough = process.env.npm_lifecycle_event === 'test:faults';
