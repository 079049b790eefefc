import { text, type Text } from '../../base/text';

export const relicText = {
  noRelics: text('"relics" must be an object of relics by id.', '"relics"는 ID별 유물을 담은 객체여야 합니다.'),
  notId: text('"startingRelic" must be an id in quotes.', '"startingRelic"은 따옴표로 감싼 ID여야 합니다.'),
  notIds: text('"relicPool" must be a list of ids.', '"relicPool"은 ID 목록이어야 합니다.'),
  absent: (id: string) => text(`The file has no relic "${id}".`, `이 파일에 "${id}" 유물이 없습니다.`),
  lacks: (id: string, keys: readonly string[]) =>
    text(`The relic "${id}" lacks ${keys.join(', ')}.`, `"${id}" 유물에 ${keys.join(', ')} 값이 없습니다.`),
  otherKey: (key: string) => text(`The key "${key}" was passed over.`, `"${key}" 키는 건너뛰었습니다.`),
  poolOrder: text(
    "The pool's members are imported, but not its repeats or a new order. Set those in the workspace's relics.json.",
    '유물 풀의 구성은 가져오지만 중복과 바뀐 순서는 가져오지 않습니다. 작업 공간의 relics.json에서 직접 고쳐 주세요.',
  ),
};

export const leftOut = {
  brokenRelics: text(
    'Nothing was exported. Mend these relics first:',
    '내보내지 않았습니다. 먼저 다음 유물을 고쳐 주세요.',
  ),
  abilities: (name: Text) =>
    text(
      `${name.en}: it has abilities, and the game would play its hook, effect and value instead. A Lua export holds abilities.`,
      `${name.ko}: 능력이 있지만 게임은 그 대신 발동 시점, 효과, 값을 씁니다. 능력은 Lua로 내보낼 수 있습니다.`,
    ),
  repeatedId: (id: string) => text(`Another record has the id "${id}".`, `다른 항목도 "${id}" ID를 씁니다.`),
  listedRelic: (id: string) =>
    text(
      `"${id}" is the starting relic or in the relic pool, but no such relic is exported.`,
      `"${id}": 시작 유물이나 유물 풀에 있지만, 내보낸 유물 중에는 없습니다.`,
    ),
};
