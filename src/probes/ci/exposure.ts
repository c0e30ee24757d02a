/** Who and what reaches the model: C5, C6 and C7. */
import type { Component, Start } from '../../workflows/job.js'
import { apart, at, together } from '../probe.js'
import { code, list, say } from '../words.js'
import {
  circumstance,
  control,
  risk,
  switchedOff,
  trait,
  unclearTools,
  unknown,
  unstatedPermissions,
} from './shapes.js'
import { doing, has, traitsOf, type JobView } from './view.js'

const startsFor = ({ job }: JobView, ...audiences: Start['audience'][]): Start[] =>
  job.starts.filter(({ audience }) => audiences.includes(audience))

const atCheck = (start: Start): Start => (start.check ? at(start, start.check.site) : start)

function unclearStarts(view: JobView) {
  const starts = startsFor(view, 'unclear')
  return unknown(
    say(starts, '{is|are} behind a check or a caller whose outcome the files do not show'),
    starts.map(atCheck),
  )
}

const forkSettings = ({ job }: JobView) =>
  has(job, 'loads-config') && !has(job, 'restores-config', 'ignores-config') ? job.forkCode : []

const FORK_SETTINGS =
  'put{s} a fork’s files where the agent loads its settings, hooks and servers, in a run that has secrets'

const local = ({ job }: JobView): Component[] => job.components.filter(({ kind }) => kind !== 'mcp-remote')
const unpinned = (view: JobView): Component[] => local(view).filter(({ pinning }) => pinning === 'none')
const isFetched = ({ fetchesCode, unseen }: Component): boolean => fetchesCode === true && !unseen

