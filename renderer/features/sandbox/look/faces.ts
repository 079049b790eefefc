// A unit has no picture of its own, so its name picks one. This is only a look: no rule reads it.
import type { IconType } from 'react-icons';
import {
  GiBandit,
  GiBat,
  GiBlackKnightHelm,
  GiBowman,
  GiCowled,
  GiCultist,
  GiDragonHead,
  GiFireSilhouette,
  GiGhost,
  GiGoblinHead,
  GiHornedSkull,
  GiIceGolem,
  GiImp,
  GiLightningTrio,
  GiMinotaur,
  GiMushroomGills,
  GiOgre,
  GiOrcHead,
  GiOwl,
  GiRat,
  GiRockGolem,
  GiShamblingZombie,
  GiSkeleton,
  GiSlime,
  GiSnake,
  GiSpiderAlt,
  GiSunPriest,
  GiVisoredHelm,
  GiWizardFace,
  GiWolfHead,
} from 'react-icons/gi';
import { hashOfWords } from '../../records/cards/colors';

export interface UnitFace {
  icon: IconType;
  color: string;
}

const faces: [words: RegExp, icon: IconType, color: string][] = [
  [/goblin|고블린/, GiGoblinHead, '#6f9a35'],
  [/slime|ooze|슬라임/, GiSlime, '#2fa583'],
  [/skeleton|해골|스켈레톤/, GiSkeleton, '#8b8574'],
  [/\borc\b|오크/, GiOrcHead, '#8a7a2c'],
  [/dragon|drake|드래곤/, GiDragonHead, '#c4402f'],
  [/wolf|hound|늑대/, GiWolfHead, '#66748c'],
  [/\bbat\b|박쥐/, GiBat, '#6b4f9e'],
  [/spider|거미/, GiSpiderAlt, '#7a3f6e'],
  [/\brat\b|쥐/, GiRat, '#8a6f5a'],
  [/snake|serpent|뱀/, GiSnake, '#3f8f4f'],
  [/ghost|wraith|유령|망령/, GiGhost, '#5a86a0'],
  [/zombie|ghoul|좀비/, GiShamblingZombie, '#5f7f57'],
  [/cultist|lich|광신도|리치/, GiCultist, '#84385c'],
  [/mushroom|fung|버섯/, GiMushroomGills, '#b0603f'],
  [/bandit|thief|산적/, GiBandit, '#96603a'],
  [/fire|flame|불|화염/, GiFireSilhouette, '#e0662a'],
  [/\bice\b|frost|얼음|냉기/, GiIceGolem, '#3f9fd0'],
  [/lightning|storm|번개/, GiLightningTrio, '#c2a01f'],
  [/golem|guardian|골렘/, GiRockGolem, '#7b7f88'],
  [/familiar|owl|사역마/, GiOwl, '#8a5cd0'],
  [/archer|ranger|궁수/, GiBowman, '#4f8f5f'],
  [/mage|wizard|witch|마법사/, GiWizardFace, '#4a6fd0'],
  [/rogue|assassin|도적/, GiCowled, '#3f8f6a'],
  [/priest|cleric|사제/, GiSunPriest, '#c09a3a'],
  [/warrior|knight|전사|기사/, GiVisoredHelm, '#b8503f'],
];

const monsters = [GiHornedSkull, GiImp, GiOgre, GiMinotaur];

export function faceOf(names: readonly (string | undefined)[], isHero: boolean): UnitFace {
  const words = names.join(' ').toLowerCase().replaceAll('_', ' ');
  const spare = isHero ? GiBlackKnightHelm : (monsters[hashOfWords(words) % monsters.length] ?? GiImp);
  const [, icon = spare, color = `hsl(${hashOfWords(words) % 360} 42% 44%)`] =
    faces.find(([pattern]) => pattern.test(words)) ?? [];
  return { icon, color };
}
