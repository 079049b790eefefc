import { Box, Typography } from '@mui/material';
import { useState } from 'react';

/** An image to judge by eye: a small sprite is enlarged without blur, and a chequer shows what is see-through. */
export function Picture({ url, label, height }: { url: string; label: string; height: number }) {
  const [size, setSize] = useState<[number, number]>();
  return (
    <>
      <Box
        component="img"
        src={url}
        alt={label}
        onLoad={({ currentTarget }) => setSize([currentTarget.naturalWidth, currentTarget.naturalHeight])}
        sx={({ palette }) => ({
          display: 'block',
          width: '100%',
          height,
          objectFit: 'contain',
          borderRadius: 1,
          imageRendering: size && size[1] < height / 2 ? 'pixelated' : undefined,
          background: `repeating-conic-gradient(${palette.action.selected} 0 25%, transparent 0 50%) 0 0 / 16px 16px`,
        })}
      />
      <Typography variant="caption" color="textSecondary" sx={{ display: 'block', mt: 0.5 }}>
        {size?.join(' × ')}
      </Typography>
    </>
  );
}
