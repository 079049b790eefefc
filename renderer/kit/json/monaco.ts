// Monaco is 4 MB, so only `load-monaco.ts` imports this, and only when an editor is first shown.
/* oxlint-disable import/default -- Vite gives a `?worker` import its default export */
import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import type { Theme } from '@mui/material';
import type { JsonObject } from '#shared/base/json/value';
import { monospace } from '../theme';
import { jsonCompletion } from './completion';

self.MonacoEnvironment = { getWorker: (_id, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()) };

export const { editor, MarkerSeverity, Uri } = monaco;

export const commonOptions = {
  automaticLayout: true,
  fontFamily: monospace,
  fontSize: 12,
  lineNumbersMinChars: 3,
  renderFinalNewline: 'on',
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  stickyScroll: { enabled: false },
  fixedOverflowWidgets: true,
  folding: false,
  wordWrap: 'on',
  wrappingIndent: 'indent',
  unicodeHighlight: { ambiguousCharacters: false },
  padding: { top: 8, bottom: 8 },
  scrollbar: { verticalScrollbarSize: 8, useShadows: false },
} satisfies monaco.editor.IEditorOptions;

export function applyTheme({ palette }: Theme): void {
  // Monaco's own tints of a diff are too strong to read its text on.
  const [added, removed] = [palette.success.main, palette.error.main];
  const colors = {
    'editor.background': palette.background.paper,
    'diffEditor.insertedLineBackground': `${added}12`,
    'diffEditor.insertedTextBackground': `${added}20`,
    'diffEditor.removedLineBackground': `${removed}12`,
    'diffEditor.removedTextBackground': `${removed}20`,
  };
  editor.defineTheme('cardwright', {
    base: palette.mode === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: [{ token: 'number', foreground: palette.success.main }],
    colors,
  });
  editor.setTheme('cardwright');
}

const schemas = new Map<string, JsonObject>();

/** The schema drives completion and hover. Errors come from our own checks, which speak both languages. */
export function setSchema(model: string, schema: JsonObject | undefined): void {
  if (schema) schemas.set(model, schema);
  else schemas.delete(model);
  const associations = [...schemas].map(([uri, content]) => ({
    uri: `${uri}.schema`,
    fileMatch: [uri],
    schema: content,
  }));
  jsonDefaults.setDiagnosticsOptions({
    validate: false,
    allowComments: true,
    enableSchemaRequest: false,
    schemas: associations,
  });
}

setSchema('', undefined);
jsonDefaults.setModeConfiguration({ ...jsonDefaults.modeConfiguration, completionItems: false });
monaco.languages.registerCompletionItemProvider('json', jsonCompletion);
