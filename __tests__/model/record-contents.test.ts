/** A record is known by what it holds, and is credited with no more than that. */
import { describe, expect, test } from '@jest/globals'
import type { AuditRecord } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, nodeServer, type Sources } from './samples.js'

const recordsIn = async (files: Sources): Promise<AuditRecord[]> =>
  (await subjectIn(files)).tools.flatMap(({ records }) => records)

/** An agent that runs `line` before each tool. */
function looping(line: string, more = ''): Sources {
  const { 'helper.py': code = '', ...rest } = agent({}, { more })
  const logged = code
    .replace('import os', 'import json, logging, time, os')
    .replace('HANDLERS[call', `${line}; HANDLERS[call`)
  return { ...rest, 'helper.py': logged }
}

const ENTRY = 'entry = {"at": time.time(), "tool": name, "args": given}'

describe.each(['audit', 'note'])('a writer named %s', (name) => {
  test.each([
    ['logging.info("%s %s", name, given)', 'log'],
    [`${ENTRY}\n    logging.info(json.dumps(entry))`, 'structured'],
  ])('records the loop’s calls with `%s`', async (body, form) => {
    const files = looping(`${name}(call.name, call.input)`, `def ${name}(name, given):\n    ${body}`)
    expect(await recordsIn(files)).toMatchObject([{ form }])
  })

  test('records a tool’s calls in a file', async () => {
    const writer = `import time\ndef ${name}(name, given):\n    ${ENTRY}\n    open("/var/a.jsonl", "a").write(json.dumps(entry))`
    expect(await recordsIn(acting(`${name}("act", text)`, writer))).toMatchObject([{ form: 'structured' }])
  })
})

test.each([
  ['logging.info(f"Calling tool with {call.input}")', 'records tool calls'],
  ['logging.info(f"Executing stage {reply.id}")', 'notes some of the steps'],
  [
    'tool_calls = reply.content; logging.info(f"Picked {len(tool_calls)} of {reply.id}")',
    'Nothing was found',
  ],
])('`%s` %s', async (line, words) => {
  expect((await answerTo('audit-record', looping(line))).sentence).toContain(words)
})

test('a line that names only the tool holds no arguments', async () => {
  const [record] = await recordsIn(looping('logging.info(f"Running tool {call.name}")'))
  expect(record?.fields).toEqual(['time'])
})

test('a wrapper’s `trace` is a debug line, whatever prints it', async () => {
  const logger = 'class Out:\n    def trace(self, text):\n        print(text)\nout = Out()'
  const files = looping('out.trace(f"Running tool {call.input}")', logger)
  expect((await recordsIn(files)).map(({ form }) => form)).toEqual(['debug-log'])
})

test.each([
  [
    'relay.py',
    'process_tool_definitions',
    'host.log.info("Seen", tool_id=item.id, details=item, user=host.user)',
  ],
  ['relay.py', 'process_tools', 'host.trail.log_action(action="bulk_import", details=item, user=host.user)'],
  ['admin.py', 'record_action', 'host.rows.insert(item)'],
  ['subagents/threads.py', 'append_message', 'host.disk.write(item)'],
])('%s keeps no record of tool calls in %s', async (file, name, body) => {
  expect(await recordsIn(agent({ [file]: `def ${name}(host, item):\n    ${body}\n` }))).toEqual([])
})

test.each([
  ['span.set_attribute("gen_ai.tool.call.arguments", given)', true],
  ['span.set_attribute(given.names.tool_arguments_attr, given)', true],
  ['span.set_attribute("tool.name", given["arguments"].name)', false],
])('a span with `%s` holds the arguments: %s', async (line, holds) => {
  const spans = `from opentelemetry import trace\ndef watch(given):\n    span = trace.get_tracer("a").start_span("tool.call")\n    ${line}\n`
  const [record] = await recordsIn(agent({ 'spans.py': spans }))
  expect(record?.fields.includes('arguments')).toBe(holds)
})

test('a line that a project’s own logger prints goes by that logger’s name', async () => {
  const files = nodeServer(`const logger = { info(text) { console.log(text) } }
function run(args) { logger.info(\`Running command \${args.text}\`) }
server.tool('act', { text: z.string() }, (args) => run(args))`)
  expect(await recordsIn(files)).toMatchObject([{ label: 'logger.info' }])
})

test('a tool whose helper logs its result is not said to leave no trace', async () => {
  const files = acting(
    'run(text)',
    'def run(text):\n    logging.info("Done: %s", subprocess.run("make").stdout)',
  )
  expect((await answerTo('no-audit-record', files)).outcome).toBe('not-found')
})
