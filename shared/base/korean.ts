/** The final consonant of a word as it is read aloud: 0 for none, 8 for ㄹ. Unknown for a word in other letters. */
function finalOf(word: string): number | undefined {
  // A particle follows the word itself, and not a quote or a remark in brackets.
  const bare = word.replace(/(?<=[^\s(])\([^()]*\)$/, '').replace(/["')\p{Co}]+$/u, '');
  const last = bare.at(-1) ?? '';
  if (/[가-힣]/.test(last)) return (last.charCodeAt(0) - 0xac00) % 28;
  if (!/\d$|(?<![A-Za-z_])[A-Z]{1,2}$|%$/.test(bare)) return undefined;
  return '178LR'.includes(last) ? 8 : '036MN'.includes(last) ? 1 : 0;
}

export const endsInConsonant = (word: string): boolean => Boolean(finalOf(word));

const withParticle =
  (afterConsonant: string, afterVowel: string) =>
  (word: string): string => {
    const final = finalOf(word);
    return word + (final === undefined ? `${afterConsonant}(${afterVowel})` : final ? afterConsonant : afterVowel);
  };

export const asKoreanObject = withParticle('을', '를');
export const asKoreanTopic = withParticle('은', '는');
export const asKoreanSubject = withParticle('이', '가');
export const withKoreanAnd = withParticle('과', '와');

export function asKoreanMeans(word: string): string {
  const final = finalOf(word);
  return word + (final === undefined ? '(으)로' : final === 0 || final === 8 ? '로' : '으로');
}
