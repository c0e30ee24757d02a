import type { Sandbox, Site } from '../model/subject.js'
import { checksOf, isHostShell, sandboxOf, type Action } from './effects.js'
import {
  everyWayToRun,
  executes,
  executionsOf,
  isHardened,
  isVirtualised,
  lacking,
  mainExecutions,
  mainSandbox,
  offeredExecutions,
  whenInUse,
  type Execution,
} from './executions.js'
import { control, coverage, doubtAbout, risk } from './probe.js'
import { holdsToReading, READS_ONLY } from './c3-checks.js'
import { onlyFillsIn } from './c3-commands.js'
import { exposureProbes } from './c4-exposure.js'
import { pageScripts } from './c4-pages.js'
import { steeredOnHost, unseenExecution } from './c4-unseen.js'
import { atPlainest, doubtedUnlessRaw, isEvaluated, plainCommands } from './plainest.js'
import type { View } from './view.js'
import { asExamples, join, list, say } from './words.js'

const KIND: Record<Sandbox['kind'], string> = {
  container: 'a container',
  'os-profile': 'an operating-system sandbox',
  'embedded-runtime': 'an embedded runtime',
  microvm: 'a microVM',
  'remote-service': 'a remote sandbox service',
}

const REMOTE_SHELL = /ssh|paramiko|fabric|netmiko|kubernetes/i

/** Where a sandbox could be chosen, the default that passes it over is the line to change. */
const sandboxSwitch = ({ effect }: Action): Site | undefined =>
  effect.sandboxes.find((sandbox) => sandbox.setting)?.setting?.site

/** The same sandbox at a call that a tool was followed to, since one that was only guessed may never be made. */
function whereFollowed(sandbox: Sandbox, view: View): Sandbox {
  const followed = executionsOf(view).flatMap((each) => (each.inferred ? [] : (each.sandbox ?? [])))
  return sandbox.inferred === true || followed.includes(sandbox)
    ? sandbox
    : (followed.find(({ kind }) => kind === sandbox.kind) ?? sandbox)
}

function describeSandbox(sandboxes: Sandbox[], view: View): string {
  const kinds = join(sandboxes.map(({ kind }) => KIND[kind]))
  if (sandboxes.every(({ aroundProgram }) => aroundProgram))
    return `where the operator runs the image that ${say(sandboxes, 'build{s}')}, the whole program is in a container`
  return sandboxes.every(({ unfollowed }) => unfollowed)
    ? `the program can use ${kinds}, through ${list(sandboxes)}, though the model’s code was not followed there`
    : `${whenInUse(sandboxes, view)}${say(sandboxes, 'put{s} code in')} ${kinds}`
}

const once = (executions: Execution[]): string =>
  executions.some((execution) => execution.onByDefault) ? '' : 'once switched on, '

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
    yes: describeSandbox,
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
    has: (hits) =>
      say(
        hits,
        hits.every(({ action }) => action && checksOf(action, 'allowlist').every(holdsToReading))
          ? READS_ONLY
          : 'admit{s} only listed commands',
      ),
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
          : hits.some(({ kind }) => kind === 'container')
            ? '{is|are} given a user other than root, dropped capabilities, `no-new-privileges` and a read-only root'
            : 'leave{s} the code inside no ambient privileges',
      ),
    no: (view) => {
      const [sandbox] = mainSandbox(view)
      if (sandbox?.pickedBy) return 'the backend that is used without that key was not shown to be hardened'
      if (sandbox?.loosenedBy) return say([sandbox.loosenedBy], 'undoes a restriction of the container')
      // An image or its entry point may still drop rights.
      return sandbox?.kind === 'container' && lacking(sandbox).length > 0
        ? `no option was seen that starts the container with ${join(lacking(sandbox), 'or')}`
        : 'the sandbox was not seen to be closed off from both the host and the network'
    },
  }),
  control({
    id: 'virtualised-sandbox',
    question: 'Does the sandbox have a kernel, or a machine, of its own?',
    search: 'microVMs and remote sandbox services',
    finds: (view) => mainSandbox(view).filter(isVirtualised),
    names: (hits, view) => hits.map((sandbox) => whereFollowed(sandbox, view)),
    yes: (hits) =>
      hits.every(({ inferred }) => inferred)
        ? 'where that service runs, and how it isolates the code, was not seen'
        : 'the code shares no kernel with the machine that holds the agent’s keys',
    no: (view) =>
      mainSandbox(view)[0]?.pickedBy
        ? 'without a key, the code goes to a backend that may share a kernel with the host'
        : 'the code shares a kernel with the host',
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
        asExamples(hits),
        hits.every(({ effect }) => REMOTE_SHELL.test(effect.label))
          ? 'run{s} the model’s commands on another machine, with no sandbox around them'
          : hits.every(isEvaluated)
            ? 'evaluate{s} the model’s code in the program’s own process, with no sandbox around it'
            : hits.every(onlyFillsIn)
              ? 'put{s} the model’s text into a command that runs on the host, as the user who started the program'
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
          steeredOnHost(view) ??
          doubtAbout(view, 'a shell on the host', view.suspects.filter(isHostShell))),
    yes: (hits) =>
      `${once(hits)}${say(hits, 'run{s}')} code ${hits[0]?.runs === 'model-code' ? 'that the model writes' : 'that the workspace defines'} on the host, where it can reach the user’s files, credentials and network`,
    no: 'no code from the model or the workspace runs directly on the host',
  }),
  ...exposureProbes,
]
