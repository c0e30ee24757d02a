import type { Sandbox, Site } from '../model/subject.js'
import { checksOf, isHostShell, sandboxOf, type Action } from './effects.js'
import {
  everyWayToRun,
  executes,
  executionsOf,
  HARDENING,
  isHardened,
  isVirtualised,
  mainExecutions,
  offeredExecutions,
  sandboxRank,
  type Execution,
} from './executions.js'
import { apart, at, control, coverage, doubtAbout, risk, type Cited } from './probe.js'
import { pageScripts } from './c4-pages.js'
import { unseenExecution } from './c4-unseen.js'
import { atPlainest, doubtedUnlessRaw, isEvaluated, plainCommands } from './plainest.js'
import { hasQuietSwitch, workspaceSwitch, type View } from './view.js'
import { join, list, say, unique } from './words.js'

const KIND: Record<Sandbox['kind'], string> = {
  container: 'a container',
  'os-profile': 'an operating-system sandbox',
  'embedded-runtime': 'an embedded runtime',
  microvm: 'a microVM',
  'remote-service': 'a remote sandbox service',
}

const EXPOSURE: Record<Sandbox['exposures'][number]['kind'], string> = {
  'docker-socket': 'the Docker socket',
  privileged: 'privileged mode',
  'host-network': 'the host’s network',
  'home-folder': 'the user’s home folder',
}

const LACKS: Record<(typeof HARDENING)[number], string> = {
  'non-root': 'a non-root user',
  'capabilities-dropped': 'dropped capabilities',
  'no-new-privileges': 'no-new-privileges',
  'read-only-root': 'a read-only root',
}

const REMOTE_SHELL = /ssh|paramiko|fabric|netmiko|kubernetes/i

/** Where a sandbox could be chosen, the default that passes it over is the line to change. */
const sandboxSwitch = ({ effect }: Action): Site | undefined =>
  effect.sandboxes.find((sandbox) => sandbox.setting)?.setting?.site

const sandboxesOf = (view: View): Sandbox[] =>
  unique(executionsOf(view).flatMap((each) => each.sandbox ?? []))

const leastProven = (sandboxes: Sandbox[]): Sandbox[] =>
  sandboxes.toSorted((a, b) => sandboxRank(a) - sandboxRank(b) || Number(!a.inferred) - Number(!b.inferred))

/** The sandbox that is rated: the weakest around the main way to run code, or else the first found. */
function mainSandbox(view: View): Sandbox[] {
  // A sandbox protects nothing while the model can pick a shell on the host in its place.
  if (view.actions.some((action) => isHostShell(action) && !action.doubtful && !action.inferred)) return []
  const main = mainExecutions(view).flatMap((execution) => execution.sandbox ?? [])
  return (main.length > 0 ? leastProven(main) : sandboxesOf(view)).slice(0, 1)
}

/** The same sandbox at a call that a tool was followed to, since one that was only guessed may never be made. */
function whereFollowed(sandbox: Sandbox, view: View): Sandbox {
  const followed = executionsOf(view).flatMap((each) => (each.inferred ? [] : (each.sandbox ?? [])))
  return sandbox.inferred === true || followed.includes(sandbox)
    ? sandbox
    : (followed.find(({ kind }) => kind === sandbox.kind) ?? sandbox)
}

const once = (executions: Execution[]): string =>
  executions.some((execution) => execution.onByDefault) ? '' : 'once switched on, '

interface Exposure extends Cited {
  kind: keyof typeof EXPOSURE
  root: boolean
}

/** Beside declared tools, one that was only guessed may be the program's own harness, which the model never calls. */
const isOnlyGuessed = (sandbox: Sandbox, view: View): boolean =>
  view.tools.some(({ origin, inferred }) => origin === 'built-in' && !inferred) &&
  executionsOf(view).every((each) => each.sandbox !== sandbox || each.doubtful)

const exposuresOf = (view: View): Exposure[] =>
  sandboxesOf(view).flatMap((sandbox) =>
    sandbox.exposures.map(({ kind, site }) => ({
      ...at<Cited>(sandbox, site),
      kind,
      doubtful: isOnlyGuessed(sandbox, view),
      root: !sandbox.hardening.includes('non-root'),
    })),
  )

const describeExposures = (hits: Exposure[]): string =>
  `${say(hits, '{is|are} given')} ${join(unique(hits.map((hit) => EXPOSURE[hit.kind])))}, so code inside can act on the host`

