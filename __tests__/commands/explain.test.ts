import { expect, test } from '@jest/globals'
import { allTopics, findTopic } from '../../src/commands/topics.js'
import { folder } from '../source/scratch.js'
import { projectAround } from './projects.js'
import { FIX_IT, run } from './run.js'

const CODEX = `steps:
  - uses: openai/codex-action@v1
    with: { openai-api-key: '\${{ secrets.KEY }}', prompt: Fix it, sandbox: danger-full-access }`
const SHELL = 'function run(command: string) { return execSync(command) }'

test('a ladder marks where the repository stands, says why, and shows a fix', async () => {
  const text = await run('explain', 'C4.S', folder(FIX_IT))
  expect(text).toMatch(/^> L0 {2}Code runs as the same user/m)
  expect(text).toMatch(/^ {2}L2 /m)
  expect(text).toMatch(/Why: .*`run_command`/)
  expect(text).toMatch(/Example \(Python\)[^]*Before:[^]*shell=True[^]*After:[^]*--network=none/)
  expect(text).not.toContain('C4.B')
})

test('the example is in the language, or for the agent, that the repository uses', async () => {
  expect(await run('explain', 'C4', folder(projectAround('typescript', '', SHELL)))).toContain(
    'Example (TypeScript)',
  )
  expect(await run('explain', 'C4.S', folder(projectAround('codex', '', CODEX)))).toContain(
    'Example (codex-action)',
  )
  expect(await run('explain', 'C4', '--no-scan', '--example', 'Rust')).toContain('Example (Rust)')
})

test('a rule picks the subject that it is about, and --subject any other', async () => {
  const both = folder({ ...FIX_IT, ...projectAround('codex', '', CODEX) })
  expect(await run('explain', 'unsandboxed-execution', both)).toMatch(
    /Here \(1 finding\)\n {2}- fix_it\/tools.py:\d+/,
  )
  expect(await run('explain', 'ci-no-time-limit', both)).toContain('(CI agent, .github/workflows/agent.yml')
  expect(await run('explain', 'C1', both, '--subject', '.github/workflows/agent.yml#agent')).toContain(
    '(CI agent',
  )
  await expect(run('explain', 'C1', both, '--subject', 'other')).rejects.toThrow(
    '--subject: no subject has the id',
  )
})

test('a cap says whether it applies', async () => {
  expect(await run('explain', 'C5-WORSTCASE', folder(FIX_IT))).toMatch(/at most 0\.25[^]*Here\n {2}C5 /)
  expect(await run('explain', 'C4-HOSTROOT', folder(FIX_IT))).toContain('It does not apply.')
})

test('a folder with no agent still gets the ladder', async () => {
  const text = await run('explain', 'C2', folder({ 'README.md': '' }))
  expect(text).toContain('C2.S Strength')
  expect(text).not.toMatch(/^>/m)
})

test('every topic is explained, with no placeholder left, and all but a bare parameter with an example', async () => {
  for (const { id, type } of allTopics()) {
    const [words = '', example] = (await run('explain', id, '--no-scan')).split('\nExample (')
    expect(words).not.toMatch(/\{[a-z-]+[, ]|undefined/)
    expect([id, example !== undefined]).toEqual([id, type !== 'parameter'])
  }
})

test.each([
  ['c2', 'C2'],
  ['c10-b', 'C10.B'],
  ['C2 S', 'C2.S'],
  ['C3.coverage', 'C3.C'],
  ['Blast radius', 'B'],
  ['approval gates', 'C2'],
  ['c5_worstcase', 'C5-WORSTCASE'],
])('%s means %s', (typed, id) => {
  expect(findTopic(typed).id).toBe(id)
})

test('a misspelt topic gets a guess, and none gets the list', async () => {
  expect(() => findTopic('no-aproval')).toThrow('Did you mean `no-approval`?')
  expect(await run('explain')).toMatch(/C10 +Limits[^]*G2[^]*ci-public-trigger[^]*audit-log/)
})

test('a parameter may be a word of its own, in either case', async () => {
  expect(await run('explain', 'c4', 's', '--no-scan')).toMatch(/^C4\.S: /)
})
