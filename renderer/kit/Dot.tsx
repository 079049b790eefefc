export const Dot = ({ color, square }: { color: string; square?: boolean }) => (
  <span
    style={{
      display: 'inline-block',
      flex: 'none',
      width: square ? 7 : 8,
      height: square ? 7 : 8,
      marginRight: 7,
      borderRadius: square ? 1 : '50%',
      transform: square ? 'translateY(-1px) rotate(45deg)' : undefined,
      background: color,
    }}
  />
);
