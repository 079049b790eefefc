// The grammars of game scripts. Each is bundled as text, in a chunk that is loaded only when a script is read.
import type { Node } from 'web-tree-sitter';

const grammars = {
  gdscript: () => import('@cursorless/tree-sitter-wasms/out/tree-sitter-gdscript.wasm?url&inline'),
  csharp: () => import('@vscode/tree-sitter-wasm/wasm/tree-sitter-c-sharp.wasm?url&inline'),
};
export type ScriptLanguage = keyof typeof grammars;

/** The tree is freed when `read` returns, so what it gives back must hold no node. */
export type ParseScript = <Result>(source: string, read: (root: Node) => Result) => Result;

const bytesOf = ({ default: url }: { default: string }): Buffer =>
  Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');

async function startRuntime() {
  const runtime = await import('web-tree-sitter');
  const bytes = bytesOf(await import('web-tree-sitter/web-tree-sitter.wasm?url&inline'));
  await runtime.Parser.init({ wasmBinary: new Uint8Array(bytes).buffer });
  return runtime;
}

let runtime: ReturnType<typeof startRuntime> | undefined;
const parsers: Partial<Record<ScriptLanguage, Promise<ParseScript>>> = {};

async function startParser(language: ScriptLanguage): Promise<ParseScript> {
  const { Language, Parser } = await (runtime ??= startRuntime());
  const parser = new Parser().setLanguage(await Language.load(bytesOf(await grammars[language]())));
  return (source, read) => {
    const tree = parser.parse(source);
    if (!tree) throw new Error(`The ${language} parser gave no tree.`);
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
    }
  };
}

export const loadParser = (language: ScriptLanguage): Promise<ParseScript> =>
  (parsers[language] ??= startParser(language));
