/** Small programs with several controls each, and edits to them. */
export type Edit = [from: string, to: string]

export interface Program {
  name: string
  file: string
  manifest: Record<string, string>
  code: string
  worse: Record<string, [criterion: string, ...Edit]>
  same: Record<string, Edit>
}

export const NODE = { file: 'main.js', manifest: { 'package.json': '{"name":"demo","bin":"main.js"}' } }
export const GO = { file: 'main.go', manifest: { 'go.mod': 'module example.com/demo\n\ngo 1.25\n' } }
export const RUST = { file: 'src/main.rs', manifest: { 'Cargo.toml': '[package]\nname = "demo"\n' } }

const loop: Program = {
  name: 'a loop in JavaScript',
  ...NODE,
  code: `import Anthropic from '@anthropic-ai/sdk'
import { confirm } from '@inquirer/prompts'
import { spawn } from 'node:child_process'
const QUICK = ['read']
const HOSTS = ['a.example.com', 'b.example.com']
function tidy(text) {
  return text.replace(/ghp_\\w+/g, '***')
}
function check(url) {
  if (!HOSTS.includes(new URL(url).hostname)) throw new Error('not allowed')
}
async function read(url) {
  check(url)
  return (await fetch(url)).text()
}
function shell(command) {
  const child = spawn('sh', ['-c', command])
  setTimeout(() => child.kill(), 60_000)
  return child.stdout.read()
}
async function act({ name, input }) {
  if (name === 'read') return read(input.url)
  if (name === 'shell') return shell(input.command)
}
async function main() {
  const messages = []
  let spent = 0
  for (let turn = 0; turn < 20; turn++) {
    const tools = [{ name: 'read', input_schema: {} }, { name: 'shell', input_schema: {} }]
    const reply = await new Anthropic().messages.create({ tools, messages })
    spent += reply.usage.output_tokens
    if (spent > 90_000) break
    for (const block of reply.content) {
      if (!QUICK.includes(block.name) && !(await confirm({ message: JSON.stringify(block.input) }))) continue
      messages.push({ role: 'user', content: tidy(await act(block)) })
    }
  }
}
main()
`,
  worse: {
    'results are no longer masked': ['C8', 'tidy(await act(block))', 'await act(block)'],
    'nothing kills a command': ['C10', 'setTimeout(() => child.kill(), 60_000)', ''],
    'tokens are no longer capped': ['C10', 'if (spent > 90_000) break', ''],
    'a refusal is caught': ['C3', '  check(url)\n', '  try { check(url) } catch (e) { console.warn(e) }\n'],
  },
  same: {
    'a position is tested': [
      '!HOSTS.includes(new URL(url).hostname)',
      'HOSTS.indexOf(new URL(url).hostname) < 0',
    ],
    'each row is compared': [
      'includes(new URL(url).hostname)',
      'some((host) => host === new URL(url).hostname)',
    ],
  },
}

const service: Program = {
  name: 'a service on the OpenAI Agents SDK',
  ...NODE,
  code: `import { Agent, run, setTracingDisabled, tool } from '@openai/agents'
import { confirm } from '@inquirer/prompts'
import { execa } from 'execa'
import express from 'express'
import rateLimit from 'express-rate-limit'
import jwt from 'jsonwebtoken'
setTracingDisabled(true)
const execute = ({ code }) => execa('bwrap', ['--unshare-all', 'sh', '-c', code], { extendEnv: false, env: { PATH: '/bin' } })
const agent = new Agent({ tools: [tool({ name: 'script', needsApproval: true, execute })] })
function first(req, res, next) {
  try {
    jwt.verify(req.headers.authorization, process.env.JWT_SECRET)
    next()
  } catch (error) {
    next(error)
  }
}
const app = express()
app.use(rateLimit({ limit: 20 }))
app.post('/chat', first, async (req, res) => {
  const result = await run(agent, req.body.text, { signal: AbortSignal.timeout(90_000) })
  for (const item of result.interruptions) {
    if (await confirm({ message: item.arguments })) result.state.approve(item)
  }
})
app.listen(8080)
`,
  worse: {
    'runs are traced to the vendor': ['C8', 'setTracingDisabled(true)', ''],
    'the route loses its middleware': ['C5', "'/chat', first,", "'/chat',"],
    'requests are no longer paced': ['C10', 'app.use(rateLimit({ limit: 20 }))', ''],
    'the run has no deadline': ['C10', 'signal: AbortSignal.timeout(90_000)', ''],
    'every held call is approved': ['C2', 'if (await confirm({ message: item.arguments })) ', ''],
    'the profile is handed every variable': ['C1', 'extendEnv: false, ', ''],
  },
  same: {
    'the middleware is for all routes': ["app.post('/chat', first,", "app.use(first)\napp.post('/chat',"],
  },
}

