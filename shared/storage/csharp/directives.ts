// `#if` is settled before parsing, as the compiler does. The grammar takes it only around whole declarations.

export type IsDefined = (symbol: string) => boolean;

function holds(condition: string, isDefined: IsDefined): boolean {
  const words = condition.match(/[\p{L}\p{N}_]+|&&|\|\||[=!]=|[!()]/gu)?.slice(0, 500) ?? [];
  const take = (word: string): boolean => words[0] === word && words.shift() === word;
  function single(): boolean {
    if (take('!')) return !single();
    if (!take('(')) return take('true') || (!take('false') && isDefined(words.shift() ?? ''));
    const inner = either();
    take(')');
    return inner;
  }
  function compared(): boolean {
    const left = single();
    return take('==') ? left === single() : take('!=') ? left !== single() : left;
  }
  function both(): boolean {
    let result = compared();
    while (take('&&')) result = compared() && result;
    return result;
  }
  function either(): boolean {
    let result = both();
    while (take('||')) result = both() || result;
    return result;
  }
  return either();
}

const directive = /^\s*#\s*(if|elif|else|endif|define|undef|region|endregion|pragma|nullable|warning|error|line)\b(.*)/;

/** Empties the directives' lines, and those of the branches not taken. Without `isDefined`, every branch is taken. */
export function withoutDirectives(source: string, isDefined?: IsDefined): string {
  const own = new Map<string, boolean>();
  const test = (condition: string): boolean =>
    !isDefined || holds(condition, (symbol) => own.get(symbol) ?? isDefined(symbol));
  const open: { isOn: boolean; wasTaken: boolean }[] = [];
  const isOn = (): boolean => !isDefined || (open.at(-1)?.isOn ?? true);
  return source
    .split(/\r\n?|\n/)
    .map((line) => {
      const [, word, rest = ''] = directive.exec(line) ?? [];
      if (word === undefined) return isOn() ? line : '';
      const condition = rest.replace(/\/\/.*/, '').trim();
      if (word === 'define' || word === 'undef') {
        if (isOn()) own.set(condition, word === 'define');
      } else if (word === 'endif') open.pop();
      else if (word === 'if' || word === 'elif' || word === 'else') {
        const wasTaken = word !== 'if' && (open.pop()?.wasTaken ?? false);
        const takes = isOn() && !wasTaken && (word === 'else' || test(condition));
        open.push({ isOn: takes, wasTaken: wasTaken || takes });
      }
      return '';
    })
    .join('\n');
}
