/** Runs one package from its programs, and tells from the run what it is and where its centre lies. */
import { posix } from 'node:path'
import type { Kind } from '../../report/schema.js'
import { dialectOf } from '../dialects/index.js'
import { addRequired, combine, rank, riskIsOn, setRequired, settingGate, settingsOf } from '../flow/gates.js'
import { select } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import type { Invocation, LibraryCall } from '../flow/trace.js'
import { atomsOf } from '../flow/values.js'
import { dispatchesTools } from '../outline/agent-loop.js'
import { isAmongTools } from '../outline/asides.js'
import { handWrittenAgent } from '../outline/own-loop.js'
import { handWrittenServer } from '../outline/protocol.js'
import { dependsOn, type Candidate } from '../project/candidates.js'
import type { Site } from '../subject.js'
import { originalOf } from './declarations.js'
import { firstLine, siteKey } from './facts.js'
import { isFramework, isOffered, isPartOfAnApp, modelLeftOpen } from './kind.js'
import { reach, rolesOf, stepsBelow, type Reached, type Role } from './reach.js'
import { Runner, type Program } from './run.js'
import type { Traced } from './tools.js'

/** A package that needs one of these is run, and not built on. */
const APPLICATION = /^(django|celery|gunicorn|electron|next)$/i

const NAMED_AS_SERVER = /^(?!.*(agent|mcp[-_]?(host|client|chat)(?![a-z]))).*mcp/i

const offersTools = (wired: readonly Reached[]): boolean =>
  rolesOf(wired, 'agent').length > 0 ||
  rolesOf(wired, 'model').some(({ call }) => call.args.named.has('tools'))

function kindOf(name: string, wired: readonly Reached[], framework: boolean): Kind | undefined {
  const serves = rolesOf(wired, 'server').length > 0 || rolesOf(wired, 'handles').length > 0
  // A server may well ask a model in a loop, to sum up or to sort what it holds.
  const acts =
    offersTools(wired) ||
    (rolesOf(wired, 'model').some(({ loops }) => loops.length > 0) && !(serves && /[-_]server$/i.test(name)))
  if (framework) return 'framework'
  if (serves && (!acts || NAMED_AS_SERVER.test(name))) return 'tool-server'
  return acts || rolesOf(wired, 'model').length > 0 ? 'agent' : undefined
}

/** The trace, once the settings that even the least demanding way to the agent needs are taken as given. */
function withoutRequired(roots: readonly Invocation[]): Reached[] {
  const wired = reach(roots)
  const acting = [
    ...rolesOf(wired, 'agent'),
    ...rolesOf(wired, 'server'),
    ...rolesOf(wired, 'model').filter(({ loops }) => loops.length > 0),
  ]
  const [required = []] = (acting.length > 0 ? acting : rolesOf(wired, 'model'))
    .map(({ gate }) => settingsOf(gate))
    .sort((first, second) => first.length - second.length)
  setRequired(required)
  return required.length > 0 ? reach(roots) : wired
}

/** Nobody runs a server with no tools, so a setting that each of its tools waits for is taken as given too. */
export function requireForTools({ tools }: Traced): void {
  const [first = [], ...others] = tools.map(({ declaration }) => settingsOf(declaration.gate))
  if (others.length > 0) addRequired(first.filter((name) => others.every((each) => each.includes(name))))
}

/** The same steps, where such calls wait for someone to pick them. */
function asOptions(wired: readonly Reached[], isOptional: (call: LibraryCall) => boolean): Reached[] {
  return wired.map((each) => {
    if (each.step.kind !== 'call' || !isOptional(each.step.call)) return each
    const { path: name, site } = each.step.call
    return { ...each, gate: combine(each.gate, settingGate({ name, source: 'parameter', site })) }
  })
}

const registersATool = ({ entries }: LibraryCall): boolean => entries.some(({ tool }) => tool?.registers)

/** A tool that runs some library's agent brings that agent's tools along. */
const isInsideATool = ({ entries, site }: LibraryCall): boolean =>
  entries.some(({ provides }) => provides) && isAmongTools(site)

/** Another product, which is started as a command or spoken to over a protocol. */
const isLaunch = ({ entries }: LibraryCall): boolean =>
  entries.some(({ agent, library }) => library.language === 'command' || agent?.separate)

/** Beside an agent of the project's own, another agent's command is a backend that someone has to pick. */
function withOptionalLaunches(machine: Machine, wired: Reached[]): Reached[] {
  const agents = rolesOf(wired, 'agent').map(({ call }) => call)
  if (!agents.some(isLaunch)) return wired
  const models = rolesOf(wired, 'model')
  const hasOwn =
    !agents.every(isLaunch) ||
    models.some(({ call, role }) => select(call, role.tools)) ||
    (models.length > 0 && dispatchesTools(machine))
  return hasOwn ? asOptions(wired, isLaunch) : wired
}

