// A mid-game fight of tests/fixtures/reference.
const deck = `strike strike strike strike defend defend defend bash+ pommel_strike shrug_it_off twin_strike armaments
  headbutt true_grit+ inflame metallicize feel_no_pain carnage clothesline battle_trance`.split(/\s+/);

export const referenceFight = {
  mode: 'lane',
  units: [
    { id: 'h', unit: 'fighter', hp: 56, deck, relics: ['kunai', 'bronze_scales'] },
    { id: 'e1', unit: 'lagavulin', hp: 112 },
  ],
};

/** The means of 200,000 battles of random play in sts_lightspeed. */
export const referenceOutcome = { winRate: 0.4918, turns: 8.03, plays: 23.86, hpLeft: 5.57 };
