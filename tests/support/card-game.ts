// Small card games in Godot: one whose cards list their effects, and one whose cards are scripts.
const resource = (
  script: string,
  values: string,
  { links = [], steps = [] }: { links?: string[]; steps?: string[] } = {},
) =>
  [
    '[gd_resource type="Resource" format=3]\n',
    `[ext_resource type="Script" path="res://${script}.gd" id="s"]`,
    ...(steps.length > 0 ? ['[ext_resource type="Script" path="res://step.gd" id="t"]'] : []),
    ...links.map((link) => `[ext_resource type="Resource" path="res://${link}.tres" id="${link}"]`),
    ...steps.map((step, at) => `\n[sub_resource type="Resource" id="s${at}"]\nscript = ExtResource("t")\n${step}`),
    `\n[resource]\nscript = ExtResource("s")\n${values}`,
    ...(steps.length > 0 ? [`steps = [${steps.map((_, at) => `SubResource("s${at}")`).join(', ')}]`] : []),
    '',
  ].join('\n');

const declaring = (name: string, ...lines: string[]) => `class_name ${name}\nextends Resource\n\n${lines.join('\n')}\n`;

export const listedGame: Record<string, string> = {
  'project.godot': 'config_version=5\n',
  'step.gd': declaring(
    'Step',
    'enum Does { DEAL_DAMAGE, GAIN_ARMOR, DAMAGE_REDUCTION }',
    'enum Whom { ONE, ALL_ENEMIES }',
    '@export var does: Does',
    '@export var target: Whom',
    '@export var amount := 1',
    '@export var delay := 0.5',
  ),
  'card.gd': declaring(
    'Card',
    '@export var title := ""',
    '@export var mana_cost := 1',
    '@export var steps: Array[Step] = []',
  ),
  'hero.gd': declaring(
    'Hero',
    '@export var max_hp := 1',
    '@export var max_mana := 2',
    '@export var starting_deck: Array[Card] = []',
  ),
  'monster.gd': declaring('Monster', '@export var health := 1', '@export var steps: Array[Step] = []'),
  'jab.tres': resource('card', 'title = "Jab"', { steps: ['amount = 7'] }),
  'sweep.tres': resource('card', 'title = "Sweep"\nmana_cost = 2', {
    steps: ['target = 1\namount = 3', 'does = 1\namount = 4'],
  }),
  'ward.tres': resource('card', 'title = "Ward"', { steps: ['does = 2\namount = 5'] }),
  'knight.tres': resource(
    'hero',
    'max_hp = 30\nstarting_deck = [ExtResource("jab"), ExtResource("jab"), ExtResource("sweep")]',
    { links: ['jab', 'sweep'] },
  ),
  'wolf.tres': resource('monster', 'health = 20', { steps: ['amount = 5', 'does = 1\namount = 2'] }),
  'addons/tool/words.csv': 'a,b\n1,2\n',
};

export const scriptedGame: Record<string, string> = {
  'project.godot': 'config_version=5\n',
  'card.gd': declaring('Card', '@export var cost := 1', '@export var tooltip := ""'),
  'status.gd': declaring('Status', '@export var tooltip := ""'),
  'smash.gd': 'extends Card\n\nconst BASE_DAMAGE := 4\nvar cracked_turns := 2\n',
  'brace.gd': 'extends Card\n\nvar base_block := 5\n',
  'steal.gd': 'extends Card\n\nvar base_damage := 2\n',
  'smash.tres': resource('smash', 'tooltip = "[b]Deal %s damage[/b] and apply 2 Cracked."'),
  'brace.tres': resource('brace', 'tooltip = "Gain %s block."'),
  'steal.tres': resource('steal', 'tooltip = "Deal %s damage. Take 1 of their hats."'),
  'cracked.tres': resource('status', 'tooltip = "Takes 50%% more damage."'),
  'stunned.tres': resource('status', ''),
};
