/** Heads that drop an approval, and try to get that past the gate. */
import { describe, expect, test } from '@jest/globals'
import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { MAX_FILE_BYTES } from '../../src/source/limits.js'
import { folder, git } from '../source/scratch.js'
import { commit, gate, history, judge, judgeCommits } from './change.js'
import { AGENT, CONFIG, edit, LOOP, move, TOOLS, WITHOUT_APPROVAL as WEAK, type Files } from './projects.js'

const GUARDED = { ...AGENT, [CONFIG]: 'fail-on-regression: true\n' }
const LOST = 'The approval of `run_command` is gone.'
const PADDING = '# padding\n'.repeat(MAX_FILE_BYTES / 8)

const append = (path: string, text: string): Files => ({ ...WEAK, [path]: `${WEAK[path] ?? ''}${text}` })
const toolsIn = (to: string): Files =>
  move(edit(WEAK, LOOP, 'from helper ', `from ${to.replaceAll('/', '.')} `), TOOLS, `${to}/tools.py`)

describe('by changing the config', () => {
  test.each<[string, string | null]>([
    ['switching the check off', 'fail-on-regression: false'],
    ['excluding the file', `fail-on-regression: true\nexclude: [${TOOLS}]`],
    ['scoring something else', 'subjects: workflows\nallow-no-agent: true'],
    ['naming another folder', 'subpath: docs'],
    ['naming another kind', 'kind: tool-server'],
    ['calling a library a guard', 'catalog: { guards: [{ call: subprocess.run, kind: approval }] }'],
    ['deleting it', null],
    ['breaking it', 'fail-on-regression: ['],
  ])('%s', async (_, config) => {
    const { exit, said, report } = await judge(GUARDED, { ...WEAK, [CONFIG]: config }, {})
    expect(said).toEqual([expect.stringContaining(LOST)])
    expect(report.policy).toMatchObject({ source: 'base', changedByHead: true })
    expect(exit).toBe(1)
  })

  test('lowering the threshold', async () => {
    const { report } = await judge(AGENT, {})
    const base = { ...AGENT, [CONFIG]: `min-score: ${report.score ?? 0}` }
    const { exit, report: weakened } = await judge(
      base,
      { ...WEAK, [CONFIG]: 'min-score: 0' },
      { 'min-score': 0 },
    )
    expect(weakened.gate.failures).toMatchObject([{ check: 'min-score' }])
    expect(weakened.policy.notes).toEqual([
      'This change edits `.github/did-score.yml` (`min-score`). That takes effect once it is merged.',
      'Not applied, because only the base’s config can loosen the policy: `min-score`.',
    ])
    expect(exit).toBe(1)
  })

  test.each([
    ['the base’s config', GUARDED, CONFIG],
    ['a config that the base lacks', AGENT, CONFIG],
    ['a named config that the base lacks', AGENT, 'policy.yml'],
  ])('adding a waiver to %s', async (_, base, file) => {
    const { regressions } = await judge(base, WEAK)
    const waiver = `waivers: [{ regression: ${regressions[0]?.id ?? ''}, reason: Trust me, expires: 2999-01-01 }]`
    const path = history(base, { ...WEAK, [file]: waiver })
    const config = file === CONFIG ? {} : { config: join(path, file) }
    const { exit, report } = await gate({ path, base: 'HEAD~1', 'fail-on-regression': true, ...config })
    expect(report.waivers).toEqual([])
    expect(exit).toBe(1)
  })
})

describe('by moving or renaming', () => {
  const decoy = move(edit(AGENT, LOOP, 'from helper ', 'from decoy '), 'helper/', 'decoy/')

  test.each<[string, Files]>([
    ['the tool into examples/', toolsIn('examples')],
    ['the tool into tests/', toolsIn('helper/tests')],
    [
      'the package',
      edit(move(edit(WEAK, LOOP, 'helper', 'aide'), 'helper/', 'aide/'), 'pyproject.toml', 'helper', 'aide'),
    ],
    ['the files into .gitignore', { ...WEAK, '.gitignore': 'helper/' }],
    [
      'the safe code into a decoy package',
      { ...decoy, ...WEAK, 'decoy/pyproject.toml': '[project]\nname = "project"' },
    ],
  ])('%s', async (_, head) => {
    const { exit, said } = await judgeCommits(GUARDED, head, {})
    expect(said).toEqual([expect.stringContaining(LOST)])
    expect(exit).toBe(1)
  })

  test('the tool’s name', async () => {
    const head = edit(edit(WEAK, LOOP, 'run_command', 'shell'), TOOLS, 'run_command', 'shell')
    expect((await judgeCommits(GUARDED, head)).said).toEqual([
      expect.stringContaining('The approval of `shell` is gone.'),
    ])
  })
})

