// What the engine's own types are, as far as data files show it.

const zeros = (count: number): number[] => Array<number>(count).fill(0);

/** The types that are written as a row of numbers, each with the numbers of a new one. */
export const structs: ReadonlyMap<string, readonly number[]> = new Map(
  Object.entries({
    Vector2: zeros(2),
    Vector2i: zeros(2),
    Vector3: zeros(3),
    Vector3i: zeros(3),
    Vector4: zeros(4),
    Vector4i: zeros(4),
    Rect2: zeros(4),
    Rect2i: zeros(4),
    Plane: zeros(4),
    AABB: zeros(6),
    Color: [0, 0, 0, 1],
    Quat: [0, 0, 0, 1],
    Quaternion: [0, 0, 0, 1],
    Transform2D: [1, 0, 0, 1, 0, 0],
    Basis: [1, 0, 0, 0, 1, 0, 0, 0, 1],
    Transform: [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0],
    Transform3D: [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0],
    Projection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  }),
);

/** The type of the items of a `PackedInt32Array` or its like, which Godot 3 calls a pool. */
export function packedItemOf(type: string): string | undefined {
  const item = /^(?:Packed|Pool)(\w+)Array$/.exec(type)?.[1];
  return item && (/^(?:Int|Byte)/.test(item) ? 'int' : /^(?:Float|Real)/.test(item) ? 'float' : item);
}

const pictureExtensions = ['png', 'jpg', 'jpeg', 'webp', 'svg', 'bmp', 'tga', 'exr', 'hdr', 'dds', 'ktx'];

/** The files that the engine loads as one of its own classes, which is also the `type` that a reference names. */
export const fileKinds: readonly { type: string; classes: RegExp; extensions: readonly string[] }[] = [
  { type: 'Texture2D', classes: /Texture(?:2D)?$/, extensions: pictureExtensions },
  { type: 'PackedScene', classes: /^PackedScene$/, extensions: ['tscn', 'scn', 'glb', 'gltf', 'blend', 'fbx', 'dae'] },
  { type: 'AudioStream', classes: /^AudioStream/, extensions: ['wav', 'ogg', 'mp3'] },
  { type: 'Script', classes: /^(?:GD|CSharp)?Script$/, extensions: ['gd', 'cs'] },
  { type: 'FontFile', classes: /^Font(?:File)?$/, extensions: ['ttf', 'otf', 'woff', 'woff2', 'fnt'] },
  { type: 'Shader', classes: /^Shader$/, extensions: ['gdshader', 'shader'] },
  { type: 'ArrayMesh', classes: /^(?:Array)?Mesh$/, extensions: ['obj', 'mesh'] },
  { type: 'VideoStream', classes: /^VideoStream/, extensions: ['ogv'] },
  { type: 'JSON', classes: /^JSON$/, extensions: ['json'] },
];
