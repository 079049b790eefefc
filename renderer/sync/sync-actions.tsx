import type { Command } from '#shared/commands/command';
import { assertReadable } from '#shared/commands/write-records';
import { Failure } from '#shared/failure';
import { joinTexts } from '#shared/i18n/text';
import { rewriteJson } from '#shared/json/rewrite';
import { asObject, withValueAt } from '#shared/json/value';
import type { LinkKind, SharedLink } from '#shared/links/links';
import { needsAsking, pickedIn, type Direction, type LinkView, type RowPick } from '#shared/sync/view';
import { manifestFile } from '#shared/workspace/paths';
import { call } from '../host/host';
import { shellMessages } from '../i18n/shell';
import { syncMessages as messages } from '../i18n/sync';
import { currentLanguage } from '../i18n/use-language';
import { ProposeDialog } from '../lock/ProposeDialog';
import { edit, tryEdit, undo } from '../session/edit';
import { inBackground, notify, openDialog } from '../shell/app-state';
import { whenSaved } from '../transfer/ask-host';
import { chooseFolder } from '../welcome/choose-folder';
import { PushDialog } from './PushDialog';
import { refreshSync, useSync } from './sync-state';
import { editFromGame } from './undoable-pull';

/** Undefined takes the link out. */
const setLink =
  (kind: LinkKind, link: SharedLink | undefined): Command =>
  (workspace) => {
    assertReadable(workspace, manifestFile);
    const { text = '{}', document = {} } = workspace.files.get(manifestFile) ?? {};
    const to = rewriteJson(text, asObject(withValueAt(document, ['links', kind], link)));
    return to === text ? [] : [{ path: manifestFile, from: text, to }];
  };

const undoAction = { label: shellMessages.undo, run: undo };

/** Unless `forTeam`, the choice holds on this PC alone. */
export function chooseProject(kind: LinkKind, forTeam: boolean): void {
  chooseFolder(async (path) => {
    const shared = await whenSaved((root) => call('sync.link', { root, kind, path, forTeam }));
    if (forTeam) edit(setLink(kind, shared));
    useSync.setState({ shown: kind });
    await refreshSync();
  });
}

export function unlink(kind: LinkKind): void {
  if (tryEdit(setLink(kind, undefined))) notify(messages.unlinked, undoAction);
}

async function busyWith(work: (root: string) => Promise<void>): Promise<void> {
  useSync.setState({ isBusy: true });
  try {
    await whenSaved(work);
  } finally {
    await refreshSync();
    useSync.setState({ isBusy: false });
  }
}

export function undoPush(kind: LinkKind, push: string): void {
  if (useSync.getState().isBusy) return;
  const undoing = async (root: string) =>
    notify(messages.pushUndone(await call('sync.undoPush', { root, kind, push })));
  inBackground(busyWith(undoing));
}

/** A push that would lose something in the game, or that follows someone else's link, is asked about first. */
export function move(view: LinkView, direction: Direction, picks: RowPick[]): void {
  const { link, version, records } = view;
  if (picks.length === 0 || useSync.getState().isBusy) return;
  const request = { kind: link.kind, language: currentLanguage(), version, picks };

  const pull = async (root: string): Promise<void> => {
    const { changes, edits, mark } = await call('sync.pull', { root, ...request });
    if (edits.length > 0) return openDialog(<ProposeDialog edits={edits} note={messages.proposeNote} />);
    editFromGame(() => changes, mark);
    if (changes.length > 0) notify(messages.pulled(picks.length), undoAction);
  };
  const push = (confirmed: boolean) =>
    busyWith(async (root) => {
      const { written, skipped, id } = await call('sync.push', { root, ...request, confirmed });
      const report = messages.pushed(written.length);
      if (skipped.length > 0) throw new Failure('refused', joinTexts([report, ...skipped], '\n'));
      notify(report, id === undefined ? undefined : { ...undoAction, run: () => undoPush(link.kind, id) });
    });

  if (direction === 'pull') return inBackground(busyWith(pull));
  const picked = pickedIn(records, picks, 'push');
  if (link.isChosen && !picked.some(({ rows }) => rows.some(needsAsking))) inBackground(push(false));
  else openDialog(<PushDialog view={view} records={picked} onConfirm={() => push(true)} />);
}
