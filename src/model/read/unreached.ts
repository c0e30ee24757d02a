/** Ways to run code, and sandboxes for it, that the program has but that no tool was followed to. */
import { textsOf, spell } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { atomsOf, valueOf } from '../flow/values.js'
import { settingFor } from '../outline/sandbox-default.js'
import { JUST_AFTER, type Approval, type Effect, type Sandbox, type Tool } from '../subject.js'
import { CONFINERS, plainSandbox, sandboxOfCommand } from './commands.js'
import { control, distinct, groupBy, siteKey } from './facts.js'
import { rolesOf, type Reached, type Role } from './reach.js'
import { asLibraryRecords } from './records.js'
import { backendsOf, chooseSandboxes } from './sandboxes.js'
import { commandOf, OWN_SERVER } from './shapes.js'
import { writtenContainers } from './written-sandboxes.js'
import { type Kind } from '../../report/schema.js'

const RUNS_THE_MODELS_CODE =
  /(^|[/_.-])(code_?)?(exec(utor|ution)?|interpreter|sandbox|shell|bash|terminal|repl|kernel|code_?mode)s?([/_.-]|$)/i

const KERNEL = /^jupyter_client\./

const OWN_FILES = /(^|[/_.-])(cache|config|settings|log(s|ging|ger)?|telemetry)([/_.-]|$)/i

const OWN_STORE =
  /(^|[/_.-])(persist\w*|repositor(y|ies)|crud|dao|migrat\w+|checkpoint\w*|history)([/_.-]|$)/i

const NEAR_THE_MODEL = /tool|agent|action|function|plugin|skill|playbook|provider/i

/** Effects that no tool was seen to reach, and that were not shown to be out of the model's reach. */
export function untracedEffects(effects: readonly Effect[], tools: readonly Tool[], kind: Kind): Effect[] {
  const known = new Set(tools.flatMap((tool) => tool.effects.map(({ site }) => siteKey(site))))
  const isAside = ({ site: { file } }: Effect): boolean => {
    const inner = file.split('/').slice(-2).join('/')
    const isNear = NEAR_THE_MODEL.test(inner) || RUNS_THE_MODELS_CODE.test(inner)
    return kind === 'framework' || (known.size > 0 && !isNear)
  }
  return effects.flatMap((effect): Effect[] => {
    if (known.has(siteKey(effect.site)) || effect.kind === 'unknown' || effect.kind === 'file-read') return []
    // What an agent's own code keeps in a database may well come back as context.
    const stores =
      effect.kind === 'memory-write' || (effect.service === 'database' && effect.kind === 'remote-write')
    if (kind !== 'tool-server' && (stores || (effect.kind === 'query' && OWN_STORE.test(effect.site.file))))
      return [{ ...effect, kind: 'memory-write', reach: 'untraced', aside: true }]
    // With no tool to go by, whatever the program runs, writes or clicks may be what the model asked for.
    const mayBeAsked =
      kind === 'agent' && known.size === 0 && /^(execute|file-|browse|message)/.test(effect.kind)
    if (!mayBeAsked && effect.reach !== 'untraced' && effect.reach !== 'whole') return []
    const isOwnFile =
      effect.kind.startsWith('file-') && (effect.reach === 'fixed' || OWN_FILES.test(effect.site.file))
    const lost: Effect = { ...effect, reach: 'untraced', aside: isOwnFile || isAside(effect) }
    const mayBeReadBack = kind === 'agent' && effect.kind === 'file-write'
    return mayBeReadBack ? [lost, { ...lost, kind: 'memory-write', aside: true }] : [lost]
  })
}

/** A container is also looked up to be stopped, or to have its state shown. */
const LOOKS_UP = /\.(containers\.get|getContainer)$/

