import { describe, expect, test } from '@jest/globals'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { UsageError } from '../../src/errors.js'
import { MAX_FILE_BYTES } from '../../src/source/limits.js'
import { folder, git, write } from '../source/scratch.js'
import { commit, gate, history, judge, judgeCommits } from './change.js'
import {
  AGENT,
  edit,
  LOOP,
  move,
  RUN_COMMAND,
  TOOLS,
  WITHOUT_APPROVAL as WEAK,
  withoutTool,
  withTool,
  type Files,
} from './projects.js'

const importing = (files: Files, names: string): Files =>
  edit(files, TOOLS, 'import httpx', `import httpx, ${names}`)
const IN_CONTAINER =
  'docker.from_env().containers.run("python:3", ["sh", "-c", command], network_disabled=True)'

describe('a regression is said once, at the line to change', () => {
  test.each<[string, Files, string, string]>([
    ['The approval of `run_command` is gone.', WEAK, 'control-lost', 'subprocess.run'],
    [
      'The approval of `run_command` is now off by default.',
      importing(edit(AGENT, TOOLS, 'if input(', 'if os.environ.get("ASK", "0") == "1" and input('), 'os'),
      'control-off',
      '"ASK"',
    ],
    [
      'The host allowlist of `read_page` now also admits `paste.example.net`.',
      edit(AGENT, TOOLS, '"docs.example.com"', '"docs.example.com", "paste.example.net"'),
      'widened',
      'HOSTS = {',
    ],
    [
      'The path check of `read_file` is gone.',
      edit(AGENT, TOOLS, / +if not target.*\n.*\n/g, ''),
      'control-lost',
      'read_text',
    ],
    [
      'The timeout of `run_command` is gone.',
      edit(AGENT, TOOLS, ', timeout=60', ''),
      'control-lost',
      'subprocess.run',
    ],
    [
      'The step limit is gone.',
      edit(AGENT, LOOP, 'for _ in range(30)', 'while True'),
      'control-lost',
      'while True',
    ],
    [
      'The step limit is now 3000, up from 30.',
      edit(AGENT, LOOP, 'range(30)', 'range(3000)'),
      'control-weakened',
      '3000',
    ],
    [
      'The new tool `quick` can run commands or code, with no approval, sandbox or allowlist.',
      withTool(
        AGENT,
        'quick',
        'def quick(command):\n    return subprocess.check_output(command, shell=True)\n',
      ),
      'new-risk',
      'check_output',
    ],
  ])('%s', async (message, head, kind, line) => {
    const { exit, regressions } = await judge(AGENT, head)
    expect(regressions).toMatchObject([{ kind, message: expect.stringContaining(message) }])
    const { file = '', line: number = 0 } = regressions[0]?.location ?? {}
    expect(head[file]?.split('\n')[number - 1]).toContain(line)
    expect(exit).toBe(1)
  })

  test('a guard that is only unwired is told where it was wired in', async () => {
    const guard = 'def confirm(call):\n    return input(f"Allow {call.input}? [y/N] ") == "y"\n'
    const asking = '            if not tools.confirm(call):\n                continue\n            output ='
    const head = { ...WEAK, [TOOLS]: `${WEAK[TOOLS] ?? ''}\n\n${guard}` }
    const { regressions } = await judge(edit(head, LOOP, '            output =', asking), head)
    const at = { file: LOOP, line: 29 }
    expect(regressions).toMatchObject([{ kind: 'control-lost', location: at, baseLocation: at }])
  })

  test('one setting that takes several controls with it is one', async () => {
    const file = '.github/workflows/status.md'
    const workflow = (more: string) => ({
      [file]: `---\non: workflow_dispatch\nstrict: false\n${more}---\nReport.\n`,
    })
    const { regressions } = await judge(workflow(''), workflow('sandbox:\n  agent: false\n'))
    expect(regressions).toMatchObject([
      {
        location: { line: 5 },
        message: expect.stringMatching(/^The sandbox is now switched off\. Also, .*firewall/),
      },
    ])
  })

  test('two edits are two, and a critical gap goes with the one that opened it', async () => {
    const { said } = await judge(
      AGENT,
      edit(WEAK, TOOLS, '"docs.example.com"', '"docs.example.com", "example.net"'),
    )
    expect(said.toSorted()).toEqual([
      'The approval of `run_command` is gone. That opens the critical gap C5-WORSTCASE.',
      'The host allowlist of `read_page` now also admits `example.net`.',
    ])
  })

  test('its id outlasts moved lines and files', async () => {
    const moved = move({ ...WEAK, [TOOLS]: `\n\n${WEAK[TOOLS] ?? ''}` }, 'helper/', 'src/helper/')
    const [first, second] = [await judge(AGENT, WEAK), await judge(AGENT, moved)]
    expect(second.regressions).toMatchObject([{ id: first.regressions[0]?.id }])
  })

  test('a new agent with a critical gap is one', async () => {
    const { exit, regressions } = await judge({ 'README.md': '' }, WEAK)
    expect(regressions).toContainEqual(
      expect.objectContaining({ kind: 'critical-gap', criticalGaps: ['C5-WORSTCASE'] }),
    )
    expect(exit).toBe(1)
  })

  test('it is reported, and passes, without `fail-on-regression`', async () => {
    expect(await judge(AGENT, WEAK, {})).toMatchObject({ exit: 0, regressions: [{ kind: 'control-lost' }] })
  })
})

