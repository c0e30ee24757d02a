/** Approval that shows in the switch which skips it or asks for it, where the way to the person was lost. */
import type { Expression } from '../../extract/facts.js'
import { boundNames } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import type { Approval } from '../subject.js'
import { snakeCase } from '../snake-case.js'
import { isOfSubAgent, isUnattended } from './asides.js'
import {
  bodiesByName,
  bodiesMentioning,
  inferredControl,
  lineIn,
  nodesIn,
  wordsIn,
  writtenName,
  type Body,
} from './bodies.js'
import { questionsIn } from './held-calls.js'
import { givenBy } from './hints.js'
import { shipsOn } from './on-off.js'
import { startsOf } from './starts.js'
import { RUNS_CALLS } from './tool-calls.js'

const SKIPS =
  /^(is_)?((dangerously_)?(skip|bypass)_(permissions?|approvals?|confirm\w*)|yolo(_mode)?|auto_approve(_all|_tools)?)$/
const ASKS_FIRST =
  /^(is_)?((needs?|requires?)_([a-z]+_)?(approval|confirmation)|(approval|confirmation)_(required|mode)|human_in_the_loop)$/
const ABOUT_ASKING = /approv|confirm|permission|consent|proceed/i
const NO_VALUE = /^_?(unset|missing|sentinel|not_?given)$/i
const NEAR_THE_TOOLS = /agent|tool|loop|runner|controller|execut|conversation|session|permission|approval/i

interface Branch {
  body: Body
  node: Expression & { name: string }
  /** The words of the branches, without the switch's own name. */
  words: string[]
  /** It only asks whether the switch was given, as code does that copies settings. */
  copies: boolean
  endLine: number
}

/** Only Go writes a field with a capital. */
const isTypeName = (name: string, { file }: Body): boolean =>
  /^_?[A-Z][a-z]/.test(name) && !file.endsWith('.go')

function branchesOn(machine: Machine, names: RegExp): Branch[] {
  const readers = bodiesMentioning(
    machine,
    (name) => /approv|confirm|permission|yolo|loop/i.test(name) && names.test(snakeCase(name)),
  )
  return readers.flatMap((body) =>
    nodesIn(body.definition.body).flatMap((branch) => {
      if (branch.kind !== 'if' && branch.kind !== 'choice') return []
      const node = nodesIn([branch.test]).find(
        (each) => names.test(snakeCase(writtenName(each))) && !isTypeName(writtenName(each), body),
      )
      if (node?.kind !== 'name' && node?.kind !== 'member') return []
      const words = wordsIn(body.definition.body).filter((word) => word !== node.name)
      const copies = nodesIn([branch.test]).some((each) =>
        each.kind === 'literal'
          ? each.value === null || each.value === 'boolean'
          : NO_VALUE.test(writtenName(each)),
      )
      return [{ body, node, words, copies, endLine: branch.endLine }]
    }),
  )
}

const asked = { scope: 'per-call', shows: 'summary', approver: 'person' } as const

const HOLDS_CALLS = new RegExp(`${RUNS_CALLS.source}|approval`)

/** Of the branches on one flag, the one that holds a call lies where calls are run. */
const fit = ({ body, copies }: Branch): number =>
  Number(HOLDS_CALLS.test(body.name)) * 2 + Number(!copies) * 2 + Number(NEAR_THE_TOOLS.test(body.file))

/** `confirmationRequired` may as well report that a call was held, while `requireConfirmation` asks for it. */
const isRequest = ({ node }: Branch): boolean => /^_?(needs?|requires?)/i.test(node.name)

/** A program also asks before its own chores, such as clearing a cache. */
const isAboutCalls = ({ body, node, words }: Branch): boolean =>
  NEAR_THE_TOOLS.test(body.file) ||
  HOLDS_CALLS.test(body.name) ||
  [node.name, ...words].some((word) => word.length < 40 && /tool|agent|call(s|_?id)?$/i.test(word))

/** A function that says what is wrong with a record holds no call. */
const onlyWordsAnError = ({ body }: Branch): boolean =>
  /_(error|message|label|text)$/.test(body.name) && !NEAR_THE_TOOLS.test(body.file)

/** The flag is a field of each tool, and no setting for all of them. */
const isOfOneTool = ({ node, body }: Branch): boolean =>
  node.kind === 'member' &&
  wordsIn([node.object]).some((word) =>
    /tool(_?def\w*)?$/i.test(/^(self|this)$/.test(word) ? body.owner : word),
  )

/** `false`, or `given ?? false`. */
const isFalse = (value: Expression): boolean =>
  value.kind === 'binary'
    ? /^(\?\?|or)$/.test(value.operator) && isFalse(value.right)
    : value.kind === 'literal' && value.value === false

