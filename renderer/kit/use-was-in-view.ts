import { useEffect, useState } from 'react';

/** Whether the element that gets the ref has been scrolled into view yet. */
export function useWasInView(): [wasInView: boolean, ref: (element: Element | null) => void] {
  const [element, setElement] = useState<Element | null>(null);
  const [wasInView, setWasInView] = useState(false);
  useEffect(() => {
    if (!element || wasInView) return undefined;
    const observer = new IntersectionObserver((seen) => setWasInView(seen.some((each) => each.isIntersecting)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element, wasInView]);
  return [wasInView, setElement];
}
