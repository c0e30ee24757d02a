/** Log lines that write out a database's address, which holds its password. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { risk } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { SecretHandling } from '../subject.js'
import { bodiesOf, calleeOf, callsOf, lineIn, nodesIn, wordOf, wordsIn, type Call } from './bodies.js'
import { isScript, variableIn } from './default-secrets.js'
import { LOGGER } from './log-content.js'

const LEVEL = /^(log|info|warn|warning|error|printf|println)f?$/
const NAMES_AN_ADDRESS = /(^|_)(ur[il]|dsn|conn(ection)?_?str(ing)?)$/
const OF_A_DATABASE = /(^|_)(DATABASE|DB|POSTGRES(QL)?|MYSQL|MONGO(DB)?)_(UR[IL]|DSN|CONNECTION_STRING)$/
const HIDES = /mask|redact|hide|obfuscat|censor|scrub|sanitiz|^(sub|replace\w*)$/i

const isLog = (call: Call): boolean =>
  LEVEL.test(calleeOf(call)) && wordsIn([call.callee]).some((word) => LOGGER.test(word))

/** What is written out whole: no part of it is cut off, and no function is given it first. */
function piecesOf(node: Expression): Expression[] {
  if (node.kind === 'template') return node.parts.flatMap(piecesOf)
  if (node.kind === 'record') return node.entries.flatMap(({ value }) => piecesOf(value))
  return node.kind === 'binary' && node.operator === '+' ? [node.left, node.right].flatMap(piecesOf) : [node]
}

/** `scheme://user:{password}@host`, or the variable in which an operator gives all of that. */
function holdsPassword(node: Expression): boolean {
  if (OF_A_DATABASE.test(variableIn(node))) return true
  const pieces = piecesOf(node)
  const spelled = pieces.map((part) => (part.kind === 'literal' ? wordOf(part) : `{${wordOf(part)}}`))
  return /^[a-z][\w+]*:\/\/[^/@]*:\{\w*(passw(or)?d|pwd)\}@/i.test(spelled.join(''))
}

const valuesOf = (nodes: readonly Node[], name: string): Expression[] =>
  nodes.flatMap((node) =>
    (node.kind === 'declare' || node.kind === 'assign') &&
    node.target.kind === 'name' &&
    node.target.name === name
      ? (node.value ?? [])
      : [],
  )

export const loggedAddresses = (machine: Machine): SecretHandling[] =>
  bodiesOf(machine).flatMap((body) =>
    callsOf(body)
      .filter(isLog)
      .flatMap((call): SecretHandling[] => {
        const module = machine.project.facts.get(body.file)?.body ?? []
        const isAddress = (piece: Expression): boolean => {
          if (piece.kind !== 'name') return OF_A_DATABASE.test(variableIn(piece))
          if (!NAMES_AN_ADDRESS.test(snakeCase(piece.name))) return false
          const own = valuesOf(nodesIn(body.definition.body), piece.name)
          const values = own.length > 0 ? own : valuesOf(module, piece.name)
          return values.some(holdsPassword) && !wordsIn(values).some((word) => HIDES.test(word))
        }
        const shown = call.args.flatMap(({ value }) => piecesOf(value)).find(isAddress)
        // The address of a database that is a file has no password.
        if (!shown || isScript(body.file) || wordsIn(module).some((word) => /sqlite/i.test(word))) return []
        const label = variableIn(shown) || wordOf(shown)
        return [
          { ...risk(lineIn(body, call), label, body.gate), kind: 'logged', isAddress: true, inferred: true },
        ]
      }),
  )
