/** Which of a program's savers keep its run, and which of them is cited. */
import { expect, test } from '@jest/globals'
import type { AuditRecord } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { agent, answerTo, type Sources } from './samples.js'

const recordsIn = async (files: Sources): Promise<AuditRecord[]> =>
  (await subjectIn(files)).tools.flatMap(({ records }) => records)

const saver = (name: string, body = 'host.disk.write(item)'): string =>
  `def ${name}(host, item):\n    ${body}\n`

test.each([
  ['host.queue.put(item)', 0],
  ['host.ready.set()', 0],
  ['host.redis.set("turns", item)', 1],
])('a saver that runs `%s` keeps %i transcripts', async (body, count) => {
  expect(await recordsIn(agent({ 'store.py': saver('save_messages', body) }))).toHaveLength(count)
})

test.each(['save_summary_messages', 'save_user_message'])(
  'the whole talk is cited before %s',
  async (name) => {
    const files = agent({ 'store.py': saver(name) + saver('save_conversation') })
    expect((await answerTo('structured-record', files)).cited).toMatchObject([{ label: 'save_conversation' }])
  },
)

test('the talk is cited before the events that are kept with the memories', async () => {
  const events = `${saver('append_event')}def tell(bus):\n    bus.send("tool_call_started")\n`
  const files = agent({ 'memory/session.py': events, 'store.py': saver('save_conversation') })
  expect((await answerTo('structured-record', files)).cited).toMatchObject([{ label: 'save_conversation' }])
})

/** An agent that hands each call to `keep_history` first. */
function keeping(body: string, start = 'os.settings.history_file'): Sources {
  const more = `import json, sqlite3\ndef keep_history(call, history_file):\n    ${body}`
  const { 'helper.py': code = '', ...rest } = agent({}, { more })
  return {
    ...rest,
    'helper.py': code.replace('HANDLERS[call', `keep_history(call, ${start})\n            HANDLERS[call`),
  }
}

test.each([
  ['os.settings.history_file', false],
  ['"/var/kept/history.json"', true],
])('a history that is written only if %s is set is on by default: %s', async (start, onByDefault) => {
  const body = 'if history_file:\n        json.dump({"messages": call.input}, open(history_file, "w"))'
  expect(await recordsIn(keeping(body, start))).toMatchObject([{ onByDefault }])
})

test.each([
  ['insert into history values (?)', 1],
  ['update history set note = ?', 0],
])('the statement `%s` leaves %i records', async (statement, count) => {
  const body = `sqlite3.connect("a.db").execute("${statement}", [call.input])`
  expect(await recordsIn(keeping(body))).toHaveLength(count)
})

test.each([
  ['WRITE', true],
  ['if os.unusual(): WRITE', false],
  ['try: os.parse()\n    except ValueError: WRITE', false],
])('an entry that is written by %j precedes every action: %s', async (body, expected) => {
  const write = 'open("/var/kept/calls.log", "a").write(json.dumps({"tool": call.name, "args": call.input}))'
  const records = await recordsIn(keeping(body.replace('WRITE', write)))
  expect(records.map(({ precedes }) => precedes === true)).toEqual([expected])
})
