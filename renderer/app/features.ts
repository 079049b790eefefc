// Every feature, in the order of the rail.
import type { Workspace } from '#shared/workspace/workspace';
import { approvalsFeature } from '../features/approvals/feature';
import { changesFeature } from '../features/changes/feature';
import { changeSlots, type ChangeSlots } from '../features/changes/slots';
import { labFeature } from '../features/lab/feature';
import { rolesFeature } from '../features/lab/roles/feature';
import { lockFeature } from '../features/lock/feature';
import { baseSlots } from '../features/records/bases/feature';
import { cardSlots } from '../features/records/cards/card-slots';
import { recordsFeature } from '../features/records/feature';
import { formulaSlots } from '../features/records/formula/feature';
import { gameTablesFeature } from '../features/records/game/feature';
import { ruleSlots } from '../features/records/rule-slots';
import { schemaFeature } from '../features/records/schema/feature';
import { recordSlots, type RecordSlots } from '../features/records/slots';
import { sandboxFeature } from '../features/sandbox/feature';
import { stageFeature } from '../features/stage/feature';
import { transferFeature } from '../features/transfer/feature';
import { welcomeFeature } from '../features/welcome/feature';
import type { Feature, ScreenEntry } from '../session/feature';

export const features: readonly (Feature & RecordSlots & ChangeSlots)[] = [
  recordsFeature,
  schemaFeature,
  gameTablesFeature,
  rolesFeature,
  cardSlots,
  ruleSlots,
  baseSlots,
  formulaSlots,
  sandboxFeature,
  labFeature,
  stageFeature,
  lockFeature,
  approvalsFeature,
  transferFeature,
  changesFeature,
  welcomeFeature,
];

recordSlots.fill(features);
changeSlots.fill(features);

export const screensOf = (workspace: Workspace): ScreenEntry[] =>
  features.flatMap((feature) => feature.screens?.(workspace) ?? []);
