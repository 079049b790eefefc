// A small Unity project, written from the sample's skills.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Environment } from './sandbox';

const sampleSkills = fileURLToPath(new URL('../../data/gridspire/skills', import.meta.url));

export const assetOf = (skill: string) => `Assets/Resources/Skills/Active/${skill}_Skill.asset`;
export const effector = 'Assets/Scripts/Skills/Effectors/Projectile.cs';
export const debugScript = 'Assets/Scripts/Skills/Effectors/HitboxDebug.cs';
export const dataScript = 'Assets/Scripts/Skills/Data/ActiveSkillData.cs';

function printed(value: unknown): string {
  if (Array.isArray(value)) return `{x: ${String(value[0])}, y: ${String(value[1])}}`;
  return value === null ? '{fileID: 0}' : JSON.stringify(value);
}

/** As Unity does, it also holds fields that the skill leaves unset. */
export function assetText(name: string, fields: Record<string, unknown>): string {
  const lines = Object.entries({ MaxRange: 10, ...fields }).map(([key, value]) => {
    const isScalarOffset = key === 'OffsetDistance' && typeof value === 'number';
    return `  ${key}: ${printed(isScalarOffset ? [value, 0] : value)}\n`;
  });
  return `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &11400000
MonoBehaviour:
  m_Script: {fileID: 11500000, guid: 0f1e2d3c4b5a69788796a5b4c3d2e1f0, type: 3}
  m_Name: ${name}
  m_EditorClassIdentifier: 
  DisplayName: "\\uBD88\\uAF43"
${lines.join('')}`;
}

const scripts = {
  [effector]: 'public class Projectile : MonoBehaviour\n{\n    void Update() { Move(1f); }\n}\n',
  [debugScript]:
    'public static class HitboxDebug\n{\n    // 판정 박스 표시\n    public static bool ShowDebugVisuals = true;\n}\n',
  [dataScript]: `public class ActiveSkillData : ScriptableObject
{
    [Header("기본")] public float BaseCooldown = 1.5f;
    public int BaseDamage;
    public Vector2 HitboxSize = new Vector2(1, 1);
    public float MinionLifetime;
}
`,
  'ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 6000.0.1f1\n',
};

export class UnityProject {
  constructor(
    readonly folder: string,
    private readonly env: Environment,
  ) {
    for (const [path, text] of Object.entries(scripts)) this.write(path, text);
    for (const file of readdirSync(sampleSkills)) {
      const { id, fields } = JSON.parse(readFileSync(join(sampleSkills, file), 'utf8')) as {
        id: string;
        fields: Record<string, unknown>;
      };
      this.write(assetOf(id), assetText(`${id}_Skill`, fields));
    }
  }

  readonly read = (path: string): string => readFileSync(join(this.folder, path), 'utf8');
  readonly remove = (path: string): void => rmSync(join(this.folder, path), { recursive: true });

  readonly write = (path: string, content: string | Buffer): void => {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  };

  readonly replace = (path: string, from: string, to: string): void => {
    if (!this.read(path).includes(from)) throw new Error(`${path} does not hold ${from}`);
    this.write(path, this.read(path).replace(from, to));
  };

  readonly git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: this.folder, env: this.env, encoding: 'utf8', stdio: 'pipe' }).trim();

  /** Makes the repository if there is none, and returns the commit's short hash. */
  readonly commit = (...options: string[]): string => {
    this.git('init');
    this.git('add', '--all');
    this.git('commit', '-m', 'Work', ...options);
    return this.git('rev-parse', '--short', 'HEAD');
  };
}
