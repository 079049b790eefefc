import Bolt from '@mui/icons-material/Bolt';
import DirectionsRun from '@mui/icons-material/DirectionsRun';
import Favorite from '@mui/icons-material/Favorite';
import HourglassBottom from '@mui/icons-material/HourglassBottom';
import Person from '@mui/icons-material/Person';
import Pets from '@mui/icons-material/Pets';
import { Box } from '@mui/material';
import { standardColumn } from '#shared/schema/built-in';
import { findColumn } from '#shared/schema/table';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import type { Workspace } from '#shared/workspace/workspace';
import { Plaque } from '../../../kit/Plaque';
import { useLanguage } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { colorOf } from '../cards/colors';
import { Sword } from '../cards/glyphs';

type Fighter = Entry<'units' | 'summons'>;

const stats = [
  ['hp', Favorite, '#ff8a93'],
  ['speed', HourglassBottom, '#9fd0ff'],
  ['energy', Bolt, '#ffd166'],
  ['move', DirectionsRun, '#8fe3b4'],
] as const;
const rankColors = { normal: '#96703f', elite: '#b8508f', boss: '#b3262e' };

function looksOf(workspace: Workspace, { kind, value }: Fighter) {
  if (kind === 'summons') return { icon: Pets, color: '#2a9db0' };
  const classColor = value.class === undefined ? undefined : colorOf(workspace, 'classes', value.class);
  return { icon: value.side === 'hero' ? Person : Sword, color: classColor ?? rankColors[value.rank] };
}

export function UnitPreview({ entry }: { entry: Fighter }) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const { icon: Sign, color } = looksOf(workspace, entry);
  return (
    <Plaque sign={<Sign />} color={color} title={nameOf(entry)}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', maxWidth: 260, gap: 1 }}>
        {stats.map(([key, StatIcon, color]) => {
          const column = standardColumn(entry.table, key) && findColumn(entry.table, key);
          return (
            column && (
              <div key={key}>
                <Box
                  sx={{ display: 'flex', alignItems: 'center', gap: 0.4, fontSize: 15, fontWeight: 700, color: '#fff' }}
                >
                  <StatIcon sx={{ fontSize: 15, color }} />
                  {fieldText(workspace, entry, column, language)}
                </Box>
                <Box sx={{ fontSize: 11 }}>{column.name[language]}</Box>
              </div>
            )
          );
        })}
      </Box>
    </Plaque>
  );
}
