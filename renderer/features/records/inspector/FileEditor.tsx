// A file as text. Whatever reads is saved at once; the rest is kept as a draft until it does.
import { Alert, Box, Button, LinearProgress } from '@mui/material';
import { Suspense, useMemo, useState } from 'react';
import { locate, withoutBom, type Place } from '#shared/base/json/read';
import { sameJson, type JsonPath } from '#shared/base/json/value';
import { isGameFile, isSkillFile, scenarioFolder } from '#shared/base/paths';
import { verbatim, type Language, type Text } from '#shared/base/text';
import { scenarioSchema } from '#shared/battle/scenario';
import type { Draft } from '#shared/storage/files';
import { parseFile } from '#shared/storage/parse-file';
import { renameTypedIn, writeFile } from '#shared/workspace/commands/write-file';
import { jsonSchemaOf, toJsonSchema } from '#shared/workspace/json-schema';
import { commandMessages } from '#shared/workspace/messages';
import { entriesOf, kindsOf, textOf, type Workspace } from '#shared/workspace/workspace';
import { explain } from '../../../kit/app-state';
import { settleFocus } from '../../../kit/focus';
import { JsonEditor, type Marker } from '../../../kit/json/JsonEditor';
import { useLanguage } from '../../../kit/use-language';
import { useSameJson } from '../../../kit/use-same-json';
import { discardDraft } from '../../../session/cells';
import { useProblems } from '../../../session/derived';
import { fileDraftKey } from '../../../session/drafts';
import { tryEdit } from '../../../session/edit';
import { currentWorkspace, useSession, useWorkspace } from '../../../session/session-state';
import { GameFileView } from '../game/GameFileView';
import { jsonEditorMessages as messages } from './messages';

/** Why typed text is not saved by itself. A rename waits for a click, since every key of it would be one. */
function obstacleTo(workspace: Workspace, path: string, text: string): { message: Text; action?: Text } | undefined {
  try {
    writeFile(path, text)(workspace);
  } catch (error) {
    return { message: explain(error) };
  }
  const rename = renameTypedIn(workspace, path, text);
  return rename && { message: messages.wouldRename(rename.before.id, rename.id), action: messages.rename };
}

/** On the way from a locked `10` to the draft `10.05` lies `10.0`, which is no reason to touch the file. */
function respellsLockedNumber(path: string, { text, base }: Required<Draft>): boolean {
  const withoutZeros = (source: string): string => source.replace(/[.0-]/g, '');
  return (
    isSkillFile(path) &&
    withoutZeros(text) === withoutZeros(base) &&
    sameJson(parseFile(path, text).document, parseFile(path, base).document)
  );
}

function save(path: string, { text, base }: Draft): void {
  const key = fileDraftKey(path);
  const basedOn = { path, text: base || textOf(currentWorkspace(), path) };
  tryEdit(writeFile(path, text), { basedOn, typingIn: key, drafts: new Map([[key, undefined]]) });
}

function type(path: string, typed: string): void {
  const [workspace, { drafts }] = [currentWorkspace(), useSession.getState()];
  const key = fileDraftKey(path);
  const base = drafts.get(key)?.base ?? textOf(workspace, path) ?? '';
  const draft = { text: base.slice(0, base.length - withoutBom(base).length) + typed, base };
  if (obstacleTo(workspace, path, draft.text) || respellsLockedNumber(path, draft))
    tryEdit(() => [], { typingIn: key, drafts: new Map([[key, draft.text === base ? undefined : draft]]) });
  else save(path, draft);
}

function useMarkers(path: string, draft: Draft | undefined): Marker[] {
  const language = useLanguage();
  const problems = useProblems();
  return useMemo(() => {
    const fault = draft && parseFile(path, draft.text).fault;
    const found = draft
      ? fault
        ? [{ ...fault, severity: 'error' as const }]
        : []
      : problems.filter(({ file, rule }) => file === path && rule !== 'unsaved-text');
    return found.map(({ severity, line, column, message }) => ({ severity, line, column, message: message[language] }));
  }, [path, draft, problems, language]);
}

interface Props {
  /** It may change when the file moves, as a card's does with its pool. Another file needs another `key`. */
  path: string;
  /** A record within the file, or a line of it. */
  reveal: JsonPath | Place;
}

export const FileEditor = (props: Props) =>
  isGameFile(props.path) ? <GameFileView path={props.path} /> : <JsonFileEditor {...props} />;

function JsonFileEditor({ path, reveal }: Props) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const draft = useSession((session) => session.drafts.get(fileDraftKey(path)));
  const markers = useMarkers(path, draft);
  const fault = workspace.files.get(path)?.fault;

  const [firstPath] = useState(path);
  // Only a change in the set of ids changes the schema.
  const idCount = kindsOf(workspace).reduce((count, kind) => count + entriesOf(workspace, kind).length, 0);
  const schema = useMemo(
    () => (idCount > 0 ? completionsFor(firstPath, language) : {}),
    [idCount, firstPath, language],
  );
  const target = useSameJson(reveal);
  const place = useMemo(
    () => ('line' in target ? target : locate(textOf(currentWorkspace(), firstPath) ?? '', target)),
    [firstPath, target],
  );

  if (fault?.cause === 'unreadable-file')
    return (
      <Alert severity="error" sx={{ m: 2 }}>
        {fault.message[language]}
      </Alert>
    );
  const obstacle =
    draft && (obstacleTo(workspace, path, draft.text) ?? { message: messages.readyToSave, action: messages.saveNow });
  const [first] = markers;
  // The button goes, and with a new id so does the editor.
  const saveAndGoOn = (typed: Draft): void => {
    save(path, typed);
    requestAnimationFrame(settleFocus);
  };

  return (
    <Box sx={{ height: '100%', display: 'flex', flexDirection: 'column' }}>
      <Box sx={{ flex: 1, minHeight: 0 }}>
        <Suspense fallback={<LinearProgress aria-label={path} />}>
          <JsonEditor
            label={messages.editorOf(path)[language]}
            text={withoutBom(draft?.text ?? textOf(workspace, path) ?? '')}
            schema={schema}
            markers={markers}
            place={place}
            autoFocus={'line' in reveal}
            onChange={(typed) => type(path, typed)}
          />
        </Suspense>
      </Box>
      {draft && obstacle ? (
        <Alert
          severity={obstacle.action ? 'info' : 'warning'}
          sx={{ borderRadius: 0 }}
          action={
            <>
              <Button color="inherit" onClick={() => discardDraft(fileDraftKey(path))}>
                {messages.discard[language]}
              </Button>
              {obstacle.action && <Button onClick={() => saveAndGoOn(draft)}>{obstacle.action[language]}</Button>}
            </>
          }
        >
          {obstacle.action ? '' : `${messages.unsaved[language]}. `}
          {obstacle.message[language]}
        </Alert>
      ) : (
        first && (
          <Alert severity={first.severity === 'note' ? 'info' : first.severity} sx={{ borderRadius: 0 }}>
            {commandMessages.onLine(first.line, verbatim(first.message))[language]}
          </Alert>
        )
      )}
    </Box>
  );
}

const completionsFor = (path: string, language: Language) =>
  path.startsWith(`${scenarioFolder}/`)
    ? toJsonSchema(scenarioSchema)
    : jsonSchemaOf(currentWorkspace(), path, language);
