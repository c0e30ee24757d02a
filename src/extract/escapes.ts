const CONTROL: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\n': '',
}
const PYTHON = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[abfnrtv\n\\'"])/g
const JAVASCRIPT = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]+\}|[0-3][0-7]{0,2}|[4-7][0-7]?|[^])/g

/** Python keeps the backslash of an escape that it does not know. `\N{…}` stays as written. */
export function decodePython(text: string): string {
  return text.includes('\\') ? text.replace(PYTHON, decode) : text
}

export function decodeJavaScript(text: string): string {
  if (!text.includes('\\')) return text
  return text.replace(JAVASCRIPT, (whole, code: string) => (code === 'a' ? code : decode(whole, code)))
}

function decode(whole: string, code: string): string {
  if (/^[0-7]/.test(code)) return String.fromCharCode(parseInt(code, 8))
  if (code.length === 1) return CONTROL[code] ?? code
  const point = parseInt(code.slice(1).replace('{', ''), 16)
  return point <= 0x10ffff ? String.fromCodePoint(point) : whole
}
