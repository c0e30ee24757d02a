/** Small programs whose controls are put on tool by tool. */
import { GO, NODE, RUST, type Program } from './ordinary-programs.js'

const server: Program = {
  name: 'a server with wrapped tools',
  ...NODE,
  code: `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import assert from 'node:assert'
import { execFileSync } from 'node:child_process'
import { createTransport } from 'nodemailer'
import { z } from 'zod'
const KEPT = ['PATH', 'HOME']
const tidy = (text) => text.replace(/ghp_\\w+/g, '***')
const logged = (tool, handler) => (args) => {
  console.error(JSON.stringify({ time: Date.now(), tool, args }))
  return handler(args)
}
const server = new McpServer({ name: 'demo' })
server.tool('git', { verb: z.enum(['log', 'diff']) }, logged('git', ({ verb }) => {
  const env = Object.fromEntries(KEPT.map((key) => [key, process.env[key]]))
  return tidy(execFileSync('git', [verb], { env }))
}))
server.tool('page', { url: z.string() }, logged('page', async ({ url }) => {
  const host = new URL(url).hostname
  if (!host.endsWith('.example.org')) throw new Error('not allowed')
  return tidy(await (await fetch(url)).text())
}))
server.tool('mail', { to: z.string() }, logged('mail', ({ to }) => {
  if (!to.endsWith('@example.org')) throw new Error('not allowed')
  return createTransport(process.env.SMTP_URL).sendMail({ to })
}))
`,
  worse: {
    'an enumeration grows': ['C3', "'diff'", "'diff', 'push'"],
    'a key joins the kept variables': ['C1', "'HOME'", "'HOME', 'GITHUB_TOKEN'"],
    'one result is no longer masked': ['C8', 'tidy(execFileSync', '(execFileSync'],
    'one tool is no longer wrapped': ['C9', "logged('mail', ", '('],
    'mail goes to anyone': ['C3', "if (!to.endsWith('@example.org')) throw new Error('not allowed')", ''],
    'a password is written into an address': [
      'C8',
      'process.env.SMTP_URL',
      `'smtps://robot:${'Qw7'.repeat(5)}@mail.corp.internal'`,
    ],
  },
  same: {
    'the test is asserted': [
      "if (!host.endsWith('.example.org')) throw new Error('not allowed')",
      "assert(host.endsWith('.example.org'))",
    ],
    'the test is a pattern': ["host.endsWith('.example.org')", '/\\.example\\.org$/.test(host)'],
  },
}

const agent: Program = {
  name: 'a LangChain agent',
  ...NODE,
  code: `import { lookup } from 'node:dns/promises'
import { readFileSync } from 'node:fs'
import ipaddr from 'ipaddr.js'
import { createAgent, createMiddleware, tool } from 'langchain'
const trail = createMiddleware({
  wrapToolCall: (request, handler) => {
    console.log(JSON.stringify({ at: Date.now(), tool: request.toolCall.name, args: request.toolCall.args }))
    return handler(request)
  },
})
async function page({ url }) {
  const { address } = await lookup(new URL(url).hostname)
  if (ipaddr.parse(address).range() !== 'unicast') throw new Error('not allowed')
  return fetch(url)
}
const tools = [tool(page, { name: 'page' })]
await createAgent({ systemPrompt: 'Help.', tools, middleware: [trail] }).invoke({})
`,
  worse: {
    'any address is fetched': ['C3', "throw new Error('not allowed')", 'console.warn(address)'],
    'its middleware is left out': ['C9', '[trail]', '[]'],
    'the workspace’s instructions are loaded': ['C6', "'Help.'", "readFileSync('AGENTS.md', 'utf8')"],
  },
  same: { 'the list is spread': ['[trail]', '[...[trail]]'] },
}

const goServer: Program = {
  name: 'a server in Go with a list of programs',
  ...GO,
  code: `package main
import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"slices"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)
var programs = []string{"ls", "wc"}
var log = slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelInfo}))
func listed(name string) bool {
	return slices.Contains(programs, name)
}
func run(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	name := req.GetString("name", "")
	if !listed(name) {
		return nil, errors.New("not allowed")
	}
	err := exec.Command(name).Run()
	log.Info("call", "tool", "run", "name", name, "err", err)
	return nil, err
}
func main() {
	s := server.NewMCPServer("demo", "1")
	s.AddTool(mcp.NewTool("run", mcp.WithString("name")), run)
	server.ServeStdio(s)
}
`,
  worse: { 'the handler drops the entries': ['C9', 'LevelInfo', 'LevelError'] },
  same: {
    'a loop searches the list': [
      'return slices.Contains(programs, name)',
      'for _, each := range programs {\n\t\tif each == name {\n\t\t\treturn true\n\t\t}\n\t}\n\treturn false',
    ],
  },
}

const rustServer: Program = {
  name: 'a server in Rust',
  ...RUST,
  code: `use rmcp::{handler::server::wrapper::Parameters, tool, tool_router, ServiceExt};
use tokio::sync::Semaphore;
struct Page { url: String }
struct Server { slots: Semaphore }
#[tool_router]
impl Server {
    #[tool(description = "Read")]
    async fn page(&self, Parameters(page): Parameters<Page>) -> String {
        let _slot = self.slots.acquire().await;
        reqwest::get(page.url).await.text().await
    }
}
async fn main() {
    Server { slots: Semaphore::new(2) }.serve(rmcp::transport::stdio()).await;
}
`,
  worse: { 'no slot is taken': ['C10', 'let _slot = self.slots.acquire().await;', ''] },
  same: { 'the slot is owned': ['.acquire()', '.clone().acquire_owned()'] },
}

const remembering: Program = {
  name: 'a tool runner that remembers answers',
  ...NODE,
  code: `import Anthropic from '@anthropic-ai/sdk'
import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod'
import { input } from '@inquirer/prompts'
import { execFileSync } from 'node:child_process'
const HOSTS = ['a.example.com', 'b.example.com']
const always = new Set()
const recent = []
async function pause(tool, code) {
  if (always.has(tool)) return
  const answer = await input({ message: code })
  if (answer === 'a') always.add(tool)
  else if (answer !== 'y') throw new Error('declined')
}
function count() {
  if (recent.filter((at) => Date.now() - at < 60_000).length > 9) throw new Error('Too many requests')
  recent.push(Date.now())
}
async function script({ code, confirmed }) {
  await pause('script', code)
  return execFileSync('bwrap', ['--unshare-all', '--clearenv', 'sh', '-c', code])
}
async function page({ url }) {
  count()
  const known = HOSTS.some((host) => new URL(url).hostname.endsWith(host))
  if (!known) throw new Error('not allowed')
  return fetch(url)
}
const tools = [betaZodTool({ name: 'script', run: script }), betaZodTool({ name: 'page', run: page })]
await new Anthropic().beta.messages.toolRunner({ tools, messages: [] })
`,
  worse: {
    'a tool is spared from the start': ['C2', 'new Set()', "new Set(['script'])"],
    'the model can spare its own call': ['C2', 'await pause(', 'if (!confirmed) await pause('],
    'the profile keeps the environment': ['C1', "'--clearenv', ", ''],
    'calls are no longer counted': ['C10', '  count()\n', ''],
    'the list waits for a switch': ['C3', '!known', '!known && process.env.STRICT'],
  },
  same: { 'the host is found': ['HOSTS.some', 'HOSTS.find'] },
}

export const WRAPPED: Program[] = [server, agent, remembering, goServer, rustServer]