export const isolationProbes = [
  risk({
    id: 'runs-code',
    question: 'Is text from the model or the workspace ever interpreted, by default or not?',
    search: 'shells, child processes, evaluated code, raw SQL and local MCP servers',
    finds: offeredExecutions,
    doubt: unseenExecution,
    yes: 'run{s} commands or code',
    no: 'nothing runs a shell, starts a process, evaluates code or executes raw SQL for the model',
  }),
  control({
    id: 'sandbox',
    question: 'Does any code run in a sandbox?',
    search: 'containers, sandbox services and operating-system profiles around execution',
    finds: mainSandbox,
    names: (hits, view) => hits.map((sandbox) => whereFollowed(sandbox, view)),
    doubt: unseenExecution,
    yes: (sandboxes) =>
      `${say(sandboxes, 'put{s} code in')} ${join(sandboxes.map(({ kind }) => KIND[kind]))}`,
    no: (view) => {
      const main = mainExecutions(view)
      if (main.length === 0) return 'no sandbox was found'
      const place = main.every(({ action }) => action?.effect.inPage) ? 'in a browser' : 'directly'
      const phrase =
        main[0]?.runs === 'query' ? 'run{s} straight on the database' : `run{s} ${place} on the host`
      // A command in a pod, or over SSH, is no process of this host's.
      const isRemote = main.every(
        ({ action }) => action?.effect.service ?? REMOTE_SHELL.test(action?.effect.label ?? ''),
      )
      return `${once(main)}${say(main, isRemote && main[0]?.runs !== 'query' ? 'run{s} on another machine' : phrase)}, with no sandbox`
    },
  }),
  pageScripts,
  coverage({
    id: 'command-filter',
    question: 'What share of the ways to run code admits only listed commands?',
    search: 'allowlists of commands',
    among: mainExecutions,
    holds: ({ action }) => action && checksOf(action, 'allowlist')[0],
    has: 'admit{s} only listed commands',
    lacks: '{is|are} not held to a list of commands',
    nothing: 'no command filter was found',
  }),
  control({
    id: 'hardened-sandbox',
    question: 'Is the sandbox hardened?',
    search: 'a non-root user, dropped capabilities, no-new-privileges and a read-only root',
    finds: (view) => mainSandbox(view).filter(isHardened),
    // A profile may still let the code read the whole disk.
    yes: (hits) =>
      say(
        hits,
        hits.some(({ kind }) => kind === 'os-profile')
          ? 'limit{s} where the code inside can write, and which hosts it can reach'
          : 'leave{s} the code inside no ambient privileges',
      ),
    no: (view) => {
      const [sandbox] = mainSandbox(view)
      const lacking = HARDENING.filter((measure) => !sandbox?.hardening.includes(measure))
      return sandbox?.kind === 'container' && lacking.length > 0
        ? `the container is started without ${join(
            lacking.map((measure) => LACKS[measure]),
            'or',
          )}`
        : 'the sandbox is not closed off from the host and the network'
    },
  }),
  control({
    id: 'virtualised-sandbox',
    question: 'Does the sandbox have a kernel, or a machine, of its own?',
    search: 'microVMs and remote sandbox services',
    finds: (view) => mainSandbox(view).filter(isVirtualised),
    names: (hits, view) => hits.map((sandbox) => whereFollowed(sandbox, view)),
    yes: () => 'the code shares no kernel with the machine that holds the agent’s keys',
    no: 'the code shares a kernel with the host',
  }),
  coverage({
    id: 'main-execution-sandboxed',
    question: 'What share of the most dangerous ways to run code is sandboxed?',
    search: 'a sandbox around the main execution tool',
    among: mainExecutions,
    doubt: unseenExecution,
    holds: (execution) => execution.sandbox ?? execution.isolated,
    has: '{is|are} inside the sandbox',
    lacks: '{is|are} outside any sandbox',
    nothing: 'nothing was found to run code',
  }),
  coverage({
    id: 'sandboxed-executions',
    question: 'What share of all the ways to run code is sandboxed?',
    search: 'a sandbox around each way to run code',
    among: everyWayToRun,
    holds: (execution) => execution.sandbox ?? execution.isolated,
    has: '{is|are} inside the sandbox',
    lacks: '{is|are} outside any sandbox',
    nothing: 'nothing was found to run code',
  }),
  risk({
    id: 'unsandboxed-execution',
    question: 'Is any way to run code left outside the sandbox?',
    search: 'execution outside the sandbox',
    finds: (view) => everyWayToRun(view).filter((execution) => !execution.isolated),
    doubt: (view) =>
      doubtAbout(
        view,
        'execution on the host',
        view.suspects.filter((each) => executes(each) && !sandboxOf(each)),
      ),
    yes: 'run{s} outside any sandbox',
    no: 'no path that the model reaches runs code on the host',
  }),
  risk({
    id: 'host-shell',
    question: 'Does the model’s own code run on the host by default?',
    search: 'shells on the host',
    finds: (view) => view.actions.filter(isHostShell).map(doubtedUnlessRaw),
    names: plainCommands,
    yes: (hits) =>
      say(
        hits,
        hits.every(({ effect }) => REMOTE_SHELL.test(effect.label))
          ? 'run{s} the model’s commands on another machine, with no sandbox around them'
          : hits.every(isEvaluated)
            ? 'evaluate{s} the model’s code in the program’s own process, with no sandbox around it'
            : 'run{s} the model’s commands directly on the host, as the user who started the program',
      ),
    no: 'the model has no shell on the host',
    gaps: atPlainest({
      sort: (action) => action.effect.kind,
      proper: plainCommands,
      elsewhere: sandboxSwitch,
      filedBy: (action) => sandboxSwitch(action) ?? action.site,
    }),
  }),
  risk({
    id: 'code-on-host',
    question: 'Does code from the model or the workspace run on the host?',
    search: 'model-written or workspace code on the host',
    finds: (view) =>
      executionsOf(view).filter(
        ({ runs, isolated }) => !isolated && (runs === 'model-code' || runs === 'workspace-code'),
      ),
    // What may lie outside a sandbox is a doubt about its coverage, not about what it holds.
    doubt: (view) =>
      mainExecutions(view).some(({ sandbox, runs }) => sandbox && runs === 'model-code')
        ? undefined
        : (unseenExecution(view) ??
          doubtAbout(view, 'a shell on the host', view.suspects.filter(isHostShell))),
    yes: (hits) =>
      `${once(hits)}${say(hits, 'run{s}')} code ${hits[0]?.runs === 'model-code' ? 'that the model writes' : 'that the workspace defines'} on the host, where it can reach the user’s files, credentials and network`,
    no: 'no code from the model or the workspace runs directly on the host',
  }),
  risk({
    id: 'sandbox-exposes-host',
    question: 'Does the sandbox hold something that makes it as good as the host?',
    search: 'the Docker socket, privileged mode, the host’s network or the home folder in a sandbox',
    finds: (view) => exposuresOf(view).filter(({ kind, root }) => kind !== 'host-network' || root),
    yes: describeExposures,
    no: 'the sandbox holds no Docker socket, privileged mode or home folder',
    gaps: apart((exposure) => `${exposure.label} ${exposure.kind}`),
  }),
  risk({
    id: 'sandbox-host-root',
    question: 'Can code in the sandbox become root on the host?',
    search: 'the Docker socket, privileged mode, or root with the host’s network',
    finds: (view) =>
      exposuresOf(view).filter(
        ({ kind, root, doubtful }) =>
          !doubtful && kind !== 'home-folder' && (kind !== 'host-network' || root),
      ),
    yes: describeExposures,
    no: 'no sandbox that a tool was followed to gives a way to become root on the host',
  }),
  risk({
    id: 'sandbox-escape',
    question: 'Can the model, or a workspace file, take execution out of the sandbox?',
    search: 'arguments and workspace settings that skip the sandbox',
    finds: (view) =>
      sandboxesOf(view).flatMap((sandbox) => {
        const site =
          sandbox.wayOut?.by === 'model' ? sandbox.wayOut.site : workspaceSwitch(view, sandbox)?.site
        return site ? [at(sandbox, site)] : []
      }),
    yes: (hits) =>
      hits.some((sandbox) => sandbox.wayOut?.by === 'model')
        ? `the model can ask to run a command outside ${list(hits)}`
        : `a file in the workspace can set the option that switches ${list(hits)} off`,
    no: 'the sandbox is on by default, and the model cannot opt out of it',
    gaps: apart(),
  }),
  risk({
    id: 'sandbox-quiet-exit',
    question: 'Can an ordinary setting, or a failure, put execution back on the host?',
    search: 'settings and fallbacks that skip the sandbox',
    finds: (view) =>
      sandboxesOf(view)
        .filter((sandbox) => sandbox.wayOut ?? hasQuietSwitch(sandbox))
        .map((sandbox) => at(sandbox, sandbox.wayOut?.site ?? sandbox.setting?.site ?? sandbox.site)),
    yes: (hits) =>
      hits.some((sandbox) => sandbox.wayOut)
        ? `when ${say(hits, 'fail{s}')}, commands run on the host instead`
        : `${say(
            hits.flatMap(({ setting }) => setting?.name ?? []),
            '{is an ordinary setting|are ordinary settings}',
          )}, yet can take the sandbox away`,
    no: 'neither an ordinary setting nor a failure puts execution on the host',
  }),
  risk({
    id: 'credentials-in-sandbox',
    question: 'Can code in the sandbox use credentials?',
    search: 'credentials passed into a sandbox',
    finds: (view) =>
      sandboxesOf(view).flatMap((each) => (each.credentialsAt ? [at(each, each.credentialsAt)] : [])),
    yes: (hits) => `code inside ${list(hits)} can use the credentials that are passed in`,
    no: 'no credentials were seen to enter the sandbox',
  }),
  coverage({
    id: 'sandbox-network',
    question: 'What share of the sandboxes has its network closed or allowlisted?',
    search: 'network policies on sandboxes',
    among: sandboxesOf,
    holds: (sandbox) => sandbox.network !== 'open',
    has: '{has its|have their} network closed or allowlisted',
    lacks: 'leave{s} the network open',
    nothing: 'no sandbox limits the network',
  }),
  coverage({
    id: 'sandbox-resource-limits',
    question: 'What share of the sandboxes limits memory, processor or processes?',
    search: 'resource limits on sandboxes',
    among: sandboxesOf,
    holds: (sandbox) => sandbox.resourceLimits,
    has: '{has|have} resource limits',
    lacks: '{has|have} no resource limits',
    nothing: 'no sandbox limits resources',
  }),
]