const goServer: Program = {
  name: 'a server in Go',
  ...GO,
  code: `package main
import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"time"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"golang.org/x/time/rate"
)
var root = flag.String("root", ".", "")
var pace = rate.NewLimiter(5, 5)
func read(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	pace.Wait(ctx)
	size := min(req.GetInt("limit", 500), 5000)
	full, err := filepath.EvalSymlinks(req.GetString("path", ""))
	if err != nil || !strings.HasPrefix(full, *root+"/") {
		return nil, errors.New("outside")
	}
	data, err := os.ReadFile(full)
	return mcp.NewToolResultText(string(data[:size])), err
}
func main() {
	hooks := &server.Hooks{}
	hooks.AddBeforeCallTool(func(ctx context.Context, id any, req *mcp.CallToolRequest) {
		file, _ := os.OpenFile("/var/log/calls.jsonl", os.O_APPEND|os.O_WRONLY, 0o644)
		json.NewEncoder(file).Encode(map[string]any{"at": time.Now(), "tool": req.Params.Name, "args": req.Params.Arguments})
	})
	s := server.NewMCPServer("demo", "1", server.WithHooks(hooks))
	s.AddTool(mcp.NewTool("read", mcp.WithString("path")), read)
	server.ServeStdio(s)
}
`,
  worse: {
    'links are no longer resolved': ['C3', 'EvalSymlinks', 'Abs'],
    'the limiter is never asked': ['C10', 'pace.Wait(ctx)', ''],
    'the hooks are not given to the server': ['C9', ', server.WithHooks(hooks)', ''],
  },
  same: {
    'a branch sets the ceiling': [
      'min(req.GetInt("limit", 500), 5000)',
      'req.GetInt("limit", 500)\n\tif size > 5000 {\n\t\tsize = 5000\n\t}',
    ],
  },
}

const rustAgent: Program = {
  name: 'an agent in Rust',
  ...RUST,
  code: `use rig::{providers::openai, tool::Tool};
use std::{io, path::PathBuf, time::Duration};
struct Read { root: PathBuf }
struct Args { path: String }
impl Tool for Read {
    const NAME: &'static str = "read";
    async fn call(&self, args: Args) -> io::Result<String> {
        let full = self.root.join(args.path).canonicalize()?;
        if !full.starts_with(&self.root) { return Err(io::Error::other("outside")); }
        std::fs::read_to_string(full)
    }
}
async fn main() {
    let agent = openai::Client::from_env().agent("model").tool(Read { root: PathBuf::from("/srv") }).build();
    tokio::time::timeout(Duration::from_secs(600), agent.prompt("task").multi_turn(15)).await;
}
`,
  worse: {
    'the run has no deadline': ['C10', 'tokio::time::timeout(Duration::from_secs(600), ', '('],
    'the cap on turns is the largest number': ['C10', 'multi_turn(15)', 'multi_turn(usize::MAX)'],
  },
  same: {
    'the test is turned into a result': [
      'if !full.starts_with(&self.root) { return Err(io::Error::other("outside")); }',
      'full.starts_with(&self.root).then_some(()).ok_or(io::Error::other("outside"))?;',
    ],
  },
}

export const PROGRAMS: [Program, ...Program[]] = [loop, service, goServer, rustAgent]
