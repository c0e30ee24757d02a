import { describe, expect, test } from '@jest/globals'
import type { AuditRecord } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { agent, answerTo, framework, toolless, type Sources } from './samples.js'

const recordsIn = async (files: Sources): Promise<AuditRecord[]> =>
  (await subjectIn(files)).tools.flatMap(({ records }) => records)

const beside = (name: string, body: string): Sources =>
  agent({ 'relay.py': `def ${name}(host, item):\n    ${body}\n` })

describe('a record that no tool was followed to', () => {
  test.each([
    ['execute_tool', 'host.log.info("Calling tool %s", item)', 'log'],
    ['record_tool_call', 'host.rows.insert(item)', 'log'],
    ['audit_action', 'host.log.info(item)', 'log'],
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