/** A program that offers its own model nothing may have a mode that serves tools to others. That is another subject. */
function withoutServingMode(wired: Reached[]): Reached[] {
  const offers =
    rolesOf(wired, 'agent').length > 0 ||
    rolesOf(wired, 'model').some(({ call, role }) => select(call, role.tools))
  const servers = rolesOf(wired, 'server')
  if (offers || servers.length === 0 || servers.some(({ gate }) => riskIsOn(gate))) return wired
  return wired.filter(({ step }) => step.kind !== 'call' || !registersATool(step.call))
}

export function centreOf(
  kind: Kind,
  wired: readonly Reached[],
  traced: Traced,
): Role<'agent' | 'model' | 'server' | 'handles'> | undefined {
  const main = traced.tools.find(({ agent }) => agent)?.agent
  const agents = rolesOf(wired, 'agent')
  const models = rolesOf(wired, 'model').sort((first, second) => second.loops.length - first.loops.length)
  const servers = [...rolesOf(wired, 'server'), ...rolesOf(wired, 'handles')]
  const acting = [...agents.filter(({ call }) => call === main), ...agents, ...models]
  return (kind === 'tool-server' ? [...servers, ...acting] : [...acting, ...servers])[0]
}

/** The innermost loop that both asks the model and runs a tool. Retries and chat prompts do only one. */
export function loopOf(wired: readonly Reached[], { acting }: Traced): Site | undefined {
  const around = new Set(acting.map(({ site }) => siteKey(site)))
  const [loop] = rolesOf(wired, 'model')
    .sort((first, second) => rank(first.gate) - rank(second.gate))
    .flatMap(({ loops }) => loops.findLast(({ site }) => around.has(siteKey(site))) ?? [])
  return loop && firstLine(loop.site)
}

interface Started {
  runner: Runner
  wired: Reached[]
  name: string
  kind: Kind | undefined
  /** It exports an agent that takes its user's tools. */
  framework: boolean
}

export function start(
  machine: Machine,
  candidate: Candidate,
  programs: readonly Program[],
  chosenKind: Kind | undefined,
  fallbackName: string,
): Started {
  setRequired([])
  const runner = new Runner(machine)
  runner.start(programs, candidate.files)
  const framework = chosenKind ? chosenKind === 'framework' : isFramework(machine, candidate, runner.linked)
  // Handlers wait to be run with the model's arguments.
  const handlers = new Set(
    stepsBelow([...runner.wired, ...runner.loose], ({ kind }) => kind === 'call').flatMap((step) =>
      step.kind === 'call' && step.call.entries.some(({ tool, handles }) => tool ?? handles)
        ? atomsOf(step.call.decorated, 'closure').map(originalOf)
        : [],
    ),
  )
  const offered = !chosenKind && isOffered(candidate)
  const isLibrary =
    offered ||
    (!runner.started &&
      !candidate.isRun &&
      candidate.manifests.some(({ published }) => published) &&
      !candidate.manifests.some(({ hasCommand }) => hasCommand) &&
      !(dialectOf(candidate.language) && programs.length > 0) &&
      !dependsOn(candidate, APPLICATION))
  runner.finish(framework || isLibrary, true, (closure) => handlers.has(closure))
  runner.runBeside(candidate.beside ?? [], (closure) => handlers.has(closure))
  const name =
    candidate.manifests.map((manifest) => manifest.name).find(Boolean) ??
    (posix.basename(candidate.folder) || fallbackName)
  let wired = withOptionalLaunches(machine, withoutRequired(runner.wired))
  const centre =
    kindOf(name, wired, false) === undefined &&
    ((framework ? modelLeftOpen(machine, candidate) : handWrittenServer(machine)) ??
      handWrittenAgent(machine))
  if (centre) {
    runner.wired.push(centre)
    wired = reach(runner.wired)
  }
  const isAboutAModel = rolesOf(wired, 'model').length > 0 && !NAMED_AS_SERVER.test(name)
  const seenAs = offered && isAboutAModel ? 'framework' : kindOf(name, wired, framework)
  // A package whose agent no program starts is there to be built on.
  const kind =
    chosenKind ?? (isLibrary && seenAs === 'agent' && !isPartOfAnApp(candidate) ? 'framework' : seenAs)
  // A framework's way to serve an agent is one more part that its user may pick.
  if (kind === 'framework') wired = asOptions(wired, (call) => registersATool(call) || isInsideATool(call))
  if (kind === 'agent') wired = withoutServingMode(wired)
  // A library that runs a fixed pipeline is imported too, and has no place for its user's tools.
  const takesTools = offersTools(wired) || machine.project.usage.mentions.has('tools')
  const isTaught = kind === 'framework' && candidate.isTaught && takesTools
  return { runner, wired, name, kind, framework: framework || isTaught }
}
