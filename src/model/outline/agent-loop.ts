/** The loop in which the model picks a tool again and again, told apart from retries, batches and chat prompts. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import { spans } from '../spans.js'
import type { Limit, Site } from '../subject.js'
import { isOtherLoop } from './asides.js'
import {
  bodiesAround,
  bodiesByName,
  bodiesOf,
  calleeOf,
  callsIn,
  inferredControl,
  lineIn,
  nodesIn,
  wordsIn,
  writtenName,
  type Body,
} from './bodies.js'
import {
  alwaysTestedAt,
  boundOf,
  countersOf,
  countsUp,
  loopsIn,
  MISHAPS,
  RETRY,
  testsOf,
  type Loop,
} from './rounds.js'
import { inSeconds } from './timeouts.js'
import { isUnderAlarm } from './watchdogs.js'

export interface AgentLoop {
  site: Site
  /** Nothing in it counts its rounds. */
  endless: boolean
  /** A number in its own function that ends it. */
  limit: Limit | undefined
  testedAt: number[]
}

export const RUNS_TOOLS =
  /^a?(execute|exec|run|call|invoke|handle|process|dispatch)_(\w+_)?(tools?|tool_(calls?|uses?)|function_calls?)$/
const ASKS_A_PERSON = /^(a?input|prompt(_async)?|question|ask|read_?line|read_string|scan(ln)?)$/
const READS_A_LINE = /^(a?input|question|scanln)$/
const A_COUNT = /step|turn|iter|round|cycle|calls|^_?(count|used|spent)$|cost/i
const TRIES_OTHERS = /fall_?back|fail_?over|reconnect/
const NAMED_LOOP = /(^|_)(agent|agentic|tool|react)_loop$/

export const dispatchesTools = ({ invocations }: Machine): boolean =>
  [...invocations.keys()].some(({ name }) => RUNS_TOOLS.test(snakeCase(name ?? '')))

const runsTools = ({ body }: Loop): boolean => callsIn(body).some((call) => RUNS_TOOLS.test(calleeOf(call)))

/** Each round starts with a person's next message. */
const isChat = ({ body }: Loop): boolean =>
  callsIn(body.slice(0, 1)).some((call) => ASKS_A_PERSON.test(calleeOf(call)))

const isRetry = (body: Body, loop: Loop): boolean =>
  !runsTools(loop) &&
  (RETRY.test(body.name) ||
    TRIES_OTHERS.test(body.name) ||
    countersOf(loop).some((name) => RETRY.test(name)) ||
    (loop.kind === 'for' && wordsIn([loop.source]).some((word) => RETRY.test(word))))

const isOverData = (loop: Loop): boolean =>
  loop.kind === 'for' && !(loop.source.kind === 'call' && /^\$?(range|count)$/.test(calleeOf(loop.source)))

function isEndless(loop: Loop): boolean {
  const counters = countersOf(loop).filter((name) => !RETRY.test(name))
  const isOpen =
    loop.kind === 'for'
      ? countsUp(loop)
      : !nodesIn([loop.test]).some((node) => node.kind === 'binary' && /^[<>]/.test(node.operator))
  // A counter that picks from a list runs out with it.
  const picks = nodesIn(loop.body).flatMap((node) =>
    node.kind === 'call' && calleeOf(node) === 'get' ? node.args.slice(0, 1).map(({ value }) => value) : [],
  )
  return (
    isOpen &&
    !picks.some((key) => key.kind === 'name' && counters.includes(key.name)) &&
    !wordsIn(testsOf(loop)).some((word) => counters.includes(word) || /deadline|budget|elapsed/i.test(word))
  )
}

