/** A window that was hidden or busy does not race to catch up. */
const longestGap = 0.25;

/** Calls `advance` with the whole frames that have passed, at each paint of the screen. Returns how to stop. */
export function startClock(framesPerSecond: number, advance: (frames: number) => void): () => void {
  let [last, owed]: [number | undefined, number] = [undefined, 0.5];
  const tick = (now: number): void => {
    request = requestAnimationFrame(tick);
    owed += Math.min(longestGap, (now - (last ?? now)) / 1000) * framesPerSecond;
    last = now;
    const frames = Math.floor(owed);
    owed -= frames;
    if (frames > 0) advance(frames);
  };
  let request = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(request);
}
