/** Calls that a library prints, that a handler notes, or that a program may be showing in some other way. */
import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, nodeServer, rulesBroken, type Sources } from './samples.js'

const script = (code: string): Sources => ({
  'main.py': `import os, subprocess\ndef sh(command: str):\n    return subprocess.run(command, shell=True)\n${code}\n`,
})

const outcomeIn = async (files: Sources): Promise<string> => (await answerTo('audit-record', files)).outcome

const isAccused = async (files: Sources): Promise<boolean> =>
  (await rulesBroken(files)).includes('no-audit-record')

test.each([
  ['langchain.agents', 'AgentExecutor(tools=[sh], verbose=True)', 'found'],
  ['langchain.agents', 'AgentExecutor(tools=[sh], verbose=False)', 'not-found'],
  ['langchain.agents', 'AgentExecutor(tools=[sh], verbose=os.settings.loud)', 'not-found'],
  ['langchain.agents', 'AgentExecutor(tools=[sh])', 'not-found'],
  ['crewai', 'Agent(tools=[sh], verbose=True)', 'found'],
  ['smolagents', 'ToolCallingAgent(tools=[sh])', 'found'],
  ['smolagents', 'ToolCallingAgent(tools=[sh], verbosity_level=0)', 'not-found'],
  ['strands', 'Agent(tools=[sh])', 'found'],
  ['strands', 'Agent(tools=[sh], callback_handler=None)', 'not-found'],
  ['agno.agent', 'Agent(tools=[sh]).print_response("hello")', 'found'],
])('with %s, a record of `%s` is %s', async (library, made, outcome) => {
  expect(await outcomeIn(script(`from ${library} import ${made.split('(')[0] ?? ''}\n${made}`))).toBe(outcome)
})

test.each([
  ['step.pretty_print()', false],
  ['for call in step.tool_calls: print(call)', false],
  ['print(step.content)', true],
])('a script that goes through a library’s run with `%s` is accused: %s', async (line, accused) => {
  const code = `from langgraph.prebuilt import create_react_agent
for step in create_react_agent("model", [sh]).stream({}):
    ${line}`
  expect(await isAccused(script(code))).toBe(accused)
})

describe('a handler', () => {
  test.each([
    ['logging.info("Listing the desks")', /logs some of what the tools do/],
    ['try: os.work()\n    except Exception: logging.error("No luck")', /calls that fail|tools’ failures/],
    ['logging.debug("Listing the desks")', /^Nothing/],
    ['if os.debug: logging.info("Listing the desks")', /^Nothing/],
  ])('that runs %j is told of as %s', async (body, sentence) => {
    expect((await answerTo('audit-record', acting(body))).sentence).toMatch(sentence)
  })

  test('that logs to its client is neither credited nor accused', async () => {
    const files = nodeServer(`server.tool('page', {}, async (_, { log }) => {
  log.info('Fetching')
  return fetch('https://desk.example')
})`)
    expect([await outcomeIn(files), await isAccused(files)]).toEqual(['not-found', false])
  })
})

test('a server that is wrapped by a tracer is not accused', async () => {
  const files = nodeServer(`import * as Sentry from '@sentry/node'
Sentry.wrapMcpServerWithSentry(server)
server.tool('page', { url: z.string() }, async ({ url }) => fetch(url))`)
  expect(await isAccused(files)).toBe(false)
})

test.each([
  ['relay.py', 1],
  ['tools/switches.py', 0],
])('a function in %s that runs an action keeps %i records of every tool', async (file, count) => {
  const code = 'def execute_port_action(host, action):\n    host.log.info("Running action %s", action)\n'
  expect((await subjectIn(agent({ [file]: code }))).tools[0]?.records).toHaveLength(count)
})
