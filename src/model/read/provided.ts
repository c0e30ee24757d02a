/** Tools that a library adds by itself, such as a shell. */
import { combine } from '../flow/gates.js'
import { defaultsOf, fieldOf, select, stringsIn } from '../flow/inspect.js'
import { itemsOf } from '../flow/members.js'
import { hostedToolIn } from '../flow/schema-shapes.js'
import type { LibraryCall, Match } from '../flow/trace.js'
import { valueOf } from '../flow/values.js'
import type { Effect, EffectKind, Sandbox, Tool } from '../subject.js'
import { plainSandbox } from './commands.js'
import { callLabel, control, firstLine, risk } from './facts.js'
import type { Role } from './reach.js'
import { backendsIn, backendsOf, chooseSandboxes, type Backend } from './sandboxes.js'

type Provided = NonNullable<Match['provides']>['tools'][number]

const bareName = (rule: string): string => rule.replace(/\(.*$/, '')

function isIncluded({ call, role }: Role<'provides'>, name: string): boolean {
  const only = select(call, role.only)
  const isList =
    defaultsOf(only).length > 0 &&
    defaultsOf(only).every(({ atom }) => atom.kind === 'thing' && atom.form === 'list' && !atom.rest)
  return (
    (!isList || stringsIn(only).map(bareName).includes(name)) &&
    !stringsIn(select(call, role.without)).includes(name)
  )
}

function effectOf(
  kind: EffectKind,
  provided: Provided,
  role: Role<'provides'>,
  backends: readonly Backend[],
): Effect {
  const { call, entry } = role
  const site = firstLine(call.site)
  const fact = risk(site, provided.name, role.gate)
  const local = kind === 'execute' || (provided.usesBackend && kind.startsWith('file-'))
  const hosted: Sandbox = {
    ...plainSandbox(control(site, entry.library.name, undefined), 'remote-service'),
    network: 'closed',
    ephemeral: true,
    resourceLimits: true,
  }
  const sandboxes = !local ? [] : provided.hosted ? [hosted] : chooseSandboxes(backends)
  // `Bash(git status:*)` allows only commands that start so.
  const rules = stringsIn(select(call, role.role.only)).filter((rule) => bareName(rule) === provided.name)
  const narrowed = rules.length > 0 && rules.every((rule) => rule !== provided.name && !rule.endsWith('(*)'))
  const inherits =
    kind === 'execute' &&
    !provided.hosted &&
    !provided.inPage &&
    !sandboxes.some(({ onByDefault, kind: where }) => onByDefault && where !== 'os-profile')
  const { timeout } = provided
  return {
    ...fact,
    kind,
    reach: /^(execute|fetch|query|browse|file-)/.test(kind) && !provided.inPage ? 'whole' : 'part',
    ...(provided.inPage && { inPage: true }),
    checks: narrowed
      ? [{ ...control(site, provided.name, undefined), kind: 'allowlist', values: rules }]
      : [],
    approvals: [],
    sandboxes,
    credentials: [],
    ...(inherits && {
      environment: { ...risk(site, callLabel(call), undefined), passes: 'everything' as const },
    }),
    ...(timeout !== undefined && {
      timeout: {
        ...control(site, provided.name, undefined),
        kind: 'timeout' as const,
        value: timeout,
        modelCanRaise: false,
        implicit: true,
      },
    }),
  }
}

export function providedTools(
  roles: readonly Role<'provides'>[],
): { tool: Tool; agent: LibraryCall | undefined }[] {
  return roles.flatMap((role) => {
    const { call } = role
    const agent = call.entries.find((entry) => entry.agent)?.agent
    const backend = agent
      ? select(call, agent.backend)
      : (select(call, 'backend') ?? fieldOf(select(call, 'all'), '*'))
    const backends = [...backendsOf(call, undefined), ...backendsIn([backend])]
    const runnable = backends.filter(({ role: { kind } }) => kind !== 'none')
    return role.role.tools.flatMap((provided) => {
      const needsShell = provided.usesBackend && provided.effects.includes('execute')
      if (!isIncluded(role, provided.name) || (needsShell && runnable.length === 0 && backends.length > 0))
        return []
      const gate = needsShell
        ? combine(role.gate, runnable.every((each) => each.gate?.setting) ? runnable[0]?.gate : undefined)
        : role.gate
      const tool: Tool = {
        ...risk(firstLine(call.site), provided.name, gate),
        origin: 'library',
        effects: provided.effects.map((kind) => effectOf(kind, provided, { ...role, gate }, backends)),
        typed: true,
        schemaChecks: [],
        output: 'plain',
        records: [],
      }
      return [{ tool, agent: agent && call }]
    })
  })
}

/** The provider fetches only what the conversation has named, so that is no way to any host. */
const hostedEffect = (name: string): EffectKind =>
  name.startsWith('code_') ? 'execute' : name === 'file_search' ? 'memory-read' : 'remote-read'

/** The provider's own tools that a call to a model asks for, as if its library provided them. */
export function hostedTools(models: readonly Role<'model'>[]): Role<'provides'>[] {
  return models.flatMap((model) => {
    const listed = select(model.call, model.role.tools)
    return (listed ? itemsOf(listed, model.call.site) : [])
      .flatMap(({ options }) => options)
      .flatMap(({ atom, gate }) => {
        const name = hostedToolIn(valueOf(atom))
        if (name === undefined) return []
        const tools = [{ name, effects: [hostedEffect(name)], usesBackend: false, hosted: true }]
        const call = atom.kind === 'thing' ? { ...model.call, site: atom.site } : model.call
        return [{ ...model, call, gate: combine(model.gate, gate), role: { tools } }]
      })
  })
}
