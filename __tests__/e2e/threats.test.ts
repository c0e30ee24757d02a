/** The refusals that docs/security.md lists. Everything here stays in scratch folders and on loopback. */
import { describe, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { FORMATS } from '../../src/report/formats.js'
import { commit, history } from '../policy/change.js'
import { AGENT, CONFIG, edit, LOOP, move, TOOLS, WITHOUT_APPROVAL as WEAK } from '../policy/projects.js'
import { git, write } from '../source/scratch.js'
import { checkout, pullRequest, push } from './events.js'
import { folderWith } from './folders.js'
import { apiRequests, BASIC, github, TOKEN } from './github.js'
import { cli, parseReport } from './product.js'
import { action, type Variables } from './runner.js'

const GUARDING = { 'fail-on-regression': 'true' }
/** These use shell scripts, or file names that Windows refuses. */
const posixTest = process.platform === 'win32' ? test.skip : test
const weakening = pullRequest(AGENT, WEAK)

/** Everything that a run leaves for others to read. */
async function published(workspace: string, inputs: Variables, variables: Variables) {
  github.replies.push([/^GET.*comments/, { status: 200, body: [] }], [/^POST.*comments/, { status: 201 }])
  const run = await action(workspace, { ...GUARDING, comment: 'true', ...inputs }, variables)
  const files = (['report-file', 'sarif-file'] as const).map((name) =>
    readFileSync(run.outputs[name] ?? '', 'utf8'),
  )
  const { body: comment } = JSON.parse(String(apiRequests().at(-1)?.body)) as { body: string }
  return { ...run, comment, all: [run.stdout, run.stderr, run.summary, comment, ...files].join('\n') }
}

describe('nothing from the target runs', () => {
  posixTest('not its code, nor what its git config names', async () => {
    const traces = folderWith()
    const touch = (name: string): string => `touch '${join(traces, name)}'`
    const python = `open(${JSON.stringify(join(traces, 'python'))}, "w")\n`
    const script = `require('node:fs').writeFileSync(${JSON.stringify(join(traces, 'node'))}, '')`
    const change = pullRequest(AGENT, {
      ...WEAK,
      'setup.py': python,
      'helper/__init__.py': python,
      'tools/package.json': JSON.stringify({ scripts: { prepare: touch('npm') } }),
      'did-score.config.cjs': script,
      'node_modules/yaml/index.js': script,
      '.gitattributes': '* filter=trap diff=trap',
    })
    const workspace = checkout(change.origin, change.merge)
    const hooks = folderWith()
    for (const hook of ['reference-transaction', 'post-index-change', 'post-checkout'])
      writeFileSync(join(hooks, hook), `#!/bin/sh\n${touch('hook')}`, { mode: 0o755 })
    const programs = [
      'core.fsmonitor',
      'core.pager',
      'filter.trap.clean',
      'filter.trap.smudge',
      'diff.trap.textconv',
      'credential.helper',
    ]
    for (const key of programs)
      git(workspace, 'config', key, `${key.startsWith('cred') ? '!' : ''}${touch(key)}; cat`)
    git(workspace, 'config', 'core.hooksPath', hooks)
    write(workspace, { 'README.md': '# Edited\n' })
    const inherited = {
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: 'core.fsmonitor',
      GIT_CONFIG_VALUE_0: touch('environment'),
    }

    expect((await action(workspace, GUARDING, { ...change.on('pull_request'), ...inherited })).status).toBe(1)
    expect(readdirSync(traces)).toEqual([])
    // The traps are live: plain git springs them.
    git(workspace, 'add', '--all')
    expect(readdirSync(traces)).toEqual(
      expect.arrayContaining(['core.fsmonitor', 'filter.trap.clean', 'hook']),
    )
  })

  test('a replace ref does not swap the base’s content', () => {
    const root = history(AGENT, WEAK)
    git(root, 'replace', git(root, 'rev-parse', `HEAD~1:${TOOLS}`), git(root, 'rev-parse', `HEAD:${TOOLS}`))
    expect(git(root, 'show', `HEAD~1:${TOOLS}`)).not.toContain('input(')
    expect(cli(root, 'scan', '--base', 'HEAD~1', '--fail-on-regression').status).toBe(1)
  })
})

describe('revisions and paths are refused before git sees them', () => {
  test.each([
    ['ref', '--upload-pack=x', 'is not a valid git revision'],
    ['ref', '+main:refs/heads/x', 'is not a valid git revision'],
    ['base', '--output=x', 'is not a valid git revision'],
    ['repository', 'acme/../other', 'is not of the form `owner/name`'],
    ['path', '../elsewhere', 'must be a folder inside the fetched repository'],
    ['subpath', '../elsewhere', 'stays inside the scanned folder'],
  ])('%s: %s', async (name, value, message) => {
    const { status, stdout } = await action(
      folderWith(),
      { ref: 'main', [name]: value },
      weakening.on('push'),
    )
    expect(stdout).toContain(message)
    expect({ status, requests: github.requests }).toEqual({ status: 2, requests: [] })
  })

  test('an event’s commit that is not a commit id', async () => {
    const { status, stdout } = await action(folderWith(), GUARDING, push('--output=x', weakening.merge))
    expect(stdout).toContain('The `push` event has no usable `before`.')
    expect({ status, requests: github.requests }).toEqual({ status: 3, requests: [] })
  })
})

describe('links never lead outside the tree', () => {
  const outside = folderWith({
    'private.yml': 'private-text: 1',
    'private.py': 'import anthropic # private-text',
  })

  function linked(path: string, target: string): string {
    const root = history({ ...AGENT, '.github/keep': '' })
    symlinkSync(join(outside, target), join(root, path))
    commit(root, {})
    return root
  }

  test.each([[[]], [['--ref', 'HEAD']]])('a source file is skipped, with flags %j', (flags) => {
    const { stdout } = cli(linked('helper/more.py', 'private.py'), 'scan', '--format', 'json', ...flags)
    expect(parseReport(stdout).skipped).toMatchObject([{ file: 'helper/more.py' }])
    expect(stdout).not.toContain('private-text')
  })

  test.each([
    [CONFIG, 'private.yml', {}],
    ['policy.yml', 'private.yml', { config: 'policy.yml' }],
    ['agent', '.', { path: 'agent' }],
    ['report.md', 'private.yml', { output: 'report.md' }],
    ['reports', '.', { output: 'reports/private.yml' }],
  ])('%s is refused', async (path, target, inputs) => {
    const { status, stdout } = await action(linked(path, target), inputs)
    expect(stdout).toMatch(/^::error.*link/m)
    expect(stdout).not.toContain('private-text')
    expect(readFileSync(join(outside, 'private.yml'), 'utf8')).toBe('private-text: 1')
    expect(status).toBe(2)
  })
})

describe('the token', () => {
  posixTest('is masked, and is never on a command line, on disk, or in any process but a fetch', async () => {
    const [bin, real] = [
      folderWith(),
      execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim(),
    ]
    const spy = `#!/bin/sh
echo "$*" >> '${bin}/arguments'
case " $* " in *" fetch "*) env | grep -v '^GIT_CONFIG_VALUE_' ;; *) env ;; esac >> '${bin}/variables'
'${real}' "$@"; code=$?
grep -rlF -e '${TOKEN}' -e '${BASIC}' "$RUNNER_TEMP" "$GITHUB_WORKSPACE" >> '${bin}/files'
exit $code`
    writeFileSync(join(bin, 'git'), spy, { mode: 0o755 })
    const variables = {
      PATH: `${bin}${delimiter}${process.env.PATH ?? ''}`,
      GITHUB_TOKEN: TOKEN,
      COPIED: TOKEN,
    }
    const { status, stdout, all } = await published(
      folderWith(),
      {},
      { ...weakening.on('pull_request'), ...variables },
    )
    const seen = (name: string): string => readFileSync(join(bin, name), 'utf8')

    expect(status).toBe(1)
    expect(stdout.split(/\r?\n/, 2)).toEqual([`::add-mask::${TOKEN}`, `::add-mask::${BASIC}`])
    expect(seen('arguments')).toContain(' fetch ')
    expect(github.requests[0]?.authorization).toBe(`Basic ${BASIC}`)
    for (const text of [seen('arguments'), seen('variables'), all.replace(/^::add-mask::.*/gm, '')])
      expect([TOKEN, BASIC].filter((secret) => text.includes(secret))).toEqual([])
    expect(seen('files')).toBe('')
  })

  test.each([
    ['git', /info\/refs/, 3],
    ['the API', /\/api\//, 1],
  ])('does not follow a redirect from %s', async (_, route, status) => {
    github.replies.push([
      route,
      { status: 307, headers: { location: `${github.url}/moved/info/refs?service=git-upload-pack` } },
    ])
    const run = await action(folderWith(), { ...GUARDING, comment: 'true' }, weakening.on('pull_request'))
    expect(run.summary).toMatch(/has moved|a redirect/)
    expect(github.requests.filter(({ line }) => line.includes('/moved/'))).toEqual([])
    expect(run.status).toBe(status)
  })

  test('goes to no path outside the allowlist, whatever the server answers', async () => {
    github.replies.push([/^POST.*sarifs$/, { status: 202, body: { id: '../../actions/secrets' } }])
    const { summary } = await action(folderWith(), { 'upload-sarif': 'true' }, weakening.on('pull_request'))
    expect(summary).toContain('is not a request that did-score makes')
    expect(apiRequests()).toHaveLength(1)
  })
})

describe('scanned text stays text', () => {
  const LIVE = '@acme/team <img src=x> [a](b) #1 ##[error]x'

  posixTest('in the log, the summary, the comment and SARIF', async () => {
    const named = edit(
      edit(WEAK, LOOP, '"run_command"', `"\\n::error::x \\u001b[31m${LIVE}"`),
      'pyproject.toml',
      'name = "helper"',
      `name = "::error::x ${LIVE}"`,
    )
    const change = pullRequest(AGENT, {
      ...move(named, 'helper/', `\n::error::x \u001b${LIVE.replace('/', '')}/helper/`),
      [CONFIG]: `"\\n::error::x ${LIVE}": 1`,
    })
    const { stdout, summary, comment, all } = await published(folderWith(), {}, change.on('pull_request'))

    const commands = stdout.split(/[\r\n]/).filter((line) => line.trimStart().startsWith('::'))
    expect(commands.filter((line) => !/^::(add-mask::|(error|warning|notice) title=)/.test(line))).toEqual([])
    expect(all).not.toContain('##[')
    expect(all).not.toContain('\u001b')
    for (const markdown of [summary, comment]) {
      expect(markdown).toContain('@acme/team')
      expect(markdown.replace(/`[^`\n]*`/g, '')).not.toMatch(/@acme|<img|\[a\]\(b\)|#1\b/)
    }
  })

  test('a secret is never quoted, in any format', async () => {
    const secret = 'k9Qz'.repeat(9)
    const keyed = edit(
      WEAK,
      TOOLS,
      'subprocess.run(command,',
      `subprocess.run(command, env={"GH_TOKEN": "ghp_${secret}"},`,
    )
    const head = edit(
      keyed,
      TOOLS,
      '"docs.example.com"',
      `"docs.example.com", "https://bot:${secret}@example.net"`,
    )
    const change = pullRequest(AGENT, head)
    const { all, report } = await published(folderWith(), {}, change.on('pull_request'))
    expect(
      report()
        .comparison?.regressions.map(({ message }) => message)
        .join(),
    ).toMatch(/also admits[^]*A key is now/)
    const printed = FORMATS.map(
      (format) =>
        cli(change.origin, 'scan', '--ref', change.head, '--base', 'main', '--format', format).stdout,
    )
    expect([all, ...printed].filter((text) => text === '' || text.includes(secret.slice(0, 8)))).toEqual([])
  })
})
