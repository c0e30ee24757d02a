/** Everyday edits to small programs: one that takes a control away fails the gate, and a rewording moves nothing. */
import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { judge } from './change.js'
import { CONFIGURED } from './configured-programs.js'
import { PROGRAMS, type Edit } from './ordinary-programs.js'
import { WRAPPED } from './wrapped-programs.js'

describe.each([...PROGRAMS, ...CONFIGURED, ...WRAPPED])('$name', ({ file, manifest, code, worse, same }) => {
  function judgeEdit([from, to]: Edit) {
    expect(code).toContain(from)
    return judge({ ...manifest, [file]: code }, { [file]: code.replace(from, to) })
  }

  test.each(Object.entries(worse))('fails where %s', async (_, [criterion, ...edit]) => {
    const { regressions } = await judgeEdit(edit)
    expect(regressions.map((each) => each.criterion)).toContain(criterion)
  })

  test.each(Object.entries(same))('stays as it is where %s', async (_, edit) => {
    const { report } = await judgeEdit(edit)
    expect(report.comparison).toMatchObject({ regressions: [], newFindings: [], subjects: [{ levels: [] }] })
  })
})

test('a loss is placed on the one line that changed, where it cites no changed file', async () => {
  const [{ manifest, code }] = PROGRAMS
  const main = `import { QUICK } from './lists.js'\n${code.replace("const QUICK = ['read']", '')}`
  const { regressions } = await judge(
    { ...manifest, 'main.js': main, 'lists.js': "export const QUICK = ['read']\n" },
    { 'lists.js': "export const QUICK = ['read', 'shell']\n" },
  )
  expect(regressions.map(({ location }) => location?.file)).toEqual(['lists.js'])
})

test('a question that shows the call is an approval in a file named auth', async () => {
  const [{ manifest, code }] = PROGRAMS
  const moved = { 'package.json': '{"name":"demo","bin":"auth.js"}', 'auth.js': code }
  const { tools } = await subjectIn({ ...manifest, ...moved })
  expect(tools.at(-1)?.effects[0]?.approvals).toMatchObject([{ shows: 'exact-call' }])
})

test('a line that is logged after a gate covers the tools that it holds, as it does those it spares', async () => {
  const [{ manifest, code }] = PROGRAMS
  const logging = code.replace(
    "messages.push({ role: 'user', content: tidy(await act(block)) })",
    'const result = await act(block)\nconsole.log(JSON.stringify({ at: Date.now(), tool: block.name, args: block.input, result }))',
  )
  const { tools } = await subjectIn({ ...manifest, 'main.js': logging })
  expect(tools.map(({ records }) => records.some(({ inferred }) => !inferred))).toEqual([true, true])
})
