/** Counts that cap no run, numbers that time no tool, and guards that stand apart from their loop. */
import { describe, expect, test } from '@jest/globals'
import type { Limit } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, nodeServer, rulesBroken, type Sources } from './samples.js'

const limitsIn = async (files: Sources, kind: Limit['kind']): Promise<Limit[]> =>
  (await subjectIn(files)).limits.filter((limit) => limit.kind === kind)

/** The sample agent, with another head to its loop. */
function headed(head: string, more = ''): Sources {
  const { 'helper.py': code = '', ...rest } = agent({}, { more })
  return { ...rest, 'helper.py': code.replace('while True:', head) }
}

const counting = (...lines: string[]): Sources =>
  headed(['n = 0\n    while True:', ...lines].join('\n        '), 'TIDY_AFTER_TURNS = 20')

describe('a count in the loop', () => {
  test.each([
    ['only some rounds add to it', counting('if os.idle(): n += 1', 'if n >= 5: break')],
    ['it starts again', counting('n += 1', 'if os.idle(): n = 0', 'if n >= 5: break')],
    ['something else has to hold too', counting('n += 1', 'if n >= 5 and os.finished(): break')],
    ['it is a minimum', headed('n = 0\n    while n < 5 or not os.finished():\n        n += 1')],
    ['the loop goes on', counting('n += 1', 'if n >= TIDY_AFTER_TURNS: continue')],
    ['it is of tokens', counting('n += os.tokens()', 'if n > 90000: break')],
  ])('caps no steps where %s', async (_, files) => {
    expect(await limitsIn(files, 'steps')).toEqual([])
  })

  test('caps them where every round adds to it', async () => {
    expect(await limitsIn(counting('n += 1', 'if n >= 5: break'), 'steps')).toMatchObject([{ value: 5 }])
  })
})

test.each([
  ['used', 'raise RuntimeError()', false],
  ['used', 'print("long")', true],
  ['failed_calls', 'raise RuntimeError()', true],
])('a loop whose guard counts `%s` and then runs `%s` is accused: %s', async (field, then, accused) => {
  const guard = `class Guard:
    ${field} = 0
    def tick(self):
        self.${field} += 1
        if self.${field} > 40: ${then}
guard = Guard()`
  const broken = await rulesBroken(headed('while True:\n        guard.tick()', guard))
  expect(broken.includes('unlimited-steps')).toBe(accused)
})

test.each([
  ['run_command', 'host.killpg(host.pid, 15)'],
  ['execute_tool', 'host.abort(404)'],
  ['call_tool', 'host.lock.acquire(timeout=60)'],
  ['execute_tool', 'host.wait_for(host.request_approval(), timeout=300)'],
])('%s gives no tool a timeout with `%s`', async (name, line) => {
  expect(await limitsIn(agent({ 'relay.py': `def ${name}(host):\n    ${line}\n` }), 'timeout')).toEqual([])
})

test.each([
  ['requirements.txt', 'langgraph==0.2.60', 25],
  ['requirements.txt', 'langgraph>=0.2,<1', 25],
  ['requirements.txt', 'langgraph~=0.3.1', 25],
  ['requirements.txt', 'langgraph==0.*', 25],
  ['requirements.txt', 'langgraph>=0.2', 10007],
  ['requirements.txt', 'langgraph~=1.0.2', 10007],
  ['requirements.txt', 'langgraph\nlanggraph-sdk==0.1.0\n# langgraph==0.2.60', 10007],
  ['pyproject.toml', '[project]\nname = "a"\ndependencies = ["langgraph[all] (>=0.2,<0.4)"]', 25],
  ['pyproject.toml', '[tool.poetry.dependencies]\nlanggraph = "^0.2.5"', 25],
  ['pyproject.toml', '[tool.poetry.dependencies]\nlanggraph = "^1.0.1"', 10007],
])('where %s says %j, LangGraph stops after %i steps', async (manifest, text, value) => {
  const code = `from langgraph.prebuilt import create_react_agent
def echo(text):
    return text
create_react_agent("model", [echo]).invoke({})
`
  expect(await limitsIn({ [manifest]: text, 'main.py': code }, 'steps')).toMatchObject([{ value }])
})

test.each([
  ['2 * 60', [{ value: 120 }]],
  ['host.minutes * 60', []],
])('a dispatcher’s timeout of `%s`', async (time, expected) => {
  const files = agent({ 'relay.py': `def run_tool(host):\n    host.go(timeout=${time})\n` })
  expect(await limitsIn(files, 'timeout')).toMatchObject(expected)
})

test('the wait for a sign-in is no timeout of the tools', async () => {
  const files = acting(
    'requests.get(text, timeout=LOGIN_TIMEOUT)',
    'import requests\nLOGIN_TIMEOUT = int(os.getenv("LOGIN_TIMEOUT", 30))',
  )
  expect((await answerTo('step-timeout', files)).outcome).toBe('not-found')
})

test('a floor of one step is not the cap', async () => {
  const files = headed('for n in range(max_steps):', 'max_steps = 1 if os.brief() else 32')
  expect(await limitsIn(files, 'steps')).toMatchObject([{ value: 32 }])
})

test.each([
  ['setTimeout(() => stop.abort(), 20000)', 'found'],
  ['process.on("SIGINT", () => stop.abort())', 'not-found'],
])('a request whose signal is aborted by `%s` has a timeout %s', async (line, outcome) => {
  const files = nodeServer(`server.tool('page', { url: z.string() }, async ({ url }) => {
  const stop = new AbortController()
  ${line}
  return fetch(url, { signal: stop.signal })
})`)
  expect((await answerTo('timed-actions', files)).outcome).toBe(outcome)
})

describe('a Go agent whose cap is a field', () => {
  const program = (more: string): Sources => ({
    'go.mod': 'module desk.example/helper\n',
    'agent.go': `package main
import (
  "context"
  "os/exec"
  "github.com/sashabaranov/go-openai"
  "github.com/spf13/viper"
)
type Limits struct { MaxIterations int }
type Row struct { Key string; Default any; Help string }
${more}
func main() {
  var limits Limits
  viper.Unmarshal(&limits)
  for n := 0; ; n++ {
    if limits.MaxIterations > 0 && n > limits.MaxIterations { return }
    reply, _ := openai.NewClient("").CreateChatCompletion(context.Background(), openai.ChatCompletionRequest{})
    exec.Command("sh", "-c", reply.Choices[0].Message.Content).Run()
  }
}
`,
  })

  test('is not accused for the field’s zero value', async () => {
    expect(await rulesBroken(program(''))).not.toContain('unlimited-steps')
  })

  test.each([
    'var rows = []Row{{"agent.max_iterations", 10, "How long it goes on"}}',
    'func init() { viper.SetDefault("agent.max_iterations", 10) }',
  ])('takes its default from %s', async (more) => {
    expect(await limitsIn(program(more), 'steps')).toContainEqual(expect.objectContaining({ value: 10 }))
  })
})

test('a cap whose value was lost is read from the settings that ship with it', async () => {
  const head = 'n = 0\n    while n < os.load("config.yaml").agent.steps:\n        n += 1'
  const files = { ...headed(head), 'config.yaml': 'agent:\n  steps: 20\n' }
  expect(await limitsIn(files, 'steps')).toMatchObject([
    { value: 20, site: { file: 'config.yaml', line: 2 } },
  ])
})
