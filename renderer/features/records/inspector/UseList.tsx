import { ButtonBase, Typography } from '@mui/material';
import { nameOfPlace } from '#shared/schema/places';
import { changeWords } from '#shared/workspace/changes/messages';
import { nameOf, type Entry } from '#shared/workspace/entry';
import type { Use } from '#shared/workspace/references';
import { closeDialog } from '../../../kit/app-state';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { showRecord } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { recordSlots } from '../slots';
import { sortOf } from '../sort-of';

const mostShown = 60;

/** Being the starting relic, or in the pool, is a use of a relic although no other record makes it. */
export const listMemberships = (entry: Entry): Use[] =>
  recordSlots
    .list((slots) => slots.memberships?.(entry))
    .map((key) => ({ by: entry, to: entry.kind, id: entry.id, path: [key] }));

export function UseList({ uses }: { uses: readonly Use[] }) {
  const t = useTranslate();
  const language = useLanguage();
  const workspace = useWorkspace();
  const placeOf = ({ by, path }: Use): string => t(nameOfPlace(by.table, path));
  const groups = new Map<string, { use: Use; count: number }>();
  for (const use of uses) {
    const key = `${use.by.kind}/${placeOf(use)}/${use.by.key}`;
    groups.set(key, { use, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  const visit = ({ by, path }: Use): void => {
    closeDialog();
    showRecord(by, String(path[0]));
  };
  return (
    <>
      {[...groups].slice(0, mostShown).map(([key, { use, count }]) => (
        <ButtonBase
          key={key}
          onClick={() => visit(use)}
          sx={{
            width: '100%',
            px: 1,
            py: 0.5,
            gap: 1.5,
            justifyContent: 'space-between',
            font: 'inherit',
            borderRadius: 1,
            '&:hover': { bgcolor: 'action.hover' },
          }}
        >
          <Typography noWrap component="span" color="primary" sx={{ fontWeight: 560 }}>
            {t(nameOf(use.by))}
          </Typography>{' '}
          <Typography
            component="span"
            variant="body2"
            color="textSecondary"
            sx={{ flex: 'none', maxWidth: '65%', textAlign: 'right' }}
          >
            {sortOf(workspace, use.by, language)} · {placeOf(use)}
            {count > 1 && ` ×${count}`}
          </Typography>
        </ButtonBase>
      ))}
      {groups.size > mostShown && (
        <Typography color="textSecondary" sx={{ px: 1 }}>
          {t(changeWords.more(groups.size - mostShown))}
        </Typography>
      )}
    </>
  );
}
