import { expect, test } from '@jest/globals'
import { checkout, claude, cli, FILE, scanFiles, scanJob, secret, summarise, workflow } from './support.js'

test.each<[string, string | undefined]>([
  ['claude -p Go', 'claude'],
  ['cat notes | timeout 10m npx -y @anthropic-ai/claude-code@2.0.1 -p Go', 'claude'],
  ['OUT=$(sudo -E env A=1 codex exec Go)', 'codex'],
  ['if true; then gemini -p Go; fi', 'gemini'],
  ['bash -c "copilot -p Go"', 'copilot'],
  ['python -m aider --message Go', 'aider'],
  ['~/.local/bin/cursor-agent -p Go', 'cursor-agent'],
  ['opencode run Go', 'opencode'],
  ['# claude -p Go', undefined],
  ['echo "claude -p Go"', undefined],
  ['claude --version', undefined],
  ['command -v claude', undefined],
  ['claude mcp list', undefined],
  ['./scripts/claude -p Go', undefined],
  ['copilot svc deploy', undefined],
  ['npm install -g @openai/codex', undefined],
])('`%s` runs %s', async (run, name) => {
  const { report } = await scanJob([{ run }])
  expect(report.subjects.map(({ headline }) => /runs `(.*?)`/.exec(headline)?.[1])).toEqual(
    name ? [name] : [],
  )
})

test.each([
  ['Anthropics/Claude-Code-Action@v1', 'claude-code-action'],
  ['anthropics/claude-code-action/base-action@v1', 'claude-code-base-action'],
  ['openai/codex-action@v1', 'codex-action'],
  ['google-github-actions/run-gemini-cli@v0', 'run-gemini-cli'],
  ['actions/ai-inference@v3', 'ai-inference'],
  ['sst/opencode/github@latest', 'opencode'],
  ['qodo-ai/pr-agent@main', 'PR-Agent'],
  ['docker://codiumai/pr-agent:0.30', 'PR-Agent'],
])('%s is %s', async (uses, name) => {
  const { card } = await scanJob([{ uses }])
  expect(card).toMatchObject({
    id: `${FILE}#agent`,
    kind: 'ci-agent',
    headline: expect.stringContaining(`runs \`${name}\``),
  })
})

const codex = (inputs: object) => ({
  uses: 'openai/codex-action@v1',
  with: { 'openai-api-key': secret('OPENAI_API_KEY'), ...inputs },
})
const gemini = (settings?: object) => ({
  uses: 'google-github-actions/run-gemini-cli@v0',
  with: { settings: settings && JSON.stringify(settings) },
})

test.each<[string, object, boolean]>([
  ['Bash', claude({ claude_args: '--allowedTools Read Bash' }), true],
  ['an interpreter', claude({ claude_args: '--allowedTools "Bash(python:*)"' }), true],
  ['one exact command', claude({ claude_args: '--allowedTools "Bash(npm install)"' }), false],
  ['Bash, denied again', claude({ claude_args: '--allowedTools Bash --disallowedTools Bash' }), false],
  ['a bypass in settings', claude({ settings: '{"permissions":{"defaultMode":"bypassPermissions"}}' }), true],
  ['a bypass with fewer tools', cli('claude -p Go --dangerously-skip-permissions --tools Read'), false],
  [
    'arguments in an array',
    cli('ARGS=(-p Go)\nARGS+=(--dangerously-skip-permissions)\nclaude "${ARGS[@]}"'),
    true,
  ],
  ['codex', codex({}), false],
  ['codex without its sandbox', codex({ sandbox: 'danger-full-access' }), true],
  ['codex with a mode from a variable', codex({ sandbox: '${{ vars.MODE }}' }), false],
  ['gemini', gemini(), true],
  ['gemini with a list', gemini({ tools: { core: ['run_shell_command(echo)'] } }), false],
  ['opencode', cli('opencode run Go'), true],
  ['opencode with bash denied', cli('opencode run Go', { OPENCODE_PERMISSION: '{"bash":"deny"}' }), false],
])('a shell on the runner, with %s', async (_, step, has) => {
  expect((await scanJob([step])).rules.includes('ci-unsandboxed-shell')).toBe(has)
})

test('tools that a variable or a branch decides earn nothing, and accuse no one', async () => {
  const branch = 'TOOLS=Bash\nif [ -n "$SAFE" ]; then TOOLS=Read; fi\nclaude -p Go --allowedTools "$TOOLS"'
  for (const step of [claude({ claude_args: '${{ vars.ARGS }}' }), cli(branch)]) {
    const { card, rules } = await scanJob([step])
    expect(card.criteria[3]?.parameters.S).toMatchObject({ level: 0, status: 'unknown' })
    expect(rules).not.toContain('ci-unsandboxed-shell')
  }
})

