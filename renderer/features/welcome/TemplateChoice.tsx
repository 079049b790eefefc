import AutoFixHighOutlined from '@mui/icons-material/AutoFixHighOutlined';
import GridOnOutlined from '@mui/icons-material/GridOnOutlined';
import StyleOutlined from '@mui/icons-material/StyleOutlined';
import TableChartOutlined from '@mui/icons-material/TableChartOutlined';
import { alpha, Box, Radio, RadioGroup, Typography } from '@mui/material';
import { templates, type Template } from '#shared/base/templates';
import { text, verbatim, type Text } from '#shared/base/text';
import type { Icon } from '../../kit/IconAction';
import { useTranslate } from '../../kit/use-language';

const label = text('Start from', '시작 템플릿');

const looks: Record<Template, { name: Text; detail: Text; icon: Icon; color: string }> = {
  blank: {
    name: text('Blank', '빈 작업 공간'),
    detail: text('An empty table of cards. Add your own tables.', '빈 카드 표에서 시작해 필요한 표를 직접 만듭니다.'),
    icon: TableChartOutlined,
    color: '#5f7fa6',
  },
  deckbuilder: {
    name: text('Deck-builder', '덱 빌더'),
    detail: text(
      'A small whole game. Each card teaches a rule.',
      '작지만 완성된 게임입니다. 카드마다 규칙을 하나씩 보여 줍니다.',
    ),
    icon: StyleOutlined,
    color: '#d1544a',
  },
  action: {
    name: text('Action', '액션'),
    detail: text('Skills with hitboxes, a stage and approvals.', '히트박스가 있는 스킬과 스테이지, 승인을 씁니다.'),
    icon: AutoFixHighOutlined,
    color: '#2f9a62',
  },
  gridspire: {
    name: verbatim('GridSpire'),
    detail: text('The whole sample, with every part switched on.', '모든 기능을 켠 샘플 게임 전체입니다.'),
    icon: GridOnOutlined,
    color: '#8560d6',
  },
};

export function TemplateChoice({ value, onChange }: { value: Template; onChange(template: Template): void }) {
  const t = useTranslate();
  return (
    <RadioGroup
      aria-label={t(label)}
      value={value}
      sx={{ display: 'grid', gridTemplateColumns: 'repeat(4, 1fr)', gap: 1.5 }}
    >
      {templates.map((template) => {
        const { name, detail, icon: TemplateIcon, color } = looks[template];
        const isChosen = template === value;
        return (
          <Box
            key={template}
            component="label"
            sx={({ palette }) => ({
              position: 'relative',
              overflow: 'hidden',
              cursor: 'pointer',
              borderRadius: 1.5,
              outline: `${isChosen ? 2 : 1}px solid ${isChosen ? palette.primary.main : palette.divider}`,
              '&:hover': { outlineColor: palette.primary.main },
            })}
          >
            <Box
              sx={{
                height: 92,
                display: 'grid',
                placeItems: 'center',
                background: `linear-gradient(150deg, ${alpha(color, 0.38)}, ${alpha(color, 0.1)})`,
              }}
            >
              <TemplateIcon sx={{ fontSize: 44, color }} />
            </Box>
            <Radio
              value={template}
              onChange={() => onChange(template)}
              sx={{ position: 'absolute', top: 2, left: 2 }}
            />
            <Box sx={{ p: 1.25 }}>
              <Typography sx={{ fontWeight: 650 }}>{t(name)}</Typography>
              <Typography variant="body2" color="textSecondary">
                {t(detail)}
              </Typography>
            </Box>
          </Box>
        );
      })}
    </RadioGroup>
  );
}
