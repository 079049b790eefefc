import { expect } from 'vitest';
import { readSotDocument } from '#shared/lock/document/read';

/** In the form of a team's hand-kept document. */
export const handKept = `# 숲의 기술

> 합의한 값입니다.

## 1. 적용 범위

모든 기술.

## 2. 판정 원칙

상자는 돌지 않는다.

---

## 3. 스킬 핵심 필드

> 단위는 유닛.

### B01 돌팔매 (Category 0 Projectile · Homing)
\`\`\`
BaseCooldown=1.25  BaseDamage=7  HitboxSize=(0.5, 0.75)  OffsetDistance=0.25
Trajectory=1  DotInterval=0.3  (느린 독)
\`\`\`

### B02 빛줄기 (Beam·Category 1 MeleeArea·LaserSpawner)
\`\`\`
1차: HitboxSize=(6, 1)  OffsetDistance=(-1, 0.5)  # 앞쪽
EnableSecondHitbox=1  Knockback=2.5  CastFxPrefab=null
\`\`\`

### B03 그림자 (Category 3 Summon)
\`\`\`
MinionLifetime=9  HitboxSize=(0, 0)
# 뒤 2유닛에 나타남, alpha 0.25
# 1.5초 지연, damage 40%
\`\`\`

### B04 도깨비불 (Category 3 Summon)
\`\`\`
BaseDamage=2  HitboxSize=(2, 2)
\`\`\`

## 4. 변경 이력

| 일시 | 변경 | commit |
|---|---|---|
| 2025-01-02 | **첫 기록** | \`abc1234\` |
| 2025-01-03 | B04는 소멸 2초 전부터 alpha 1→0.1 | (나중에) |

## 5. 테스트

- 허수아비에게 쓴다.
`;

export const read = (content: string) => readSotDocument('doc.md', content);

export function edited(from: string | RegExp, to: string, content = handKept): string {
  const changed = content.replace(from, to);
  expect(changed).not.toBe(content);
  return changed;
}
