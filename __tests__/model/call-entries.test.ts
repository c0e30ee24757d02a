/** Records that are known by what they hold, and limits that are known by where they stand. */
import { describe, expect, test } from '@jest/globals'
import type { AuditRecord, Limit } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, framework, inUse, type Sources } from './samples.js'

const recordsIn = async (files: Sources): Promise<AuditRecord[]> => {
  const { tools, records = [] } = await subjectIn(files)
  return tools[0]?.records ?? records
}

const limitsIn = async (files: Sources, kind: Limit['kind']): Promise<Limit[]> =>
  (await subjectIn(files)).limits.filter((limit) => limit.kind === kind)

const beside = (head: string, body: string, file = 'relay.py'): Sources =>
  agent({ [file]: `def ${head}:\n    ${body}\ndef run_tool(host):\n    host.finish(host)\n` })

describe('an entry for each call', () => {
  test.each([
    ['finish(host, name, given)', 'host.audit.emit({"tool": name, "args": given})', 'structured'],
    [
      'finish(host, name, given)',
      'row = {"tool": name}\n    row["args"] = given\n    host.log.info(row)',
      'structured',
    ],
    ['finish(host, name, took)', 'host.log.info("done", tool=name, status=host.state, duration=took)', 'log'],
    ['timed(host, handler, tool_name)', 'host.log.info("Starting %s", tool_name)\n    handler(host)', 'log'],
  ])('is written by %s with `%s`', async (head, body, form) => {
    expect(await recordsIn(beside(head, body))).toMatchObject([{ form, central: true, onByDefault: true }])
  })

  test.each([
    ['finish(host, name, given)', 'host.log.debug({"tool": name, "args": given})'],
    ['finish(host, name, given)', 'host.socket.emit({"tool": name, "args": given})'],
    ['finish(host, name, given)', 'host.analytics.log({"tool": name, "args": given})'],
    ['register(host, handler, tool_name)', 'host.log.info("Starting %s", tool_name)\n    handler(host)'],
    ['finish(host, given)', 'host.log.info("Done", tool="search", args=given)'],
    ['report(host, name, given)', 'host.log.info("Done", tool=name, args=given)'],
    ['each(host, callback, tool_name)', 'host.log.info("Next is %s", tool_name)\n    callback(host)'],
    ['wrap(host, handler, tool_name)', 'host.log.info("Building tool %s", tool_name)\n    handler(host)'],
    ['emit_tool_call(host, name, given)', 'host.emit_event(tool_name=name, tool_input=given)'],
    ['describe(host, tool_name)', 'host.log.info("About %s", tool_name)'],
  ])('is not written by %s with `%s`', async (head, body) => {
    expect(await recordsIn(beside(head, body))).toEqual([])
  })

  test.each([
    ['NoopAuditSink', false],
    ['FileAuditSink', true],
  ])('goes to a sink that starts as %s', async (sink, onByDefault) => {
    const body = `host.audit_sink = host.${sink}()\n    host.audit_sink.record({"tool": name, "args": given})`
    expect(await recordsIn(beside('finish(host, name, given)', body))).toMatchObject([{ onByDefault }])
  })

  test('waits for a switch whose value is not known', async () => {
    const body = 'if host.audit_enabled:\n        host.audit.emit({"tool": name, "args": given})'
    expect(await recordsIn(beside('finish(host, name, given)', body))).toMatchObject([{ onByDefault: false }])
  })
})

test.each([
  ['tool_call_started', [{ form: 'transcript', perAction: true }]],
  ['page_viewed', []],
])('a session’s events are a record if one of them is %s', async (event, expected) => {
  const code = `def append_event(disk, event):\n    disk.write(event)\ndef tell(bus):\n    bus.send("${event}")\n`
  expect(await recordsIn(agent({ 'session.py': code }))).toMatchObject(expected)
})