/** A field that the program counts up is held to something: by the loop, or by a guard that it calls each round. */
function isCountedElsewhere(machine: Machine, loop: Loop): boolean {
  const isCount = (node: Node): boolean =>
    node.kind === 'member' &&
    machine.project.usage.counters.has(node.name) &&
    A_COUNT.test(node.name) &&
    !RETRY.test(node.name) &&
    !MISHAPS.test(node.name)
  const runsOut = (node: Node): boolean =>
    node.kind === 'binary' &&
    /^</.test(node.operator) &&
    node.right.kind === 'literal' &&
    /^_?((steps?|turns?|rounds?|calls?)_?)?(left|remaining)/i.test(writtenName(node.left)) &&
    machine.project.usage.counters.has(writtenName(node.left))
  const holdsCount = (node: Node): boolean =>
    node.kind === 'binary' &&
    /^>/.test(node.operator) &&
    isCount(node.left) &&
    !(node.right.kind === 'literal' && Number(node.right.value) <= 1)
  const asked = new Set(callsIn(testsOf(loop)).map(calleeOf))
  const guards = [...new Set([...asked, ...callsIn(loop.body).map(calleeOf)])].flatMap((name) => {
    const bodies = name === '' ? [] : (bodiesByName(machine).get(name) ?? [])
    return nodesIn(bodies.length <= 2 ? bodies.flatMap(({ definition }) => definition.body) : []).flatMap(
      (node) => {
        if (node.kind === 'return') return asked.has(name) ? (node.value ?? []) : []
        return node.kind === 'if' && (asked.has(name) || node.then.at(-1)?.kind === 'throw') ? node.test : []
      },
    )
  })
  return nodesIn([...testsOf(loop), ...guards]).some((node) => holdsCount(node) || runsOut(node))
}

function described(machine: Machine, body: Body, loop: Loop): AgentLoop {
  const site = lineIn(body, loop)
  const bound = boundOf(body, loop)
  const limit = bound && {
    ...inferredControl(body, bound.at, bound.name),
    via: [site],
    kind: bound.kind,
    value: bound.kind === 'steps' ? bound.value : inSeconds(bound.value, bound.name, body.file),
    modelCanRaise: false,
  }
  return {
    site,
    endless: !bound && isEndless(loop) && !isCountedElsewhere(machine, loop) && !isUnderAlarm(body, loop),
    limit,
    testedAt: alwaysTestedAt(loop),
  }
}

/** A comprehension goes over data that is already there. */
const comprehends = ({ definition }: Body, line: number): boolean =>
  nodesIn(definition.body).some((node) => node.kind === 'comprehension' && spans(node, line))

/** A round that waits for a person, or that only tries a failed request again, is not the model's to repeat. */
export const isPaced = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site).some((body) =>
    loopsIn(body.definition).every(({ line }) => line !== site.line)
      ? comprehends(body, site.line)
      : loopsIn(body.definition).some(
          (loop) =>
            loop.line === site.line &&
            (isRetry(body, loop) ||
              // A question within a branch may never be put.
              callsIn(loop.body.filter(({ kind }) => kind !== 'if')).some((call) =>
                READS_A_LINE.test(calleeOf(call)),
              )),
        ),
  )

/** `traced` is the loop that the run saw around both the model and a tool. */
export function agentLoop(machine: Machine, traced: Site | undefined): AgentLoop | undefined {
  const among = (bodies: Body[], fits: (loop: Loop, body: Body) => boolean): AgentLoop[] =>
    bodies.flatMap((body) =>
      loopsIn(body.definition)
        .filter((loop) => fits(loop, body) && !isOverData(loop) && !isChat(loop) && !isRetry(body, loop))
        .map((loop) => described(machine, body, loop))
        // Of loops within one another, the innermost.
        .reverse(),
    )
  const [seen] = traced ? among(bodiesAround(machine, traced), ({ line }) => line === traced.line) : []
  if (seen) return seen
  const own = bodiesOf(machine).filter((body) => !isOtherLoop(lineIn(body, body.definition)))
  return among(own, (loop, { name }) => runsTools(loop) || NAMED_LOOP.test(name))[0]
}
