import { findAttribute, type CSharpMember } from '../csharp/syntax';

/** Whether Unity would save the member, if it can save its type. */
export function isSerialized(member: CSharpMember): boolean {
  const { is, modifiers, attributes } = member;
  if (is === 'property' || modifiers.some((word) => ['static', 'const', 'readonly', 'abstract'].includes(word)))
    return false;
  const onField = { attributes: attributes.filter(({ target }) => is === 'field' || target === 'field') };
  if (findAttribute(onField, 'NonSerialized')) return false;
  return (
    findAttribute(onField, 'SerializeField', 'SerializeReference') !== undefined ||
    (is === 'field' && modifiers.includes('public'))
  );
}
