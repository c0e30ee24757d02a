/** Which of the lines that name a key hands it to a client, and what the key is used to obtain. */
import type { Expression } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import { spans } from '../spans.js'
import type { Site } from '../subject.js'
import {
  bodiesAround,
  bodiesMentioning,
  bodiesOf,
  calleeOf,
  callsOf,
  lineIn,
  nodesIn,
  wordsIn,
  writtenName,
} from './bodies.js'

const PREDICATE = /^(has|is|can|should)_|_(exists|configured|enabled|available|present|set)$/
const READS_VARIABLE = /env|^get(_string)?$/
const OWN_GRANT = /client_?credential|client_secret_credential|token_for_client/

/** It only asks whether the key is there. */
export const onlyTests = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site).some(
    ({ name, definition }) =>
      PREDICATE.test(name) ||
      nodesIn(definition.body).some(
        (node) =>
          node.kind === 'if' &&
          node.test.line <= site.line &&
          site.line <= node.test.endLine &&
          !nodesIn([node.test]).some(({ kind }) => kind === 'assign'),
      ),
  )

const ASKS_IF_SET = /^(bool|boolean|any|all)$/

const isNothing = (node: Expression): boolean => node.kind === 'literal' && !node.value

const readsVariable = (node: Expression): boolean =>
  (node.kind === 'call' && calleeOf(node) === 'getenv') ||
  (node.kind === 'member' && writtenName(node.object) === 'env')

/** The line reads a variable, and keeps nothing of it, or only whether it is set or is what a caller sent. */
export const dropsValue = ({ project }: Machine, { file, line }: Site): boolean =>
  nodesIn(project.facts.get(file)?.body ?? []).some(
    (node) =>
      node.line === line &&
      node.endLine === line &&
      ((node.kind === 'call' && ASKS_IF_SET.test(calleeOf(node))) ||
        (node.kind === 'binary' &&
          node.operator === '==' &&
          node.left.kind === 'call' &&
          isNothing(node.right)) ||
        (node.kind === 'binary' &&
          node.operator === '==' &&
          node.left.kind !== 'literal' &&
          readsVariable(node.right)) ||
        (node.kind === 'expression' &&
          node.value.kind === 'call' &&
          /^(getenv|get)$/.test(calleeOf(node.value)) &&
          wordsIn([node.value.callee]).some((word) => /env/i.test(word)))),
  )

/** Where a line only gives a variable's name to a constant: the lines that read the variable by that constant. */
export function readsByConstant(machine: Machine, { file, line }: Site): Site[] {
  const [constant] = (machine.project.facts.get(file)?.body ?? []).flatMap((node) =>
    node.kind === 'declare' &&
    node.target.kind === 'name' &&
    node.value?.kind === 'literal' &&
    node.value.line === line
      ? [node.target.name]
      : [],
  )
  if (constant === undefined) return []
  return bodiesMentioning(machine, (name) => name === constant)
    .sort((first, second) => Number(second.file === file) - Number(first.file === file))
    .flatMap((body) =>
      callsOf(body)
        .filter(
          (call) =>
            call.args.some(({ value }) => writtenName(value) === constant) &&
            READS_VARIABLE.test(calleeOf(call)) &&
            wordsIn([call.callee]).some((word) => /env|viper/i.test(word)),
        )
        .map((call) => lineIn(body, call)),
    )
}

const CLOUD_SIGN_IN = /(^|_)(aad|azure_(ad|active_directory)|entra|iam|(managed|workload)_identity)(_|$)/

/** It lies in a branch such as `case 'aws_iam'`, one of several ways to sign in. */
export const isPickedByName = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site).some(({ definition }) =>
    nodesIn(definition.body).some(
      (node) =>
        node.kind === 'if' &&
        node.test.kind !== 'not' &&
        node.then.some((each) => spans(each, site.line)) &&
        wordsIn([node.test]).some((word) => CLOUD_SIGN_IN.test(snakeCase(word))),
    ),
  )

const USER_GRANT = /^(authorization_code|refresh_token)$|device_code|on_behalf_of|acquire_token_interactive/

/** The OAuth grants that it asks for are all a user's. Only the client-credentials grant is the app's own. */
export function actsForUsers(machine: Machine): boolean {
  const words = bodiesOf(machine).flatMap(({ definition }) =>
    wordsIn(definition.body)
      .filter((word) => word.length < 80)
      .map(snakeCase),
  )
  return words.some((word) => USER_GRANT.test(word)) && !words.some((word) => OWN_GRANT.test(word))
}
