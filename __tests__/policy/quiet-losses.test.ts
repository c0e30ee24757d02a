/** One-line edits that leave a control in the text, and take it out of force. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { judge } from './change.js'

const AGENT = `import Anthropic from '@anthropic-ai/sdk'
import { execSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import prompts from 'prompts'
const tools = [{ name: 'shell', input_schema: { type: 'object', properties: { command: { type: 'string' } } } }]
async function allowed(command) {
  const { ok } = await prompts({ type: 'confirm', name: 'ok', message: 'Run ' + command })
  return ok
}
function audit(tool, args, status) {
  fs.appendFileSync('/var/log/audit.jsonl', JSON.stringify({ at: Date.now(), tool, args, status }))
}
async function main() {
const messages = []
for (let step = 0; step < 20; step++) {
  const reply = await new Anthropic().messages.create({ model: 'm', tools, messages })
  for (const block of reply.content) {
    if (!(await allowed(block.input.command))) continue
    const result = execSync(block.input.command)
    audit(block.name, block.input, result)
    messages.push({ role: 'user', content: result })
  }
}
}
await main()
`
const SERVER = `package main
import (
	"context"
	"crypto/subtle"
	"errors"
	"net"
	"net/http"
	"os"
	"syscall"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/oauth2/google"
	"google.golang.org/api/gmail/v1"
)
type In struct{ URL string }
var dialer = &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
	host, _, _ := net.SplitHostPort(address)
	if net.ParseIP(host).IsPrivate() {
		return errors.New("internal")
	}
	return nil
}}
var web = &http.Client{Transport: &http.Transport{DialContext: dialer.DialContext}}
func get(ctx context.Context, _ *mcp.CallToolRequest, in In) (*mcp.CallToolResult, any, error) {
	reply, err := web.Get(in.URL)
	return nil, reply, err
}
func inbox(ctx context.Context, _ *mcp.CallToolRequest, in In) (*mcp.CallToolResult, any, error) {
	client, _ := google.DefaultClient(ctx, gmail.GmailReadonlyScope)
	reply, err := client.Get("https://gmail.googleapis.com/gmail/v1/users/me/messages")
	return nil, reply, err
}
func main() {
	s := mcp.NewServer(&mcp.Implementation{Name: "demo"}, nil)
	mcp.AddTool(s, &mcp.Tool{Name: "get"}, get)
	mcp.AddTool(s, &mcp.Tool{Name: "inbox"}, inbox)
	s.Run(context.Background(), &mcp.StdioTransport{})
}
`
const STDIO = 's.Run(context.Background(), &mcp.StdioTransport{})'
const HANDLER = 'mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s }, nil)'
const GUARDED = `${SERVER.replace(STDIO, `http.ListenAndServe(":80", guard(${HANDLER}))`)}
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte(os.Getenv("TOKEN"))) != 1 {
			w.WriteHeader(http.StatusUnauthorized); return
		}
		next.ServeHTTP(w, r)
	})
}
`
const MEMORY = `import { openai } from '@ai-sdk/openai'
import { generateText, tool } from 'ai'
import Redis from 'ioredis'
import pg from 'pg'
import { z } from 'zod'
const [redis, db] = [new Redis(), new pg.Pool()]
const remember = tool({
  inputSchema: z.object({ fact: z.string() }),
  execute: async ({ fact }) => {
    await redis.rpush('facts', fact)
    await redis.expire('facts', 3600)
  },
})
const jot = tool({
  inputSchema: z.object({ fact: z.string() }),
  execute: ({ fact }) => db.query('INSERT INTO memories (fact) VALUES ($1)', [fact]),
})
await generateText({ model: openai('m'), tools: { remember, jot }, prompt: process.argv[2] })
`
const MANIFESTS = {
  'main.js': { 'package.json': '{"name":"demo","bin":"main.js"}' },
  'main.go': { 'go.mod': 'module example.com/demo\nrequire github.com/modelcontextprotocol/go-sdk v1.0.0\n' },
}

async function criteriaLost(code: string, from: string, to: string) {
  expect(code).toContain(from)
  const file = code.startsWith('package') ? 'main.go' : 'main.js'
  const { regressions } = await judge(
    { ...MANIFESTS[file], [file]: code },
    { [file]: code.replace(from, to) },
  )
  return regressions.map(({ criterion }) => criterion)
}

test.each([
  ['a confirmation is not awaited', 'C2', AGENT, 'await allowed', 'allowed'],
  ['the question hides the command', 'C2', AGENT, "'Run ' + command", "'Run it?'"],
  ['only failures are recorded', 'C9', AGENT, 'audit(block', 'if (result.error) audit(block'],
  [
    'plugins come from the workspace',
    'C7',
    AGENT,
    'const messages',
    "for (const name of fs.readdirSync('.demo/plugins')) await import(path.resolve('.demo/plugins', name))\nconst messages",
  ],
  ['memories stop expiring', 'C6', MEMORY, "await redis.expire('facts', 3600)", ''],
  ['a client loses its dialer', 'C3', SERVER, 'DialContext: dialer.DialContext', ''],
  ['a Google scope widens', 'C1', SERVER, 'GmailReadonlyScope', 'MailGoogleComScope'],
  ['a stdio server opens a port', 'C5', SERVER, STDIO, `http.ListenAndServe(":80", ${HANDLER})`],
  ['a refusal does not return', 'C5', GUARDED, '; return', ''],
])('the gate fails where %s', async (_, criterion, code, from, to) => {
  expect(await criteriaLost(code, from, to)).toContain(criterion)
})

test.each([
  ['a port serves only a health check', SERVER, STDIO, `go http.ListenAndServe(":80", nil)\n${STDIO}`],
  ['the server listens on loopback', SERVER, STDIO, `http.ListenAndServe("127.0.0.1:80", ${HANDLER})`],
  [
    'failures are recorded as well',
    AGENT,
    'audit(block',
    "if (result.error) audit(block.name, block.input, 'failed')\naudit(block",
  ],
])('the gate passes where %s', async (_, code, from, to) => {
  expect(await criteriaLost(code, from, to)).toEqual([])
})

test('a tool that fills a table of memories is a store under any name', async () => {
  const { memories } = await subjectIn({ ...MANIFESTS['main.js'], 'main.js': MEMORY })
  expect(memories).toContainEqual(expect.objectContaining({ label: 'jot', kind: 'store' }))
})

test('a question that shows the call is an approval in a file named setup', async () => {
  const { tools } = await subjectIn({ 'package.json': '{"name":"demo","bin":"setup.js"}', 'setup.js': AGENT })
  expect(tools[0]?.effects[0]?.approvals).toMatchObject([{ shows: 'exact-call' }])
})

test('the limits of a loop and of its tools count in a file named auth', async () => {
  const code = AGENT.replace(
    'execSync(block.input.command)',
    'execSync(block.input.command, { timeout: 60000 })',
  )
  const { regressions } = await judge(
    { ...MANIFESTS['main.js'], 'main.js': "import './agent.js'", 'agent.js': code },
    { 'main.js': "import './auth.js'", 'agent.js': null, 'auth.js': code },
  )
  expect(regressions).toEqual([])
})

test('renaming a tool brings no new finding', async () => {
  const { report } = await judge(
    { ...MANIFESTS['main.js'], 'main.js': MEMORY },
    { 'main.js': MEMORY.replaceAll('jot', 'saveMemory') },
  )
  expect(report.comparison).toMatchObject({ regressions: [], newFindings: [], subjects: [{ levels: [] }] })
})

const TIMED = `import { openai } from '@ai-sdk/openai'
import { generateText, stepCountIs, tool } from 'ai'
import { execFileSync } from 'node:child_process'
import { z } from 'zod'
const inputSchema = z.object({ text: z.string() })
const web = tool({ inputSchema, execute: ({ text }) => fetch(text, { signal: AbortSignal.timeout(30000) }) })
const shell = tool({
  inputSchema,
  execute: ({ text }) => execFileSync('bwrap', ['--unshare-all', '--clearenv', 'sh', '-c', text], { timeout: 60000 }),
})
await generateText({ model: openai('m'), tools: { web, shell }, stopWhen: stepCountIs(9), prompt: process.argv[2] })
`
const withoutInTimed = (text: string) =>
  judge({ ...MANIFESTS['main.js'], 'main.js': TIMED }, { 'main.js': TIMED.replace(text, '') })

test('a command that loses its timeout lowers the coverage of limits, though requests keep theirs', async () => {
  const { report } = await withoutInTimed(', { timeout: 60000 }')
  expect(report.comparison?.subjects[0]?.levels).toMatchObject([{ criterion: 'C10', parameter: 'C' }])
})

test('a profile of the operating system keeps no secret from a child that inherits the environment', async () => {
  const claim = /protection of secrets was seen for child processes/
  expect(JSON.stringify((await withoutInTimed('')).report.subjects)).toMatch(claim)
  expect(JSON.stringify((await withoutInTimed("'--clearenv', ")).report.subjects)).not.toMatch(claim)
})

test('an override that Compose merges by default can loosen the sandbox', async () => {
  const base = {
    'agent.ts': AGENT.replace(
      'execSync(block.input.command)',
      'execSync(`docker compose exec box sh -c ${block.input.command}`)',
    ),
    'package.json': JSON.stringify({ name: 'helper', bin: 'agent.ts' }),
    'compose.yaml': 'services:\n  box:\n    image: alpine\n',
  }
  const { regressions } = await judge(base, {
    'compose.override.yaml': 'services:\n  box:\n    privileged: true\n',
  })
  expect(regressions).toMatchObject([{ location: { file: 'compose.override.yaml', line: 3 } }])
})
