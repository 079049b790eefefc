// A Godot game's .tres files as records.
import { Failure } from '../../base/failure';
import { text } from '../../base/text';
import type { Engine, GameFile } from '../game/engine';
import { ValueEditor } from './edit-values';
import { absolutePath, classNamed, ownEntry, toResPath, type GodotGame, type GodotIndex } from './game';
import { TresPatch } from './patch';
import { tresString } from './print';
import { readTres } from './read';
import { TresValueReader } from './read-values';
import { attributeOf, reachableSections, type Tres } from './syntax';
import { ValueWriter, writeText } from './write-values';

let last: { source: string; reading: ReturnType<typeof readTres> } | undefined;

function readingOf(source: string): ReturnType<typeof readTres> {
  if (last?.source !== source) last = { source, reading: readTres(source) };
  return last.reading;
}

function parsed(source: string): Tres {
  const reading = readingOf(source);
  if ('fault' in reading) throw new Failure('invalid', reading.fault.message);
  return reading.tres;
}

function resPathOf(game: GodotGame, path: string): string {
  const found = toResPath(game, path);
  if (found === undefined) throw new Failure('invalid', writeText.outside(path));
  return found;
}

const readerOf = ({ path, text: source }: GameFile, game: GodotGame): TresValueReader =>
  new TresValueReader(parsed(source), resPathOf(game, path), game);

/** What was unused before is not ours to tidy away. */
function withoutOrphans(before: Tres, source: string): string {
  const tres = parsed(source);
  const [wasUsed, isUsed] = [reachableSections(before), reachableSections(tres)];
  const unusedBefore = (['ExtResource', 'SubResource'] as const).flatMap((kind) =>
    [...before[kind]].flatMap(([id, section]) => (wasUsed.has(section) ? [] : (tres[kind].get(id) ?? []))),
  );
  const kept = new Set([...isUsed, ...reachableSections(tres, unusedBefore)]);
  const patch = new TresPatch(tres);
  for (const section of tres.sections.slice(1)) if (!kept.has(section)) patch.remove(section);
  return patch.text();
}

/** 63 random bits, in the engine's own base 34. */
function newUid(): string {
  const [high = 0n, low = 0n] = [31, 32].map((bits) => BigInt(Math.floor(Math.random() * 2 ** bits)));
  const digits = 'abcdefghijklmnopqrstuvwxy012345678';
  return `uid://${Array.from(((high << 32n) | low).toString(34), (digit) => digits[parseInt(digit, 34)]).join('')}`;
}

/** A file that names others by relative paths names the same ones from its new place. */
function movedTo(path: string, file: GameFile, game: GodotGame): TresPatch {
  const patch = new TresPatch(parsed(file.text));
  const isSameFolder = path.replace(/[^/]*$/, '') === file.path.replace(/[^/]*$/, '');
  for (const section of isSameFolder ? [] : patch.tres.ExtResource.values()) {
    const [node, written = ''] = [section.attributes.get('path'), attributeOf(section, 'path')];
    if (node && !written.includes('://')) patch.replace(node, absolutePath(written, resPathOf(game, file.path)));
  }
  return patch;
}

const unknownClass = (name: string) => text(`The game has no class ${name}.`, `게임에 없는 클래스입니다: ${name}`);

export const godotEngine: Engine<GodotIndex> = {
  extensions: ['tres'],
  companionsOf: () => [],

  faultIn(source) {
    const reading = readingOf(source);
    return 'fault' in reading ? { column: 1, ...reading.fault } : undefined;
  },

  read(file, game) {
    if (toResPath(game, file.path) === undefined) return undefined;
    const reader = readerOf(file, game);
    const name = reader.classOf(reader.tres.main);
    return name !== undefined && classNamed(game, name)
      ? { class: name, values: reader.valuesOf(reader.tres.main) }
      : undefined;
  },

  patch(file, edits, game) {
    const before = parsed(file.text);
    let source = file.text;
    for (const edit of edits) {
      for (let editor: ValueEditor | undefined; !editor || editor.isUnfinished;) {
        editor = new ValueEditor(readerOf({ ...file, text: source }, game), edit);
        source = editor.text();
      }
    }
    return withoutOrphans(before, source);
  },

  create(path, className, game) {
    const made = classNamed(game, className);
    if (!made) throw new Failure('invalid', unknownClass(className));
    if (made.isMadeInEditor) throw new Failure('refused', writeText.madeInEditor(className));
    const { isGodot3 } = game.index;
    const named = made.globalName === undefined || isGodot3 ? '' : ` script_class=${tresString(made.globalName)}`;
    const ending = isGodot3 ? 'format=2' : `format=3 uid="${newUid()}"`;
    const blank = `[gd_resource type=${tresString(made.type)}${named} load_steps=1 ${ending}]\n\n[resource]\n`;
    const write = new ValueWriter(readerOf({ path, text: blank }, game));
    const lines = write.linesOf(made, {}).map((line) => `${line}\n`);
    return [{ path, text: write.patch.text() + lines.join('') }];
  },

  copy: (files, path, game) =>
    files.map((file) => {
      const patch = movedTo(path, file, game);
      const uid = patch.tres.heading.attributes.get('uid');
      if (uid) patch.replace(uid, newUid());
      return { path, text: patch.text() };
    }),

  move: (files, path, game) => files.map((file) => ({ path, text: movedTo(path, file, game).text() })),

  wordsFor(path, game) {
    const [own, name] = [resPathOf(game, path), path.slice(path.lastIndexOf('/') + 1)];
    const uid = ownEntry(game.index.uids, own);
    return [own, `"${name}"`, `'${name}'`, `./${name}`, ...(uid === undefined ? [] : [`${uid}"`, `${uid}'`])];
  },

  follow(file, from, to, game) {
    const [holder, old, next] = [toResPath(game, file.path), resPathOf(game, from), resPathOf(game, to)];
    if (holder === undefined) return file.text;
    // A path counts where Godot reads it as one: whole anywhere, and relative only in `preload` or a heading.
    return file.text.replace(
      /(?:(?<=["'*])res:\/\/|(?<=preload\(\s*["']|\bpath="))(?:[^"\r\n]*?\.tres)(?=["']|::)/g,
      (written) => (absolutePath(written, holder) === old ? next : written),
    );
  },
};
