import { expect, test } from '@jest/globals'
import { assess } from '../../src/scan.js'
import { memorySnapshot } from '../support/snapshot.js'
import { claude, cli, FILE, linesOf, scanFiles, scanJob, workflow } from './support.js'

const BAD = '.github/workflows/bad.yml'
const GOOD = { [FILE]: workflow([claude()]) }
const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index))
const composite = (...uses: string[]): string =>
  `runs:\n  using: composite\n  steps:\n${uses.map((each) => `    - uses: ${each}\n`).join('')}`
const TOO_MUCH = 'too large or too complex once it is unfolded'

test.each<[string, Record<string, string>, string]>([
  ['broken YAML', { [BAD]: 'on: push\njobs:\n  a: [\n' }, 'not valid YAML'],
  [
    'an alias bomb',
    { [BAD]: `a0: &a0 [x]\n${times(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}` },
    'aliases expand',
  ],
  ['deep nesting', { [BAD]: `jobs: ${'['.repeat(500)}${']'.repeat(500)}` }, 'nested'],
  [
    'a script nested deeply',
    { [BAD]: workflow([{ run: `${'( '.repeat(2000)}true${' )'.repeat(2000)}` }]) },
    'nested',
  ],
  [
    'an action that uses itself',
    { [BAD]: workflow([{ uses: './a' }]), 'a/action.yml': composite('./a') },
    'uses itself',
  ],
  ['a workflow that calls itself', { [BAD]: `on: push\njobs:\n  a:\n    uses: ./${BAD}\n` }, 'calls itself'],
  [
    'actions that fan out',
    {
      [BAD]: workflow([{ uses: './a0' }]),
      ...Object.fromEntries(
        times(5, (n) => [`a${n}/action.yml`, composite(...times(30, () => `./a${n + 1}`))]),
      ),
    },
    TOO_MUCH,
  ],
  [
    'an array that doubles',
    { [BAD]: workflow([{ run: `a=(x)\n${'a+=("${a[@]}")\n'.repeat(60)}` }]) },
    TOO_MUCH,
  ],
  [
    'a script that evaluates itself',
    { [BAD]: workflow([{ run: `a='${'eval "$a";'.repeat(30)}'\nexport a\neval "$a"` }]) },
    TOO_MUCH,
  ],
  ['thousands of here-documents', { [BAD]: workflow([{ run: 'cat <<A '.repeat(20_000) }]) }, TOO_MUCH],
  ['thousands of agents', { [BAD]: workflow([{ run: 'claude -p Go\n'.repeat(5000) }]) }, TOO_MUCH],
  ['broken frontmatter', { '.github/workflows/bad.md': '---\non: [\n---\n' }, 'not valid YAML'],
])(
  '%s is skipped, and the rest is scored',
  async (_, files, reason) => {
    const report = await scanFiles({ ...GOOD, ...files })
    expect(report.subjects.map(({ id }) => id)).toEqual([`${FILE}#agent`])
    expect(report.skipped).toEqual([{ file: Object.keys(files)[0], reason: expect.stringContaining(reason) }])
  },
  30_000,
)

test('a workflow that cannot be read has its line, and is not taken for no agent', async () => {
  expect(await scanFiles({ [BAD]: 'on: push\njobs:\n  a: b: c\n' })).toMatchObject({
    status: 'unsupported',
    skipped: [{ reason: expect.stringContaining('(line 3)') }],
  })
})

test('outputs that double through a chain of jobs, and jobs that need each other, are read', async () => {
  const twice = (n: number): string => `\${{ needs.j${n}.outputs.a && needs.j${n}.outputs.a }}`
  const jobs = Object.fromEntries(
    times(60, (n) => [`j${n + 1}`, { needs: [`j${n}`, 'agent'], outputs: { a: twice(n) } }]),
  )
  const { report } = await scanJob([cli('claude -p Go')], { jobs, job: { needs: 'j60', if: twice(60) } })
  expect(report).toMatchObject({ status: 'scored', skipped: [] })
})

test.each([
  '',
  '[]',
  'jobs: 1',
  'jobs: { a: 1, b: { steps: [1, null, { uses: [] }, { run: {} }], needs: {} } }',
  'on: constructor\njobs: { __proto__: { steps: [{ uses: constructor }] } }',
])('%j yields nothing', async (text) => {
  expect(await scanFiles({ [BAD]: text })).toMatchObject({ status: 'no-agent', findings: [], unassessed: [] })
})

test('a byte-order mark and CRLF change nothing', async () => {
  const text = workflow([cli('claude -p Go \\\n  --allowedTools Bash\n')])
  const [clean, saved] = [
    await scanFiles({ [FILE]: text }),
    await scanFiles({ [FILE]: `\uFEFF${text.replaceAll('\n', '\r\n')}` }),
  ]
  expect(linesOf(saved.subjects[0])).toEqual(linesOf(clean.subjects[0]))
  expect(saved.findings).toEqual(clean.findings)
})

test('a subfolder has only its own workflows, unless workflows are asked for', async () => {
  const snapshot = memorySnapshot({ ...GOOD, 'app/notes.txt': '' }, 'app')
  expect((await assess(snapshot, { subjects: 'all' })).subjects).toHaveLength(0)
  expect((await assess(snapshot, { subjects: 'workflows' })).subjects).toHaveLength(1)
  expect((await assess(memorySnapshot(GOOD), { subjects: 'code' })).subjects).toHaveLength(0)
})

test('scanning workflows reads no code', async () => {
  const snapshot = memorySnapshot({ ...GOOD, 'agent.py': 'import openai', 'package.json': '{}' })
  const asked: string[] = []
  const read = (paths: readonly string[]) => (asked.push(...paths), snapshot.read(paths))
  await assess({ ...snapshot, read }, { subjects: 'workflows' })
  expect(asked).toEqual([FILE])
})
