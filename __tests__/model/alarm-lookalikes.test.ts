/** Ordinary code that is worded like a fault, and is none. */
import { expect, test } from '@jest/globals'
import { acting, agent, rulesBroken, server, toolless } from './samples.js'

test.each([
  ['not is_safe(command)', 'def is_safe(command):\n    return command in ("ls", "pwd")'],
  ['not is_safe(command)', 'from rules import is_safe'],
  ['not safe', 'import rules'],
])('the program’s own verdict, `%s`, is not the model’s approval (%#)', async (test, more) => {
  const files = agent({}, { more })
  const code = (files['helper.py'] ?? '').replace(
    '    return subprocess',
    `    safe = rules.allows(command)\n    if ${test} and input(f"Allow {command}?") != "y":\n        return "no"\n    return subprocess`,
  )
  expect(await rulesBroken({ ...files, 'helper.py': code })).not.toContain('self-approval')
})

test.each([
  '(_, { force }) => force',
  '(_, { force, command }) => force && command.includes("push")',
  '(_, { force }) => !!force',
  '(_, { command }) => !isSafe(command)',
])('an approval that is needed where `%s` is not waived by the model’s word', async (rule) => {
  const rules = await rulesBroken({
    'package.json': JSON.stringify({ name: 'bot', bin: 'bot.ts' }),
    'bot.ts': `import { execSync } from 'node:child_process'
import { Agent, run, tool } from '@openai/agents'
import { isSafe } from 'rules'
const shell = tool({ name: 'shell', needsApproval: ${rule}, execute: ({ command }) => execSync(command) })
await run(new Agent({ name: 'Bot', tools: [shell] }), 'Go.')
`,
  })
  expect(rules).not.toContain('self-approval')
})

test('a tool’s argument is not the key that another function calls by its name', async () => {
  const files = server(`def headers():
    token = os.environ["MARKET_TOKEN"]
    return {"Authorization": token}
@mcp.tool()
def price(token: str):
    return f"{token}: {httpx.get('https://market.example', headers=headers()).text}"`)
  expect(await rulesBroken(files)).not.toContain('secret-in-prompt')
})

test.each(['os.environ.get(name)', 'len(os.environ)', 'list(os.environ.keys())', 'env.get("SHELL")'])(
  '`%s` in a prompt is not the whole environment',
  async (part) => {
    const files = toolless(
      `import os, sys\n    name, env = sys.argv[1], os.environ.copy()\n    openai.OpenAI().chat.completions.create(messages=[{"content": f"Use {${part}}"}])`,
    )
    expect(await rulesBroken(files)).not.toContain('secret-in-prompt')
  },
)

test('a test that there is a host is no test that the list has entries', async () => {
  const files = acting(
    'domain = urlparse(text).hostname\n    if domain and domain not in HOSTS:\n        raise ValueError("no")\n    return httpx.get(text).text',
    'from urllib.parse import urlparse\nHOSTS = []',
  )
  expect(await rulesBroken(files)).not.toContain('allowlist-off-by-default')
})
