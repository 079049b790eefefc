// The bars under the skills' table and the stage.
export const barStyle = {
  minHeight: 46,
  px: 1.5,
  py: 0.75,
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  borderTop: 1,
  borderColor: 'divider',
};

export const chipListStyle = {
  flex: 1,
  minWidth: 0,
  maxHeight: 76,
  overflowY: 'auto',
  display: 'flex',
  flexWrap: 'wrap',
  gap: 0.5,
};
