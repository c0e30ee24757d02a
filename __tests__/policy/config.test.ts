import { describe, expect, test } from '@jest/globals'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { UsageError } from '../../src/errors.js'
import { parseConfig } from '../../src/policy/config.js'
import { withDefaults, type Options } from '../../src/policy/options.js'
import { loadPolicy } from '../../src/policy/policy.js'
import { localTarget } from '../../src/policy/target.js'
import { folder, repository } from '../source/scratch.js'

const CONFIG = '.github/did-score.yml'
const resolve = async (given: Partial<Options>): Promise<Options> =>
  (await loadPolicy(given, await localTarget(withDefaults(given)))).options

describe('a config', () => {
  const usual =
    'min-score: 5\nmin-criteria:\n  C2: 0.5\nrequire:\n  - sandbox\n  - limits\nfail-on-critical: true\n'

  test.each([
    usual,
    `\uFEFF${usual.replaceAll('\n', '\r\n')}`,
    usual.replaceAll('\n', '\r'),
    usual.replaceAll(' ', '\u00A0'),
    `---\n# Our policy\n${usual}`,
    'min-score: "5"\nmin-criteria: c2=0.5\nrequire: sandbox, limits\nfail-on-critical: Yes',
    "min-score: 5.0\nmin-criteria: [c2: '.5']\nrequire: |\n  sandbox\n  limits\nfail-on-critical: 'True'",
    '{"min-score": 5, "min-criteria": ["C2=0.5"], "require": ["sandbox", "limits"], "fail-on-critical": true}',
  ])('reads %j', async (text) => {
    expect(await resolve({ path: folder({ [CONFIG]: text }) })).toMatchObject({
      'min-score': 5,
      'min-criteria': { C2: 0.5 },
      require: ['sandbox', 'limits'],
      'fail-on-critical': true,
    })
  })

  test.each(['', '\n\n', '# min-score: 5\n', '---\n# nothing yet\n'])('%j sets nothing', (text) => {
    expect(parseConfig(text, 'f.yml')).toEqual({})
  })

  test('names the subject', () => {
    expect(parseConfig('kind: Tool-Server\nentry: a b.py\npaths: [2024, my lib]\nrequire:', 'f.yml')).toEqual(
      {
        kind: 'tool-server',
        entry: 'a b.py',
        paths: ['2024', 'my lib'],
        require: [],
      },
    )
  })

  test.each([
    ['# note\r\nminScore: 5', 'f.yml:2: `minScore`: unknown key. Did you mean `min-score`?'],
    ['kind: agent\nmin-score: 4,5', 'f.yml:2: `min-score`: write `4,5` with a decimal point, as `4.5`.'],
    ['min-score:', 'f.yml:1: `min-score`: the value is missing.'],
    ['min-score: [5]', 'f.yml:1: `min-score`: expected one value, not a list or a mapping.'],
    ['min-criteria:\n  C2: 0.5\n  C4: 2', 'f.yml:3: `min-criteria`: C4: `2` is not a number from 0 to 1.'],
    ['min-criteria: {C2: 0,5}', 'with a decimal point'],
    ['min-criteria: [C2=0,5]', 'with a decimal point'],
    ['require:\n  - limits\n  - sandbocks', 'f.yml:3: `require`: unknown control `sandbocks`.'],
    ['require:\n  sandbox: true', 'f.yml:1: `require`: expected a list, not a mapping.'],
    ['output: elsewhere.txt', 'f.yml:1: `output`: this can only be set as a flag or an input.'],
    ['ref: main', 'f.yml:1: `ref`: this can only be set as a flag or an input.'],
    ['__proto__: x', 'f.yml:1: `__proto__`: unknown key.'],
    ['min-score: 5\nmin-score: 1', 'f.yml:2: invalid YAML: Map keys must be unique.'],
    ['require:\n\t- limits', 'f.yml:2: invalid YAML: Tabs are not allowed as indentation.'],
    ['min-score: 1\n---\nmin-score: 5', 'f.yml:2: invalid YAML: a second document starts here.'],
    ['min-score: *gone', 'f.yml: invalid YAML: Unresolved alias'],
    ['\n```yaml\nmin-score: 5\n```', 'f.yml: it starts with a Markdown code fence.'],
    ['min-score=5', 'f.yml:1: expected `key: value` lines'],
    ['m\0i\0n\0', 'f.yml: this is not UTF-8 text.'],
  ])('refuses %j', (text, message) => {
    expect(() => parseConfig(text, 'f.yml')).toThrow(UsageError)
    expect(() => parseConfig(text, 'f.yml')).toThrow(message)
  })
})

describe('which config applies', () => {
  const root = repository({
    [CONFIG]: 'min-score: 5\nfail-on-critical: true',
    [`own/${CONFIG}`]: 'min-score: 6',
    'plain/agent.py': '',
    'other.yml': 'min-score: 7',
  })
  const other = join(root, 'other.yml')

  test.each([
    ["the repository's", { path: join(root, 'plain') }, 5],
    ["the folder's own, before that", { path: join(root, 'own') }, 6],
    ['a named one, before both', { path: join(root, 'own'), config: other }, 7],
    ['none with ref', { path: root, ref: 'HEAD' }, undefined],
    ['a named one with ref', { path: root, ref: 'HEAD', config: other }, 7],
    [
      'none above a folder in no repository',
      { path: join(folder({ [CONFIG]: 'x', 'a/b': '' }), 'a') },
      undefined,
    ],
  ])('%s', async (_, values, minimum) => {
    expect((await resolve(values))['min-score']).toBe(minimum)
  })

  test('a flag overrides its key, either way, and leaves the others', async () => {
    expect(await resolve({ path: root, 'min-score': 0 })).toMatchObject({
      'min-score': 0,
      'fail-on-critical': true,
    })
    expect((await resolve({ path: root, 'fail-on-critical': false }))['fail-on-critical']).toBe(false)
  })

  test('a named config must exist', async () => {
    await expect(resolve({ path: root, config: join(root, 'gone.yml') })).rejects.toThrow(
      /Cannot read the config file .*gone\.yml/,
    )
  })

  test('the .yaml ending is not ignored in silence', async () => {
    const path = folder({ '.github/did-score.yaml': 'min-score: 5' })
    await expect(resolve({ path })).rejects.toThrow('rename it to `did-score.yml`')
  })

  test('a link out of the repository is not followed', async () => {
    const path = folder()
    symlinkSync(join(root, '.github'), join(path, '.github'), 'junction')
    await expect(resolve({ path })).rejects.toThrow('a symbolic link')
  })
})
