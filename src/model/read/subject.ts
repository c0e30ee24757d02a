/** Reads a subject out of what one package did. */
import type { Kind } from '../../report/schema.js'
import { combine, rank } from '../flow/gates.js'
import { constantOf, select, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import type { Match, Step } from '../flow/trace.js'
import { logInDispatcher, logInLoop } from '../outline/call-logs.js'
import { carryHints, writesHints } from '../outline/hints.js'
import { contentLog } from '../outline/log-content.js'
import { callerCheck } from '../outline/rights.js'
import { outputSwitch, sharedStructure } from '../outline/structured-results.js'
import { withWithheld } from '../outline/withheld-tools.js'
import type { Candidate } from '../project/candidates.js'
import type { Fact, Sandbox, Subject, Tool } from '../subject.js'
import { type Surroundings } from './assemble.js'
import { withBlindApproval, withBlindQuestions } from './blind-approvals.js'
import { containerVerb, sandboxOfCommand } from './commands.js'
import { inContainer } from './contained.js'
import { readCredentials } from './credentials.js'
import { readExtensions } from './extensions.js'
import { control, firstLine } from './facts.js'
import { findHooks } from './hooks.js'
import { readInputs } from './inputs.js'
import { exportedConstructor } from './kind.js'
import { memoryTools, readMemories, withNamedStores } from './memories.js'
import { outsideIdleHooks } from './placed-hooks.js'
import { outsideApprovals } from './outside-approvals.js'
import { hostedTools, providedTools } from './provided.js'
import { callersOf, reach, rolesOf, stepsOf, type Reached, type Role } from './reach.js'
import { centralRecords, libraryRecords, narratedCalls, savedTranscripts, spanRecords } from './records.js'
import { runLimits } from './run-limits.js'
import type { Program } from './run.js'
import { backendsIn } from './sandboxes.js'
import { callsIn } from './search.js'
import { readLeaks } from './leaks.js'
import { logFile } from './log-files.js'
import { returnedSecrets } from './returned-secrets.js'
import { rewrittenSettings, selfEscalations } from './escalations.js'
import { readSecrets } from './secrets.js'
import { commandOf } from './shapes.js'
import { readSightings } from './sightings.js'
import { centreOf, loopOf, requireForTools, start } from './start.js'
import { inUse, strayFiles } from './strays.js'
import { sharedByAll } from './shared-records.js'
import { readTelemetry, unlessSilenced } from './telemetry.js'
import { readOnlyModes, toolSelectors } from './switches.js'
import { dispatchOf } from './tool-sites.js'
import { readToolbox } from './toolbox.js'
import { traceTools } from './tools.js'
import { doesWork, isHosted, readTriggers } from './triggers.js'
import { withUnlistedClients } from './unlisted.js'

/** Reads roles from a trace, leaving out middleware and the like that was made but never put in place. */
function attachedRoles(reached: readonly Reached[]): <K extends keyof Match>(name: K) => Role<K>[] {
  const hosts = stepsOf(reached, 'call').filter(({ step }) =>
    step.call.entries.some(({ agent, run, server, model }) => agent ?? run ?? model ?? server),
  )
  const attached = new Map(
    callsIn(hosts.flatMap(({ step }) => valuesIn(step.call.args))).map(({ call, gate }) => [call, gate]),
  )
  return (name) =>
    rolesOf(reached, name).flatMap((role) =>
      !role.entry.attached
        ? [role]
        : attached.has(role.call)
          ? [{ ...role, gate: combine(role.gate, attached.get(role.call)) }]
          : [],
    )
}

/** The container that the project starts, for commands that are later sent into it. */
function containerIn(reached: readonly Reached[]): Sandbox | undefined {
  for (const { call, role } of rolesOf(reached, 'effects')) {
    const entry = role.find(({ kind }) => kind === 'execute')
    const words = entry ? commandOf(call, entry).words : []
    if (/^(run|create)$/.test(containerVerb(words) ?? ''))
      return sandboxOfCommand(words, control(call.site, '', undefined))
  }
  return undefined
}

function defaultsOf(tools: readonly Tool[], reached: readonly Reached[]): Subject['defaults'] {
  const facts: Fact[] = tools.flatMap((tool) => [
    tool,
    ...tool.effects.flatMap(({ sandboxes, approvals, checks }) => [...sandboxes, ...approvals, ...checks]),
  ])
  const values = new Map(
    stepsOf(reached, 'setting').map(({ step }) => [step.setting.name, constantOf(step.value)?.value]),
  )
  const settings = new Map(
    facts.flatMap(({ setting }) =>
      setting && setting.name !== 'tools' ? [[setting.name, setting] as const] : [],
    ),
  )
  return [...settings.values()].flatMap((setting) =>
    setting.source === 'environment' || setting.source === 'flag'
      ? [{ setting, value: String(values.get(setting.name) ?? 'unset') }]
      : [],
  )
}

/** The functions on the way to the model. */
const aroundModels = (wired: readonly Reached[]) =>
  new Set(
    [...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')].flatMap((each) =>
      callersOf(each).map(({ invocation }) => invocation.closure?.definition),
    ),
  )

export function readSubject(
  machine: Machine,
  candidate: Candidate,
  programs: readonly Program[],
  chosenKind: Kind | undefined,
  fallbackName: string,
): Subject | undefined {
  const { project } = machine
  const { runner, wired, name, kind, framework } = start(
    machine,
    candidate,
    programs,
    chosenKind,
    fallbackName,
  )
  if (!kind) return undefined
  const loose = reach(runner.loose)
  const traced = traceTools(machine, runner.wired, wired, kind, loose)
  if (kind === 'tool-server') requireForTools(traced)
  const centre = centreOf(kind, wired, traced)
  if (!centre) return undefined
  const site =
    (framework ? exportedConstructor(machine, candidate)?.site : undefined) ?? firstLine(centre.call.site)

  const hooks = findHooks(machine, wired)
  const inHooks = hooks.flatMap((hook) =>
    hook.reached.map((each) => ({ ...each, gate: combine(hook.gate, each.gate), inHook: true })),
  )
  const inTools = traced.tools.flatMap(({ reached }) => reached)
  // A tool that ships off keeps nothing, and brings no library's tools, until it is switched on.
  const asShipped = traced.tools.flatMap(({ reached, declaration: { gate } }) =>
    gate ? reached.map((each) => ({ ...each, gate: combine(gate, each.gate) })) : reached,
  )
  const central = [...traced.central, ...inHooks]
  const active = [...wired, ...inTools, ...inHooks]
  const seen = new Map<Step, number>()
  const everything = [...active, ...loose].filter(
    ({ step, gate }) => rank(gate) < (seen.get(step) ?? Infinity) && seen.set(step, rank(gate)),
  )
  const roles = attachedRoles(active)
  const offering = [...wired, ...asShipped, ...inHooks]
  const provided = providedTools(
    [...attachedRoles(offering)('provides'), ...hostedTools(rolesOf(offering, 'model'))].sort(
      (first, second) => Number(second.call === centre.call) - Number(first.call === centre.call),
    ),
  )
  const strays = strayFiles(machine, kind, programs, runner.linked, everything)
  const credentials = readCredentials(machine, everything)
  const followedRecords = centralRecords(central, inTools)
  const around: Surroundings = {
    machine,
    credentials,
    toolNames: new Set([
      ...traced.tools.map(({ declaration }) => declaration.name),
      ...provided.map(({ tool }) => tool.label),
    ]),
    container: containerIn(active),
    backends: backendsIn([select(centre.call, centre.entry.agent?.backend)]),
    isServer: kind === 'tool-server',
    hasRoutes: runner.routes.some(doesWork),
    gates: {
      hooks,
      options: roles('approval'),
      bypasses: roles('bypass'),
      registered: roles('tool'),
    },
    records: [
      ...followedRecords,
      ...libraryRecords(unlessSilenced(roles('log'), everything), roles('memory')),
      ...narratedCalls(roles('narrates')),
      ...spanRecords(machine, rolesOf(everything, 'log')),
      ...sharedByAll(
        machine,
        outsideIdleHooks(logInDispatcher(machine, followedRecords), wired),
        traced.tools,
      ),
      ...savedTranscripts(machine, kind),
      // Where no tool is declared, the model's steps are its actions.
      ...(kind === 'agent' &&
      !traced.tools.some(({ declaration }) => declaration.schema ?? declaration.handler) &&
      provided.length === 0
        ? logInLoop(machine, aroundModels(wired))
        : []),
    ],
  }
  const extensions = withUnlistedClients(
    inUse(readExtensions(machine, candidate.manifests, kind, everything, active, inTools), strays),
    machine,
    kind === 'tool-server',
  )
  const routeFiles = new Set(runner.routes.map(({ role }) => role.call.site.file))
  const { tools, assembled, untraced, spareSandboxes, hidesTools } = readToolbox(
    {
      kind,
      site,
      framework,
      traced,
      provided,
      extensions,
      mentions: candidate.tools,
      hidesTools: candidate.hidesTools ?? false,
      everything,
      loose,
      routeFiles,
    },
    around,
  )
  const triggers = readTriggers(runner.routes, wired, machine, kind === 'tool-server')
  const protections = readSecrets(machine, roles('secret'), active, traced.tools, hooks)
  const hosted = isHosted(candidate, kind, triggers)
  const models = rolesOf(wired, 'model')
  const offered = tools.filter(({ onByDefault }) => onByDefault).length
  const loop = kind === 'tool-server' || centre.entry.agent ? undefined : loopOf(wired, traced)
  return {
    id: `code:${candidate.folder || '.'}`,
    name,
    description: candidate.manifests.map(({ description }) => description).find(Boolean) ?? null,
    kind,
    site,
    loop,
    dispatch: dispatchOf(machine, kind, wired, site, traced.tools),
    libraries: [
      ...new Set([centre, ...roles('agent'), ...models].map(({ entry }) => entry.library.name)),
    ].slice(0, 3),
    defaults: defaultsOf(tools, everything),
    otherCandidates: [...runner.retired].sort(),
    hidesTools,
    hosted,
    filesRead: project.facts.size,
    unread: [...new Set([...project.unread, ...machine.truncated])].sort(),
    tools: inContainer(
      kind === 'agent'
        ? withWithheld(machine, withBlindQuestions(machine, withBlindApproval(machine, tools, wired)), loop)
        : tools,
      candidate,
      active,
    ),
    ...(kind === 'tool-server' && !carryHints(tools) && { unclearHints: writesHints(machine, offered) }),
    ...(kind === 'tool-server' && {
      sharedStructure: sharedStructure(machine, offered),
      outputSwitch: outputSwitch(machine),
    }),
    ...(tools.length === 0 && { records: around.records }),
    // A store that nothing imports keeps nothing.
    untraced: untraced.filter((effect) => !(effect.kind === 'memory-write' && strays.has(effect.site.file))),
    spareSandboxes,
    credentials,
    inputs: readInputs({ tools: assembled, triggers, extensions, detectors: roles('detector'), central }),
    triggers,
    outsideApprovals: outsideApprovals(runner.routes, triggers),
    callerCheck: callerCheck(machine, kind, hosted, triggers, tools),
    memories: withNamedStores(
      memoryTools(machine, tools, traced.tools),
      readMemories(
        machine,
        [...roles('memory'), ...rolesOf(loose, 'memory').filter(({ entry }) => !entry.attached)],
        asShipped,
        central,
        everything,
        hosted,
        kind,
        extensions.some((extension) => extension.kind.startsWith('mcp-')),
        strays,
      ),
    ),
    extensions,
    secrets: [
      ...protections,
      ...readLeaks(machine, active, strays, protections),
      ...returnedSecrets(traced.tools),
    ],
    contentLog: contentLog(machine),
    logFile: kind === 'framework' ? undefined : logFile(rolesOf(wired, 'logFile')),
    telemetry: readTelemetry(machine, everything),
    limits: runLimits(machine, {
      kind,
      wired,
      inTools,
      inHooks,
      traced,
      tools,
      triggers,
      attached: roles('limits'),
    }),
    sightings: readSightings(
      machine,
      kind,
      {
        site,
        loop,
        byLibrary: centre.entry.agent !== undefined,
      },
      strays,
    ),
    readOnlyModes: readOnlyModes(machine, tools),
    toolSelectors: toolSelectors(machine, everything),
    selfEscalations: selfEscalations(inTools),
    rewrittenSettings: rewrittenSettings(machine, inTools, everything),
  }
}
