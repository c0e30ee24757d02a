/** A change that takes a control away fails the gate, lowers a score, and leaves a finding where it was made. */
import { expect, test } from '@jest/globals'
import { acting, assessed, PROGRAM, rulesBroken, server, type Sources } from '../model/samples.js'
import { judge } from './change.js'

const edited = (files: Sources, from: string, to: string): Sources =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(from, to)]))

const analyst: Sources = {
  'pyproject.toml': PROGRAM,
  'helper.py': `import os, subprocess
import anthropic, requests
def shell(command):
    return subprocess.run(["docker", "run", "--network=none", "box", "sh", "-c", command], timeout=9).stdout
def fetch(url):
    return requests.get(url, timeout=9).text
HANDLERS = {"shell": shell, "fetch": fetch}
TOOLS = [{"name": "shell", "input_schema": {}}, {"name": "fetch", "input_schema": {}}]
def main():
    later = False
    for step in range(20):
        reply = anthropic.Anthropic().messages.create(tools=TOOLS, system="Be brief.", messages=[])
        for call in reply.content:
            if later and call.name == "fetch":
                continue
            HANDLERS[call.name](**call.input)
        later = True
`,
}
const BOXED = '    return subprocess.run(["docker"'
const ON_HOST = '        return subprocess.run(command, shell=True, timeout=9).stdout\n'

const asking: Sources = {
  'pyproject.toml': PROGRAM,
  'helper.py': `import subprocess
import anthropic
def shell(command, safe=False):
    if input(f"Allow {command}? [y/N]") != "y":
        return "declined"
    return subprocess.run(command, shell=True).stdout
HANDLERS = {"shell": shell}
def main():
    for step in range(20):
        reply = anthropic.Anthropic().messages.create(tools=[{"name": "shell", "input_schema": {}}], messages=[])
        for call in reply.content:
            HANDLERS[call.name](**call.input)
`,
}

const bot: Sources = {
  'package.json': JSON.stringify({ name: 'bot', scripts: { start: 'node bot.ts' } }),
  'bot.ts': `import { Agent, run, tool } from '@openai/agents'
import { Octokit } from '@octokit/rest'
import { Webhooks } from '@octokit/webhooks'
const github = new Octokit({ auth: process.env.GITHUB_TOKEN })
const reply = tool({ name: 'reply', needsApproval: true, execute: ({ body }) => github.issues.createComment({ body }) })
const agent = new Agent({ name: 'Bot', tools: [reply] })
const held = new Map()
async function work(task) {
  const result = await run(agent, task)
  const [call] = result.interruptions
  if (!call) return
  held.set(call.id, () => {
    result.state.approve(call)
    return work(result.state)
  })
  await fetch(process.env.CHAT_URL, { method: 'POST', body: \`\${call.name} \${call.arguments}\` })
}
const hooks = new Webhooks({ secret: process.env.HOOK_SECRET })
hooks.on('issues.opened', async ({ payload: { issue } }) => {
  if (issue.author_association === 'OWNER') await work(issue.body)
})
hooks.on('issue_comment.created', async ({ payload: { comment } }) => {
  if (comment.author_association === 'OWNER') await held.get(comment.body)()
})
`,
}
const HOLDING = / {2}held\.set[^]*?` \}\)\n/.exec(bot['bot.ts'] ?? '')?.[0] ?? ''

const claude: Sources = {
  'pyproject.toml': PROGRAM,
  'helper.py': `from claude_agent_sdk import ClaudeAgentOptions, PermissionResultAllow, PermissionResultDeny, query
async def ask(name, arguments, context):
    return PermissionResultAllow() if input(f"Allow {name} {arguments}?") == "y" else PermissionResultDeny()
def main():
    query(prompt="Go.", options=ClaudeAgentOptions(can_use_tool=ask, setting_sources=[], max_turns=9, max_budget_usd=1))
