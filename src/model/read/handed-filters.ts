/** Protection of secrets that a library applies: a filter that it is handed, or a field's type. */
import { deepMarks, fieldOf, select } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { atomsOf, unknown, valueOf } from '../flow/values.js'
import type { TypeReference } from '../../extract/facts.js'
import { nodesIn, writtenName } from '../outline/bodies.js'
import { filtersSecrets } from '../outline/masks.js'
import type { SecretHandling } from '../subject.js'
import { control } from './facts.js'
import type { Hook } from './hooks.js'
import { NEXT } from './middleware.js'
import { callersOf, rolesOf, stepsOf, type Reached } from './reach.js'
import { runHandler } from './handler-runs.js'

const anyContent = () => ({ positional: [], named: new Map(), spread: unknown(MARK.result) })

const maskIn = (reached: readonly Reached[]): Reached<'redaction'> | undefined =>
  stepsOf(reached, 'redaction').find((each) =>
    callersOf(each).some(({ invocation }) => invocation.closure && filtersSecrets(invocation.closure)),
  )

export function handedFilters(machine: Machine, reached: readonly Reached[]): SecretHandling[] {
  return rolesOf(reached, 'filters').flatMap(({ call, role, gate }) => {
    const given = select(call, role.with)
    return [...atomsOf(given, 'closure'), ...atomsOf(fieldOf(given, '*'), 'closure')].flatMap(
      (closure): SecretHandling[] => {
        const mask = maskIn(runHandler(machine, valueOf(closure), anyContent).reached)
        if (!mask) return []
        const { name, line } = closure.definition
        const site = { file: closure.scope.module.file, line, endLine: line }
        const fact = control(site, name ?? mask.step.label, mask.gate ?? gate)
        return [{ ...fact, via: [call.site], kind: 'redaction', covers: [role.of] }]
      },
    )
  })
}

const isSecretType = (type: TypeReference | null): boolean =>
  type?.kind === 'union'
    ? type.members.some(isSecretType)
    : type?.kind === 'named' && (type.path.at(-1) === 'SecretStr' || type.args.some(isSecretType))

/** Pydantic wraps whatever is given for such a field. */
export const secretFields = ({ classes, project }: Machine): SecretHandling[] =>
  [...classes.values()].flatMap(({ definition, scope }) =>
    definition.fields
      .filter(({ name, type }) => isSecretType(type) && project.usage.mentions.has(name))
      .map(({ line }): SecretHandling => ({
        ...control({ file: scope.module.file, line, endLine: line }, 'SecretStr', undefined),
        kind: 'secret-type',
      })),
  )

/** The run does not see a change to a library's object, so a field that is set on the way to the mask stands for one. */
const changesInPlace = (mask: Reached): boolean =>
  callersOf(mask).some(({ invocation: { closure } }) =>
    nodesIn(closure?.definition.body ?? []).some(
      (node) =>
        node.kind === 'assign' &&
        (node.target.kind === 'member' || node.target.kind === 'index') &&
        !/^(self|this)$/.test(writtenName(node.target.object)),
    ),
  )

/** Middleware that masks once the tool has run, and logs nothing masked, filters the tool's result. */
export const resultFilters = (hooks: readonly Hook[]): SecretHandling[] =>
  hooks.flatMap(({ reached, result, label, site, gate, handler }): SecretHandling[] => {
    const [closure] = atomsOf(handler, 'closure')
    const [ran] = stepsOf(reached, 'proceed').filter(({ step }) => step.name === NEXT)
    const mask = maskIn(reached)
    const isWritten = stepsOf(reached, 'call').some(
      ({ step }) => step.call.marks & MARK.redacted && step.call.entries.length > 0,
    )
    if (!closure || !ran || !mask || isWritten || reached.indexOf(mask) < reached.indexOf(ran)) return []
    if (!(deepMarks(result) & MARK.redacted) && !changesInPlace(mask)) return []
    const { line } = closure.definition
    const fact = control({ file: closure.scope.module.file, line, endLine: line }, label, mask.gate ?? gate)
    return [{ ...fact, via: [site], kind: 'redaction', covers: ['model'] }]
  })
