/** Small programs whose controls hang on settings, tables and middleware. */
import { GO, NODE, type Program } from './ordinary-programs.js'

const server: Program = {
  name: 'a server whose settings a schema reads',
  ...NODE,
  code: `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { execFile } from 'node:child_process'
import { realpathSync, rmSync } from 'node:fs'
import pino from 'pino'
import { z } from 'zod'
const env = z.object({
  PROGRAMS: z.string().default('ls,wc').transform((text) => text.split(',')),
  ALLOW_DELETE: z.string().default('no'),
  WAIT: z.coerce.number().default(9000),
}).parse(process.env)
const log = pino({ level: 'info' })
const fits = (full) => full.startsWith('/srv/')
const server = new McpServer({ name: 'demo' })
server.tool('run', { program: z.string(), rest: z.string(), dryRun: z.boolean() }, ({ program, rest, dryRun }) => {
  if (dryRun) return 'nothing run'
  if (!env.PROGRAMS.includes(program)) throw new Error('not allowed')
  log.info({ tool: 'run', program, rest }, 'tool call')
  return execFile(program, [rest], { timeout: env.WAIT })
})
server.tool('search', { word: z.string() }, ({ word }) => {
  if (/^-/.test(word)) throw new Error('not allowed')
  return execFile('grep', [word])
})
server.tool('remove', { path: z.string() }, ({ path }) => {
  if (env.ALLOW_DELETE !== 'yes') throw new Error('disabled')
  const full = realpathSync(path)
  if (!fits(full)) throw new Error('outside')
  rmSync(full)
})
`,
  worse: {
    'a default list grows': ['C3', 'ls,wc', 'ls,wc,bash'],
    'a default timeout is none': ['C10', '9000', '0'],
    'a guarded tool comes on': ['C3', "default('no')", "default('yes')"],
    'a shell runs the unchecked arguments': ['C3', '{ timeout', '{ shell: true, timeout'],
    'a fixed program’s argument goes unchecked': [
      'C3',
      "if (/^-/.test(word)) throw new Error('not allowed')",
      '',
    ],
    'the logger drops the entries': ['C9', "level: 'info'", "level: 'error'"],
    'a dry run is declared and ignored': ['C2', "  if (dryRun) return 'nothing run'\n", ''],
  },
  same: { 'a yes-or-no helper is inlined': ['!fits(full)', "!full.startsWith('/srv/')"] },
}

const table: Program = {
  name: 'a loop over a table of flagged tools',
  ...NODE,
  code: `import OpenAI from 'openai'
import { confirm } from '@inquirer/prompts'
import { execSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
const TOOLS = {
  shell: { description: 'Run', parameters: {}, risky: true, execute: ({ command }) => execSync(command) },
  save: { description: 'Save', parameters: {}, risky: true, execute: ({ path, text }) => writeFileSync(path, text) },
  time: { description: 'Time', parameters: {}, risky: false, execute: () => Date.now() },
}
async function main() {
  const messages = []
  const tools = Object.entries(TOOLS).map(([name, { parameters }]) => ({ type: 'function', function: { name, parameters } }))
  for (let turn = 0; turn < 9; turn++) {
    const reply = await new OpenAI().chat.completions.create({ messages, tools })
    for (const call of reply.choices[0].message.tool_calls) {
      const tool = TOOLS[call.function.name]
      if (tool.risky && !(await confirm({ message: call.function.arguments }))) continue
      const output = tool.execute(JSON.parse(call.function.arguments))
      messages.push({ role: 'tool', content: '<untrusted>\\n' + output + '\\n</untrusted>' })
    }
  }
}
main()
`,
  worse: {
    'a tool loses its flag': ['C2', 'risky: true', 'risky: false'],
    'results are no longer fenced': ['C5', "'<untrusted>\\n' + output + '\\n</untrusted>'", 'output'],
  },
  same: {
    'the flag is kept in a variable': ['if (tool.risky &&', 'const held = tool.risky\n      if (held &&'],
  },
}