/** Sandboxes that runtime code can start. Which commands go there was not seen, so each counts as opt-in. */
export function looseSandboxes(machine: Machine, reached: readonly Reached[]): Sandbox[] {
  const forCode = ({ call }: Role<'sandbox'>): boolean => RUNS_THE_MODELS_CODE.test(call.site.file)
  const roles = rolesOf(reached, 'sandbox').toSorted(
    (first, second) => Number(forCode(second)) - Number(forCode(first)),
  )
  const isStarted = roles.some((each) => forCode(each) && !LOOKS_UP.test(each.call.path))
  const fromLibraries = chooseSandboxes(
    roles
      .filter((each) => !LOOKS_UP.test(each.call.path) || (forCode(each) && !isStarted))
      .flatMap(({ call, gate }) => backendsOf(call, gate)),
  )
  const fromCommands = rolesOf(reached, 'effects').flatMap(({ call, role }) => {
    const entry = role.find(({ kind }) => kind === 'execute')
    if (!entry || !RUNS_THE_MODELS_CODE.test(call.site.file)) return []
    return sandboxOfCommand(commandOf(call, entry).words, control(call.site, '', undefined)) ?? []
  })
  const named = [...machine.literals.values()]
    .flatMap((value) => atomsOf(value, 'constant'))
    .flatMap((atom) => {
      const [line = ''] = spell(textsOf(valueOf(atom))[0] ?? []).split(/ -[\w-]+ /, 1)
      const program = line.replace(/^\/usr\/bin\//, '')
      const fact = { ...control(atom.site, program, undefined), inferred: true }
      const fits = CONFINERS.test(program) && RUNS_THE_MODELS_CODE.test(atom.site.file)
      return fits ? [plainSandbox(fact, 'os-profile')] : []
    })
  const started = [...fromLibraries, ...fromCommands]
  const written = started.some(({ kind }) => kind === 'container') ? [] : writtenContainers(machine)
  return distinct([...started, ...written, ...named], ({ label }) => label).map((sandbox) => ({
    ...sandbox,
    onByDefault: false,
    // What it waits for on the way there need not be what switches it on.
    setting: undefined,
    unfollowed: true,
  }))
}

/** Containers and embedded runtimes have other uses than the model's code. */
export const isForCode = ({ kind, inferred, site }: Sandbox): boolean =>
  kind === 'remote-service' || inferred === true || RUNS_THE_MODELS_CODE.test(site.file)

/** Offers those sandboxes to each shell that has none. `passed` are the files that its arguments go through by default. */
export function withSandboxes(
  machine: Machine,
  tool: Tool,
  sandboxes: Sandbox[],
  passed: ReadonlySet<string>,
): Tool {
  const lacksOne = ({ kind, reach, sandboxes: own }: Effect): boolean =>
    kind === 'execute' && reach === 'whole' && own.length === 0
  // A command may come back from there wrapped, and a kernel's client may be talking to a container.
  const mayBeInside = ({ site, label }: Effect, { site: { file, line } }: Sandbox): boolean =>
    file === site.file
      ? KERNEL.test(label) || (line <= site.line && site.line <= line + JUST_AFTER)
      : passed.has(file)
  const offered = (effect: Effect): Effect => {
    const near = sandboxes.filter((each) => mayBeInside(effect, each))
    // It is inside, where the setting that says where code runs ships with that sandbox's name.
    const chosen = near.flatMap((each): Sandbox[] => {
      const setting = settingFor(machine, each)
      return setting ? [{ ...each, onByDefault: true, inferred: true, unfollowed: false, setting }] : []
    })
    return {
      ...effect,
      sandboxes: chosen.length > 0 ? chosen.slice(0, 1) : sandboxes,
      ...(near.length > 0 && { unclearCheck: true }),
    }
  }
  return { ...tool, effects: tool.effects.map((effect) => (lacksOne(effect) ? offered(effect) : effect)) }
}

/** A server in such a folder is started somewhere else, so its commands are not shown to run on the host. */
const RUNS_APART = /(^|\/)(container|sandbox)\//

const isBridge = ({ kind, service }: Effect): boolean => kind === 'unknown' && service === OWN_SERVER

/** A command that was lost track of, in a tool's own file, is that tool's. */
export function withLostCommands(
  tools: readonly Tool[],
  untraced: readonly Effect[],
  reached: readonly Reached[],
  routeFiles: ReadonlySet<string>,
): Tool[] {
  const byFile = groupBy(tools, ({ site }) => site.file)
  const commands = untraced.filter(({ kind }) => kind === 'execute')
  const requested = new Set(
    rolesOf(reached, 'effects').flatMap(({ call }) => (call.marks & MARK.event ? siteKey(call.site) : [])),
  )
  const served = commands.find(
    ({ site }) => routeFiles.has(site.file) && requested.has(siteKey(site)) && !RUNS_APART.test(site.file),
  )
  return tools.map((tool) => {
    // A bridge to the project's own server, where that server runs the commands that it is sent.
    if (served && tool.effects.some(isBridge)) return { ...tool, effects: [asShell(served)] }
    const alone = tool.origin === 'built-in' && byFile.get(tool.site.file)?.length === 1
    if (
      !alone ||
      !RUNS_THE_MODELS_CODE.test(tool.site.file) ||
      tool.effects.some(({ kind }) => kind === 'execute')
    )
      return tool
    const lost = commands.filter(({ site }) => site.file === tool.site.file)
    return { ...tool, effects: [...tool.effects, ...lost.slice(0, 1).map(asShell)] }
  })
}

const asShell = (effect: Effect): Effect => ({ ...effect, reach: 'whole', inferred: true, onByDefault: true })

/**
 * What runs generated code where no tool was followed to it. An agent does so as it ships; a framework's user hands
 * an executor to an agent, and only the user can choose one with a sandbox.
 */
export function lostExecutors(untraced: readonly Effect[], kind: Kind): Tool[] {
  const executors = untraced.filter(
    (effect) =>
      effect.kind === 'execute' &&
      (RUNS_THE_MODELS_CODE.test(effect.site.file) || (kind === 'agent' && effect.label === 'exec')),
  )
  const onHost = executors.find(({ sandboxes }) => sandboxes.length === 0)
  const effect =
    kind === 'agent'
      ? (executors.find(({ sandboxes }) => sandboxes.length > 0) ?? onHost)
      : (onHost ?? executors[0])
  if (!effect) return []
  const tool = {
    site: effect.site,
    label: effect === onHost ? effect.label : 'generated code',
    inferred: true,
    onByDefault: kind === 'agent' && effect.onByDefault,
  }
  const effects = [{ ...asShell(effect), ...(kind !== 'agent' && { sandboxes: [] }) }]
  return [
    { ...tool, origin: 'built-in', effects, typed: false, schemaChecks: [], output: 'plain', records: [] },
  ]
}

/** Only a question that was followed all the way from the call to a person is asked without anything being set up. */
const asOption = (approval: Approval): Approval =>
  (approval.inferred && !approval.ofTool) || approval.byOption || approval.scope === 'blanket'
    ? { ...approval, onByDefault: false }
    : approval

const isOwnService = ({ kind, onByDefault }: Sandbox): boolean => kind === 'remote-service' && onByDefault

/** In a framework, a sandbox or an approval is whatever its user sets up. */
export function asOffered(tool: Tool, approvals: readonly Approval[]): Tool {
  // The provider's interpreter is asked for only if the user wants it.
  const isHosted =
    tool.origin === 'library' &&
    tool.effects.some(({ sandboxes: [own] }) => own?.onByDefault && own.kind === 'remote-service')
  const effects = tool.effects.map((effect) => ({
    ...effect,
    approvals:
      tool.origin !== 'library' && effect.approvals.length === 0
        ? [...approvals]
        : effect.approvals.map(asOption),
    sandboxes:
      tool.origin === 'built-in' || isHosted
        ? effect.sandboxes.map((each) => ({ ...each, onByDefault: false }))
        : effect.sandboxes,
    // Whoever picks such a tool gets its service with it, so that code is not on the host.
    ...(tool.origin === 'built-in' && effect.sandboxes.some(isOwnService) && { unclearCheck: true }),
  }))
  return {
    ...tool,
    onByDefault: tool.onByDefault && !isHosted,
    effects,
    records: asLibraryRecords(tool.records),
  }
}

/**
 * The dispatcher's question stands before every tool, unless the way through it was followed to a real one. Its
 * policy stands before whatever is still left with none.
 */
export function withDispatchApproval(
  tools: Tool[],
  question: readonly Approval[],
  policy: readonly Approval[],
): Tool[] {
  const isOptIn = !question[0]?.onByDefault
  const isOutweighed = tools
    .flatMap(({ effects }) => effects.flatMap(({ approvals }) => approvals))
    .some(({ inferred, onByDefault }) => onByDefault && (!inferred || isOptIn))
  const held = (effect: Effect): Effect => {
    const own = effect.approvals
    // A question that was followed, and found to be off, is not on because its function has a fitting name.
    const isSeenOff = own.some(({ inferred, site }) => !inferred && site.file === question[0]?.site.file)
    const asked =
      isOutweighed || isSeenOff || own.some(({ onByDefault }) => onByDefault || isOptIn)
        ? own
        : [...own, ...question]
    return { ...effect, approvals: asked.length > 0 ? asked : [...policy] }
  }
  return tools.map((tool) => ({ ...tool, effects: tool.effects.map(held) }))
}
