/** Where a call on some backend really runs. */
import type { Expression } from '../../extract/facts.js'
import type { SandboxEntry } from '../catalog/schema.js'
import { combine, rank, type Gate } from '../flow/gates.js'
import { constantOf, deepMarks, select, stringsIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import { bodiesOf, lineIn, nodesIn, wordOf } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import type { Sandbox, Site } from '../subject.js'
import { flagsOf, plainSandbox, withDockerFlags, wordsOf } from './commands.js'
import { callLabel, control, distinct, groupBy } from './facts.js'
import { callsIn, secretsIn } from './search.js'

export interface Backend {
  call: LibraryCall
  role: SandboxEntry
  gate: Gate | undefined
  /** The option that asks for it. */
  decidedAt?: Site | undefined
}

export function backendsIn(values: readonly (Value | undefined)[]): Backend[] {
  return callsIn(values, true).flatMap(({ call, gate }) => backendsOf(call, gate))
}

export function backendsOf(call: LibraryCall, gate: Gate | undefined): Backend[] {
  return call.entries.flatMap((entry) =>
    entry.sandbox
      ? [{ call, role: entry.sandbox, gate: combine(gate, entry.gate), decidedAt: entry.decidedAt }]
      : [],
  )
}

/** A client whose every sandbox is remote runs nothing on the host, wherever its object came from. */
export function serviceBehind(call: LibraryCall): Backend[] {
  const roles = call.entries[0]?.library.calls.flatMap(({ sandbox }) => sandbox ?? []) ?? []
  const [first] = roles
  if (!first || call.path.startsWith('?') || roles.some(({ kind }) => kind !== 'remote-service')) return []
  // How it was made was not seen, so none of its options earns anything.
  return [{ call, role: { ...first, network: 'open', ephemeral: false }, gate: undefined }]
}

/** It takes up a sandbox that was made elsewhere. */
const ATTACHES = /\.(get|connect|from_?(id|name))\w*$|exec\w*$/i

function sandboxOf(
  { call, role, decidedAt }: Backend,
  kind: Sandbox['kind'],
  gate: Gate | undefined,
): Sandbox {
  const fact = control(decidedAt?.file === call.site.file ? decidedAt : call.site, callLabel(call), gate)
  const isSet = (reference: string | undefined): boolean | undefined => {
    const literal = constantOf(select(call, reference))
    return literal && Boolean(literal.value)
  }
  const hosts = stringsIn(select(call, role.allowedHosts))
  let { network } = role
  if (isSet(role.blocksNetwork) === true || isSet(role.allowsNetwork) === false) network = 'closed'
  else if (isSet(role.allowsNetwork) === true || hosts.some((host) => host === '*' || host === '0.0.0.0/0'))
    network = 'open'
  else if (hosts.length > 0) network = 'allowlist'
  const env = select(call, role.env)
  const holdsCredentials =
    deepMarks(env) & MARK.environment ||
    secretsIn([env]).length > 0 ||
    callsIn([env]).some((each) => each.call.path.includes('.Secret.'))
  const isLost = (reference: string | undefined): boolean =>
    select(call, reference) !== undefined && isSet(reference) === undefined
  const closers = [role.blocksNetwork, role.allowsNetwork, role.allowedHosts, role.flags['--network']]
  // With no option for the network, it may only wrap a sandbox that has one.
  const optionsUnclear =
    [...closers, role.dockerArgs].every((reference) => reference === undefined) ||
    call.args.spread !== undefined ||
    ATTACHES.test(call.path) ||
    !call.entries.some(({ sandbox }) => sandbox) ||
    closers.some(isLost)
  const options = Object.entries(role.flags).flatMap(([flag, reference]) => {
    const value = select(call, reference)
    const keys = atomsOf(value, 'thing').flatMap(({ fields, site }) =>
      [...fields.keys()].map((text) => ({ text: `${text}:`, marks: 0, site })),
    )
    const words = keys.length > 0 ? keys : wordsOf(value, false)
    return words
      .filter(({ text }) => text !== 'false' && (text !== '*' || flag !== '--privileged'))
      .map((word) => {
        const [name = flag, fixed] = flag.split('=')
        return { flag: name, value: fixed === undefined ? word : { ...word, text: fixed } }
      })
  })
  const sandbox: Sandbox = {
    ...plainSandbox(fact, kind),
    network,
    ...(optionsUnclear && { optionsUnclear }),
    ephemeral: role.ephemeral,
    resourceLimits: role.resourceLimits,
    ...(/\.(get|getContainer)$/.test(call.path) && { container: stringsIn(select(call, '0')) }),
    ...(holdsCredentials && { credentialsAt: call.site }),
    ...(role.fallsBack && { wayOut: { by: 'fallback' as const, site: call.site } }),
    ...(role.modelCanLeave && { wayOut: { by: 'model' as const, site: call.site } }),
  }
  return withDockerFlags(sandbox, [...options, ...flagsOf(wordsOf(select(call, role.dockerArgs), false))])
}

/** The backend that needs the least choosing is the default; between equals, the host is. */
export function chooseSandboxes(backends: readonly Backend[]): Sandbox[] {
  const hosts = backends
    .filter(({ role }) => role.kind === 'host')
    .sort((first, second) => rank(first.gate) - rank(second.gate))
  const boxes = backends
    .flatMap((backend) =>
      backend.role.kind === 'host' || backend.role.kind === 'none'
        ? []
        : [{ backend, kind: backend.role.kind }],
    )
    .sort((first, second) => rank(first.backend.gate) - rank(second.backend.gate))
  const [best] = boxes
  const [host] = hosts
  const isDefault = best !== undefined && (!host || rank(best.backend.gate) < rank(host.gate))
  const selector = backends.map(({ gate }) => gate?.setting).find(Boolean)
  const firsts = [...groupBy(boxes, ({ backend }) => backend.call.path).values()].map(([first]) => first)
  const sandboxes = firsts.map(({ backend, kind }): Sandbox => {
    const sandbox = sandboxOf(backend, kind, backend.gate)
    if (backend !== best?.backend || !isDefault) return { ...sandbox, onByDefault: false }
    const setting = sandbox.setting ?? hosts.map(({ gate }) => gate?.setting).find(Boolean) ?? selector
    return { ...sandbox, ...(setting && { setting }) }
  })
  return distinct(sandboxes, ({ label }) => label)
}

/** A sandbox that is known only by its program's name shows where a command starts with it, not where it is looked up. */
export function atCommandLine(sandbox: Sandbox, machine: Machine): Sandbox {
  if (!sandbox.inferred) return sandbox
  for (const body of bodiesOf(machine).filter(({ file }) => file === sandbox.site.file)) {
    const program = nodesIn(body.definition.body)
      .flatMap((node): { value: Expression }[] =>
        node.kind === 'list' && node.items.length > 1
          ? node.items.slice(0, 1)
          : node.kind === 'record'
            ? node.entries.filter(({ key }) => key && /^(command|cmd|program)$/.test(wordOf(key)))
            : [],
      )
      .find(({ value }) =>
        snakeCase(wordOf(value)).replaceAll('-', '_').includes(sandbox.label.replaceAll('-', '_')),
      )
    if (program) return { ...sandbox, site: lineIn(body, program.value) }
  }
  return sandbox
}
