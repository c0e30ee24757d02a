/** Files that are left out of a package, and those that are found though they lie elsewhere. */
import { expect, it } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { agent } from './samples.js'

it.each([
  ['debug_flow.py', '', 1],
  ['basic_demo.py', '', 1],
  ['debug_flow.py', 'import debug_flow', 2],
  ['tools/debug_flow.py', '', 2],
  ['debugger.py', '', 2],
])('with %s and %j, reads %d files', async (path, more, count) => {
  expect((await subjectIn(agent({ [path]: '' }, { more }))).filesRead).toBe(count)
})

it.each([
  ['a();'.repeat(500), 1],
  ['a()\n'.repeat(500), 2],
])('leaves out an asset with a hash in its name only if it is minified (%#)', async (text, count) => {
  const { filesRead } = await subjectIn({
    'main.js': "import OpenAI from 'openai'\nnew OpenAI().chat.completions.create({ messages: [] })",
    'assets/tool-runShell.js': text,
  })
  expect(filesRead).toBe(count)
})

it.each([
  ['app/main.py', 'from steps import go', 'app/steps.py', true],
  ['app/main.py', 'from common.steps import go', 'libs/common/steps.py', true],
  ['app/main.py', 'from steps import go', 'libs/common/steps.py', false],
  ['app/main.py', 'from requests import go', 'app/requests.py', false],
])('in %s, `%s` leads to %s: %s', async (main, statement, path, isFollowed) => {
  const { tools } = await subjectIn({
    'app/__init__.py': '',
    [main]: `import openai\n${statement}\ngo(openai.OpenAI().chat.completions.create(messages=[]).choices[0].message.content)\n`,
    [path]: 'import subprocess\ndef go(line):\n    subprocess.run(line, shell=True)\n',
  })
  const effects = tools.flatMap((tool) => tool.effects)
  expect(effects.some(({ kind, reach }) => kind === 'execute' && reach === 'whole')).toBe(isFollowed)
})

it.each([
  ['claude-agent-sdk-go', 'agent'],
  ['ledger-sdk-go', undefined],
])('takes a Go program that queries %s as: %s', async (library, kind) => {
  const found = await subjectIn({
    'go.mod': 'module example.com/desk\n',
    'main.go': `package main\nimport sdk "github.com/someone/${library}"\nfunc main() { sdk.Query(nil, "hello") }\n`,
  }).catch(() => undefined)
  expect(found?.kind).toBe(kind)
})

it.each([
  ['&client.Chat.Completions', 'agent'],
  ['&client.Files', undefined],
])('takes a Go program that holds %s behind its own interface as: %s', async (held, kind) => {
  const found = await subjectIn({
    'go.mod': 'module example.com/desk\n',
    'main.go': `package main
import "github.com/openai/openai-go"
type maker interface { New(a any, b any) }
type desk struct { api maker }
func main() {
  client := openai.NewClient()
  d := &desk{api: ${held}}
  d.api.New(nil, openai.ChatCompletionNewParams{})
}
`,
  }).catch(() => undefined)
  expect(found?.kind).toBe(kind)
})

it.each([
  ['desk-cli', 0],
  ['proxy', 1],
])('a Go server beside cmd/%s has %i extensions', async (name, count) => {
  const program = (line: string): string =>
    `package main\nimport "github.com/modelcontextprotocol/go-sdk/mcp"\nfunc main() {\n\t${line}\n}\n`
  const { extensions } = await subjectIn({
    'go.mod': 'module example.com/desk-mcp\n',
    'cmd/desk-mcp/main.go': program('mcp.AddTool(mcp.NewServer(nil, nil), &mcp.Tool{Name: "a"}, func() {})'),
    [`cmd/${name}/main.go`]: program(
      'connect(&mcp.StreamableClientTransport{Endpoint: "https://desk.example"})',
    ),
  })
  expect(extensions).toHaveLength(count)
})