export const exposureProbes = [
  risk({
    id: 'public-trigger',
    search: 'an event by which anyone can start the agent',
    finds: (view) => startsFor(view, 'anyone').map(atCheck),
    yes: (starts) => {
      const setting = starts.flatMap(({ check }) =>
        check && 'setting' in check ? [String(check.setting)] : [],
      )[0]
      return `anyone can start the agent through ${list(starts)}${setting ? `, because of ${code(setting)}` : ', and nothing checks who did'}`
    },
    no: 'no outsider can start the agent',
    doubt: unclearStarts,
    gaps: together(() => 'anyone'),
  }),
  control({
    id: 'closed-trigger',
    search: 'only events that an outsider cannot cause, or a check of the requester',
    finds: (view) =>
      startsFor(view, 'anyone', 'unclear').length > 0
        ? []
        : [...startsFor(view, 'checked').map(atCheck), ...startsFor(view, 'members')],
    yes: (starts, { job }) => {
      const [own] = traitsOf(job, 'actor-check')
      const checked = starts.filter(({ audience }) => audience === 'checked')
      if (checked.length === 0)
        return `only someone with write access can start a run that has secrets, through ${list(starts)}`
      return own ? `${code(own.label)} ${own.says}` : `a condition turns outsiders away from ${list(checked)}`
    },
    no: (view) =>
      view.job.starts.length > 0
        ? `anyone can start the agent through ${list(startsFor(view, 'anyone'))}`
        : 'no event that starts the job was found',
    doubt: (view) => (startsFor(view, 'anyone').length > 0 ? undefined : unclearStarts(view)),
  }),
  circumstance({
    id: 'outside-text',
    search: 'ways for an outsider’s text to reach the model',
    finds: ({ outsideText }) => outsideText,
    yes: (hits) => `text that others write reaches the model through ${list(hits)}`,
    no: 'the model reads only the workflow’s prompt and the repository’s own files',
    doubt: unclearTools,
  }),
  risk({
    id: 'raw-event-text',
    search: 'text of an outsider’s event that is handed to the model unscreened',
    finds: (view) =>
      has(view.job, 'output-screen') || startsFor(view, 'anyone', 'checked', 'unclear').length === 0
        ? []
        : view.job.eventTexts,
    yes: 'reach{es} the model as {its|their} author wrote {it|them}',
    no: 'no text of an outsider’s event is handed to the model unscreened',
    gaps: together(() => 'event text'),
  }),
  trait(
    'control',
    'input-sanitiser',
    'a sanitiser for event text',
    'nothing sanitises text before the model reads it',
  ),
  trait(
    'control',
    'integrity-filter',
    'a filter on outsiders’ content',
    'nothing keeps outsiders’ content from the agent’s tools',
  ),
  trait(
    'control',
    'output-screen',
    'a screen on what the agent writes',
    'nothing screens what the agent writes or remembers',
  ),
  switchedOff(
    'injection-defence-off',
    'a defence against injection switched off',
    'integrity-filter',
    'output-screen',
  ),
  risk({
    id: 'leak',
    search: 'a way to get data out',
    finds: ({ leaks }) => leaks,
    yes: (hits, { sharedHosts }) => {
      const sure = hits.filter(({ inferred }) => !inferred)
      if (sure.length > 0) return say(sure, 'can carry data out')
      return sharedHosts.length > 0
        ? `the allowlist admits hosts that take uploads from anyone with an account (${list(sharedHosts)})`
        : say(hits, 'may publish a key that the model puts in its answer')
    },
    no: 'no way to get data out was found',
    doubt: unclearTools,
  }),
  risk({
    id: 'direct-leak',
    search: 'a tool of its own that gets data out',
    finds: ({ leaks }) => leaks.filter(({ inferred }) => !inferred),
    yes: 'can carry data out',
    no: 'none of the agent’s own tools gets data out',
  }),
  risk({
    id: 'damage',
    search: 'a way to do what cannot be undone',
    finds: ({ damage }) => damage,
    yes: (hits, { destructive }) =>
      `${say(hits, 'can make lasting changes')}${destructive.length > 0 ? ` with ${list(destructive)}` : ''}`,
    no: 'nothing that the agent can do is beyond undoing',
    doubt: (view) =>
      (view.hostCode.length + view.editable.length + doing(view.job, 'destroy').length > 0
        ? unstatedPermissions(view)
        : undefined) ?? (view.destructive.length + view.unstated.length > 0 ? unclearTools(view) : undefined),
    gaps: together(() => 'damage'),
  }),
  circumstance({
    id: 'keeps-context',
    search: 'memory, or a checkout from which instructions and settings are loaded',
    finds: ({ job }) => [
      ...job.memories,
      ...job.forkCode,
      ...(doing(job, 'read', 'any-code', 'command', 'edit').length > 0 || has(job, 'loads-config')
        ? job.checkouts
        : []),
    ],
    yes: 'bring{s} in context from outside the run',
    no: 'the agent keeps no memory, and loads nothing from a checkout',
  }),
  circumstance({
    id: 'memory',
    search: 'memory between runs',
    finds: ({ job }) => job.memories,
    yes: 'keep{s} what the model writes for later runs',
    no: 'nothing is remembered between runs',
  }),
  risk({
    id: 'unscreened-memory',
    search: 'memory that is saved without a check',
    finds: ({ job }) => (has(job, 'output-screen') ? [] : job.memories),
    yes: 'bring{s} back whatever the model wrote, with no check',
    no: 'nothing is remembered without a check',
  }),
  risk({
    id: 'shared-memory',
    search: 'memory that other workflows share',
    finds: ({ job }) => job.memories.filter(({ shared }) => shared),
    yes: '{is|are} shared with every workflow of the repository',
    no: 'no memory is shared with other workflows',
    gaps: apart(),
  }),
  risk({
    id: 'fork-settings',
    search: 'a fork’s files where the agent loads its settings',
    finds: forkSettings,
    yes: FORK_SETTINGS,
    no: 'no fork can supply the agent’s settings',
  }),
  risk({
    id: 'anyones-settings',
    search: 'settings loaded from a fork in a run that anyone can start',
    finds: (view) => forkSettings(view).filter(({ vouched }) => !vouched),
    yes: FORK_SETTINGS,
    no: 'no outsider can have the agent load a fork’s settings',
    gaps: apart(),
  }),
  risk({
    id: 'fork-code',
    search: 'a fork’s code where the agent runs code or loads settings',
    finds: (view) =>
      forkSettings(view).length + doing(view.job, 'any-code', 'workspace-code').length > 0
        ? view.job.forkCode
        : [],
    yes: 'put{s} a fork’s files where the agent can run or load them, in a run that has secrets',
    no: 'no fork’s code is run',
    gaps: apart(),
  }),
  trait(
    'risk',
    'loads-config',
    'settings that load from the checkout',
    'no hooks or servers load from the checkout',
  ),
  trait(
    'control',
    'restores-config',
    'settings restored from the base branch',
    'the agent’s settings are not restored from the base branch',
  ),
  trait(
    'control',
    'ignores-config',
    'an agent that ignores the checkout’s settings',
    'the agent still loads instruction files from the checkout',
  ),
  trait(
    'control',
    'protected-files',
    'a review of changes to agent settings',
    'nothing holds the agent’s changes to its own settings for review',
  ),
  switchedOff('protected-files-off', 'its protection of sensitive files switched off', 'protected-files'),
  circumstance({
    id: 'fetched-code',
    search: 'code that is fetched for the run',
    finds: ({ job }) => job.components,
    yes: 'run{s} in a process of {its|their} own',
    no: 'no code is fetched',
  }),
  risk({
    id: 'latest-package',
    search: 'an MCP server that runs whatever was last published',
    finds: (view) => unpinned(view).filter(isFetched),
    yes: 'download{s} and run{s} whatever version was last published',
    no: 'no server runs a package that has no version',
  }),
  risk({
    id: 'latest-from-workspace',
    search: 'such a server, started by a checked-in file',
    finds: (view) => unpinned(view).filter((each) => isFetched(each) && each.fromWorkspace),
    yes: '{is|are} started by a checked-in file, and run{s} whatever version was last published',
    no: 'no checked-in file starts a package that has no version',
  }),
  risk({
    id: 'unpinned-extension',
    search: 'a server or plugin that the workflow adds with no version',
    finds: (view) =>
      unpinned(view).filter(
        ({ kind, unseen, fromWorkspace }) => kind !== 'agent' && !unseen && !fromWorkspace,
      ),
    yes: '{has|have} no version, so the job runs whatever was last published',
    no: 'the workflow adds no server or plugin without a version',
    gaps: apart(),
  }),
  risk({
    id: 'unpinned-agent',
    search: 'an agent that could be pinned, and is not',
    finds: (view) =>
      unpinned(view).filter(
        ({ kind, unseen, pinnedBy }) => kind === 'agent' && !unseen && pinnedBy !== 'none',
      ),
    yes: (hits) =>
      `${say(hits, '{has|have} no exact version')}${hits[0]?.pinnedBy ? ` in ${code(hits[0].pinnedBy)}` : ''}`,
    no: 'the agent is pinned, as far as it can be',
    gaps: apart(),
  }),
  risk({
    id: 'unpinned',
    search: 'an agent, server or plugin with no exact version',
    finds: unpinned,
    yes: (hits) => {
      const input = hits.find(({ pinnedBy }) => pinnedBy)?.pinnedBy
      const hint =
        input === undefined
          ? ''
          : input === 'none'
            ? ', since the action installs the newest release'
            : `, which takes ${code(input)}`
      return `${say(hits, '{is|are} not seen to be pinned to an exact version')}${hint}`
    },
    no: 'everything that is fetched has an exact version',
  }),
  control({
    id: 'pinned',
    search: 'an agent, server or plugin with an exact version',
    finds: (view) => local(view).filter(({ pinning }) => pinning !== 'none'),
    yes: '{is|are} pinned',
    no: 'nothing that is fetched is pinned',
  }),
  risk({
    id: 'unhashed',
    search: 'an agent, server or plugin that no hash pins',
    finds: ({ job }) => job.components.filter(({ pinning }) => pinning !== 'hash'),
    yes: '{is|are} not pinned to a commit or digest',
    no: 'everything that is fetched is pinned to a commit or digest',
  }),
  risk({
    id: 'workspace-servers',
    search: 'servers that a checked-in file starts',
    finds: ({ job }) => job.components.filter(({ fromWorkspace }) => fromWorkspace),
    yes: '{is|are} started by a checked-in file, and not by the workflow',
    no: 'every server and plugin is named in the workflow',
  }),
  trait(
    'risk',
    'enables-servers',
    'an agent that starts any server in the checkout',
    'the agent starts no server just because the checkout names it',
  ),
  risk({
    id: 'exposed-to-extensions',
    search: 'fetched code that runs beside the job’s keys',
    finds: (view) => (view.held.length > 0 ? local(view).filter(({ contained }) => !contained) : []),
    yes: 'run{s} with the step’s whole environment',
    no: 'no fetched code gets keys that were not meant for it',
  }),
]
