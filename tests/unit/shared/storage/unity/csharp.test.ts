import fc from 'fast-check';
import { expect, it } from 'vitest';
import { membersOf } from '#shared/storage/unity/csharp';
import { seeded } from '../../support';

const source = `using UnityEngine;
using Pair = System.Tuple<int, int>;
namespace Game.Skills
{
    public enum Trajectory { Line, Homing = 1 }

    [CreateAssetMenu(menuName = "Skills/Active; {")]
    public class ActiveSkillData : SkillData<int>
    {
        #region 기본
        [Header("public int Fake;"), Range(0, 9)]
        public float BaseCooldown = 1.5f, BaseDamage;
        // public int Gone;
        /* public int AlsoGone;
           */
        [SerializeField] private Vector2 _size = new Vector2(1, 2);
        public Dictionary<int, string> Names = new Dictionary<int, string> { { 1, @"a""}" } };
        public int[] Hits = { 1, 2 };
        [System.NonSerialized] public char Brace = '}';
        public static bool Show { get; set; } = true;
        public float Dps => BaseDamage / BaseCooldown;
        public int Level { get; private set; }
        public T Make<T>(int a, int b = 2) where T : class { int local = 1; return null; }
        public int Twice(int a) => a * 2;
        public GameObject Last;
        #endregion
    }
}`;

it('finds the fields that Unity saves, and no comment, text, local or property', () => {
  const saved = membersOf(source).filter(({ isSerialized }) => isSerialized);
  expect(saved.map(({ type, name, line }) => `${line} ${type} ${name}`)).toEqual([
    '12 float BaseCooldown',
    '12 float BaseDamage',
    '16 Vector2 _size',
    '17 Dictionary<int,string> Names',
    '18 int[] Hits',
    '25 GameObject Last',
  ]);
});

it('gives the value that a field or a property is declared with, however it is laid out', () => {
  const values = Object.fromEntries(
    membersOf(source.replaceAll(' = ', '\r\n=/**/')).map(({ name, value }) => [name, value]),
  );
  expect(values).toMatchObject({ Show: 'true', BaseCooldown: '1.5f', _size: 'new Vector2(1,2)', Last: undefined });
});

it('finds no field in a cut file that the whole one lacks', () => {
  const names = (text: string) =>
    membersOf(text)
      .filter(({ isSerialized }) => isSerialized)
      .map(({ name }) => name);
  fc.assert(
    fc.property(fc.nat(source.length), (end) =>
      names(source)
        .join()
        .startsWith(names(source.slice(0, end)).join()),
    ),
    seeded(300),
  );
});
