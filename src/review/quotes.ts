/** Finds quoted text, however it is indented or wrapped. */

export interface Span {
  line: number
  endLine: number
}

export interface Occurrence extends Span {
  inComment: boolean
}

const COMMENT_START = /(^|\s)(#|\/\/|<!--)(\s|$)|^\s*(#|\/\/|\/\*|\*\s)/
const PROSE_FILE = /\.(md|mdx|markdown|rst|txt)$/i

/** An accent is the same whether or not it is composed with its letter. */
export const withoutSpaces = (text: string): string => text.normalize().replace(/\s+/g, '')

/** Which lines lie inside a block comment that starts a line. */
function blockComments(lines: string[]): boolean[] {
  let open = false
  return lines.map((line) => {
    const inside = open
    open = (open || /^\s*\/\*/.test(line)) && !line.includes('*/')
    return inside
  })
}

/** What stands on a line before its first `count` characters, spaces aside, have passed. */
function startOf(line: string, count: number): string {
  let end = 0
  for (let seen = 0; end < line.length && (seen < count || /\s/.test(line.charAt(end))); end++)
    if (/\S/.test(line.charAt(end))) seen++
  return line.slice(0, end)
}

/** At most one for each line on which the quote starts. */
export function occurrences(file: string, text: string, quote: string): Occurrence[] {
  const needle = withoutSpaces(quote)
  const lines = text.normalize().split('\n')
  const packed = lines.map(withoutSpaces)
  const haystack = packed.join('')
  let offset = 0
  const ends = packed.map(({ length }) => (offset += length))
  const commented = blockComments(lines)
  // `limit = 20` is not found in `limit = 2000`.
  const extendsNumber = (at: number, last: number): boolean =>
    /\d$/.test(needle) &&
    at + needle.length < (ends[last] ?? 0) &&
    /[\d_]/.test(haystack.charAt(at + needle.length))

  const found: Occurrence[] = []
  let [first, last] = [0, 0]
  for (let at = haystack.indexOf(needle); at >= 0 && needle !== '';) {
    while ((ends[first] ?? Infinity) <= at) first++
    while ((ends[last] ?? Infinity) < at + needle.length) last++
    if (extendsNumber(at, last)) {
      at = haystack.indexOf(needle, at + 1)
      continue
    }
    const before = startOf(lines[first] ?? '', at - (ends[first - 1] ?? 0))
    const inComment = !PROSE_FILE.test(file) && (commented[first] === true || COMMENT_START.test(before))
    found.push({ line: first + 1, endLine: last + 1, inComment })
    at = haystack.indexOf(needle, ends[first])
  }
  return found
}
