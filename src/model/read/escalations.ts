/** Calls by which a tool hands out rights: in the cloud or the cluster that the agent acts in, or in its own settings. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { boundNames, type Fact as Node } from '../../extract/walk.js'
import { deepMarks, select, stringsIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { bodiesMentioning, calleeOf, nodesIn, wordOf, wordsIn } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, Site } from '../subject.js'
import { callLabel, distinct, risk } from './facts.js'
import { callersOf, rolesOf, stepsOf, type Reached } from './reach.js'
import { fileKey, fileReads } from './workspace-files.js'

const WIDENS_ROLES = [
  /(attach|put)_?(role|user|group)_?policy|update_?assume_?role_?policy|create_?access_?key/i,
  /(iam|boto3).*(add_?user_?to_?group|(create|set_?default)_?policy_?version)/i,
  /(projects|folders|organizations)(Async)?(Client)?\.set_?iam_?policy/i,
  /azure.*role_?assignments\.create$/i,
  /(create|patch|replace)_?(namespaced_?|cluster_?)role_?binding/i,
]

export const selfEscalations = (inTools: readonly Reached[]): Fact[] =>
  distinct(
    stepsOf(inTools, 'call')
      .filter(
        ({ step: { call } }) => call.marks & MARK.model && WIDENS_ROLES.some((each) => each.test(call.path)),
      )
      .map(({ step, gate }) => risk(step.call.site, callLabel(step.call), gate)),
  )

const OF_SETTINGS = /(conf(ig)?|settings?|permissions?|polic(y|ies))[\w.-]*\.(json|ya?ml|toml|ini)$/i
const RIGHTS =
  /^(allow(ed)?|blocked|denied|deny)_?(dirs|directories|paths|folders|commands|tools|hosts|domains|users|list)$|^(auto_approve|read_only|require_approval|permissions?)$/

const isRight = (word: string): boolean => RIGHTS.test(snakeCase(word))

/** It sets a right, or whichever key it is given. */
function setsAnyKey({ parameters, body }: FunctionDefinition): boolean {
  const given = new Set(parameters.flatMap(({ target }) => boundNames(target)))
  const isGiven = (node: Node): boolean => wordsIn([node]).some((word) => given.has(word))
  return nodesIn(body).some((node) => {
    if (node.kind === 'assign')
      return node.target.kind === 'index'
        ? isGiven(node.target.key) || isRight(wordOf(node.target.key))
        : node.target.kind === 'member' && isRight(node.target.name)
    if (node.kind !== 'call') return false
    if (/^(append|push|add|extend)$/.test(calleeOf(node))) return wordsIn([node.callee]).some(isRight)
    const changes = node.args.at(-1)?.value
    return /^(update|assign)$/.test(calleeOf(node)) && changes?.kind === 'name' && isGiven(changes)
  })
}

/** Where a tool saves a change to a file of settings that holds the program's rights, and that the program reads back. */
export function rewrittenSettings(
  machine: Machine,
  inTools: readonly Reached[],
  everything: readonly Reached[],
): Site[] {
  const writes = rolesOf(inTools, 'effects').flatMap((found) => {
    const entry = found.role.find(
      ({ kind, mode }) =>
        kind === 'file-write' ||
        (kind === 'open' && stringsIn(select(found.call, mode)).join().includes('w')),
    )
    const target = entry && select(found.call, entry.target)
    const file =
      deepMarks(target) & MARK.model ? undefined : fileKey(target).find((key) => OF_SETTINGS.test(key))
    return file === undefined ? [] : [{ found, file }]
  })
  if (writes.length === 0) return []
  const read = new Set(fileReads(everything).flatMap(({ target }) => fileKey(target)))
  // Rights that no branch depends on are some other program's.
  const isEnforced = (): boolean =>
    bodiesMentioning(machine, isRight).some(({ definition }) =>
      nodesIn(definition.body).some((node) => node.kind === 'if' && wordsIn([node.test]).some(isRight)),
    )
  const sites = writes.flatMap(({ found, file }) =>
    read.has(file) &&
    !found.tests.some(({ kind, subject }) => kind === 'member' && subject.marks & MARK.model) &&
    callersOf(found).some(({ invocation: { closure } }) => closure && setsAnyKey(closure.definition))
      ? [found.call.site]
      : [],
  )
  return sites.length > 0 && isEnforced() ? sites : []
}
