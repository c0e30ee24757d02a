/** Code that runs only on Windows, beside the branch that most users get. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { spans } from '../spans.js'
import type { Site } from '../subject.js'
import { bodiesAround, nodesIn, wordOf } from './bodies.js'

const WINDOWS = /^(_?(is|on)_?win(dows|32)?|win(dows|32)?|nt)$/i

/** Whether a test holds on Windows alone, or everywhere else. Undefined for any other test. */
function saysWindows(test: Node): boolean | undefined {
  if (test.kind === 'not') {
    const inner = saysWindows(test.operand)
    return inner === undefined ? undefined : !inner
  }
  if (test.kind === 'binary' && test.operator === 'and')
    return [test.left, test.right].some((side) => saysWindows(side) === true) || undefined
  const parts =
    test.kind === 'binary' && test.operator === '=='
      ? [test.left, test.right]
      : test.kind === 'call'
        ? [test.callee, ...test.args.map(({ value }) => value)]
        : [test]
  return parts.some((part) => WINDOWS.test(wordOf(part))) || undefined
}

export const isForWindows = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site).some(
    ({ name, definition }) =>
      /(^|_)(windows|win32)(_|$)/.test(name) ||
      nodesIn(definition.body).some((node) => {
        if (node.kind !== 'if' && node.kind !== 'choice') return false
        const says = saysWindows(node.test)
        const branch = says === undefined ? [] : [says ? node.then : node.otherwise].flat()
        return branch.some((each) => spans(each, site.line))
      }),
  )
