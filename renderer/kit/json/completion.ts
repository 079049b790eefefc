// Monaco's own JSON completion measures a value when its worker answers, and then allows again for the keys typed
// while it waited, so a suggestion replaces the comma after the value too. This asks the same worker.
import { languages, Range } from 'monaco-editor/editor';
import { getWorker } from 'monaco-editor/languages/features/json/register';
import { z } from 'zod';

const point = z.object({ line: z.number(), character: z.number() });
/** The Language Server Protocol's, which counts from 0. */
const answerSchema = z
  .object({
    items: z.array(
      z.object({
        label: z.string(),
        filterText: z.string().optional(),
        sortText: z.string().optional(),
        detail: z.string().optional(),
        documentation: z.string().optional(),
        command: z.object({ title: z.string(), command: z.string() }).optional(),
        textEdit: z.object({ newText: z.string(), range: z.object({ start: point, end: point }) }),
      }),
    ),
  })
  .nullable();

/** Monaco's types leave this method out. */
interface Completer {
  doComplete?(uri: string, at: z.infer<typeof point>): Promise<unknown>;
}

export const jsonCompletion: languages.CompletionItemProvider = {
  triggerCharacters: [' ', ':', '"'],
  async provideCompletionItems(model, { lineNumber: line, column }, _context, token) {
    const length = model.getLineLength(line);
    const worker: Completer & object = await (await getWorker())(model.uri);
    if (token.isCancellationRequested) return undefined;
    // The worker reads the text as it is now, and Monaco wants the answer for the text as it was.
    const typed = model.getLineLength(line) - length;
    const at = { line: line - 1, character: column - 1 + typed };
    const answer = answerSchema.parse(await worker.doComplete?.(model.uri.toString(), at));
    const suggestions = (answer?.items ?? []).map(({ textEdit: { newText, range }, command, ...words }) => ({
      ...words,
      kind: languages.CompletionItemKind.Value,
      insertText: newText,
      insertTextRules: languages.CompletionItemInsertTextRule.InsertAsSnippet,
      command: command && { id: command.command, title: command.title },
      range: new Range(line, range.start.character + 1, line, range.end.character + 1 - typed),
    }));
    return { suggestions };
  },
};
