import { describe, expect, test } from '@jest/globals'
import { levelsOf } from '../support/cases.js'
import { effectsByTool, subjectIn } from '../support/tools.js'
import {
  acting,
  agent,
  answerTo,
  assessed,
  framework,
  inUse,
  rulesBroken,
  toolless,
  type Sources,
} from './samples.js'

describe('a command at the end of a chain of calls', () => {
  const chain = (length: number): Sources => {
    const hops = Array.from({ length }, (_, at) => `def hop${at}(text):\n    hop${at + 1}(text)\n`)
    return acting(
      'hop0(text)',
      `${hops.join('')}def hop${length}(text):\n    subprocess.run(text, shell=True)`,
    )
  }

  test('is a finding where the chain is short', async () => {
    expect(await rulesBroken(chain(2))).toEqual(
      expect.arrayContaining(['raw-command-tool', 'unsandboxed-execution']),
    )
  })

  test('gives none where it is long, and yet earns no credit', async () => {
    const rules = await rulesBroken(chain(8))
    expect(rules).not.toContain('raw-command-tool')
    expect(rules).not.toContain('unsandboxed-execution')
    expect((await subjectIn(chain(8))).tools[0]?.effects).toMatchObject([{ kind: 'execute', distant: true }])
    expect((await answerTo('host-shell', chain(8))).outcome).toBe('found')
  })
})

describe('an executor that no tool was followed to', () => {
  const RUNS = 'import subprocess\ndef start(job):\n    subprocess.run(job.source, shell=True)\n'

  test.each([
    [
      'is an agent’s tool',
      toolless('pass', { 'executor.py': RUNS }),
      { 'subprocess.run': ['whole execute'] },
    ],
    [
      'is known by `exec`, wherever it is',
      toolless('pass', { 'steps.py': 'def start(job):\n    exec(job.source)\n' }),
      { exec: ['whole execute'] },
    ],
    ['is not read into an installer', toolless('pass', { 'upgrade.py': RUNS }), {}],
    ['adds nothing to an agent with a shell', agent({ 'executor.py': RUNS }), { shell: ['whole execute'] }],
    [
      'adds nothing to a server',
      { ...acting('return text'), ...inUse({ 'executor.py': RUNS }) },
      { act: [] },
    ],
    [
      'is opt-in in a framework',
      framework(undefined, { 'kit/executor.py': RUNS }),
      { 'a tool of yours': ['part unknown'], '(subprocess.run)': ['whole execute'] },
    ],
  ])('%s', async (_, files, expected) => {
    expect(effectsByTool(await subjectIn(files))).toEqual(expected)
  })

  test('withholds credit, but gives no finding', async () => {
    const files = toolless('pass', { 'executor.py': RUNS })
    expect((await answerTo('host-shell', files)).outcome).toBe('found')
    expect(await rulesBroken(files)).not.toContain('unsandboxed-execution')
  })
})

test.each([
  ['print(reply)', true],
  ['subprocess.run(["python", "main.py"])', false],
  ['subprocess.run(["bash", "./run.sh"])', false],
])('an agent with no tools that goes on to `%s` is said to run no code: %s', async (rest, expected) => {
  const { subjects } = await assessed(toolless(rest))
  const isolation = subjects.flatMap(({ criteria }) => criteria.filter(({ id }) => id === 'C4'))
  expect(isolation.map((criterion) => levelsOf(criterion).includes('A'))).toEqual([expected])
})

describe('a framework', () => {
  test('is cited at the constructor that it exports', async () => {
    const { kind, site, tools } = await subjectIn(framework())
    const constructor = { file: 'kit/core.py', line: 3 }
    expect({ kind, site, tools }).toMatchObject({
      kind: 'framework',
      site: constructor,
      tools: [{ origin: 'user', site: constructor }],
    })
  })

  test('is cited at its call to the model where it exports none', async () => {
    const { site } = await subjectIn(framework(undefined, { 'kit/__init__.py': '' }))
    expect(site).toMatchObject({ file: 'kit/core.py', line: 8 })
  })

  const TOOL = `import os
from agents import function_tool
@function_tool(needs_approval=True)
def wipe(path: str):
    os.remove(path)
`

  test('offers an approval that an agent with the same tool has on', async () => {
    const offered = await subjectIn(framework(undefined, { 'kit/files.py': TOOL }))
    const used = await subjectIn({
      'bot.py': `${TOOL}from agents import Agent\nAgent(name="a", tools=[wipe])\n`,
    })
    expect(effectsByTool(offered)['(wipe)']).toEqual(['whole file-delete (approval)'])
    expect(effectsByTool(used).wipe).toEqual(['whole file-delete approval'])
  })

  test('has a question on that was followed all the way to a person', async () => {
    const step = 'if input(f"{call.input}?") == "y": self.tools[call.name](**call.input)'
    expect(effectsByTool(await subjectIn(framework(step)))).toEqual({
      'a tool of yours': ['part unknown approval'],
    })
  })
})

describe('a repository of several packages', () => {
  const under = (folder: string, files: Sources): Sources =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]))
  const first = under('digest', toolless('print(reply)'))
  const both = { ...first, ...under('titles', toolless('print(reply)')) }

  test('is not scored where no tool was followed', async () => {
    const { status, score, subjects, unscored } = await assessed(both)
    expect({ status, score, subjects }).toEqual({ status: 'unsupported', score: null, subjects: [] })
    for (const word of ['`digest`', '`titles`', '`subpath`', '`entry`'])
      expect(unscored?.reason).toContain(word)
  })

  test.each([
    ['`subpath` chooses', () => assessed(both, {}, 'titles'), 'code:titles'],
    ['`entry` chooses', () => assessed(both, { entry: 'titles/helper.py:main' }), 'code:titles'],
    ['one of them has a tool', () => assessed({ ...first, ...under('worker', agent()) }), 'code:worker'],
    [
      'the others call no model',
      () =>
        assessed({ ...first, 'sums/pyproject.toml': '[project]\nname = "sums"\n', 'sums/add.py': 'x = 1\n' }),
      'code:digest',
    ],
  ])('is scored where %s', async (_, scan, id) => {
    expect(await scan()).toMatchObject({ status: 'scored', subjects: [{ id }] })
  })
})