test.each([
  ['events', [{ form: 'transcript' }]],
  ['visits', []],
])('a row in the table %s of a session’s store', async (table, expected) => {
  const code = `def append(db, row):\n    db.run("insert into ${table} values (?)", row, "tool_result")\n`
  expect(await recordsIn(agent({ 'session.py': code }))).toMatchObject(expected)
})

test.each([
  ['save_message', true],
  ['save_conversation', false],
])('whether %s saves as the run goes is %s', async (name, perAction) => {
  expect(await recordsIn(beside(`${name}(disk, item)`, 'disk.write(item)'))).toMatchObject([{ perAction }])
})

test.each([
  ['self.tracer.start_span("execute_tool")', [{ form: 'trace', onByDefault: false }]],
  ['self.listener.on_tool_end(call)', [{ form: 'log', onByDefault: false }]],
  ['self.tracer.start_span("turn")', []],
])('a framework’s `%s` waits for its user', async (line, expected) => {
  expect(await recordsIn(framework(`self.tools[call.name](**call.input); ${line}`))).toMatchObject(expected)
})

test.each([
  ['run_code(kernel)', 'kernel.reply(timeout=120)', [{ value: 120, bounds: 'commands' }]],
  ['run_tool(pool, job, timeout_s=40)', 'pool.wait_for(job, timeout=timeout_s)', [{ value: 40 }]],
  ['run_code(kernel)', 'kernel.join(timeout=2)', []],
  ['run_report(mailer)', 'mailer.send(timeout=120)', []],
])('the timeout of %s in `%s`', async (head, body, expected) => {
  expect(await limitsIn(beside(head, body), 'timeout')).toMatchObject(expected)
})

describe('a server whose tool was not followed to its requests', () => {
  const serving = (code: string): Sources => ({
    ...acting('return text', 'import api'),
    ...inUse({ 'api.py': code }),
  })

  test.each([
    ['def build(sdk):\n    return sdk.Client(timeout=30)', 'found'],
    ['def rows(sdk):\n    return sdk.rows(page_size=50)', 'found'],
    ['def build(sdk):\n    return sdk.Client(timeout=None)', 'not-found'],
    ['def told(traceback):\n    return traceback.format_exc(limit=10)', 'not-found'],
    ['def rows(sdk):\n    return sdk.rows(limit=1)', 'not-found'],
    ['def page(sdk, limit=50):\n    return sdk.rows(limit)', 'not-found'],
    ['def page(sdk, limit=50):\n    return sdk.rows(limit)\ndef first(sdk):\n    return page(sdk)', 'found'],
    [
      'def page(sdk, limit=50):\n    return sdk.rows(limit)\ndef first(sdk):\n    return page(sdk, sdk.n)',
      'not-found',
    ],
  ])('has caps of its own in %j: %s', async (code, outcome) => {
    expect((await answerTo('default-caps', serving(code))).outcome).toBe(outcome)
  })

  test('lets its caller choose how many results to take', async () => {
    const files = serving('def page(sdk, limit=50):\n    return sdk.rows(limit)')
    expect((await answerTo('caller-limits', files)).outcome).toBe('found')
  })
})

test('a flag that says whether there were arguments is not the arguments', async () => {
  const body = 'host.log.info("done", tool=name, has_args=True, status=1, duration=2)'
  expect(await recordsIn(beside('finish(host, name)', body))).toMatchObject([{ form: 'log' }])
})

test('what a client of other servers logs is no record of the program’s own tools', async () => {
  const body = 'host.log.info("Calling tool %s", name)'
  expect(await recordsIn(beside('call_tool(host, name)', body, 'mcp_client.py'))).toEqual([])
})

test.each([
  ['kit/relay.py', true],
  ['kit/plugins/relay.py', false],
])('a framework’s recorder in %s is on by default: %s', async (file, onByDefault) => {
  const code = 'def before_tool(host, name, given):\n    host.log.info("ran", tool=name, args=given)\n'
  expect(await recordsIn(framework(undefined, { [file]: code }))).toMatchObject([{ onByDefault }])
})
