// "This game uses…": one switch for each part, and what switching it off would hide.
import { Alert, Box, FormControlLabel, Switch, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { joinTexts, text, type Text } from '#shared/base/text';
import { objectionToSwitches, switchPartsAndLock } from '#shared/lock/actions/switch-parts';
import { aboutParts, gameParts, partsOn, withNeeded, type GamePart, type Switches } from '#shared/rules/game-parts';
import { changeWords } from '#shared/workspace/changes/messages';
import { switchesOf, usersOfParts, type Users } from '#shared/workspace/commands/switch-parts';
import { openDialog } from '../../kit/app-state';
import { FormDialog } from '../../kit/FormDialog';
import { useTranslate } from '../../kit/use-language';
import { edit } from '../../session/edit';
import { useWorkspace } from '../../session/session-state';

const messages = {
  title: text('This game uses…', '이 게임에서 쓰는 기능…'),
  intro: text(
    'What is off stays out of your screens and card faces. You can switch it on at any time.',
    '꺼 둔 기능은 화면과 카드 앞면에 나오지 않습니다. 언제든 다시 켤 수 있습니다.',
  ),
  apply: text('Apply', '적용'),
  usedBy: (what: Text) => text(`In use: ${what.en}`, `사용 중: ${what.ko}`),
  kept: text(
    'Records use what you are switching off. Their files keep every value, which comes back with the switch. Until then, hidden columns count for nothing in battles and on card faces; effects that a card already has stay, and a saved scenario may end differently.',
    '끄려는 기능을 쓰는 항목이 있습니다. 값은 모두 파일에 남고, 다시 켜면 돌아옵니다. 그동안 숨긴 열은 전투와 카드 앞면에 반영되지 않으며, 카드에 이미 있는 효과는 그대로입니다. 저장된 시나리오는 결과가 달라질 수 있습니다.',
  ),
};

const groups: readonly { title: Text; parts: readonly GamePart[] }[] = [
  {
    title: text('Card games', '카드 게임'),
    parts: ['cards', 'grid', 'dice', 'elements', 'combos', 'classes', 'extras'],
  },
  { title: text('Playing it', '플레이'), parts: ['battles', 'gauge', 'runs', 'shipped', 'relics'] },
  { title: text('Action games', '액션 게임'), parts: ['stage', 'approvals'] },
  { title: text('Languages', '언어'), parts: ['korean'] },
];

const usersText = (users: readonly Users[]): Text =>
  messages.usedBy(
    joinTexts(
      users.map(({ table, count }) => changeWords.count(table, count)),
      ', ',
    ),
  );

function UsesDialog() {
  const t = useTranslate();
  const workspace = useWorkspace();
  // Only what she has switched, so that a change which arrives meanwhile is not undone.
  const [changes, setChanges] = useState<Switches>({});
  const [now, wanted] = [workspace.schema.uses, partsOn({ ...switchesOf(workspace), ...changes })];
  const isLeaving = (part: GamePart): boolean => now.has(part) && !wanted.has(part);
  const isAnyLeaving = gameParts.some(isLeaving);
  const users = useMemo(() => (isAnyLeaving ? usersOfParts(workspace) : undefined), [workspace, isAnyLeaving]);
  const objection = objectionToSwitches(workspace, changes);
  const flip = (part: GamePart, isOn: boolean): void =>
    setChanges({ ...changes, ...Object.fromEntries((isOn ? withNeeded(part) : [part]).map((each) => [each, isOn])) });

  const row = (part: GamePart) => {
    const { name, detail } = aboutParts[part];
    const hidden = isLeaving(part) ? users?.get(part) : undefined;
    return (
      <FormControlLabel
        key={part}
        control={<Switch size="small" checked={wanted.has(part)} onChange={(_, isOn) => flip(part, isOn)} />}
        sx={{ m: 0, py: 0.5, display: 'flex', gap: 1 }}
        label={
          <>
            <Typography component="span" sx={{ display: 'block', fontWeight: 600, lineHeight: 1.3 }}>
              {t(name)}
            </Typography>
            <Typography component="span" variant="body2" color={hidden ? 'warning' : 'textSecondary'}>
              {t(hidden ? usersText(hidden) : detail)}
            </Typography>
          </>
        }
      />
    );
  };

  return (
    <FormDialog
      wide="md"
      title={messages.title}
      action={messages.apply}
      disabled={objection !== undefined || gameParts.every((part) => now.has(part) === wanted.has(part))}
      onSubmit={() => edit(switchPartsAndLock(changes))}
    >
      <Typography color="textSecondary">{t(messages.intro)}</Typography>
      <Box sx={{ display: 'grid', gridTemplate: 'auto auto 1fr / 1fr 1fr', gap: '12px 24px' }}>
        {groups.map(({ title, parts }, at) => (
          <Box
            key={title.en}
            role="group"
            aria-label={t(title)}
            sx={{ gridArea: ['1 / 1 / 3', '1 / 2', '2 / 2 / 4', '3 / 1'][at] }}
          >
            <Typography variant="subtitle2" component="h3" color="textSecondary">
              {t(title)}
            </Typography>
            {parts.map(row)}
          </Box>
        ))}
      </Box>
      {objection ? (
        <Alert severity="error">{t(objection)}</Alert>
      ) : (
        gameParts.some((part) => isLeaving(part) && users?.has(part)) && (
          <Alert severity="warning">{t(messages.kept)}</Alert>
        )
      )}
    </FormDialog>
  );
}

export const chooseParts = { label: messages.title, run: () => openDialog(<UsesDialog />) };
