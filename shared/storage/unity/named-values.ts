// The vectors and colours that Unity has names for, such as `Vector2.one`.

const directions: Record<string, number[]> = {
  zero: [0, 0, 0, 0],
  right: [1, 0, 0],
  left: [-1, 0, 0],
  up: [0, 1, 0],
  down: [0, -1, 0],
  forward: [0, 0, 1],
  back: [0, 0, -1],
};

const colors: Record<string, number[]> = {
  clear: [0, 0, 0, 0],
  white: [1, 1, 1, 1],
  black: [0, 0, 0, 1],
  gray: [0.5, 0.5, 0.5, 1],
  grey: [0.5, 0.5, 0.5, 1],
  red: [1, 0, 0, 1],
  green: [0, 1, 0, 1],
  blue: [0, 0, 1, 1],
  cyan: [0, 1, 1, 1],
  magenta: [1, 0, 1, 1],
  yellow: [1, 0.92156863, 0.015686275, 1],
};

export const namedValues = new Map<string, number[]>([
  ...['Vector2', 'Vector3', 'Vector4', 'Vector2Int', 'Vector3Int'].flatMap((type) =>
    Object.entries({ ...directions, one: Array<number>(Number(type[6])).fill(1) }).map(
      ([name, parts]): [string, number[]] => [`${type}.${name}`, parts],
    ),
  ),
  ...Object.entries(colors).map(([name, parts]): [string, number[]] => [`Color.${name}`, parts]),
  ['Quaternion.identity', [0, 0, 0, 1]],
]);
