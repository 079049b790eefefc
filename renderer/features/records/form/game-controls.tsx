// The controls for a game's links, sprites and colours.
import NorthEast from '@mui/icons-material/NorthEast';
import { Autocomplete, Box, FormHelperText, IconButton, TextField, Typography } from '@mui/material';
import { asList } from '#shared/base/json/value';
import { text, type Text } from '#shared/base/text';
import { channelsOf, hexOfChannels } from '#shared/schema/types/game-values';
import { linksFor } from '#shared/storage/game/links';
import { bestMatches } from '../../../kit/matching';
import { useTranslate } from '../../../kit/use-language';
import { showRecord } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { drawnValue } from '../drawn-values';
import { gameLinkTo } from '../game-links';
import { LinkMark } from '../LinkMark';
import { helpOf, isItem, setValue, troubleOf, type FormPart, type PartOf } from './form-part';
import { formMessages } from './messages';
import { Peek } from './reference-controls';
import { pickerStyle, TextControl } from './text-controls';
import { Titled } from './Titled';
import { useTypedText } from './typed-text';

const messages = {
  none: text('None', '없음'),
  noMatch: text('The game has no such file that fits here.', '여기에 맞는 파일이 게임에 없습니다.'),
};

export function LinkControl({ part }: { part: PartOf<'file' | 'sprite'> }) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const { shape, holder } = part;
  const link = typeof part.value === 'string' ? part.value : null;
  const chosen = link === null ? undefined : gameLinkTo(workspace, link);
  const [trouble, help, size] = [troubleOf(part), helpOf(part), shape.type === 'sprite' && !isItem(part) ? 40 : 20];
  const { entry } = chosen ?? {};

  function offers(typed: string): string[] {
    const words = (each: string): string[] => [t(gameLinkTo(workspace, each).name), each];
    const all = linksFor(workspace.schema.game, shape);
    if (typed !== '' || link === null) return bestMatches(all, typed, words);
    // What stands in the same sheet or folder is the likeliest choice.
    const place = link.slice(0, Math.max(link.lastIndexOf('/'), link.lastIndexOf('#')) + 1);
    const others = [true, false].flatMap((isNear) =>
      all.filter((each) => each !== link && each.startsWith(place) === isNear),
    );
    return [link, '', ...bestMatches(others, '', words)];
  }
  // A dialog would be left half filled in.
  const goTo = entry && holder.entry && chosen && (
    <Peek entry={entry} otherwise={t(formMessages.goTo(chosen.name))}>
      <IconButton
        aria-label={t(formMessages.goTo(chosen.name))}
        sx={{ position: 'absolute', right: 3, '& svg': { fontSize: 15 } }}
        onClick={() => showRecord(entry)}
      >
        <NorthEast />
      </IconButton>
    </Peek>
  );
  return (
    <Autocomplete<string, false, boolean>
      autoHighlight
      disableClearable
      options={link === null ? [] : [link]}
      value={link}
      noOptionsText={t(messages.noMatch)}
      filterOptions={(_, { inputValue }) => offers(inputValue.trim())}
      getOptionKey={(each) => each}
      getOptionLabel={(each) => t(each === '' ? messages.none : gameLinkTo(workspace, each).name)}
      onChange={(_, each) => setValue(part, each || null)}
      slotProps={{ popper: { placement: 'bottom-end', sx: { minWidth: 300 } }, paper: { elevation: 6 } }}
      renderOption={({ key, ...item }, each) => {
        const target = gameLinkTo(workspace, each);
        return (
          <li key={key} {...item} title={each}>
            <LinkMark target={target} workspace={workspace} size={28} />
            <Typography noWrap color={each === '' ? 'textSecondary' : undefined} sx={{ flex: 1 }}>
              {t(each === '' ? messages.none : target.name)}
            </Typography>
            <Typography noWrap variant="caption" color="textSecondary" sx={{ ml: 1.5, maxWidth: '40%' }}>
              {target.place}
            </Typography>
          </li>
        );
      }}
      renderInput={(input) => (
        <TextField
          {...input}
          label={isItem(part) ? undefined : t(part.label)}
          title={link ?? undefined}
          placeholder={t(messages.none)}
          error={trouble !== undefined}
          helperText={trouble ? t(trouble) : help && t(help)}
          slotProps={{
            ...input.slotProps,
            input: {
              ...input.slotProps.input,
              startAdornment: chosen && <LinkMark target={chosen} workspace={workspace} size={size} />,
              ...(goTo && { endAdornment: goTo }),
            },
            htmlInput: { ...input.slotProps.htmlInput, 'aria-label': t(part.label) },
            inputLabel: { ...input.slotProps.inputLabel, shrink: true },
          }}
        />
      )}
      sx={{ '&&& .MuiInputBase-root': { pl: 1.25, pr: 3.5, flexWrap: 'nowrap' }, '&&&& input': { pl: 0, minWidth: 0 } }}
    />
  );
}

export function RgbaControl({ part }: { part: PartOf<'rgba'> }) {
  const t = useTranslate();
  const typed = useTypedText(part);
  // A colour picked for one that cannot be seen is meant to be seen.
  const opacity = Number(asList(part.value)[3]) || 1;
  const picker = (
    <Box
      component="input"
      type="color"
      aria-label={t(formMessages.pickColor)}
      value={hexOfChannels(part.value).padEnd(7, '0').slice(0, 7)}
      sx={pickerStyle}
      onChange={({ target }) => typed.onEnter(channelsOf(target.value).with(3, opacity).join(', '))}
    />
  );
  return <TextControl part={part} adornment={picker} />;
}

/** A value that only the engine can edit: its picture, or else all that it holds. */
export function ShownOnly({ part, reason }: { part: FormPart; reason: Text | undefined }) {
  const t = useTranslate();
  const drawn = drawnValue(part.value, 96, 32);
  return (
    <Titled part={part} trouble={undefined}>
      <Box
        tabIndex={0}
        sx={{
          p: 1,
          maxHeight: 220,
          overflow: 'auto',
          borderRadius: 1,
          bgcolor: 'action.hover',
          ...(drawn ? { typography: 'body2' } : { font: '12px/1.6 monospace', whiteSpace: 'pre' }),
        }}
      >
        {drawn ?? JSON.stringify(part.value, null, 2)}
      </Box>
      {reason && <FormHelperText>{t(reason)}</FormHelperText>}
    </Titled>
  );
}
