import AdsClick from '@mui/icons-material/AdsClick';
import { Box, Tab, Tabs, Typography } from '@mui/material';
import { memo, useDeferredValue, useState } from 'react';
import { flushSync } from 'react-dom';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { useApp } from '../../../kit/app-state';
import { EmptyState } from '../../../kit/EmptyState';
import { ErrorBoundary } from '../../../kit/ErrorBoundary';
import { useTranslate } from '../../../kit/use-language';
import { useNavigation } from '../../../session/navigation';
import { gameWords } from '../game/messages';
import { recordSlots } from '../slots';
import { inspectorMessages as messages } from './messages';
import { Preview } from './Preview';
import { RecordForm } from './RecordForm';
import { WidthHandle } from './WidthHandle';

const allTabs = () => recordSlots.list((slots) => slots.inspectorTabs);

const Form = memo(RecordForm);

/** Typing replaces a box that is all selected. New text in the box would leave the caret at its end instead. */
function keepingSelection(redraw: () => void): void {
  const box = document.activeElement;
  const isBox = box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement;
  const isWhole = isBox && box.selectionStart === 0 && box.selectionEnd === box.value.length;
  redraw();
  if (isWhole) box.select();
}

/** The form is the slowest thing to draw, so it comes after the table, and lags while the selection runs down that. */
export function DeferredForm({ entry }: { entry: Entry }) {
  const settledKey = useDeferredValue(entry.key, '');
  const [shown, setShown] = useState(entry);
  if ((settledKey === entry.key || shown.key === entry.key) && shown !== entry) setShown(entry);
  const isBehind = shown.key !== entry.key;
  // Until then it shows another record, which must not be edited by mistake.
  const catchUp = isBehind ? () => keepingSelection(() => flushSync(() => setShown(entry))) : undefined;
  // While a box is taking the focus, it does not say what is selected in it.
  const catchUpAfterFocus = catchUp && (() => queueMicrotask(catchUp));
  return (
    <div
      aria-hidden={isBehind}
      onFocusCapture={catchUpAfterFocus}
      onPointerDownCapture={catchUp}
      onKeyDownCapture={catchUp}
      onPasteCapture={catchUp}
      onDropCapture={catchUp}
    >
      {settledKey !== '' && <Form entry={shown} />}
    </div>
  );
}

/** Tabs measure the page each time that they are drawn. */
const InspectorTabs = memo(function InspectorTabs({ tab, isInGame }: { tab: string; isInGame: boolean }) {
  const t = useTranslate();
  return (
    <Tabs
      value={tab}
      onChange={(_, inspectorTab: string) => useNavigation.setState({ inspectorTab })}
      sx={{ flex: 'none' }}
    >
      {allTabs().map(({ id, name }) => (
        <Tab key={id} value={id} label={t(isInGame && id === 'json' ? gameWords.file : name)} />
      ))}
    </Tabs>
  );
});

/** The face above and the win rate below grow as the record is edited, and take their room from the form. */
function keepFocusInView(pane: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const focused = document.activeElement;
    if (focused?.matches('input, textarea') && pane.contains(focused)) focused.scrollIntoView({ block: 'nearest' });
  });
  observer.observe(pane);
  return () => observer.disconnect();
}

function Body({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const tab = useNavigation((state) => state.inspectorTab);
  return (
    <>
      <Box
        sx={{
          flex: 'none',
          pl: 2,
          pr: 0.5,
          display: 'flex',
          alignItems: 'center',
          gap: 1,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <Typography noWrap variant="subtitle2" component="h2" sx={{ flex: 1 }}>
          {t(nameOf(entry))}
        </Typography>
        {recordSlots.draw((slots) => slots.besideTitle?.(entry))}
        <InspectorTabs tab={tab} isInGame={entry.table.storage.in === 'game'} />
      </Box>
      <Box
        sx={{
          flex: 'none',
          p: 1.5,
          bgcolor: 'background.default',
          borderBottom: 1,
          borderColor: 'divider',
          '&:empty': { display: 'none' },
        }}
      >
        <Preview entry={entry} />
      </Box>
      <Box ref={keepFocusInView} sx={{ flex: 1, minHeight: 0, overflow: 'hidden auto', scrollPaddingBlock: 12 }}>
        <ErrorBoundary key={tab}>
          {allTabs()
            .find(({ id }) => id === tab)
            ?.body(entry)}
        </ErrorBoundary>
      </Box>
      {recordSlots.draw((slots) => slots.belowInspector?.(entry))}
    </>
  );
}

export const Inspector = memo(function Inspector({ entry }: { entry: Entry | undefined }) {
  const t = useTranslate();
  const width = useApp((app) => app.settings.inspectorWidth);
  return (
    <Box
      component="aside"
      aria-label={t(messages.title)}
      style={{ width }}
      sx={{
        position: 'relative',
        flex: 'none',
        maxWidth: '55%',
        display: 'flex',
        flexDirection: 'column',
        borderLeft: 1,
        borderColor: 'divider',
      }}
    >
      {entry ? (
        <Body entry={entry.standsFor ?? entry} />
      ) : (
        <EmptyState icon={AdsClick} title={messages.nothingSelected} detail={messages.nothingSelectedDetail} />
      )}
      <WidthHandle width={width} />
    </Box>
  );
});
