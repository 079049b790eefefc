import type { ReactElement } from 'react';
import { isList, isObject } from '#shared/base/json/value';
import { typeOf, type Shape } from '#shared/schema/column';
import { intentsAsList } from '#shared/schema/types/intents';
import { whyReadOnly } from '#shared/workspace/game-records';
import { RulesControl } from '../rules/RulesControl';
import { BooleanControl, ChoiceControl, ChoicesControl } from './choice-controls';
import type { FormPart, PartOf } from './form-part';
import { LinkControl, RgbaControl, ShownOnly } from './game-controls';
import { ImageControl } from './ImageControl';
import { ListControl, RecordControl } from './nested-controls';
import { DictionaryControl, ObjectControl, shapeOfValue } from './object-controls';
import { ReferenceControl, ReferencesControl } from './reference-controls';
import { ColorControl, DiceControl, NumberControl, TextControl, VectorControl } from './text-controls';

const isOf = <Type extends Shape['type']>(part: FormPart, ...types: Type[]): part is PartOf<Type> =>
  types.some((type) => type === part.shape.type);

/** The control for any value. One whose type has none here, or that is not even of its type's form, is edited as text. */
export function Control({ part }: { part: FormPart }): ReactElement {
  const { value, shape } = part;
  const holdsList = value === undefined || isList(value);
  const reason = shape.whyReadOnly ?? (part.holder.entry && whyReadOnly(part.holder.entry, part.path));
  if (shape.type === 'opaque' && isObject(value)) return <ShownOnly part={part} reason={reason} />;
  if (shape.readOnly || reason)
    return <TextControl part={{ ...part, shape: { ...shape, readOnly: true } }} note={reason} />;
  const { sort } = typeOf(shape);
  if (sort) return <RulesControl part={part} sort={sort} />;
  if (isOf(part, 'whole', 'decimal', 'range')) return <NumberControl part={part} />;
  if (isOf(part, 'boolean')) return <BooleanControl part={part} />;
  if (isOf(part, 'choice')) return <ChoiceControl part={part} />;
  if (isOf(part, 'choices') && holdsList) return <ChoicesControl part={part} />;
  if (isOf(part, 'dice')) return <DiceControl part={part} />;
  if (isOf(part, 'vector')) return <VectorControl part={part} />;
  if (isOf(part, 'color')) return <ColorControl part={part} />;
  if (isOf(part, 'rgba')) return <RgbaControl part={part} />;
  if (isOf(part, 'file', 'sprite')) return <LinkControl part={part} />;
  if (isOf(part, 'image')) return <ImageControl part={part} />;
  if (isOf(part, 'reference')) return <ReferenceControl part={part} />;
  if (isOf(part, 'intents') && holdsList)
    return (
      <ListControl
        part={{ ...part, shape: { ...intentsAsList, help: shape.help }, isTerse: false, hidesLabel: true }}
        Inner={Control}
      />
    );
  if (isOf(part, 'list') && holdsList) {
    const { of } = part.shape;
    return of.type === 'reference' ? (
      <ReferencesControl part={part} of={of} />
    ) : (
      <ListControl part={part} Inner={Control} />
    );
  }
  if (isOf(part, 'record') && (value === undefined || isObject(value)))
    return <RecordControl part={part} Inner={Control} />;
  if (isOf(part, 'object')) return <ObjectControl part={part} Inner={Control} />;
  if (isOf(part, 'dictionary') && (value === undefined || isObject(value)))
    return <DictionaryControl part={part} Inner={Control} />;
  const held = isOf(part, 'any') && shapeOfValue(value);
  if (held) return <Control part={{ ...part, shape: { ...held, help: shape.help, alwaysStored: true } }} />;
  return <TextControl part={part} />;
}