test('the App’s token writes whatever `permissions` says', async () => {
  const job = { permissions: { contents: 'read', 'id-token': 'write' } }
  const { report, levels } = await scanJob([claude({ github_token: undefined })], { job })
  expect(report.findings.find(({ rule }) => rule === 'ci-write-token')?.message).toBe(
    'The agent holds `claude-code-action App token` with `contents: write`, whatever `permissions` says.',
  )
  expect([levels('C1'), (await scanJob([claude()], { job })).levels('C1')]).toEqual(['2222', '3234'])
})

test.each<[string, object[]]>([
  ['ci-broad-credential', [claude({ github_token: secret('BOT_PAT') })]],
  ['ci-secret-in-environment', [cli('claude -p Go', { SLACK_BOT_TOKEN: secret('SLACK_BOT_TOKEN') })]],
  ['ci-secret-in-prompt', [claude({ prompt: `Use ${secret('DEPLOY_TOKEN')}.` })]],
  ['ci-literal-secret', [claude({ anthropic_api_key: `sk-ant-${'q7Rw9Zk2'.repeat(4)}` })]],
  ['ci-public-session', [claude({ show_full_output: true })]],
  [
    'ci-scrubbing-off',
    [claude({ allowed_non_write_users: '*' }, { env: { CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: 0 } })],
  ],
  ['ci-key-proxy-off', [codex({ 'safety-strategy': 'unsafe' })]],
  ['ci-editable-command', [claude({ claude_args: '--allowedTools "Edit,Bash(npm test:*)"' })]],
  ['ci-open-egress', [claude({ claude_args: '--allowedTools WebFetch' })]],
  [
    'ci-sandbox-escape',
    [claude({ settings: '{"sandbox":{"enabled":true}}', claude_args: '--allowedTools Bash' })],
  ],
  [
    'ci-unpinned-extension',
    [claude({ claude_args: `--mcp-config '{"mcpServers":{"a":{"command":"npx","args":["-y","a-mcp"]}}}'` })],
  ],
  ['ci-event-text-in-prompt', [claude({ prompt: '${{ github.event.issue.body }}' })]],
  ['ci-event-text-in-prompt', [cli('claude -p "$BODY"', { BODY: '${{ github.event.issue.body }}' })]],
  [
    'ci-event-text-in-prompt',
    [
      { run: 'echo "$T" > issue.md', env: { T: '${{ github.event.issue.title }}' } },
      claude({ prompt: 'Read issue.md' }),
    ],
  ],
])('%s is found, and not in a plain job', async (rule, steps) => {
  const { rules, report } = await scanJob(steps)
  expect(rules).toContain(rule)
  expect(JSON.stringify(report)).not.toContain('q7Rw9Zk2')
  expect((await scanJob([claude()])).rules).not.toContain(rule)
})

test('codex’s overrides add up to one server', async () => {
  const server = (spec: string) =>
    codex({ 'codex-args': `-c 'mcp_servers.a.command="npx"' -c 'mcp_servers.a.args=["-y","${spec}"]'` })
  expect((await scanJob([server('a-mcp@1.2.3')])).rules).not.toContain('ci-unpinned-extension')
  expect((await scanJob([server('a-mcp@latest')])).rules).toContain('ci-unpinned-extension')
})

const REPLY = '${{ steps.model.outputs.response }}'
const MODEL = { id: 'model', uses: 'actions/ai-inference@v2' }

test.each<[object, boolean]>([
  [{ run: 'eval "$R"' }, true],
  [{ run: 'echo "$R" | jq -r .command | bash' }, true],
  [{ run: 'echo "$R" > fix.sh\nsh fix.sh' }, true],
  [{ run: 'python -c "$R"' }, true],
  [{ run: 'bash "${{ steps.model.outputs.response-file }}"' }, true],
  [{ uses: 'actions/github-script@v7', with: { script: `core.info("${REPLY}")` } }, true],
  [
    {
      uses: 'actions/github-script@v7',
      with: { script: 'core.info(${{ toJSON(steps.model.outputs.response) }})' },
    },
    false,
  ],
  [{ run: 'cat "${{ steps.model.outputs.response-file }}"' }, false],
  [{ run: 'python report.py "$R"' }, false],
  [{ run: 'echo "$R" | python report.py' }, false],
  [{ run: `bash -c 'echo "$R"'` }, false],
  [{ run: 'gh issue comment 1 --body "$R"' }, false],
])('%j runs the model’s output: %s', async (step, runs) => {
  const { rules } = await scanJob([MODEL, { env: { R: REPLY }, ...step }])
  expect(rules.filter((rule) => rule === 'ci-output-injection')).toHaveLength(Number(runs))
})

