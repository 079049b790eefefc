import type { CardClass, UnitClass } from './mapping-schema';

// prettier-ignore
const effectTypes = [
  'DAMAGE', 'HEAL', 'MOVE', 'BUFF', 'DEBUFF', 'PUSH', 'PULL', 'AREA_DAMAGE', 'AREA_BUFF', 'AREA_DEBUFF', 'DRAW', 'SHIELD',
  'SHIELD_STRIKE', 'SUMMON', 'SACRIFICE',
];
// prettier-ignore
const statuses = [
  'STRENGTH', 'WEAKNESS', 'HASTE', 'SLOW', 'SHIELD', 'POISON', 'REGEN', 'STUN', 'ROOT', 'BERSERK', 'EVASION', 'UNHEALABLE',
];
const targets = ['self', 'ally', 'enemy', 'allAllies', 'allEnemies', 'tile', 'area', 'none'];

export const gridspireCards: CardClass = {
  class: 'CardData',
  script: 'res://scripts/core/card_resource.gd',
  folder: 'resources/cards',
  pools: { '': 'shared', enemies: 'enemy', summons: 'summon' },
  fields: {
    id: { key: 'id' },
    name: { key: 'card_name' },
    description: { key: 'description' },
    cost: { key: 'energy_cost', default: 1 },
    rangeMin: { key: 'range_min' },
    rangeMax: { key: 'range_max', default: 1 },
    target: { key: 'target_type', default: 2, values: targets },
    effects: { key: 'effects' },
    rarity: { key: 'rarity', values: ['common', 'uncommon', 'rare'] },
    tags: { key: 'tags', as: 'PackedStringArray' },
    element: { key: 'element' },
    elementCount: { key: 'element_count', default: 1 },
    elementCost: { key: 'element_cost' },
    exhaust: { key: 'exhaust_on_play' },
    consumes: { key: 'consumes_stacks' },
    requires: { key: 'requires_berserk', default: false, values: { BERSERK: true } },
  },
  effects: [
    {
      script: 'res://scripts/core/card_effect_resource.gd',
      fields: {
        type: { key: 'effect_type', values: effectTypes },
        value: { key: 'value' },
        turns: { key: 'duration' },
        status: { key: 'status_effect', values: statuses },
        radius: { key: 'area_radius' },
        distance: { key: 'push_pull_distance', default: 1 },
        diceCount: { key: 'dice_count' },
        diceSides: { key: 'dice_sides' },
        diceBonus: { key: 'dice_bonus' },
        multiplier: { key: 'shield_damage_multiplier', default: 1, as: 'float' },
        summon: { key: 'summon_id' },
        scaleElement: { key: 'scale_element' },
        scalePerStack: { key: 'scale_per_stack' },
        scaleMultiply: { key: 'stack_multiplier' },
        comboTag: { key: 'combo_tag' },
        comboBonus: { key: 'combo_bonus' },
        comboOnly: { key: 'combo_only' },
      },
    },
  ],
};

export const gridspireUnits: UnitClass = {
  class: 'CharacterData',
  script: 'res://scripts/core/character_resource.gd',
  folder: 'resources/characters',
  decksInCode: true,
  fields: {
    id: { key: 'id' },
    name: { key: 'character_name' },
    side: { key: 'faction', values: ['hero', 'enemy'] },
    hp: { key: 'max_hp', default: 50, also: ['current_hp'] },
    speed: { key: 'speed', default: 100 },
    energy: { key: 'energy_per_turn', default: 3 },
    move: { key: 'move_range', default: 3 },
    deck: { key: 'starting_deck' },
  },
};
