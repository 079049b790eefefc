import { Box } from '@mui/material';
import { entriesOf, openWorkspace } from '#shared/workspace/workspace';
import { CardFace } from '../records/cards/CardFace';

const texts = import.meta.glob<string>(
  [
    '../../../data/gridspire/rules.json',
    '../../../data/gridspire/cards/*/{warrior_unstoppable_wrath,mage_inferno,rogue_blade_dance}.json',
  ],
  { query: '?raw', import: 'default', eager: true },
);
const workspace = openWorkspace(
  Object.entries(texts).map(([path, text]) => ({ path: path.replace('../../../data/gridspire/', ''), text })),
);
const poses = ['translate(-74%, 7%) rotate(-11deg)', 'translate(74%, 7%) rotate(11deg)', 'translateY(-3%)'];

/** Three of the sample's cards, as decoration. */
export const SampleHand = () => (
  <Box aria-hidden sx={{ display: 'grid', placeItems: 'center' }}>
    {entriesOf(workspace, 'cards').map((card, index) => (
      <Box
        key={card.id}
        sx={{
          gridArea: '1 / 1',
          width: 'clamp(170px, 15vw, 250px)',
          transform: poses[index],
          filter: 'drop-shadow(0 14px 22px #0005)',
        }}
      >
        <CardFace card={card.value} workspace={workspace} />
      </Box>
    ))}
  </Box>
);
