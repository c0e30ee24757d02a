/** Searches the running code for what the run may have missed. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Kind } from '../../report/schema.js'
import { controlIsOn } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { agentLoop, RUNS_TOOLS } from '../outline/agent-loop.js'
import { refusalByUser } from '../outline/asking.js'
import { isChore, isFrontEnd, isOtherLoop } from '../outline/asides.js'
import {
  bodiesAround,
  bodiesMentioning,
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  inferredControl,
  lineIn,
  wordOf,
  wordsIn,
  type Body,
  type Call,
} from '../outline/bodies.js'
import { numberIn } from '../outline/defaults.js'
import { keysOf, namesACall, valuesOf } from '../outline/entries.js'
import { signOfApproval } from '../outline/held-calls.js'
import { limitsARun } from '../outline/limits.js'
import { ruledOutByText } from '../outline/plain-search.js'
import { isAnyTimeout, timerIn } from '../outline/timeouts.js'
import { readsBack, traceOfMemory } from '../outline/traces-of-memory.js'
import { insertsTurn, writes } from '../outline/transcripts.js'
import { waitsForVerbosity } from '../outline/verbosity.js'
import { mayWatchTheClock } from '../outline/watchdogs.js'
import type { Sightings } from '../sightings.js'
import type { Fact, Site } from '../subject.js'
import { control } from './facts.js'
import { namedControls } from './named-controls.js'

const RECORDER =
  /(^|_)audit(_|$)|^(on|before|after|pre|post)_tool|^(log|record|track)_(\w+_)?(tool|call|action|step|event)/
const SAVES_A_RUN =
  /^a?(save|persist|store|append|write|dump|flush)_(\w+_)?(session|messages?|history|conversation|transcript|trajectory|run|steps?|events?|state)$/
const LOGS = /^(a?info[fw]?|info_context|log|notice)$/
const SHOWS = /print|echo|^(log|info|write|emit)|show|display|render|(^|_)tool_(call|use|start)/
const NAMES_THE_TOOL = /^tool_?(name|calls?|input|args|arguments)$/
const A_CALL_IN_A_RUN = /^(on_)?tool[_-]?(calls?|use|start)(_?(item|event|part|block))?$|^function_calls?$/i
const NAMES_THE_CALL = /^(call|tool(_(call|use|name))?|function|input|arguments|command|action)$/

const logsATool = (call: Call): boolean =>
  namesACall(call) && [...valuesOf(call), ...keysOf(call)].some((name) => NAMES_THE_TOOL.test(name))

/** A library's middleware, or MCP's own log messages, which go to the client. */
const handsToALogger = (call: Call): boolean =>
  /(logging|audit)_middleware$|^send_log(ging)?_message$|^logging_transport$/.test(calleeOf(call)) ||
  /^(wrap|instrument)_mcp|^mcp_instrumentor$/.test(calleeOf(call)) ||
  (/^add_(before|after)_(any|call_tool)$/.test(calleeOf(call)) && callsIn([call]).some(prints)) ||
  (calleeOf(call) === 'info' && wordsIn([call.callee]).some((word) => /^(ctx|context)$/.test(word)))

const prints = (call: Call): boolean => /^(print|info|log)|_print$/.test(calleeOf(call))

/** A logger that comes with the request. */
const logsToClient = (body: Body): boolean =>
  body.definition.parameters.some(
    ({ target }) => target.kind === 'entries' && target.entries.some(({ key }) => key === 'log'),
  ) && callsOf(body).some((call) => calleeOf(call) === 'info')

/** Where a library runs the tools, a program sees their calls only in what the run hands back. */
const showsTheRun = (calls: readonly Call[], code: readonly Node[]): Call | undefined =>
  calls.find((call) => calleeOf(call) === 'pretty_print') ??
  (wordsIn(code).some((word) => A_CALL_IN_A_RUN.test(word))
    ? calls.find((call) => SHOWS.test(calleeOf(call)))
    : undefined)

const showsACall = (call: Call): boolean =>
  SHOWS.test(calleeOf(call)) &&
  !RUNS_TOOLS.test(calleeOf(call)) &&
  valuesOf(call).some((name) => NAMES_THE_CALL.test(name))

function mayRecord(body: Body, kind: Kind, isCentral: boolean): boolean {
  const always = (call: Call): boolean => !waitsForVerbosity(body.definition, call.line)
  const logs = callsOf(body).filter((call) => LOGS.test(calleeOf(call)) && always(call))
  if (callsOf(body).some((call) => (handsToALogger(call) || (isCentral && showsACall(call))) && always(call)))
    return true
  if (kind === 'tool-server' && logsToClient(body)) return true
  if (RECORDER.test(`${body.name}_${body.owner}`) && (logs.length > 0 || writes(body))) return true
  if (kind === 'agent' && ((SAVES_A_RUN.test(body.name) && writes(body)) || insertsTurn(body))) return true
  return !/regist|load|add|list|setup|enable|filter/.test(body.name) && logs.some(logsATool)
}

