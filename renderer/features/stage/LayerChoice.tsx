import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { Checkbox, FormControlLabel, FormGroup } from '@mui/material';
import { sameJson } from '#shared/base/json/value';
import { PopoverButton } from '../../kit/PopoverButton';
import { useTranslate } from '../../kit/use-language';
import { layerNames, stageMessages as messages } from './messages';
import { usualLayers, type Layers } from './paint/shot';
import { toggleLayer, useStage } from './stage-state';

export function LayerBox({ layer }: { layer: keyof Layers }) {
  const t = useTranslate();
  const isOn = useStage(({ layers }) => layers[layer]);
  return (
    <FormControlLabel
      label={t(layerNames[layer])}
      control={<Checkbox checked={isOn} onChange={() => toggleLayer(layer)} />}
    />
  );
}

export function LayerChoice({
  only = ['boxes', 'effects', 'reach', 'damage', 'fit', 'onion'],
}: {
  only?: (keyof Layers)[];
}) {
  const isUsual = useStage(({ layers }) => sameJson(layers, usualLayers));
  return (
    <PopoverButton icon={VisibilityOutlined} label={messages.layers} isInUse={!isUsual}>
      <FormGroup>
        {only.map((layer) => (
          <LayerBox key={layer} layer={layer} />
        ))}
      </FormGroup>
    </PopoverButton>
  );
}
