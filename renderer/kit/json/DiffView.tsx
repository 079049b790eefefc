import { LinearProgress } from '@mui/material';
import { Suspense, useEffect, useRef } from 'react';
import { withoutBom } from '#shared/base/json/read';
import { useMonaco } from './load-monaco';

interface Props {
  label: string;
  before: string | null;
  after: string | null;
}

function Diff({ label, before, after }: Props) {
  const monaco = useMonaco();
  const container = useRef<HTMLDivElement>(null);
  const view = useRef<ReturnType<typeof monaco.editor.createDiffEditor>>(undefined);

  useEffect(() => {
    if (!container.current) return undefined;
    const options = {
      readOnly: true,
      renderOverviewRuler: false,
      renderMarginRevertIcon: false,
      renderGutterMenu: false,
      ignoreTrimWhitespace: false,
      renderSideBySideInlineBreakpoint: 700,
      occurrencesHighlight: 'off',
    } as const;
    const created = monaco.editor.createDiffEditor(container.current, { ...monaco.commonOptions, ...options });
    view.current = created;
    return () => {
      created.setModel(null);
      created.dispose();
      view.current = undefined;
    };
  }, [monaco]);

  useEffect(() => {
    // New models each time: a diff that is still being worked out would be laid over texts that it is not about.
    const modelOf = (text: string | null) =>
      monaco.editor.createModel(withoutBom(text ?? '').replaceAll('\r\n', '\n'), 'json');
    const [editor, models] = [view.current, { original: modelOf(before), modified: modelOf(after) }];
    const pair = editor?.createViewModel(models);
    editor?.setModel(pair ?? null);
    for (const side of [view.current?.getOriginalEditor(), view.current?.getModifiedEditor()])
      side?.updateOptions({ ariaLabel: label });
    const done = view.current?.onDidUpdateDiff(() => {
      const [first] = view.current?.getLineChanges() ?? [];
      view.current?.revealLineInCenterIfOutsideViewport(Math.max(1, first?.modifiedStartLineNumber ?? 1));
    });
    return () => {
      done?.dispose();
      view.current?.setModel(null);
      for (const made of [pair, models.original, models.modified]) made?.dispose();
    };
  }, [monaco, label, before, after]);

  return <div ref={container} style={{ height: '100%' }} />;
}

export const DiffView = (props: Props) => (
  <Suspense fallback={<LinearProgress aria-label={props.label} />}>
    <Diff {...props} />
  </Suspense>
);