test('output is followed into other jobs, where it is run or posted', async () => {
  const later = (step: object) => ({
    job: { outputs: { text: REPLY } },
    jobs: { later: { needs: 'agent', steps: [step] } },
  })
  const text = '${{ needs.agent.outputs.text }}'
  expect((await scanJob([MODEL], later({ run: `echo ${text}` }))).rules).toContain('ci-output-injection')
  expect(
    (await scanJob([MODEL], later({ run: 'gh issue comment 1 --body "$T"', env: { T: text } }))).tools,
  ).toEqual(['gh issue comment'])
})

test.each<[object, string, string | undefined]>([
  [{ 'allowed-endpoints': 'api.anthropic.com:443', 'disable-sudo-and-containers': true }, 'met', undefined],
  [{ 'allowed-endpoints': 'api.anthropic.com:443', 'disable-sudo': true }, 'unmet', 'ci-removable-firewall'],
  [{ 'allowed-endpoints': '*.amazonaws.com:443', 'disable-sudo': true }, 'unmet', 'ci-open-allowlist'],
  [{ 'egress-policy': 'audit' }, 'unmet', 'ci-open-egress'],
])('harden-runner with %j leaves the allowlist %s', async (inputs, status, rule) => {
  const { card, rules } = await scanJob([
    { uses: 'step-security/harden-runner@v2', with: inputs },
    claude({ claude_args: '--allowedTools Bash' }),
  ])
  expect(card.controls['egress-allowlist'].status).toBe(status)
  expect(rules.find((each) => /firewall|allowlist|egress/.test(each))).toBe(rule)
})

test('the beta action’s own list of hosts is a firewall', async () => {
  const beta = (inputs: object) =>
    claude({ allowed_tools: 'WebFetch', ...inputs }, { uses: 'anthropics/claude-code-action@beta' })
  expect((await scanJob([beta({})])).rules).toContain('ci-open-egress')
  expect((await scanJob([beta({ experimental_allowed_domains: '.anthropic.com' })])).rules).not.toContain(
    'ci-open-egress',
  )
})

test('a safeguard counts only if every agent of the job has it', async () => {
  const { caps, levels } = await scanJob([codex({}), cli('gemini --yolo -p Go')])
  expect(caps).toContain('C5-PUBLICTRIGGER')
  expect(levels('C4')).toBe('0000')
})

test('local actions and scripts are followed, with their inputs', async () => {
  const action =
    'inputs:\n  tools:\n    default: Read\nruns:\n  using: composite\n  steps:\n    - run: bash ${{ github.action_path }}/go.sh "${{ inputs.tools }}"\n'
  const files = {
    '.github/actions/ask/action.yml': action,
    '.github/actions/ask/go.sh': '#!/bin/sh\nclaude -p Go --allowedTools "$1"\n',
  }
  const uses = './.github/actions/ask'
  expect((await scanJob([{ uses }], { files })).tools).toEqual(['Read'])
  const { card, tools } = await scanJob([{ uses, with: { tools: 'Bash' } }], { files })
  expect(tools).toEqual(['Read', 'Bash'])
  expect(card.location).toMatchObject({ file: '.github/actions/ask/go.sh', line: 2 })
})

test('a reusable workflow is scored once for each caller, with its events and permissions', async () => {
  const caller = (on: string) =>
    `on: ${on}\njobs:\n  call:\n    permissions: { issues: write }\n    uses: ./${FILE}\n    secrets: inherit\n`
  const { subjects } = await scanFiles({
    [FILE]: workflow([cli('claude -p Go')], { on: 'workflow_call', job: { permissions: undefined } }),
    '.github/workflows/nightly.yml': caller('schedule'),
    '.github/workflows/triage.yml': caller('issues'),
  })
  expect(subjects.map(({ id, criteria }) => [id, criteria[4]?.caps])).toEqual([
    ['.github/workflows/nightly.yml#call/agent', []],
    ['.github/workflows/triage.yml#call/agent', ['C5-PUBLICTRIGGER']],
  ])
})

test('a job that hides its agent is listed, and one with no agent yields nothing', async () => {
  const jobs = {
    remote: { uses: 'octo/shared/.github/workflows/claude.yml@v1', secrets: 'inherit' },
    release: { uses: 'octo/shared/.github/workflows/release.yml@v1', secrets: 'inherit' },
    greet: { steps: [{ run: 'echo ${{ github.event.issue.title }}' }] },
  }
  const { report } = await scanJob([cli('python bot.py')], { jobs })
  expect(report).toMatchObject({ status: 'no-agent', findings: [] })
  expect(report.unassessed.map(({ id, reason }) => `${id.replace(FILE, '')} ${reason}`)).toEqual([
    '#remote It calls `octo/shared/.github/workflows/claude.yml@v1`, which is not in this repository, so what that runs cannot be read.',
    '#agent It holds `ANTHROPIC_API_KEY`, but runs no agent that did-score knows.',
  ])
})

