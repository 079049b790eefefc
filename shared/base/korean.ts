/** Whether a word, as it is read aloud, ends in a consonant. Unknown for other scripts. */
function endsInConsonant(word: string): boolean | undefined {
  const last = word.at(word.endsWith('"') ? -2 : -1) ?? '';
  if (/\d/.test(last)) return '013678'.includes(last);
  return /[가-힣]/.test(last) ? (last.charCodeAt(0) - 0xac00) % 28 !== 0 : undefined;
}

const withParticle =
  (afterConsonant: string, afterVowel: string) =>
  (word: string): string => {
    const consonant = endsInConsonant(word);
    return (
      word + (consonant === undefined ? `${afterConsonant}(${afterVowel})` : consonant ? afterConsonant : afterVowel)
    );
  };

export const asKoreanObject = withParticle('을', '를');
export const asKoreanTopic = withParticle('은', '는');
export const asKoreanSubject = withParticle('이', '가');