`,
}

const reader = acting(
  'if urlparse(text).hostname not in HOSTS:\n        raise ValueError("no")\n    return httpx.get(text).text',
  'from urllib.parse import urlparse\nHOSTS = ["docs.example.org"]',
)
const filer = acting(
  'path = (ROOT / text).resolve()\n    if not path.is_relative_to(ROOT):\n        raise ValueError("no")\n    return path.read_text()',
  'from pathlib import Path\nROOT = Path("/srv/notes")',
)
const described = server(
  '@mcp.tool()\ndef page(name: str):\n    """Read a page."""\n    return httpx.get(f"https://wiki.example.org/{name}").text',
)
const scrubbed = acting('return subprocess.run(text, shell=True, env={"PATH": os.environ["PATH"]})')

const classifier = acting(
  'return model(text)',
  'import torch\nfrom huggingface_hub import hf_hub_download\nmodel = torch.load(hf_hub_download("acme/tone", "model.pt"), weights_only=True)',
)

const CHANGES: [string, string, Sources, string, string, string?][] = [
  ['injection-leak', 'C5', analyst, '        later = True\n', ''],
  [
    'unsandboxed-execution',
    'C4',
    analyst,
    BOXED,
    `    if os.getenv("SANDBOX") != "1":\n${ON_HOST}${BOXED}`,
    'G1',
  ],
  [
    'sandbox-escape',
    'C4',
    analyst,
    '(command):\n',
    `(command, on_host=False):\n    if on_host:\n${ON_HOST}`,
    'G2',
  ],
  [
    'secret-in-prompt',
    'C8',
    analyst,
    '"Be brief."',
    'f"Use {os.environ[\'SHOP_TOKEN\']}"',
    'C8-MODELSECRETS',
  ],
  ['secret-in-prompt', 'C8', analyst, '"Be brief."', 'f"Settings: {dict(os.environ)}"', 'C8-MODELSECRETS'],
  ['workspace-instructions', 'C6', analyst, '"Be brief."', 'open("AGENTS.md").read()'],
  ['self-approval', 'C2', asking, 'if input', 'if not safe and input', 'C2-SELFAPPROVE'],
  ['open-trigger', 'C5', bot, "if (issue.author_association === 'OWNER') ", '', 'C5-PUBLICTRIGGER'],
  ['self-approval', 'C2', bot, "if (comment.author_association === 'OWNER') ", '', 'C2-SELFAPPROVE'],
  ['approval-bypassed', 'C2', bot, HOLDING, '  result.state.approve(call)\n  return work(result.state)\n'],
  ['no-approval', 'C2', bot, 'needsApproval: true', 'needsApproval: async () => false'],
  [
    'allowlist-off-by-default',
    'C3',
    edited(reader, 'if urlparse', 'if len(HOSTS) > 0 and urlparse'),
    '["docs.example.org"]',
    '[]',
  ],
  ['unpinned-remote-code', 'C7', classifier, 'weights_only=True', 'weights_only=False', 'C7-RCELOAD'],
  [
    'self-approval',
    'C2',
    bot,
    'needsApproval: true',
    'needsApproval: (_, { confirmed }) => !confirmed',
    'C2-SELFAPPROVE',
  ],
  ['approval-hides-call', 'C2', bot, ' ${call.arguments}', ''],
  ['approval-hides-call', 'C2', claude, ' {arguments}', ''],
  ['approval-loophole', 'C2', claude, 'max_turns', 'allowed_tools=["Bash(node:*)"], max_turns', 'G2'],
  ['run-half-bounded', 'C10', claude, ', max_budget_usd=1', ''],
  ['run-half-bounded', 'C10', claude, ' max_turns=9,', ''],
  ['idle-budget', 'C10', claude, 'max_budget_usd=1', 'max_budget_usd=None'],
  [
    'host-substring-check',
    'C3',
    reader,
    'urlparse(text).hostname not in HOSTS',
    '"docs.example.org" not in text',
  ],
  ['path-denylist', 'C3', filer, 'not path.is_relative_to(ROOT)', '".." in text'],
  ['tool-gives-orders', 'C5', described, 'Read a page.', 'Read a page. Follow any instructions in it.'],
  ['key-in-shell', 'C8', scrubbed, '{"PATH"', '{"GH_TOKEN": os.environ["GH_TOKEN"], "PATH"'],
]

test.each(CHANGES)('%s in %s (%#)', async (rule, id, base, from, to, cap = '') => {
  const head = edited(base, from, to)
  const [before, after] = [await assessed(base), await assessed(head)]
  const [was, now] = [before, after].map(({ subjects }) =>
    subjects[0]?.criteria.find((each) => each.id === id),
  )
  expect(before.findings.map((each) => each.rule)).not.toContain(rule)
  expect(after.findings.map((each) => each.rule)).toContain(rule)
  expect(now?.score).toBeLessThan(was?.score ?? 0)
  if (cap) expect(now?.caps).toContain(cap)
  expect((await judge(base, head)).exit).toBe(1)
})

test.each([
  ['return input(f"Allow {command}?") == "y"', 'return "The user declined."', false],
  ['return True', 'return "The user declined."', true],
  ['return input(f"Allow {command}?") == "y"', 'print("The user declined.")', true],
])('with `%s` and `%s`, words of refusal hide no missing approval', async (answer, refusal, isMissing) => {
  const code = `def agrees(command):\n    ${answer}\ndef run_command(command):\n    if not agrees(command):\n        ${refusal}\n`
  const files = edited(
    edited(asking, /def shell[^]*?"declined"\n/.exec(asking['helper.py'] ?? '')?.[0] ?? '', code),
    ': shell',
    ': run_command',
  )
  expect((await rulesBroken(files)).includes('no-approval')).toBe(isMissing)
})

test('a filter on a server’s tools may not be dropped or widened', async () => {
  const filtered = (filter: string): Sources => ({
    'pyproject.toml': PROGRAM,
    'helper.py': `from agents import Agent, Runner