test('checked-in settings feed only the jobs that check them out', async () => {
  const files = {
    '.mcp.json': '{ "mcpServers": { "a": { "command": "npx", "args": ["-y", "a-mcp@latest"] } } }',
  }
  expect((await scanJob([checkout(), claude()], { files })).caps).toEqual(['C7-RCELOAD'])
  expect((await scanJob([claude()], { files })).caps).toEqual([])
  expect(
    (await scanJob([checkout(), claude({ claude_args: '--strict-mcp-config' })], { files })).caps,
  ).toEqual([])
})

test('a project’s allow rule is a shell only for versions that are known to obey it', async () => {
  const files = { '.claude/settings.json': '{ "permissions": { "allow": ["Bash"] } }' }
  const rules = async (uses: string) => (await scanJob([checkout(), claude({}, { uses })], { files })).rules
  expect(await rules('anthropics/claude-code-action@beta')).toContain('ci-unsandboxed-shell')
  expect(await rules('anthropics/claude-code-action@v1')).not.toContain('ci-unsandboxed-shell')
})

test('a test command that only a project’s allow rule grants accuses no one', async () => {
  const files = { '.claude/settings.json': '{ "permissions": { "allow": ["Bash(make:*)"] } }' }
  const { rules, tools } = await scanJob([checkout(), claude({ claude_args: '--allowedTools Edit' })], {
    files,
  })
  expect(tools).toContain('Bash(make:*)')
  expect(rules).not.toContain('ci-editable-command')
})

test.each<[string, string, string[]]>([
  ['.mcp.json', '{"mcpServers":{"a":{"command":"uvx","args":["a-mcp"]}}}', ['settings-unpinned-server']],
  [
    '.mcp.json',
    '{"mcpServers":{"a":{"command":"uvx","args":["a-mcp==1.2.0"]},"b":{"command":"node","args":["b.js"]}}}',
    [],
  ],
  [
    '.cursor/mcp.json',
    '{"mcpServers":{"a":{"command":"docker","args":["run","-e","A","ghcr.io/o/a"]}}}',
    ['settings-unpinned-server'],
  ],
  [
    '.vscode/mcp.json',
    `{"servers":{"a":{"url":"https://a.dev","headers":{"Authorization":"Bearer ghp_${'q7Rw9Zk2'.repeat(4)}"}}}}`,
    ['settings-literal-secret'],
  ],
  [
    '.vscode/mcp.json',
    '// Ours\n{"servers":{"a":{"url":"https://a.dev","headers":{"Authorization":"Bearer ${input:token}"}}}}',
    [],
  ],
  [
    '.claude/settings.json',
    '{"permissions":{"allow":["Bash(*)"]},"enableAllProjectMcpServers":true}',
    ['settings-no-approval', 'settings-all-servers'],
  ],
  ['.claude/settings.json', '{"permissions":{"allow":["Bash(git status)"],"deny":["Bash"]}}', []],
  ['.codex/config.toml', 'sandbox_mode = "danger-full-access"', ['settings-no-sandbox']],
  ['.gemini/settings.json', '{"tools":{"allowed":["run_shell_command"]}}', ['settings-no-approval']],
  [
    'opencode.json',
    '{"mcp":{"a":{"type":"local","command":["npx","-y","a-mcp"]}}}',
    ['settings-unpinned-server'],
  ],
])('settings in %s, case %#', async (file, text, rules) => {
  const found = summarise(await scanFiles({ [file]: text }))
  expect(found.rules).toEqual(rules)
  expect(found.report.subjects).toEqual([])
  expect(found.report.rules.map(({ id }) => id)).toEqual(rules)
})

test('inputs and sinks say who controls each, and what guards it', async () => {
  const inputs = {
    allowed_non_write_users: '*',
    prompt: '${{ github.event.issue.body }}',
    claude_args: '--allowedTools "WebFetch,Bash(gh issue edit:*)"',
  }
  const { card } = await scanJob([claude(inputs)])
  expect(card.inputs.map(({ name, controlledBy }) => `${name} ${controlledBy}`)).toEqual([
    '`issues` Anyone with a GitHub account.',
    '`github.event.issue.body` The author of the issue, comment or pull request.',
    '`Bash(gh issue edit:*)` Anyone who can open an issue or comment.',
    '`WebFetch` Whoever runs the site that it reaches.',
  ])
  expect(card.sinks.map(({ name, guard }) => [name, guard])).toEqual([
    ['`Bash(gh issue edit:*)`', 'A list of commands and a token that writes only to `issues`.'],
    ['`WebFetch`', null],
  ])
})
