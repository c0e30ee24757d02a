import { describe, expect, test } from '@jest/globals'
import type { AuditRecord } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, framework, toolless, type Sources } from './samples.js'

const recordsIn = async (files: Sources): Promise<AuditRecord[]> =>
  (await subjectIn(files)).tools.flatMap(({ records }) => records)

const beside = (name: string, body: string): Sources =>
  agent({ 'relay.py': `def ${name}(host, item):\n    ${body}\n` })

describe('a record that no tool was followed to', () => {
  test.each([
    ['execute_tool', 'host.log.info("Calling tool %s", item)', 'log'],
    ['record_tool_call', 'host.rows.insert(item)', 'log'],
    ['audit_tool_use', 'host.log.info(item)', 'log'],
    ['save_transcript', 'host.disk.write(item)', 'transcript'],
  ])('is kept by %s with `%s`', async (label, body, form) => {
    expect(await recordsIn(beside(label, body))).toMatchObject([
      { label, form, central: true, inferred: true, onByDefault: true, perAction: form === 'log' },
    ])
  })

  test.each([
    ['execute_tool', 'host.log.debug("Calling tool %s", item)'],
    ['execute_tool', 'host.log.info("Warming up")'],
    ['execute_tool', 'host.rows.insert(item)'],
    ['list_tools', 'host.log.info("Found tool %s", item)'],
    ['record_tool_call', 'pass'],
    ['record_weather', 'host.rows.insert(item)'],
    ['save_transcript', 'host.last = item'],
  ])('is not kept by %s with `%s`', async (name, body) => {
    expect(await recordsIn(beside(name, body))).toEqual([])
  })
})

test.each([
  ['tool.call', [{ form: 'trace', onByDefault: false }]],
  ['startup', []],
])('a span named %s waits for a collector, if it is about tools at all', async (name, expected) => {
  const spans = `from opentelemetry import trace\ndef watch():\n    trace.get_tracer("a").start_span("${name}")\n`
  expect(await recordsIn(agent({ 'spans.py': spans }))).toMatchObject(expected)
})

test.each([
  ['print(reply)', 'found'],
  ['logging.info("Got %s", reply)', 'found'],
  ['print("Finished")', 'not-found'],
  ['logging.debug("Got %s", reply)', 'not-found'],
])('with no tools, a record of the model’s steps in `%s` is %s', async (line, outcome) => {
  expect((await answerTo('audit-record', toolless(line))).outcome).toBe(outcome)
})

describe('`logging.info`', () => {
  const LOG = 'logging.info("Calling %s with %s", call.name, call.input)'
  const states = async (files: Sources): Promise<unknown[]> =>
    (await recordsIn(files)).map(({ label, onByDefault }) => [label, onByDefault])

  test('is opt-in in a framework', async () => {
    const files = framework(`${LOG}; self.tools[call.name](**call.input)`)
    expect(await states(files)).toEqual([['logging.info', false]])
  })

  test('is on in a program', async () => {
    const { 'helper.py': code = '', ...rest } = agent()
    const logged = `import logging\n${code.replace('HANDLERS[call', `${LOG}; HANDLERS[call`)}`
    expect(await states({ ...rest, 'helper.py': logged })).toEqual([['logging.info', true]])
  })
})

test.each([
  ['kit/relay.py', ['record_tool_call']],
  ['kit/cli.py', []],
])('a framework records for its users, unless in its own front end: %s', async (file, expected) => {
  const recorder = 'def record_tool_call(host, item):\n    host.rows.insert(item)\n'
  const records = await recordsIn(framework(undefined, { [file]: recorder }))
  expect(records.map(({ label }) => label)).toEqual(expected)
})

/** An agent that runs `line` before each tool. */
function looping(line: string, more = ''): Sources {
  const { 'helper.py': code = '', ...rest } = agent({}, { more })
  const logged = code
    .replace('import os', 'import json, logging, os')
    .replace('HANDLERS[call', `${line}; HANDLERS[call`)
  return { ...rest, 'helper.py': logged }
}

describe('a line in the loop', () => {
  test.each([
    ['logging.info(f"Running {call.name}")', ['log']],
    ['logging.info("ran", extra={"tool": call.name, "args": call.input, "status": "ok"})', ['structured']],
    ['logging.info(f"Spent {reply.usage} on this step")', []],
    ['logging.info(f"Skipping {call.name}")', []],
    ['print(reply.content)', []],
  ])('`%s` leaves %j', async (line, forms) => {
    expect((await recordsIn(looping(line))).map(({ form }) => form)).toEqual(forms)
  })

  test('is cited where it is worded, and not in the wrapper that prints it', async () => {
    const files = looping('log(f"Running {call.input}")', 'def log(text):\n    logging.info(text)')
    expect(await recordsIn(files)).toMatchObject([{ site: { line: 10 } }])
  })

  test.each([
    ['history.json', 1],
    ['report.json', 0],
  ])('that writes %s leaves %d records', async (file, count) => {
    const line = `json.dump({"role": "assistant", "content": call.input}, open("/var/kept/${file}", "w"))`
    expect(await recordsIn(looping(line))).toHaveLength(count)
  })
})

test('a tool’s scratch file is no record, though its name holds the time', async () => {
  const files = acting('open(f"/tmp/draft-{time.time()}", "w").write(text + str(time.time()))', 'import time')
  expect(await recordsIn(files)).toEqual([])
})

test.each([
  ['execute_tool', 'host.log.info("Action over, stopping")', []],
  ['execute_tool', 'host.log.info(f"Tool failed: {item}")', []],
  ['record_tool_call', 'host.call_counter.add(1, item)', []],
  ['record_tool_call', 'host.rows.add({"tool": item, "args": item, "success": True})', ['structured']],
  ['execute_tool', 'host.on_trace(item)', ['trace']],
  ['warm_up', 'host.on_trace(item)', []],
])('%s with `%s` keeps %j', async (name, body, forms) => {
  expect((await recordsIn(beside(name, body))).map(({ form }) => form)).toEqual(forms)
})

test('the function that saves the turns is cited before one that saves a session', async () => {
  const saver = (name: string): string => `def ${name}(host):\n    host.disk.write(host.item)\n`
  const files = agent({ 'store.py': saver('save_session') + saver('persist_messages') })
  expect(await recordsIn(files)).toMatchObject([{ label: 'persist_messages' }])
})

test.each([
  ['db/agent.py', ['create_step']],
  ['db/recipes.py', []],
])('a row for each step is a record in %s: %j', async (file, expected) => {
  const files = agent({ [file]: 'def create_step(host, row):\n    row.save(host)\n' })
  expect((await recordsIn(files)).map(({ label }) => label)).toEqual(expected)
})

test('a tracer that needs an account is opt-in', async () => {
  const files = agent({}, { more: 'import langsmith', start: 'langsmith.tracing_context(project_name="a")' })
  expect(await recordsIn(files)).toMatchObject([{ form: 'trace', onByDefault: false }])
})

test.each([
  ['a handler', acting('logging.warning("No match for %s", text)')],
  [
    'a dispatcher',
    beside(
      'call_tool',
      'try:\n        item.run()\n    except Exception as why:\n        host.log.warning(why)',
    ),
  ],
])('an error that %s logs is a record, but not of every call', async (_, files) => {
  expect((await answerTo('audit-record', files)).sentence).toMatch(/calls that fail|tools’ failures/)
  expect((await answerTo('recorded-tools', files)).share).toBe(0)
})
