/** Valid code that the grammars reject, rewritten to the same length. Names are still read from the original. */

const blank = (text: string): string => ' '.repeat(text.length)

export const maskTypeScript = (text: string): string =>
  text
    .replace(/\bimport\(['"][^'"\n]{1,300}['"]\)(?=\.[A-Z])/g, (type) => '_'.repeat(type.length))
    .replace(/(?<=\bexport )type(?= \*)/g, blank)

export const maskRust = (text: string): string =>
  text.replace(/&raw\b(?! (const|mut)\b)/g, '&ra_').replace(/\bunsafe(?= extern "\w+" \{)/g, blank)