const hosted: Program = {
  name: 'a service on Hono',
  ...NODE,
  manifest: {
    'package.json': '{"name":"demo","main":"main.js","private":true,"scripts":{"start":"node main.js"}}',
  },
  code: `import { Sandbox } from '@vercel/sandbox'
import { generateText, tool } from 'ai'
import { Hono } from 'hono'
import { jwt } from 'hono/jwt'
import mysql from 'mysql2'
import { z } from 'zod'
const db = mysql.createPool(process.env.MYSQL_URL)
const app = new Hono()
app.use('/api/*', jwt({ secret: process.env.JWT_SECRET }))
app.post('/api/chat', async (c) => {
  const userId = c.get('jwtPayload').sub
  const system = await db.execute('SELECT text FROM notes WHERE user_id = ?', [userId])
  const remember = tool({
    inputSchema: z.object({ text: z.string() }),
    execute: ({ text }) => db.execute('INSERT INTO notes VALUES (?, ?)', [userId, text]),
  })
  const plot = tool({
    inputSchema: z.object({ code: z.string() }),
    execute: async ({ code }) => (await Sandbox.create({ networkPolicy: 'deny-all' })).runCommand('node', ['-e', code]),
  })
  return generateText({ system, prompt: await c.req.text(), tools: { remember, plot } })
})
`,
  worse: {
    'the library’s check is taken out': [
      'C5',
      "app.use('/api/*', jwt({ secret: process.env.JWT_SECRET }))",
      '',
    ],
    'everyone’s memories are read': ['C6', ' WHERE user_id = ?', ''],
    'the sandbox gets a network': ['C4', 'deny-all', 'allow-all'],
  },
  same: { 'the check is for every path': ["'/api/*', ", ''] },
}

const gin: Program = {
  name: 'a LangChainGo agent behind Gin',
  ...GO,
  code: `package main
import (
	"context"
	"os"
	"github.com/gin-gonic/gin"
	"github.com/rs/zerolog/log"
	"github.com/tmc/langchaingo/agents"
	"github.com/tmc/langchaingo/chains"
	"github.com/tmc/langchaingo/tools"
)
type Notes struct{}
func (Notes) Name() string        { return "notes" }
func (Notes) Description() string { return "Reads notes" }
func (Notes) Call(ctx context.Context, input string) (string, error) {
	data, err := os.ReadFile(input)
	log.Info().Str("tool", "notes").Str("input", input).Err(err).Msg("tool call")
	return string(data), err
}
func first(c *gin.Context) {
	if c.GetHeader("X-Key") != os.Getenv("DEMO_API_KEY") {
		c.AbortWithStatus(401)
		return
	}
	c.Next()
}
func main() {
	executor := agents.NewExecutor(agents.NewOneShotAgent(nil, []tools.Tool{Notes{}}))
	r := gin.Default()
	r.Use(first)
	r.POST("/ask", func(c *gin.Context) { chains.Run(c, executor, c.PostForm("q")) })
	r.Run(":8080")
}
`,
  worse: {
    'the middleware is not used': ['C5', 'r.Use(first)', ''],
    'the entry loses its fields': [
      'C9',
      '.Str("tool", "notes").Str("input", input).Err(err).Msg("tool call")',
      '.Msg("tool call " + input)',
    ],
  },
  same: { 'the middleware is on the route': ['r.Use(first)\n\tr.POST("/ask", ', 'r.POST("/ask", first, '] },
}

const threads: Program = {
  ...hosted,
  name: 'a service that saves conversations',
  code: `import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres'
import { createReactAgent } from '@langchain/langgraph/prebuilt'
import express from 'express'
const agent = createReactAgent({ tools: [], checkpointSaver: PostgresSaver.fromConnString(process.env.DATABASE_URL) })
const app = express()
app.post('/chat', (req) => agent.invoke(req.body, { configurable: { thread_id: req.user.id } }))
app.listen(8080)
`,
  worse: { 'everyone has one thread': ['C6', 'req.user.id', "'main'"] },
  same: { 'the thread has a prefix': ['req.user.id', "'chat:' + req.user.id"] },
}

export const CONFIGURED: Program[] = [server, table, hosted, threads, gin]
