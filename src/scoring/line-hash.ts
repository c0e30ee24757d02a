/** GitHub code scanning's `primaryLocationLineHash`, which it uses to follow an alert between commits. */

const WINDOW = 100
const END_OF_FILE = '\uffff'

function hash(window: string): string {
  let value = 0n
  for (let index = 0; index < WINDOW; index++) {
    value = BigInt.asUintN(64, 37n * value + BigInt(index < window.length ? window.charCodeAt(index) : 0))
  }
  return value.toString(16)
}

export function lineHash(text: string, line: number): string {
  const units = text.replace(/\r\n?/g, '\n').replace(/[ \t]/g, '') + END_OF_FILE
  const windows: string[] = []
  let start = 0
  do {
    windows.push(units.slice(start, start + WINDOW))
    start = units.indexOf('\n', start) + 1
  } while (start > 0 && windows.length < line)
  const own = windows.at(-1) ?? ''
  // Equal windows have equal hashes, so repeats can be counted without hashing every line.
  return `${hash(own)}:${windows.filter((window) => window === own).length}`
}