/** Options that are spread into a command may hold a timeout. */
const spreadsOptions = (call: Call): boolean =>
  wordsIn([call.callee]).includes('subprocess') && call.args.some(({ spread }) => spread === 'entries')

/** Nothing waits for a process that is let go. */
const letsGo = (call: Call): boolean =>
  calleeOf(call) === 'spawn' && keysOf(call).includes('detached') && wordsIn([call]).includes('ignore')

/** It has a time of its own to keep to, by means that may be any. */
const usesATimeout = ({ definition: { parameters, body } }: Body): boolean =>
  parameters.some(
    ({ target, fallback }) =>
      target.kind === 'name' &&
      isAnyTimeout(target.name) &&
      numberIn(fallback) &&
      wordsIn(body).includes(target.name),
  )

const factOf = (body: Body | undefined): Fact | undefined =>
  body && inferredControl(body, body.definition, body.definition.name ?? '')

/** Middleware is often added, and a script run, outside any function. */
function addedAtTheTop({ project }: Machine, byLibrary: boolean): Fact | undefined {
  for (const [file, { body }] of project.facts) {
    const run = body.filter(({ kind }) => /^(expression|for|while|if|with|try)$/.test(kind))
    const calls = callsIn(run)
    const call = calls.find(handsToALogger) ?? (byLibrary ? showsTheRun(calls, run) : undefined)
    if (call) return control({ file, line: call.line, endLine: call.line }, calleeOf(call), undefined)
  }
  return undefined
}

interface Centre {
  site: Site
  /** A library runs the loop. */
  byLibrary: boolean
  /** The loop that the run saw around both the model and a tool. */
  loop: Site | undefined
}

/** The AI SDK's functions take a single step, unless they are told when to stop. */
const takesOneStep = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site)
    .flatMap(callsOf)
    .some(
      (call) =>
        call.line === site.line &&
        /^(generate|stream)_text$/.test(calleeOf(call)) &&
        call.args.every(
          ({ value }) =>
            value.kind === 'record' &&
            value.entries.every(({ key }) => key && !/^(stopWhen|maxSteps)$/.test(wordOf(key))),
        ),
    )

function loopsOf(machine: Machine, { site, byLibrary, loop }: Centre): Partial<Sightings> {
  // A program may ask a library for one step at a time, and run the tools in a loop of its own.
  const found =
    agentLoop(machine, loop) ?? (byLibrary ? { site, endless: !takesOneStep(machine, site) } : undefined)
  return found?.endless ? { endlessLoop: found.site } : { boundedLoop: found?.site }
}

export function readSightings(
  machine: Machine,
  kind: Kind,
  centre: Centre,
  strays: ReadonlySet<string>,
): Sightings {
  const bodies = bodiesOf(machine)
  const loops = kind === 'tool-server' ? {} : loopsOf(machine, centre)
  const loop = loops.endlessLoop ?? loops.boundedLoop ?? centre.loop
  const looping = loop ? bodiesAround(machine, loop) : []
  const isCentral = (body: Body): boolean => RUNS_TOOLS.test(body.name) || looping.includes(body)
  const timed = bodies.filter(
    (body) =>
      !isChore(body.name) &&
      (timerIn(body) ??
        (usesATimeout(body) ||
          mayWatchTheClock(body) ||
          callsOf(body).some((call) => spreadsOptions(call) || letsGo(call)))),
  )
  const isApp = kind === 'agent' && centre.byLibrary
  const isRecorder = (body: Body): boolean =>
    controlIsOn(body.gate) &&
    (mayRecord(
      body,
      kind,
      kind === 'agent'
        ? isCentral(body)
        : looping.includes(body) && isFrontEnd(lineIn(body, body.definition)),
    ) ||
      (isApp && showsTheRun(callsOf(body), body.definition.body) !== undefined))
  return {
    memory: traceOfMemory(machine, kind, strays),
    readsBack: kind !== 'tool-server' && readsBack(machine),
    ruledOut: ruledOutByText(machine),
    refusal: kind === 'tool-server' ? undefined : (refusalByUser(machine) ?? signOfApproval(machine)),
    record: factOf(bodies.find(isRecorder)) ?? addedAtTheTop(machine, isApp),
    runLimit: factOf(
      bodiesMentioning(machine, limitsARun).find((body) => !isOtherLoop(lineIn(body, body.definition))),
    ),
    named: namedControls(machine),
    timers: timed.map((body) => ({
      file: body.file,
      line: body.definition.line,
      endLine: body.definition.endLine,
      central: isCentral(body) || wordsIn(body.definition.body).some((word) => /^tool_?timeout/i.test(word)),
    })),
    ...loops,
  }
}
