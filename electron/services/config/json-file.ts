import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { z } from 'zod';
import { flushFolder, removeFile, renameFile, replaceFile } from '../disk/durable';
import { isMissing, readFailure, writeFailure } from '../disk/errors';
import { withMutex } from '../disk/mutex';
import { Queue } from '../disk/queue';
import { warn } from '../locale';
import { diskText } from '../disk/messages';

const updates = new Queue();

/** One value kept in the configuration folder. Writers hold a mutex; readers need none. */
export class JsonFile<Value> {
  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Value>,
    private readonly initial: Value,
  ) {}

  /** Never fails: a missing, unreadable or damaged file reads as the initial value. */
  peek(): Value {
    try {
      return this.parse() ?? this.initial;
    } catch {
      return this.initial;
    }
  }

  /** For a writer, who must not overwrite what it could not read. A damaged file is moved aside. */
  async read(): Promise<Value> {
    const value = this.parse();
    if (value !== undefined) return value;
    const copy = `${this.path}.damaged-${Date.now()}`;
    await this.change(() => renameFile(this.path, copy));
    warn(diskText.setAside(this.path, copy));
    return this.initial;
  }

  write(value: Value): Promise<void> {
    return this.change(async () => {
      await replaceFile(this.path, `${JSON.stringify(value, null, 2)}\n`, { temporary: `${this.path}.tmp` });
      await flushFolder(dirname(this.path));
    });
  }

  remove(): Promise<void> {
    return this.change(() => removeFile(this.path));
  }

  /** Reads, changes and writes in call order, under a mutex that it takes itself. */
  update(revise: (value: Value) => Value): Promise<void> {
    const mutex = join(dirname(this.path), 'update-lock');
    return updates.run(() => withMutex(mutex, async () => this.write(revise(await this.read()))));
  }

  /** Undefined when the file is damaged. */
  private parse(): Value | undefined {
    try {
      return this.schema.safeParse(JSON.parse(readFileSync(this.path, 'utf8').trimStart())).data;
    } catch (error) {
      if (isMissing(error)) return this.initial;
      if (error instanceof SyntaxError) return undefined;
      throw readFailure(this.path, error);
    }
  }

  private async change(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      throw writeFailure(this.path, error);
    }
  }
}