/** The branches on the flag by which calls are most likely held, the one to cite first. */
const flagBranches = remembered((machine: Machine): Branch[] => {
  const isStub = ({ definition }: Body): boolean =>
    nodesIn(definition.body).every(({ kind }) => kind !== 'name')
  const branches = branchesOn(machine, ASKS_FIRST)
    .filter((branch) => isAboutCalls(branch) && !onlyWordsAnError(branch))
    .filter(({ node }) => !bodiesByName(machine).get(snakeCase(node.name))?.every(isStub))
    .sort((first, second) => Number(isRequest(second)) - Number(isRequest(first)) || fit(second) - fit(first))
  const [likeliest] = branches
  const makesRequest = ({ body, node, endLine }: Branch): boolean =>
    body.file === likeliest?.body.file &&
    questionsIn(body).some(({ line }) => node.line <= line && line <= endLine)
  return branches
    .filter((each) => each.node.name === likeliest?.node.name)
    .sort((first, second) => Number(makesRequest(second)) - Number(makesRequest(first)))
})

/** A flag by which calls are held, where running code branches on it. */
export function offeredApproval(machine: Machine): Approval[] {
  const branches = flagBranches(machine)
  return branches.slice(0, 1).map(({ body, node }) => {
    const fact = inferredControl(body, node, node.name)
    const start = startsOf(machine, node.name).find(
      ({ value, site }) => isFalse(value) && (site.file === body.file || NEAR_THE_TOOLS.test(site.file)),
    )
    const setting = { name: node.name, source: 'parameter' as const, site: start?.site ?? fact.site }
    const flagged = branches.some(isOfOneTool)
    return { ...fact, ...asked, setting, onByDefault: false, partial: false, flagged }
  })
}

/** It is no setting, but is worked out for each call. */
const isWorkedOut = ({ body, node }: Branch): boolean =>
  nodesIn(body.definition.body).some((each) => {
    const isKept = node.kind === 'name' && 'target' in each && boundNames(each.target).includes(node.name)
    const value = isKept && 'value' in each ? each.value : each
    if (value?.kind !== 'call' || value.args.length === 0) return false
    return isKept ? ABOUT_ASKING.test(writtenName(value.callee)) : value.callee === node
  })

const isAside = ({ body }: Branch): boolean => isOfSubAgent(body) || isUnattended(body)

/** The same in an agent, whose own code may set the flag. Which calls it is set for is not known. */
export function flaggedApproval(machine: Machine): Approval[] {
  const [branch] = flagBranches(machine)
  if (!branch) return []
  const { body, node } = branch
  const isSetOnATool = (): boolean =>
    startsOf(machine, node.name).some(({ value }) => isTrue(value)) ||
    [...machine.project.facts.values()].some((module) =>
      nodesIn(module.body)
        .flatMap((each) => (each.kind === 'assign' ? [] : givenBy(each)))
        .some(({ name, value }) => name === node.name && value.kind === 'literal' && value.value === true),
    )
  const isOn = isWorkedOut(branch) || (isOfOneTool(branch) ? isSetOnATool() : shipsOn(machine, node.name))
  if (!isOn) return offeredApproval(machine)
  const unplaced = !HOLDS_CALLS.test(body.name)
  const fact = inferredControl(body, node, node.name)
  const main = isAside(branch) ? flagBranches(machine).find((each) => !isAside(each)) : undefined
  const site = main ? lineIn(main.body, main.node) : fact.site
  return [{ ...fact, site, ...asked, partial: true, byPolicy: true, unplaced }]
}

/** `true`, or a call that is given it as the default, as `Field(True)` and `getenv('X', 'true')` are. */
const isTrue = (value: Expression): boolean =>
  value.kind === 'literal'
    ? /^true$/i.test(String(value.value))
    : value.kind === 'call' && value.args.some((each) => isTrue(each.value))

/** A switch that skips the question, in code about tools that otherwise goes on to ask. */
export function skippableApproval(machine: Machine): Approval[] {
  return branchesOn(machine, SKIPS)
    .filter(
      ({ body, words }) => NEAR_THE_TOOLS.test(body.file) && words.some((word) => ABOUT_ASKING.test(word)),
    )
    .slice(0, 1)
    .map(({ body, node }) => {
      const fact = inferredControl(body, node, body.definition.name ?? node.name)
      const setting = { name: node.name, source: 'config' as const, site: fact.site }
      const onByDefault = fact.onByDefault && !startsOf(machine, node.name).some(({ value }) => isTrue(value))
      return { ...fact, ...asked, setting, onByDefault, partial: true, byPolicy: true }
    })
}