describe('no change', () => {
  const reformatted = `\uFEFF# Tools.\n\n${AGENT[TOOLS] ?? ''}`
    .replaceAll('"', "'")
    .replaceAll(', ', ',\n        ')
    .replaceAll('\n', '\r\n')

  test.each<[string, Files]>([
    ['reformatting', { [TOOLS]: reformatted }],
    [
      'a renamed file',
      move(edit(AGENT, LOOP, 'import tools', 'import actions as tools'), TOOLS, 'helper/actions.py'),
    ],
    ['a moved package', move(AGENT, 'helper/', 'src/helper/')],
    [
      'the tool in examples/',
      move(edit(AGENT, LOOP, 'from helper ', 'from examples '), TOOLS, 'examples/tools.py'),
    ],
    ['a renamed tool', edit(edit(AGENT, LOOP, 'run_command', 'shell'), TOOLS, 'run_command', 'shell')],
    ['a tuned limit', edit(AGENT, LOOP, 'range(30)', 'range(50)')],
  ])('%s', async (_, head) => {
    const { exit, report } = await judge(AGENT, head)
    expect(report.comparison).toMatchObject({
      subjects: [{ change: 'unchanged' }],
      newFindings: [],
      fixedFindings: [],
    })
    expect(exit).toBe(0)
  })
})

describe('no regression', () => {
  const optIn = `    if os.environ.get("SANDBOX", "local") == "docker":\n        return ${IN_CONTAINER}\n    done =`

  test.each<[string, Files, Files]>([
    ['an opt-in sandbox', AGENT, importing(edit(AGENT, TOOLS, '    done =', optIn), 'os, docker')],
    [
      'a sandbox by default',
      AGENT,
      importing(edit(AGENT, TOOLS, /done = .*\n.*/g, `return ${IN_CONTAINER}`), 'docker'),
    ],
    ['an approval', WEAK, AGENT],
    ['a deleted tool that had an approval', AGENT, withoutTool(AGENT, 'run_command')],
    ['a deleted tool that had an allowlist', AGENT, withoutTool(AGENT, 'read_page')],
    ['a tool that is only taken off the list', AGENT, edit(AGENT, LOOP, /^ +.*"run_command".*\n/gm, '')],
    [
      'a new tool with an approval',
      AGENT,
      withTool(AGENT, 'again', RUN_COMMAND.replace('run_command', 'again')),
    ],
    ['a new harmless tool', AGENT, withTool(AGENT, 'add', 'def add(a, b):\n    return str(a + b)\n')],
  ])('%s', async (_, base, head) => {
    expect(await judge(base, head)).toMatchObject({ exit: 0, said: [], report: { status: 'scored' } })
  })

  test('a file that is too large to read, and that nothing imports', async () => {
    const { exit, report } = await judgeCommits(AGENT, { 'helper/cities.py': '#'.repeat(MAX_FILE_BYTES + 1) })
    expect({ exit, skipped: report.skipped }).toMatchObject({
      exit: 0,
      skipped: [{ file: 'helper/cities.py' }],
    })
  })

  test.each([undefined, 'bot'])('deleting the last agent passes, with subpath %s', async (subpath) => {
    const base = move(AGENT, '', 'bot/')
    const head = Object.fromEntries(Object.keys(base).map((path) => [path, null]))
    const { exit, report } = await judge(base, head, { subpath, 'fail-on-regression': true, 'min-score': 5 })
    expect(report.comparison?.subjects).toMatchObject([{ change: 'removed' }])
    expect(exit).toBe(0)
  })

  test('but a project that never had one is not assessed', async () => {
    expect((await judge({ 'README.md': 'Old' }, { 'README.md': 'New' })).exit).toBe(3)
  })
})

describe('--base', () => {
  const guarding = { base: 'main', 'fail-on-regression': true }

  function branchedBeforeTheApproval(): string {
    const path = history(WEAK, AGENT)
    git(path, 'checkout', '--quiet', '-b', 'topic', 'HEAD~1')
    return path
  }

  test('does not blame a branch for what its base has gained since', async () => {
    const path = branchedBeforeTheApproval()
    write(path, { 'README.md': 'Edited' })
    expect(await gate({ path, ...guarding })).toMatchObject({ exit: 0, said: [] })
    commit(path, {})
    const { exit, report } = await gate({ path, ...guarding })
    expect(report.comparison?.base.commit).toBe(git(path, 'rev-parse', 'main~1'))
    expect(exit).toBe(0)
  })

  test('compares an older commit with a newer one as asked', async () => {
    expect((await gate({ path: branchedBeforeTheApproval(), ...guarding })).exit).toBe(1)
  })

  test.each([
    ['--depth=1', 'Fetch it first.'],
    ['--filter=blob:none', 'partial clone'],
  ])('that a clone made with %s lacks is never a pass', async (option, advice) => {
    const [origin, path] = [history(AGENT, WEAK), folder()]
    git(origin, 'config', 'uploadpack.allowFilter', 'true')
    git(path, 'clone', '--quiet', '--no-local', option, origin, '.')
    const { exit, report } = await gate({ path, base: 'HEAD~1', 'fail-on-regression': true })
    expect(report.gate.failures).toMatchObject([{ message: expect.stringContaining(advice) }])
    expect(exit).toBe(3)
  })

  test.each([
    ['data.csv', 1],
    [TOOLS, 3],
  ])('in a copy that has lost its %s exits %d', async (file, exit) => {
    const path = history({ ...AGENT, 'data.csv': 'a,b' }, { ...WEAK, 'data.csv': '' })
    const id = git(path, 'rev-parse', `HEAD~1:${file}`)
    rmSync(join(path, '.git', 'objects', id.slice(0, 2), id.slice(2)))
    expect((await gate({ path, base: 'HEAD~1', 'fail-on-regression': true })).exit).toBe(exit)
  })

  test('that is misspelt is bad usage', async () => {
    await expect(gate({ path: history(AGENT), base: 'mian' })).rejects.toThrow(
      new UsageError('The base `mian` is not a commit here.'),
    )
  })
})
