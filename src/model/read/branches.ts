/** Tools that are branches of a hand-written dispatcher, or steps of a program that declares none. */
import { riskIsOn } from '../flow/gates.js'
import { deepMarks, select, stringsIn } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import type { Test } from '../flow/trace.js'
import { type Value } from '../flow/values.js'
import { snakeCase } from '../snake-case.js'
import { type Declaration } from './declarations.js'
import { effectEntries } from './effects.js'
import { firstLine, groupBy } from './facts.js'
import { callersOf, namesChosen, type Reached } from './reach.js'
import { siteOfClosure } from './run.js'
import type { TracedTool } from './tools.js'

const CONTENT_TYPES =
  /^(tool_use|tool_call|function|function_call|text|tool|assistant|user|system|tool-call|message|stop|tool_calls|end_turn|(image|input|output|audio|tool)_(url|text|image|audio|result)|image|thinking|reasoning|string|number|boolean|object|array)$/

/** A request in such a function is the program's next question to a model. */
const ASKS_A_MODEL = /completions?(_?(stream|request|sync|async))?$|(call|ask|query|invoke)_?(llm|model)/i

/** Code branches on these parts of an answer, or of a page or request, to choose a detail and not an action. */
const DETAIL =
  /(^|_)(confidence|status|level|severity|priority|role|format|lang(uage)?|tag|tag_name|field|field_(name|type)|reason|category|sentiment)$/
const HTTP_METHOD = /^(GET|POST|PUT|PATCH|DELETE|HEAD)$/

const picksAnAction = (test: Test): boolean =>
  test.kind === 'equals' &&
  !DETAIL.test(snakeCase(test.label)) &&
  !stringsIn(test.against).some((word) => HTTP_METHOD.test(word))

/** A statement that a library's builder made, so that the model's words are only values in it. */
const isBuilt = (statement: Value | undefined): boolean =>
  statement?.options.every(
    ({ atom }) => atom.kind === 'external' && /^(sqlalchemy|sqlmodel)\.(?!.*\btext\b)/.test(atom.path),
  ) === true

/** A step that does what the model said, as against one that only keeps a record of it. */
function actsForModel(reached: Reached, besideTools: boolean): boolean {
  const { step } = reached
  if (step.kind !== 'call' || !(step.call.marks & MARK.model)) return false
  if (step.call.fed) return true
  return effectEntries(step.call).some(({ kind, target, args }) => {
    const steered = [target, args].some((reference) => deepMarks(select(step.call, reference)) & MARK.model)
    // Beside declared tools, a file or request that holds the model's words is the program's own bookkeeping.
    if (besideTools) return steered && (kind === 'execute' || kind === 'browse')
    // What a program keeps in its own database is a record too.
    if (kind === 'remote-write' && step.call.entries[0]?.library.service === 'database') return false
    if (kind === 'http' && ASKS_A_MODEL.test(functionAround(reached))) return false
    if (kind === 'query' && isBuilt(select(step.call, target))) return false
    if (/^(http|message|unknown|remote-write|remote-delete)$/.test(kind)) return true
    return steered && !kind.startsWith('memory-')
  })
}

/** A dispatcher may pass a whole family of tools on, by how their names start. */
function byPrefix(tests: readonly Test[], declared: ReadonlySet<string>): string[] {
  const test = tests.findLast(
    ({ kind, holds, subject }) => kind === 'prefix' && holds && subject.marks & MARK.model,
  )
  const prefixes = stringsIn(test?.against).filter((prefix) => /^\w+[_.-]$/.test(prefix))
  if (
    prefixes.length === 0 ||
    tests.some(
      ({ kind, holds, subject }) =>
        kind === 'equals' &&
        holds &&
        subject.marks & MARK.model &&
        subject.argument === test?.subject.argument,
    )
  )
    return []
  return [...declared].filter((name) => prefixes.some((prefix) => name.startsWith(prefix)))
}

/** A callback goes by the function that it is written in, and not by the wrapper that calls it. */
function functionAround(step: Reached): string {
  const callers = callersOf(step).flatMap(({ invocation: { closure, file } }) =>
    closure ? { ...closure.definition, file } : [],
  )
  const [inner] = callers
  const named = callers.filter(({ name }) => name)
  const around = named.find(
    ({ file, line, endLine }) => file === inner?.file && line <= inner.line && inner.line <= endLine,
  )
  return (around ?? named[0])?.name ?? 'the loop'
}

const refusedIn = (tests: readonly Test[]): string[] =>
  tests.filter(({ kind, holds }) => kind === 'equals' && !holds).flatMap(({ against }) => stringsIn(against))

