// The stage's assumptions, which the PD's report lists too.
import { text, verbatim, type Text } from '../base/text';
import { withoutFloatNoise } from './geometry';
import type { PreviewSettings } from './stage-files';

export const previewNames: Record<keyof PreviewSettings | 'frameRate', Text> = {
  frameRate: text('Frames a second', '초당 프레임'),
  effectOrigin: text('The effect is placed from', '이펙트 위치의 기준'),
  impactAt: text('Hit art appears at', '타격 그림이 나오는 곳'),
  lightningAt: text('Lightning strikes', '번개가 떨어지는 곳'),
  laserBox: text("The laser's box", '레이저의 박스'),
  firstPulse: text('The first hit comes', '첫 타격 시점'),
  spiritSeconds: text('Seconds that the spirit lives', '정령이 유지되는 시간(초)'),
  tickShare: text("A tick's share of the damage", '지속 피해 1회의 피해 비율'),
  range: text('Range (unset)', '사거리(미설정)'),
  speed: text('Speed (unset)', '속도(미설정)'),
  hitCount: text('Number of hits (unset)', '타격 횟수(미설정)'),
  delayFrames: text('Frames before the hit (unset)', '타격 지연 프레임(미설정)'),
};

export const previewChoices: Partial<Record<keyof PreviewSettings, Readonly<Record<string, Text>>>> = {
  effectOrigin: {
    box: text("the box's centre", '박스 중심'),
    anchor: text('the caster or target', '시전자 또는 대상'),
  },
  impactAt: { projectile: text('the projectile', '투사체 위치'), dummy: text('the enemy', '적 위치') },
  lightningAt: {
    dummy: text('the nearest enemy in range', '사거리 안의 가장 가까운 적'),
    caster: text('at the caster', '시전자 위치'),
  },
  laserBox: {
    forward: text('starts at its offset', '박스 위치에서 앞으로 뻗음'),
    centred: text('is centred on its offset', '박스 위치가 중심'),
  },
  firstPulse: { cast: text('at the cast', '시전할 때'), interval: text('one interval later', '한 간격 뒤') },
};

export const previewValueText = (preview: PreviewSettings, key: keyof PreviewSettings): Text =>
  previewChoices[key]?.[preview[key]] ??
  verbatim(key === 'tickShare' ? `${withoutFloatNoise(preview[key] * 100)}%` : String(preview[key]));
