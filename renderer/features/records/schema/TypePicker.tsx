import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined';
import ArrowDropDownCircleOutlined from '@mui/icons-material/ArrowDropDownCircleOutlined';
import CasinoOutlined from '@mui/icons-material/CasinoOutlined';
import CheckBoxOutlined from '@mui/icons-material/CheckBoxOutlined';
import Checklist from '@mui/icons-material/Checklist';
import DataObject from '@mui/icons-material/DataObject';
import FormatListBulleted from '@mui/icons-material/FormatListBulleted';
import Functions from '@mui/icons-material/Functions';
import ImageOutlined from '@mui/icons-material/ImageOutlined';
import LinearScale from '@mui/icons-material/LinearScale';
import Link from '@mui/icons-material/Link';
import NorthEast from '@mui/icons-material/NorthEast';
import Notes from '@mui/icons-material/Notes';
import Numbers from '@mui/icons-material/Numbers';
import PaletteOutlined from '@mui/icons-material/PaletteOutlined';
import Percent from '@mui/icons-material/Percent';
import TextFields from '@mui/icons-material/TextFields';
import { Box, MenuItem, TextField, Typography } from '@mui/material';
import { text, type Text } from '#shared/base/text';
import { typeOf, type Shape } from '#shared/schema/column';
import type { Icon } from '../../../kit/IconAction';
import { useTranslate } from '../../../kit/use-language';

type Type = Shape['type'];

/** A type that is not here is offered by its name alone. */
const looks: Partial<Record<Type, [icon: Icon, line: Text]>> = {
  text: [TextFields, text('A name or a few words', '이름이나 짧은 문구')],
  longText: [Notes, text('Several lines, such as flavour text', '플레이버 텍스트 같은 여러 줄의 글')],
  whole: [Numbers, text('A price or a count: 12', '가격이나 개수: 12')],
  decimal: [Percent, text('A chance or a factor: 0.25', '확률이나 배율: 0.25')],
  boolean: [CheckBoxOutlined, text('A box to tick', '체크 상자')],
  choice: [
    ArrowDropDownCircleOutlined,
    text('One of your own values, in colour', '직접 정한 값 중 하나, 색상 지정 가능'),
  ],
  choices: [Checklist, text('Any number of your own values', '직접 정한 값 여러 개')],
  dice: [CasinoOutlined, text('A roll or a fixed amount: 2d6+1', '주사위나 고정 수치: 2d6+1')],
  range: [LinearScale, text('From one number to another: 2~5', '최소부터 최대까지: 2~5')],
  vector: [NorthEast, text('A position or a size: (1.5, 2)', '위치나 크기: (1.5, 2)')],
  color: [PaletteOutlined, text('Picked, or typed as #c0392b', '고르거나 #c0392b처럼 입력')],
  image: [ImageOutlined, text('A picture in the workspace', '워크스페이스에 있는 그림')],
  reference: [Link, text('A record of any table, such as a card', '카드 등 어느 표의 항목')],
  formula: [Functions, text('Computed from other columns: damage / cost', '다른 열로 계산: damage / cost')],
  list: [FormatListBulleted, text('Several values of one type, in order', '같은 형식의 값 여러 개를 순서대로')],
  record: [AccountTreeOutlined, text('Named parts, such as a label and a reward', '문구와 보상처럼 이름 붙은 부분들')],
};

function TypeIcon({ type }: { type: Type }) {
  const [Shown = DataObject] = looks[type] ?? [];
  return <Shown color="primary" />;
}

interface Props {
  label: Text;
  value: Type;
  types: readonly Type[];
  /** Why it cannot change, if it cannot. */
  fixed?: Text;
  explains?: boolean;
  onChange(type: Type): void;
}

export function TypePicker({ label, value, types, fixed, explains, onChange }: Props) {
  const t = useTranslate();
  const offered = [...new Set([...types, value])];
  const note = fixed ?? (explains ? looks[value]?.[1] : undefined);
  const chosen = (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
      <TypeIcon type={value} />
      {t(typeOf({ type: value }).name)}
    </Box>
  );
  // In two columns that read downwards, as the arrow keys go.
  const list = {
    display: 'grid',
    gridAutoFlow: 'column',
    gridTemplateRows: `repeat(${Math.ceil(offered.length / 2)}, auto)`,
    p: 0.75,
  };
  return (
    <TextField
      select
      label={t(label)}
      value={value}
      helperText={note && t(note)}
      onChange={({ target }) => onChange(offered.find((type) => type === target.value) ?? value)}
      slotProps={{
        select: {
          readOnly: fixed !== undefined,
          renderValue: () => chosen,
          MenuProps: { slotProps: { list: { sx: list } } },
        },
      }}
    >
      {offered.map((type) => (
        <MenuItem key={type} value={type} sx={{ '&&': { gap: 1.5, px: 1.25, borderRadius: 1 } }}>
          <TypeIcon type={type} />
          <div>
            <Typography sx={{ fontWeight: 600 }}>{t(typeOf({ type }).name)}</Typography>
            <Typography variant="caption" component="p" color="textSecondary">
              {looks[type]?.[1] && t(looks[type][1])}
            </Typography>
          </div>
        </MenuItem>
      ))}
    </TextField>
  );
}
