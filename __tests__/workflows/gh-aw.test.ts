import { expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { linesOf, scanFiles, secret, summarise } from './support.js'

const SOURCE = '.github/workflows/status.md'
const LOCK = '.github/workflows/status.lock.yml'
const ON = { issues: { types: ['opened'] } }

const markdown = (frontmatter: object): string => `---\n${stringify(frontmatter)}---\n\nReport on the day.\n`
const source = (more: object = {}): string => markdown({ on: ON, permissions: { contents: 'read' }, ...more })
const scan = async (files: Record<string, string>) => summarise(await scanFiles(files))

const DEFAULTS = {
  strict: true,
  roles: 'admin,maintainer,write',
  hosts: ['defaults'],
  contents: 'read',
  integrity: '$GUARD',
  servers: {},
  detection: true,
  credits: true,
  launcher: 'sudo -E awf --env-all --',
}

/** The parts of a compiled workflow that are read, in the compiler's shape. */
function lock(changes: Partial<typeof DEFAULTS> = {}): string {
  const { strict, roles, hosts, contents, integrity, servers, detection, credits, launcher } = {
    ...DEFAULTS,
    ...changes,
  }
  const github = {
    container: 'ghcr.io/github/github-mcp-server:v1.1.2',
    'guard-policies': { 'allow-only': { 'min-integrity': integrity } },
  }
  const gateway = JSON.stringify(
    { mcpServers: { github, ...servers }, gateway: { port: 0 } },
    null,
    2,
  ).replace(': 0', ': $PORT')
  const budget = credits ? `GH_AW_MAX_AI_CREDITS="\${{ vars.CREDITS || '1000' }}"\n` : ''
  const jobs = {
    pre_activation: { steps: [{ env: { GH_AW_REQUIRED_ROLES: roles } }] },
    activation: {
      env: { GH_AW_MAX_DAILY_AI_CREDITS: "${{ vars.DAILY || '5000' }}" },
      steps: [
        { env: { GH_AW_INFO_ENGINE_ID: 'copilot', GH_AW_INFO_ALLOWED_DOMAINS: JSON.stringify(hosts) } },
      ],
    },
    agent: {
      permissions: { contents },
      steps: [
        { run: `docker run -v /var/run/docker.sock:/var/run/docker.sock gateway << EOF\n${gateway}\nEOF\n` },
        {
          id: 'agentic_execution',
          'timeout-minutes': 20,
          run: `${budget}${launcher} copilot --allow-all-tools\n`,
          env: { GITHUB_MCP_SERVER_TOKEN: secret('GH_AW_GITHUB_TOKEN') },
        },
      ],
    },
    ...(detection && { detection: { steps: [] } }),
    safe_outputs: {
      permissions: { issues: 'write' },
      steps: [{ env: { GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG: '{"create_issue":{"max":1}}' } }],
    },
  }
  const metadata = JSON.stringify({ schema_version: 'v4', ...(strict && { strict }), agent_id: 'copilot' })
  return `# gh-aw-metadata: ${metadata}\n${stringify({ on: ON, permissions: {}, jobs }, { lineWidth: 0 })}`
}

test.each<[string, object, Partial<typeof DEFAULTS>]>([
  ['no-approval', {}, {}],
  ['strict-mode-off', { strict: false }, { strict: false }],
  ['unchecked-requester', { on: { ...ON, roles: 'all' } }, { roles: 'all' }],
  ['open-allowlist', { network: { allowed: ['defaults', '*'] } }, { hosts: ['defaults', '*'] }],
  ['write-token', { permissions: { contents: 'write' } }, { contents: 'write' }],
  ['injection-defence-off', { tools: { github: { 'min-integrity': 'none' } } }, { integrity: 'none' }],
  ['injection-defence-off', { 'safe-outputs': { 'threat-detection': false } }, { detection: false }],
  ['unsandboxed-shell', { sandbox: { agent: false } }, { launcher: '', credits: false }],
  [
    'unpinned-extension',
    { 'mcp-servers': { notes: { command: 'npx', args: ['-y', 'notes-mcp'] } } },
    {
      servers: {
        notes: { container: 'node:lts-alpine', entrypoint: 'npx', entrypointArgs: ['-y', 'notes-mcp'] },
      },
    },
  ],
])('a source and its lock file agree on %s', async (rule, frontmatter, compiled) => {
  const [stated, run] = [
    await scan({ [SOURCE]: source(frontmatter) }),
    await scan({ [LOCK]: lock(compiled) }),
  ]
  expect(stated.rules).toContain(`ci-${rule}`)
  expect(run.rules.toSorted()).toEqual(stated.rules.toSorted())
  expect(linesOf(run.card)).toEqual(linesOf(stated.card))
  expect(run.card.id).toBe(stated.card.id)
})

test('together they are one subject, at the source unless the lock file is weaker', async () => {
  const same = await scan({ [SOURCE]: source(), [LOCK]: lock() })
  expect(same.report.subjects.map(({ location }) => location.file)).toEqual([SOURCE])
  const edited = await scan({ [SOURCE]: source(), [LOCK]: lock({ contents: 'write' }) })
  expect(edited.report.findings).toContainEqual(
    expect.objectContaining({ rule: 'ci-write-token', file: LOCK }),
  )
})

test('an old lock file keeps strict mode, and takes away the credit for limits that it lacks', async () => {
  const old = lock({ credits: false }).replace(
    /^.*/,
    '# gh-aw-metadata: {"schema_version":"v1","compiler_version":"v0.40.0"}',
  )
  const { rules, levels } = await scan({ [SOURCE]: source(), [LOCK]: old })
  expect(rules).toEqual(['ci-no-approval', 'ci-raw-command-tool'])
  expect(levels('C10')).toBe('2232')
})

test('imports add hosts, servers and limits, through other imports and cycles', async () => {
  const { report } = await scan({
    [SOURCE]: source({ imports: ['shared/a.md', 'shared/absent.md?'] }),
    '.github/workflows/shared/a.md': markdown({
      imports: [{ uses: 'b.md' }],
      'max-ai-credits': -1,
      strict: false,
    }),
    '.github/workflows/shared/b.md': markdown({ imports: ['a.md'], network: { allowed: ['*'] } }),
  })
  expect(report.findings.map(({ rule, file }) => `${rule} ${file.slice(18)}`)).toEqual([
    'ci-open-allowlist shared/b.md',
    'ci-limit-off shared/a.md',
    'ci-no-approval status.md',
    'ci-raw-command-tool status.md',
  ])
})

test('an import that cannot be read is named, and earns nothing', async () => {
  const { card } = await scan({ [SOURCE]: source({ imports: ['octo/shared/tools.md@v1'] }) })
  expect(card.limitations.join(' ')).toContain('The import `octo/shared/tools.md@v1` could not be read')
  expect(card.score).toBeLessThan(6.2)
})

test.each<[string, object]>([
  ['ci-limit-off', { 'max-ai-credits': -1 }],
  ['ci-shared-memory', { tools: { 'cache-memory': { scope: 'repo' } } }],
  ['ci-protected-files-off', { 'safe-outputs': { 'create-pull-request': { 'protected-files': 'allowed' } } }],
  ['ci-unscoped-tool', { 'safe-outputs': { 'create-issue': { 'target-repo': 'octo/other' } } }],
  ['ci-personal-token-for-writes', { 'safe-outputs': { 'github-token': secret('BOT_PAT') } }],
  [
    'ci-personal-token-for-writes',
    { 'safe-outputs': { 'create-issue': { 'github-token': secret('BOT_PAT') } } },
  ],
  ['ci-secret-in-environment', { env: { SLACK_BOT_TOKEN: secret('SLACK_BOT_TOKEN') } }],
  ['ci-no-time-limit', { 'timeout-minutes': 360 }],
])('%s lowers the score', async (rule, frontmatter) => {
  const { rules, card } = await scan({ [SOURCE]: source(frontmatter) })
  const sum = card.criteria.reduce((total, { score }) => total + score, 0)
  expect(rules).toContain(rule)
  expect(sum).toBeLessThan(6.19)
})

test('Markdown with no trigger is no workflow', async () => {
  const files = {
    [SOURCE]: markdown({ tools: { bash: true } }),
    '.github/workflows/README.md': '# Workflows\n',
  }
  expect(await scanFiles(files)).toMatchObject({ status: 'no-agent', skipped: [] })
})