/** The tools of the innermost branch. One name cannot be two words, so tests in a row are cases that share a body. */
export function lastBranch(
  tests: readonly Test[],
  declared: ReadonlySet<string>,
  refused: readonly string[],
): string[] | undefined {
  const names = tests.map((test) => {
    const [name, another] = test.kind === 'equals' ? namesChosen([test]) : []
    return name !== undefined && another === undefined && declared.has(name) ? name : undefined
  })
  const end = names.findLastIndex(Boolean)
  const last = names[end]
  if (last === undefined) return undefined
  const start = names.findLastIndex((name, at) => at < end && name === undefined) + 1
  const before = names.slice(start, end).flatMap((name) => name ?? [])
  // The shared body may go on to ask which of them it is.
  const shared = before.includes(last) ? [] : [...before, last].filter((name) => !refused.includes(name))
  return shared.length > 0 ? shared : [last]
}

/** Shares the steps of a hand-written dispatcher among the tools whose names lead to them. */
export function splitLoop(
  loop: readonly Reached[],
  schemas: readonly Declaration[],
  result: Value,
  hasOthers: boolean,
): { tools: TracedTool[]; central: Reached[] } {
  const declared = new Set(schemas.map(({ name }) => name))
  const byName = new Map<string, Reached[]>()
  const central: Reached[] = []
  const unnamed: Reached[] = []
  for (const each of loop) {
    const chosen = namesChosen(each.tests)
    const refused = refusedIn(each.tests)
    const exact = namesChosen(each.tests.filter(({ kind }) => kind === 'equals')).filter(
      (name) => !refused.includes(name),
    )
    const guessed =
      declared.size === 0 && !hasOthers
        ? namesChosen(each.tests.filter(picksAnAction))
            .filter((name) => !refused.includes(name) && !CONTENT_TYPES.test(name) && /^[\w-]+$/.test(name))
            .slice(0, 1)
        : []
    // A branch for one name outweighs a filter before it, which some mode may apply to that name.
    const branch = lastBranch(each.tests, declared, refused)
    // One row of a table is no other row's work, though no schema was found for it.
    const listed = namesChosen(each.tests.filter(({ kind }) => kind === 'member'))
    const isOneRow = exact.some((name) => listed.includes(name))
    const known =
      branch ??
      (isOneRow ? [exact] : [exact, chosen])
        .map((names) => names.filter((name) => declared.has(name) && !refused.includes(name)))
        .find((names) => names.length > 0)
    const names = known ?? (guessed.length > 0 ? guessed : byPrefix(each.tests, declared))
    for (const name of names) if (!byName.get(name)?.push(each)) byName.set(name, [each])
    if (names.length === 0)
      (actsForModel(each, hasOthers || declared.size > 1) ? unnamed : central).push(each)
  }
  const idle = schemas.filter(({ name }) => !byName.has(name))
  // The one tool without a branch is what a dispatcher falls through to.
  const fallsThrough =
    schemas.length === 1 || unnamed.some(({ tests }) => refusedIn(tests).some((name) => declared.has(name)))
  const sole = idle.length === 1 && fallsThrough ? idle[0] : undefined
  const traced = (declaration: Declaration, reached: Reached[]): TracedTool => ({
    declaration,
    reached,
    result,
    ownTrace: false,
  })
  const guessed = [...byName].filter(
    ([name, reached]) =>
      !declared.has(name) &&
      reached.some(({ step }) => step.kind === 'call' && effectEntries(step.call).length > 0),
  )
  const implied = (name: string, [first]: readonly Reached[]): Declaration => {
    const closure = first && callersOf(first).find(({ invocation }) => invocation.closure)?.invocation.closure
    const branch = first?.tests.findLast(
      (test) => test.kind === 'equals' && namesChosen([test]).includes(name),
    )
    const site = branch
      ? firstLine(branch.site)
      : first?.step.kind === 'call'
        ? first.step.call.site
        : closure
          ? siteOfClosure(closure)
          : { file: first?.caller.invocation.file ?? '', line: 1, endLine: 1 }
    return {
      name,
      site,
      gate: undefined,
      takes: 'object',
      validates: false,
      implied: !byName.has(name) && hasOthers,
      step: guessed.length === 0 && schemas.length === 0 && !hasOthers,
    }
  }
  const byFunction = sole ? [] : [...groupBy(unnamed, functionAround)]
  return {
    central,
    tools: [
      ...schemas.map((declaration) =>
        traced(declaration, declaration === sole ? unnamed : (byName.get(declaration.name) ?? [])),
      ),
      ...[...guessed, ...byFunction].map(([name, reached]) =>
        traced(
          {
            ...implied(name, reached),
            gate: reached.some(({ gate }) => riskIsOn(gate)) ? undefined : reached[0]?.gate,
          },
          reached,
        ),
      ),
    ],
  }
}
