/** What a sandbox holds, and the ways out of it. */
import type { Sandbox, Site } from '../model/subject.js'
import { executionsOf, sandboxesOf, whenInUse } from './executions.js'
import { apart, at, coverage, risk, type Cited } from './probe.js'
import { hasQuietSwitch, workspaceSwitch, type View } from './view.js'
import { join, list, say, unique } from './words.js'

const EXPOSURE: Record<Sandbox['exposures'][number]['kind'], string> = {
  'docker-socket': 'the Docker socket',
  privileged: 'privileged mode',
  'host-network': 'the host’s network',
  'home-folder': 'the user’s home folder',
}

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

/** A profile confines a process that still gets its parent's variables, and with a network it can use them. */
const inheritedAt = (sandbox: Sandbox, view: View): Site | undefined =>
  sandbox.kind === 'os-profile' && sandbox.network === 'open' && !sandbox.optionsUnclear
    ? executionsOf(view)
        .flatMap((each) => (each.sandbox === sandbox && each.action?.effect.environment) || [])
        .find(({ passes }) => passes === 'everything')?.site
    : undefined

export const exposureProbes = [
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
      sandboxesOf(view).flatMap((each) => {
        const site = each.credentialsAt ?? inheritedAt(each, view)
        return site ? [at(each, site)] : []
      }),
    yes: (hits, view) =>
      `${whenInUse(hits, view)}code inside ${list(hits)} can use the credentials that are passed in`,
    no: 'no credentials were seen to enter the sandbox',
    gaps: apart(),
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
