import type { editor } from 'monaco-editor/editor';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Place } from '#shared/base/json/read';
import type { JsonObject } from '#shared/base/json/value';
import type { Severity } from '#shared/checks/problem';
import { useMonaco } from './load-monaco';

export interface Marker extends Place {
  severity: Severity;
  message: string;
}

interface Props {
  label: string;
  text: string;
  schema: JsonObject;
  markers: readonly Marker[];
  /** The caret goes here whenever this object changes. */
  place: Place | undefined;
  autoFocus: boolean;
  onChange(text: string): void;
}

let modelCount = 0;
const withPlainEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Replaces only the part that differs, so the caret and the scroll position stay. */
function show(model: editor.ITextModel, wanted: string): void {
  const [old, text] = [model.getValue(), withPlainEnds(wanted).replaceAll('\n', model.getEOL())];
  if (old === text) return;
  let [start, tail] = [0, 0];
  while (old[start] === text[start]) start++;
  while (tail < Math.min(old.length, text.length) - start && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const [from, to] = [model.getPositionAt(start), model.getPositionAt(old.length - tail)];
  const range = {
    startLineNumber: from.lineNumber,
    startColumn: from.column,
    endLineNumber: to.lineNumber,
    endColumn: to.column,
  };
  model.applyEdits([{ range, text: text.slice(start, text.length - tail) }]);
  if (model.getValue() !== text) model.setValue(text);
}

export function JsonEditor({ label, text, schema, markers, place, autoFocus, onChange }: Props) {
  const monaco = useMonaco();
  const container = useRef<HTMLDivElement>(null);
  const isShowing = useRef(false);
  const [instance, setInstance] = useState<editor.IStandaloneCodeEditor>();
  const model = instance?.getModel();
  const report = useEffectEvent(onChange);
  const firstText = useEffectEvent(() => text);

  useEffect(() => {
    if (!container.current) return undefined;
    const created = monaco.editor.createModel(
      firstText(),
      'json',
      monaco.Uri.parse(`inmemory://workspace/${++modelCount}.json`),
    );
    const options = {
      model: created,
      tabSize: 2,
      wordBasedSuggestions: 'off',
      quickSuggestions: { strings: true, other: true },
      suggest: { insertMode: 'replace' },
    } as const;
    const view = monaco.editor.create(container.current, { ...monaco.commonOptions, ...options });
    created.onDidChangeContent(() => isShowing.current || report(created.getValue()));
    setInstance(view);
    return () => {
      monaco.setSchema(created.uri.toString(), undefined);
      view.dispose();
      created.dispose();
    };
  }, [monaco]);

  useEffect(() => {
    isShowing.current = true;
    if (model) show(model, text);
    isShowing.current = false;
  }, [model, text]);

  useEffect(() => instance?.updateOptions({ ariaLabel: label }), [instance, label]);
  useEffect(() => {
    if (model) monaco.setSchema(model.uri.toString(), schema);
  }, [monaco, model, schema]);

  useEffect(() => {
    if (!model) return;
    const levels = {
      error: monaco.MarkerSeverity.Error,
      warning: monaco.MarkerSeverity.Warning,
      note: monaco.MarkerSeverity.Info,
    };
    const drawn = markers.map(({ severity, message, line, column }) => {
      const { lineNumber } = model.validatePosition({ lineNumber: line, column });
      const endColumn = model.getLineMaxColumn(lineNumber);
      return {
        severity: levels[severity],
        message,
        startLineNumber: lineNumber,
        endLineNumber: lineNumber,
        startColumn: Math.min(column, endColumn - 1),
        endColumn,
      };
    });
    monaco.editor.setModelMarkers(model, 'cardwright', drawn);
  }, [monaco, model, markers]);

  useEffect(() => {
    if (!instance || !place) return;
    instance.setPosition({ lineNumber: place.line, column: place.column });
    instance.revealLineInCenterIfOutsideViewport(place.line);
    if (autoFocus) instance.focus();
  }, [instance, place, autoFocus]);

  return <div ref={container} data-app-undo style={{ height: '100%' }} />;
}
