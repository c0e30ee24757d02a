import { describe, expect, test } from '@jest/globals'
import { extractFacts, languageOf, Unreadable } from '../../src/extract/index.js'

const repeat = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => line(n)).join('')

test('the ending gives the language', () => {
  expect(languageOf('a b/é.py')).toBe('python')
  for (const ending of ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs'])
    expect(languageOf(`a.${ending}`)).toBe('typescript')
  for (const path of ['a.d.ts', 'a.d.mts', 'a.pyi', 'a.json', 'ts']) expect(languageOf(path)).toBeNull()
})

test.each([
  ['a.py', 'def f():\n  return """a\nb"""\n'],
  ['a.ts', 'function f() {\n  return `a\nb`\n}\n'],
])('CRLF and a byte-order mark change nothing in %s', async (path, text) => {
  expect(await extractFacts(path, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(
    await extractFacts(path, text),
  )
})

test('facts survive JSON', async () => {
  const facts = await extractFacts(
    'a.py',
    'class A:\n  def f(self, a: "B" = -0):\n    return [1e999, f"{a}"]\n',
  )
  expect(JSON.parse(JSON.stringify(facts))).toEqual(facts)
})

test('an empty file has no statements', async () => {
  expect(await extractFacts('a.py', '')).toMatchObject({ language: 'python', body: [], errorLine: null })
})

describe('syntax errors', () => {
  test.each([
    ['a.py', 'a = 1\nb = f(1 $ 2)\nc = 3\n'],
    ['a.ts', 'const a = 1\nconst b = f(1 # 2)\nconst c = 3\n'],
  ])('a local one keeps the rest of %s', async (path, text) => {
    const facts = await extractFacts(path, text)
    expect(facts.errorLine).toBe(2)
    expect(facts.body.at(-1)).toMatchObject({ kind: 'declare', target: { name: 'c' }, line: 3 })
  })

  test.each([
    ['a.py', repeat(20, (n) => `<div class="row">Line ${n} of the page</div>\n`)],
    ['a.py', repeat(20, (n) => `This is sentence ${n} of some prose, and no code.\n`)],
    [
      'a.ts',
      `<?xml version="1.0"?>\n<TS>\n${repeat(20, (n) => `<message><source>Open file ${n}</source></message>\n`)}</TS>\n`,
    ],
    ['a.js', repeat(20, (n) => `This is sentence ${n} of some prose, and no code.\n`)],
  ])('another language in %s is unreadable', async (path, text) => {
    await expect(extractFacts(path, text)).rejects.toThrow(/^not valid /)
  })
})

describe('limits', () => {
  const chains = (count: number): [string, string, string][] => [
    ['elif', 'a.py', `if a: b()\n${repeat(count, (n) => `elif a == ${n}: b()\n`)}`],
    ['else if', 'a.ts', `if (a) b()\n${repeat(count, (n) => `else if (a === ${n}) b()\n`)}`],
    ['match', 'a.py', `match a:\n${repeat(count, (n) => `  case ${n}: b()\n`)}`],
    ['switch', 'a.js', `switch (a) {${repeat(count, (n) => `case ${n}: b(); break\n`)}}`],
    ['+', 'a.py', `x = a${' + a'.repeat(count)}\n`],
    ['lists', 'a.js', `x = ${'['.repeat(count)}${']'.repeat(count)}`],
    ['calls', 'a.py', `x = ${'f('.repeat(count)}${')'.repeat(count)}\n`],
  ]

  test.each(chains(380))('a few hundred levels of %s are read', async (_, path, text) => {
    expect((await extractFacts(path, text)).body).toHaveLength(1)
  })

  test.each([...chains(420), ...chains(10_000)])(
    'too many levels of %s are unreadable',
    async (_, path, text) => {
      const result = extractFacts(path, text)
      await expect(result).rejects.toThrow(Unreadable)
      await expect(result).rejects.toThrow('nested more than 400 levels deep')
    },
  )

  test.each([
    ['a.js', `f(${'a => '.repeat(880)}1)`],
    ['a.js', `${'function f() {'.repeat(440)}${'}'.repeat(440)}`],
    ['a.py', `f(${'lambda: '.repeat(880)}1)\n`],
    ['a.py', `match a:\n  case ${'b.'.repeat(20_000)}c: pass\n`],
  ])('the deepest syntax that is let through does not overflow the stack in %s', async (path, text) => {
    await expect(extractFacts(path, text)).rejects.toThrow('nested more than 400 levels deep')
  })

  test.each([
    ['a.py', `x = ${'(a < '.repeat(60)}b${' < c)'.repeat(60)}\n`],
    ['a.js', `${'switch (a) { case 1: b(); case 2: if (c) {'.repeat(60)}d()${'}}'.repeat(60)}`],
    ['a.js', `switch (a) { case 1: ${'if (b) { if (c) break }\n'.repeat(60)}d() }`],
  ])('facts that would grow exponentially are unreadable in %s', async (path, text) => {
    await expect(extractFacts(path, text)).rejects.toThrow('too complex to analyse')
  })

  test('20,000 comment lines do not stall the parser', async () => {
    const started = performance.now()
    const { body } = await extractFacts('a.py', `def f():\n  a()\n${'  # comment\n'.repeat(20_000)}  b()\n`)
    expect(body).toMatchObject([{ value: { definition: { body: [{ line: 2 }, { line: 20_003 }] } } }])
    expect(performance.now() - started).toBeLessThan(5000)
  })
})

test.each([
  ['a.ts', 'let entries: import("node:fs").Dirent[] = read()', false],
  ['a.ts', 'const real = await load<typeof import("./api.js")>()', false],
  ['a.rs', 'unsafe extern "C-unwind" { fn draw(); }', false],
  ['a.ts', 'export type * from "./types.js"', false],
  ['a.ts', 'interface A { set: (boolean) => void }', false],
  ['a.jsx', 'const a = (<p>this & that</p>)', false],
  ['a.go', 'package a\nvar b = new(uint(1))', false],
  ['a.rs', 'fn f() { g(&raw); }', false],
  ['a.rs', 'fn f(p: P) { let P { a, #[cfg(unix)] b, #[cfg(windows)] c: _, } = p; }', false],
  ['a.go', 'package a\nvar b, c = new([]int{1}), new([]struct{})', false],
  ['a.rs', '#[cfg(test)]\nmod tests { fn f() { ?? @@ } }', false],
  ['a.rs', 'mod work { fn f() { ?? @@ } }', true],
  ['a.ts', 'for (let at = 0; at < unique.length; at++) go(at)', false],
  ['a.ts', 'const a = 1\nconst b = 2\nex ?? @@ ec(line)\nconst c = 3', true],
  ['a.py', 'a = 1\nb = 2\nsubpro }] cess.run(line)\nc = 3', true],
])('%s with %j hides code: %s', async (path, text, incomplete) => {
  expect(await extractFacts(path, text)).toMatchObject({ incomplete })
})
