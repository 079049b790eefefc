/** The arena is dark in both themes, as a game is. */
export const arenaColors = {
  ground: 'radial-gradient(ellipse at 50% 35%, #263049, #141926 65%, #0d1019)',
  panel: '#0c101ab8',
  line: '#ffffff1c',
  text: '#eef1f8',
  faint: '#a3adc4',
  hero: '#5fb0ff',
  enemy: '#ff6f6a',
  hp: '#4fcf86',
  harm: '#ff5d5d',
  shield: '#8fc7ff',
  energy: '#f7c34b',
  gauge: '#d58bff',
  gold: '#ffd76a',
};
