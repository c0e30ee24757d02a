import { describe, expect, test } from '@jest/globals'
import { dataAt, parseData, plain } from '../../src/extract/data.js'
import { Unreadable } from '../../src/extract/index.js'

const FORMATS = [
  ['a.yml', '# note\non: 1\ntools:\n  - name: é\n    safe: false\n'],
  ['a.toml', '# note\non = 1\n[[tools]]\nname = "é"\nsafe = false\n'],
  ['a.jsonc', '{ // note\n"on": 1,\n"tools": [\n{ "name": "é",\n"safe": false }],\n}'],
]

describe.each(FORMATS)('%s', (path, text) => {
  test('has values with lines', () => {
    const data = parseData(path, text)
    expect(plain(data)).toEqual({ on: 1, tools: [{ name: 'é', safe: false }] })
    expect(dataAt(data, 'tools', 0, 'safe')).toEqual({ kind: 'scalar', value: false, line: 5, endLine: 5 })
    expect(dataAt(data, 'tools')).toMatchObject({ endLine: 5 })
    expect(data).toMatchObject({
      entries: [
        { key: 'on', line: 2 },
        { key: 'tools', line: 3 },
      ],
    })
  })

  test('is the same with CRLF and a byte-order mark', () => {
    expect(parseData(path, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(parseData(path, text))
  })
})

test('a path that leads nowhere gives undefined', () => {
  const data = parseData('a.json', '{"a": [1]}')
  for (const keys of [['b'], ['a', 1], ['a', 'length'], ['a', 0, 'c']])
    expect(dataAt(data, ...keys)).toBeUndefined()
})

test('a key named __proto__ is an ordinary key', () => {
  expect(Object.keys(plain(parseData('a.json', '{"__proto__": {"a": 1}}')) as object)).toEqual(['__proto__'])
})

test.each([
  ['a.yaml', 'a: 1\nb: c: d\n', /^not valid YAML: .*\(line 2\)$/],
  ['a.yaml', 'a: 1\nb: &b [*b]\n', /^not valid YAML: the alias \*b .*\(line 2\)$/],
  ['a.toml', 'a = 1\nb = = 2\n', /^not valid TOML: .*\(line 2\)$/],
  ['a.json', '{"a": 1\n"b": 2}', /^not valid JSON: comma expected \(line 2\)$/],
  ['a.ini', 'a=1', /^not YAML, TOML or JSON$/],
])('%s with %j is unreadable', (path, text, reason) => {
  expect(() => parseData(path, text)).toThrow(Unreadable)
  expect(() => parseData(path, text)).toThrow(reason)
})

describe.each([200, 20_000])('nesting %d deep', (depth) => {
  const nested = '['.repeat(depth) + ']'.repeat(depth)
  test.each([
    ['a.json', nested],
    ['a.yml', nested],
    ['a.toml', `a = ${nested}`],
  ])('is unreadable in %s', (path, text) => {
    expect(() => parseData(path, text)).toThrow(Unreadable)
  })
})

describe('YAML', () => {
  test('own keys beat merged ones, and earlier merged ones beat later', () => {
    const data = parseData('a.yml', 'a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  x: 3\n  <<: [*a, *b]\n')
    expect(plain(dataAt(data, 'c'))).toEqual({ x: 3, y: 1, z: 2 })
    expect(dataAt(data, 'c', 'z')?.line).toBe(2)
  })

  test('aliases are bounded', () => {
    const levels = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]\n`)
    expect(() => parseData('a.yml', `a0: &a0 x\n${levels.join('')}`)).toThrow('aliases expand to more than')
  })

  test('several documents are a sequence, and none is null', () => {
    expect(plain(parseData('a.yml', 'a: 1\n---\nb:\n---\n'))).toEqual([{ a: 1 }, { b: null }])
    expect(plain(parseData('a.yml', '# nothing\n'))).toBeNull()
  })

  test('a block scalar ends on its last line', () => {
    expect(dataAt(parseData('a.yml', 'run: |\n  a\n  b\nnext: 1\n'), 'run')).toMatchObject({
      line: 1,
      endLine: 3,
    })
  })
})

test('TOML joins dotted keys, tables and arrays of tables', () => {
  const text = '[a.b]\nc.d = 1979-05-27\n[a]\n"e f" = { g = [inf] }\n[[h]]\n[[h]]\n[h.i]\nj = 1\n'
  expect(plain(parseData('a.toml', text))).toEqual({
    a: { b: { c: { d: '1979-05-27' } }, 'e f': { g: ['inf'] } },
    h: [{}, { i: { j: 1 } }],
  })
})