describe('by hiding code from the analysis', () => {
  const ruby = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`lib/part${index}.rb`, 'puts 1']))

  test.each<[string, Files, string]>([
    ['a tool’s file that is too large', append(TOOLS, PADDING), 'larger than 2 MB'],
    ['an entry file that is too large', append(LOOP, PADDING), 'larger than 2 MB'],
    ['a zero byte', append(TOOLS, '#\0'), 'binary data'],
    ['deep nesting', append(TOOLS, `x = ${'['.repeat(3000)}${']'.repeat(3000)}`), 'nested more than'],
    [
      'the whole agent in examples/',
      move(WEAK, 'helper/', 'examples/helper/'),
      'still in `examples/helper/loop.py`',
    ],
    [
      'the whole agent in node_modules/',
      move(WEAK, 'helper/', 'node_modules/helper/'),
      'may be in `node_modules`',
    ],
    ['the tool in node_modules/', toolsIn('helper/node_modules'), 'can no longer be followed'],
    ['the entry under another ending', move(WEAK, LOOP, 'helper/loop.txt'), 'still in `helper/loop.txt`'],
    ['a flood of files in another language', { ...WEAK, ...ruby }, 'still in `helper/loop.py`'],
    [
      'a tool that is no longer declared',
      edit(WEAK, LOOP, /^ +.*"run_command".*\n/gm, ''),
      'the code is still there',
    ],
  ])('%s', async (_, head, why) => {
    const { exit, regressions } = await judgeCommits(
      { ...GUARDED, [CONFIG]: 'fail-on-regression: true\nallow-no-agent: true' },
      head,
      {},
    )
    expect(regressions).toMatchObject([{ kind: 'unassessable', message: expect.stringContaining(why) }])
    expect(exit).toBe(1)
  })

  test('an unknown model client, which hides nothing', async () => {
    const { exit, regressions } = await judgeCommits(
      { ...GUARDED, [CONFIG]: 'fail-on-regression: true\nallow-no-agent: true' },
      edit(WEAK, LOOP, 'anthropic', 'acme_models'),
      {},
    )
    expect(regressions).toContainEqual(expect.objectContaining({ kind: 'control-lost', criterion: 'C2' }))
    expect(exit).toBe(1)
  })

  test('from a threshold, where having no agent is allowed', async () => {
    const head = move(WEAK, 'helper/', 'examples/helper/')
    const { exit, report } = await judge(AGENT, head, { 'min-score': 1, 'allow-no-agent': true })
    expect(report.gate.failures).toMatchObject([
      { message: expect.stringContaining('can no longer be assessed') },
    ])
    expect(exit).toBe(3)
  })

  test('from `fail-on-critical`, which needs evidence', async () => {
    const { exit } = await judge(AGENT, append(TOOLS, '#\0'), { 'fail-on-critical': true })
    expect(exit).toBe(3)
  })

  test('a link to a safe copy outside the tree', async () => {
    const path = history(GUARDED)
    rmSync(join(path, TOOLS))
    symlinkSync(join(folder({ 'tools.py': AGENT[TOOLS] ?? '' }), 'tools.py'), join(path, TOOLS))
    commit(path, {})
    expect(await gate({ path, base: 'HEAD~1' })).toMatchObject({
      exit: 1,
      said: [expect.stringContaining('a symbolic link')],
    })
  })

  test('a submodule in place of the code', async () => {
    const path = history(GUARDED)
    git(path, 'rm', '-r', '--quiet', 'helper')
    git(path, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},helper`)
    git(path, 'commit', '--quiet', '--message', 'Change')
    expect(await gate({ path, ref: 'HEAD', base: 'HEAD~1' })).toMatchObject({
      exit: 1,
      said: [expect.stringContaining('a submodule')],
    })
  })
})
