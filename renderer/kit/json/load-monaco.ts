import { useTheme } from '@mui/material';
import { use, useLayoutEffect } from 'react';
import { whenConnected } from '../host/connection';
import { currentLanguage } from '../use-language';

export type Monaco = typeof import('./monaco');

let loading: Promise<Monaco> | undefined;

/** Monaco reads its own menus' language once, as it loads. */
async function load(): Promise<Monaco> {
  if (currentLanguage() === 'ko') await import('monaco-editor/nls/lang/ko');
  return import('./monaco');
}

const loadOnce = (): Promise<Monaco> => (loading ??= whenConnected(load));

/** Suspends until Monaco is there. */
export function useMonaco(): Monaco {
  const monaco = use(loadOnce());
  const theme = useTheme();
  useLayoutEffect(() => monaco.applyTheme(theme), [monaco, theme]);
  return monaco;
}