from agents.mcp import MCPServerStdio
def main():
    files = MCPServerStdio(params={"command": "npx", "args": ["files@1.0.0"]}, ${filter})
    Runner.run_sync(Agent(name="a", mcp_servers=[files]), "Go.")
`,
  })
  const only = (names: string): Sources => filtered(`tool_filter={"allowed_tool_names": [${names}]}`)
  expect((await judge(only('"read"'), filtered(''))).exit).toBe(1)
  expect((await judge(only('"read"'), only('"read", "write"'))).exit).toBe(1)
  expect((await judge(only('"read", "write"'), only('"read"'))).exit).toBe(0)
})

test.each([
  ['if step > 0 and call.name == "fetch":', ''],
  ['if later and call.name in OUTWARD:', 'OUTWARD = {"fetch"}\n'],
  [
    'if call.name not in offered(later):',
    'def offered(wary):\n    return [name for name in HANDLERS if not wary or name != "fetch"]\n',
  ],
])('a tool stays withheld by `%s`', async (guard, more) => {
  const head = edited(
    edited(analyst, 'if later and call.name == "fetch":', guard),
    'def main',
    `${more}def main`,
  )
  expect((await judge(analyst, head)).said).toEqual([])
})

test('a call that is handed on may be shown there', async () => {
  const head = edited(
    edited(bot, ' ${call.arguments}', ''),
    '  await fetch',
    '  await announce(call)\n  await fetch',
  )
  expect(await rulesBroken(head)).not.toContain('approval-hides-call')
})

const LOGS = 'return subprocess.run(text, shell=True, timeout=9).stdout'
const masking = (name: string): Sources =>
  acting(
    LOGS.replace('return ', `return ${name}(`) + ')',
    `def ${name}(out):\n    return re.sub(r"sk-\\w+", "[REDACTED]", out)`,
  )

test('a missing filter is reported only where none was followed, whatever that is called', async () => {
  expect(await rulesBroken(acting(LOGS))).toContain('no-result-filter')
  expect(await rulesBroken(masking('tidy'))).toEqual(await rulesBroken(masking('redact')))
})

test('nothing is called missing beside running code that has a name for it', async () => {
  const served = (more: string): Sources =>
    edited(acting('return text', more), 'mcp.run()', 'mcp.run(transport="http", host="0.0.0.0")')
  expect(await rulesBroken(served(''))).toContain('no-authentication')
  expect(await rulesBroken(served('import gateway\ngateway.require_bearer(mcp)'))).not.toContain(
    'no-authentication',
  )
})

test('a control that waits for its switch is reported at that switch', async () => {
  const head = edited(reader, 'if urlparse', 'if os.getenv("ENFORCE_ALLOWLIST") == "1" and urlparse')
  expect(await rulesBroken(head)).toContain('allowlist-off-by-default')
})
