/** Valid code that the grammars reject, rewritten to the same length. Names are still read from the original. */

const blank = (text: string): string => ' '.repeat(text.length)

export const maskTypeScript = (text: string): string =>
  text
    // The parser takes a zero for the end of the file.
    .replaceAll('\0', ' ')
    .replace(/\bimport\(['"][^'"\n]{1,300}['"]\)(?=\.[A-Z]|>)/g, (type) => '_'.repeat(type.length))
    .replace(/(?<=\bexport )type(?= \*)/g, blank)
    // After `<`, a variable of this name is taken for the start of a type.
    .replace(/(?<=< ?)unique\b(?! symbol)/g, 'uniqu_')

export const maskRust = (text: string): string =>
  text
    .replace(/&raw\b(?! (const|mut)\b)/g, '&ra_')
    .replace(/\bunsafe(?= extern "[\w-]+" \{)/g, blank)
    // A field of a pattern may have a condition.
    .replace(/#\[cfg\([^\n\]]{1,200}\)\](?=\s{1,200}(mut |ref )?[a-z_]\w{0,80}(: _\w{0,80})?,)/g, blank)

/** Since Go 1.26, `new` takes a value as well as a type. */
export const maskGo = (text: string): string =>
  text
    .replace(/\bnew\((?![[*]|(map|chan|struct|func|interface)\b|<-)/g, 'ne_(')
    .replace(/\bnew\((?=[\w.*[\]]{1,100}(?<!struct|interface)\{)/g, 'ne_(')
