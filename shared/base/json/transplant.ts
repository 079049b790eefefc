import type { Node } from 'jsonc-parser';
import { joinLayout, takeApart } from './layout';
import { styleOf } from './print';
import { syntaxTree, withoutBom } from './read';
import type { JsonPath } from './value';

/** The object or list that holds the value at `path`, and that value's place among its members. */
function findMember(source: string, path: JsonPath): { holder: Node; index: number } | undefined {
  let [node, found]: [Node | undefined, ReturnType<typeof findMember>] = [syntaxTree(source), undefined];
  for (const key of path) {
    const index = node?.children?.findLastIndex((property) => property.children?.[0]?.value === key) ?? -1;
    if (!node || index < 0) return undefined;
    found = { holder: node, index };
    node = node.children?.[index]?.children?.[1];
  }
  return found;
}

/** `file` with the member at `path` spelled as in `donor`, the comments above it and on its line included. */
export function transplant(file: string, donor: string, path: JsonPath): string {
  const { eol } = styleOf(file);
  const [target, source] = [withoutBom(file), withoutBom(donor).replace(/\r?\n/g, eol)];
  const [to, from] = [findMember(target, path), findMember(source, path)];
  const member = from && takeApart(source, from.holder).members[from.index];
  if (!to || !member) return file;
  const layout = takeApart(target, to.holder);
  const start = file.length - target.length + to.holder.offset;
  const joined = joinLayout({ ...layout, members: layout.members.with(to.index, member) }, eol);
  return file.slice(0, start) + joined + file.slice(start + to.holder.length);
}
