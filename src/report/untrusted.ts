/** Keeps text from the scanned project from acting on whatever displays it. */

// Controls, line separators, bidi marks and other invisible characters. An emoji keeps its selector.
const INVISIBLE =
  /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|(?!(?<=\p{Extended_Pictographic})\uFE0F)\p{Default_Ignorable_Code_Point}/gu

/** Far quicker to search a whole report for. */
const BEYOND_ASCII = /[^\n -~]+/g

const MAX_LENGTH = 2000

function escapeUnits(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** At most `length` UTF-16 units, never ending inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`
}

/** One line of bounded length, on which every character can be seen. */
export function visible(text: string): string {
  return (
    clip(text, MAX_LENGTH)
      .replace(/[\t\n\r]+/g, ' ')
      .replace(INVISIBLE, escapeUnits)
      // The Actions runner obeys this older command form anywhere in a line.
      .replaceAll('##[', '## [')
  )
}

/** The runner obeys `::` at the start of a line, so this comes after any wrapping. */
export function withoutCommands(lines: string): string {
  return lines.replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
}

/** JSON that parses to the same value, and is safe to print to a terminal or a workflow log. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2)
    .replace(BEYOND_ASCII, (run) => run.replace(INVISIBLE, escapeUnits))
    .replaceAll('##[', `##${escapeUnits('[')}`)
  return `${json}\n`
}
