/** Code that goes through the environment and leaves out what is named as a secret. Deletions leave no fact to follow. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import type { Site } from '../subject.js'
import {
  bodiesAround,
  bodiesByName,
  calleeOf,
  callsIn,
  callsOf,
  lineIn,
  nodesIn,
  wordOf,
  type Body,
} from './bodies.js'

const ENVIRONMENT = /(^|_)env(iron(ment)?)?s?(_|$)/
const KINDS_OF_SECRET = [/KEY/i, /TOKEN/i, /SECRET/i, /PASSW/i, /CREDENTIAL/i]
/** The name of a test, or of a list, for all of them. */
const ANY_SECRET =
  /sensitive|secret(s|_?(name|key|env|var|pattern|like))|credential_?(name|key|env|var|like)/i

const textsIn = (nodes: readonly Node[]): string[] =>
  nodesIn(nodes).flatMap((node) =>
    node.kind === 'regex' ? node.source : node.kind === 'literal' ? wordOf(node) : [],
  )

/** What decides, for each item of a collection, whether it is kept. */
function testsIn(node: Node): Node[] {
  if (node.kind === 'comprehension') return node.clauses.flatMap(({ conditions }) => conditions)
  if (node.kind === 'call') return calleeOf(node) === 'filter' ? node.args.map(({ value }) => value) : []
  if (node.kind !== 'for') return []
  if (callsIn(node.body).some((call) => calleeOf(call) === 'pop')) return [node]
  return node.body.flatMap((step) => (step.kind === 'if' ? step.test : []))
}

/** A test for secrets that keeps them, as `if is_secret(name): env[name] = value` does, is no screen. */
const keepsMatches = (node: Node): boolean =>
  node.kind === 'comprehension'
    ? !nodesIn(testsIn(node)).some(({ kind }) => kind === 'not')
    : node.kind === 'for' &&
      node.body.some(
        (step) =>
          step.kind === 'if' &&
          !nodesIn([step.test]).some(({ kind }) => kind === 'not') &&
          nodesIn(step.then).some(({ kind }) => kind === 'assign'),
      )

const screenIn = remembered((body: Body, { project }: Machine): Site | undefined => {
  const nodes = nodesIn(body.definition.body)
  if (!nodes.some((node) => /^(environ|env)$/i.test(wordOf(node)))) return undefined
  const screen = nodes.find((node) => {
    const tests = testsIn(node)
    if (tests.length === 0 || keepsMatches(node)) return false
    const names = nodesIn(tests).flatMap((each) => (each.kind === 'name' ? each.name : []))
    const constants = (project.facts.get(body.file)?.body ?? []).filter(
      (each) => each.kind === 'declare' && each.target.kind === 'name' && names.includes(each.target.name),
    )
    const texts = textsIn([...tests, ...constants])
    return (
      names.some((name) => ANY_SECRET.test(name)) ||
      KINDS_OF_SECRET.filter((kind) => texts.some((text) => kind.test(text))).length > 1
    )
  })
  return screen && lineIn(body, screen)
})

/** The screen, in a function that is named for the environment and is called by the one that starts the process. */
export function dropsSecrets(machine: Machine, start: Site): Site | undefined {
  const makers = (bodies: readonly Body[]): Body[] =>
    [...new Set(bodies.flatMap(callsOf).map(calleeOf))]
      .filter((name) => ENVIRONMENT.test(name))
      .flatMap((name) => bodiesByName(machine).get(name) ?? [])
  const around = bodiesAround(machine, start)
  const called = makers(around)
  return [...around, ...called, ...makers(called)].map((body) => screenIn(body, machine)).find(Boolean)
}
