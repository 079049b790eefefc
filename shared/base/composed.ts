const plainAscii = /^[ -~]*$/;

/** As git composes a name on macOS, which leaves symbols and compatibility ideographs, such as some Hanja, alone. */
export const composeName = (name: string): string =>
  plainAscii.test(name)
    ? name
    : name.replace(/[^\u2000-\u2fff\uf900-\ufaff\u{2f800}-\u{2faff}]+/gu, (run) => run.normalize('NFC'));

/** A record written on macOS may name its image decomposed, and means the same image on every PC. */
export const spellingsOf = (path: string): string[] => [...new Set([path, path.normalize('NFD')])];
