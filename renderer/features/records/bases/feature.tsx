// The ways to a record that is based on another, and back.
import AltRoute from '@mui/icons-material/AltRoute';
import KeyboardDoubleArrowUp from '@mui/icons-material/KeyboardDoubleArrowUp';
import { baseColumnOf, baseIdOf, canBeBased } from '#shared/schema/inheritance';
import type { Table } from '#shared/schema/table';
import { setFields } from '#shared/workspace/commands/set-fields';
import { makeVariants, type VariantStyle } from '#shared/workspace/commands/variants';
import type { Entry } from '#shared/workspace/entry';
import { openDialog } from '../../../kit/app-state';
import { IconAction } from '../../../kit/IconAction';
import { currentLanguage } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { addAndShow } from '../record-actions';
import type { RecordSlots } from '../slots';
import { BaseDialog } from './BaseDialog';
import { baseMessages as messages } from './messages';

const stylesOf = ({ role }: Table): [VariantStyle, ...VariantStyle[]] =>
  role === 'cards' ? ['upgrade', 'variant'] : ['variant'];

const make = (entry: Entry, style: VariantStyle) => (): void =>
  addAndShow(entry.kind, makeVariants([entry], style, currentLanguage()), entry.key, tryEdit);

export const baseSlots: RecordSlots = {
  rowActions(entry) {
    if (!canBeBased(entry.table)) return [];
    const key = baseColumnOf(entry.table)?.key ?? '';
    return [
      ...stylesOf(entry.table).map((style) => ({ label: messages.make[style], run: make(entry, style) })),
      baseIdOf(entry) === undefined
        ? { label: messages.baseOn, run: () => openDialog(<BaseDialog entry={entry} />) }
        : { label: messages.standAlone, run: () => void tryEdit(setFields([entry], { [key]: undefined })) },
    ];
  },
  besideTitle(entry) {
    const [style] = stylesOf(entry.table);
    const icon = style === 'upgrade' ? KeyboardDoubleArrowUp : AltRoute;
    return (
      canBeBased(entry.table) && <IconAction icon={icon} label={messages.make[style]} onClick={make(entry, style)} />
    );
  },
};
