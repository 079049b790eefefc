// How the file as a whole is read.
import { Box } from '@mui/material';
import { text, verbatim } from '#shared/base/text';
import { Dropdown } from '../../../kit/Dropdown';
import { Segments } from '../../../kit/Segments';
import type { ImportChoices, PreviewedImport } from './choices';

const messages = {
  encoding: text('Encoding, if letters look wrong', '글자가 깨지면 인코딩 변경'),
  takes: text('What comes in', '가져올 범위'),
  taken: { edits: text('Only the sheet’s edits', '시트에서 고친 것만'), whole: text('All of it', '전부') },
};

const encodings = Object.entries({
  CP949: text('Korean', '한국어'),
  'windows-1252': text('Western European', '서유럽'),
  Shift_JIS: text('Japanese', '일본어'),
  GB18030: text('Simplified Chinese', '중국어 간체'),
  Big5: text('Traditional Chinese', '중국어 번체'),
  'windows-1250': text('Central European', '중유럽'),
  'windows-1251': text('Cyrillic', '키릴 문자'),
  'windows-1254': text('Turkish', '튀르키예어'),
  'windows-874': text('Thai', '태국어'),
}).map(([value, { en, ko }]) => ({ value, label: text(`${en} (${value})`, `${ko} (${value})`) }));

interface Props {
  preview: PreviewedImport;
  choices: ImportChoices;
  onChange: (change: Partial<ImportChoices>) => void;
}

export function SourceOptions({ preview, choices, onChange }: Props) {
  const encoding = choices.encoding ?? preview.encodings[0]?.encoding;
  const [returned] = preview.reading.returns;
  const isListed = encodings.some(({ value }) => value === encoding);
  return (
    <Box sx={{ position: 'absolute', top: 14, right: 24, display: 'flex', alignItems: 'center', gap: 1.5 }}>
      {returned && (
        <Segments
          label={messages.takes}
          choices={messages.taken}
          value={choices.takes ?? (returned.isThreeWay ? 'edits' : 'whole')}
          onChange={(takes) => onChange({ takes })}
        />
      )}
      {encoding && (
        <Box sx={{ width: 270, display: 'grid' }}>
          <Dropdown
            label={messages.encoding}
            value={encoding}
            options={isListed ? encodings : [{ value: encoding, label: verbatim(encoding) }, ...encodings]}
            onChange={(chosen) => onChange({ encoding: chosen })}
          />
        </Box>
      )}
    </Box>
  );
}
