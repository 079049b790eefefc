import { useEffect, useRef, type RefObject } from 'react';
import { useLatest } from '../../../kit/use-latest';
import { seek, type Player } from './player';

const leastMs = 4000;

/**
 * Plays for a few seconds when the element first comes into view, then rests on `restingFrame`: a loop that never ends
 * costs a core on a PC without a GPU. Once the reader has touched the controls, they are the reader's.
 */
export function useShowreel(player: Player, restingFrame: number): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const rest = useLatest(() => seek(player, restingFrame));
  useEffect(() => {
    rest();
    if (!ref.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    let stopFollowing: (() => void) | undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const until = performance.now() + leastMs;
      player.setState({ frame: 0, playing: true });
      stopFollowing = player.subscribe((now, before) => {
        const isTouched = !now.playing || now.slow !== before.slow || now.loops !== before.loops;
        const isOver = now.frame < before.frame && performance.now() > until;
        if (isTouched || isOver) stopFollowing?.();
        if (isOver && !isTouched) rest();
      });
    });
    observer.observe(ref.current);
    return () => {
      observer.disconnect();
      stopFollowing?.();
    };
  }, [player, rest]);
  return ref;
}
