/**
 * The grammar's scanner looks past all following comment lines at each line end, which is quadratic.
 * Putting each run of them on one line keeps every offset, and is harmless inside a string too,
 * because text and line numbers are read from the original.
 */
export function joinCommentLines(text: string): string {
  return text.replace(/^[ \t]*#[^\n]*(?:\n\s*#[^\n]*)+/gm, (run) => run.replaceAll('\n', ' '))
}
