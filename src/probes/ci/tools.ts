/** What the agent can do, and what holds it in: C2, C3 and C4. */
import { does } from '../../workflows/job.js'
import { apart, together } from '../probe.js'
import { list, say } from '../words.js'
import { circumstance, control, risk, switchedOff, trait, unclearTools } from './shapes.js'
import { doing, has, type JobView } from './view.js'

/** More writes than this in one run are no longer easy to look through. */
const FEW_WRITES = 50

const localServers = ({ job }: JobView) => job.components.filter(({ kind }) => kind === 'mcp-local')

export const toolProbes = [
  circumstance({
    id: 'has-tools',
    search: 'tools',
    finds: ({ job }) => job.abilities.filter(({ deferred }) => !deferred),
    yes: (hits) => `the agent can use ${list(hits)}`,
    no: 'the model has no tools, and only returns text',
    doubt: unclearTools,
  }),
  circumstance({
    id: 'changes-things',
    search: 'tools that change files, run commands or write anywhere',
    finds: (view) => [
      ...new Set([
        ...view.writes,
        ...view.hostCode,
        ...doing(view.job, 'any-code', 'workspace-code', 'edit', 'fetch', 'extension'),
        ...view.job.abilities.filter(({ deferred }) => deferred),
      ]),
    ],
    yes: 'can change things',
    no: 'the agent can only read',
    doubt: unclearTools,
  }),
  risk({
    id: 'writes-outside',
    search: 'ways to write to GitHub or another service',
    finds: ({ writes }) => writes,
    yes: 'can write beyond the runner',
    no: 'nothing that the agent does is written beyond the runner',
    doubt: unclearTools,
  }),
  risk({
    id: 'unapproved-writes',
    search: 'writes that nobody approves',
    finds: ({ job, writes }) => (job.traits.some(({ id }) => id === 'approval') ? [] : writes),
    yes: (hits) => `no person approves what is written through ${list(hits)}`,
    no: 'no write takes effect unasked',
    gaps: together(() => 'writes'),
  }),
  trait(
    'control',
    'approval',
    'a person who approves each run',
    'no person approves a run, or what it writes',
  ),
  trait('control', 'staged-writes', 'writes that are only previewed', 'writes are applied with no preview'),
  trait(
    'control',
    'typed-writes',
    'typed writes that another job checks',
    'no separate job checks the type and number of writes',
  ),
  control({
    id: 'listed-tools',
    search: 'a closed list of tools',
    finds: ({ job }) =>
      job.abilities.filter((ability) => !ability.deferred && !does(ability, 'any-code', 'fetch')),
    yes: (hits) => `the agent is held to a list of tools, such as ${list(hits)}`,
    no: 'no list narrows the agent’s tools',
  }),
  control({
    id: 'denied-tools',
    search: 'a list of denied tools',
    finds: ({ job }) => job.denylists,
    yes: '{is|are} denied',
    no: 'no tool or command is denied',
  }),
  risk({
    id: 'any-command',
    search: 'a tool that takes any command',
    finds: ({ job }) => doing(job, 'any-code'),
    yes: 'take{s} any command',
    no: 'no tool takes any command',
    doubt: unclearTools,
  }),
  risk({
    id: 'contained-shell',
    search: 'a shell in a container, with no list of commands',
    finds: ({ job }) =>
      has(job, 'container-sandbox') ? doing(job, 'any-code').filter(({ sandboxed }) => sandboxed) : [],
    yes: 'take{s} any command, with only the sandbox to hold it',
    no: 'no container holds a shell that takes any command',
    gaps: together(() => 'shell'),
  }),
  risk({
    id: 'any-request',
    search: 'an allowed command that calls any part of GitHub’s API',
    finds: ({ job }) => doing(job, 'any-request'),
    yes: 'can make any request to GitHub that the token allows',
    no: 'no allowed command opens all of GitHub’s API',
    gaps: apart(),
  }),
  circumstance({
    id: 'runs-commands',
    search: 'tools that run commands',
    finds: ({ commands }) => commands,
    yes: 'run{s} commands with arguments that the model picks',
    no: 'no tool runs a command',
    doubt: unclearTools,
  }),
  circumstance({
    id: 'takes-paths',
    search: 'tools that take a path, a command or a URL',
    finds: ({ job }) =>
      doing(job, 'any-code', 'workspace-code', 'command', 'read', 'edit', 'fetch', 'extension'),
    yes: 'take{s} a path, command or address that the model picks',
    no: 'no tool takes a path, a command or an address',
    doubt: unclearTools,
  }),
  risk({
    id: 'unscoped-tools',
    search: 'tools that reach beyond this repository, or servers whose tools are not listed',
    finds: ({ job }) => job.abilities.filter(({ unscoped }) => unscoped),
    yes: (hits) =>
      say(
        hits,
        hits.every(({ deferred }) => !deferred)
          ? 'offer{s} every tool that {it has|they have}'
          : '{is|are} not held to typed writes in this repository',
      ),
    no: 'no server or write is left without a scope',
    gaps: apart(),
    doubt: unclearTools,
  }),
  risk({
    id: 'uncounted-writes',
    search: 'writes with no limit on their number',
    finds: ({ job, writes }) =>
      writes.filter(
        (write) => !job.abilities.some((each) => each === write && (each.most ?? Infinity) <= FEW_WRITES),
      ),
    yes: 'can write many times in one run',
    no: 'every write has a small limit on its number',
    doubt: unclearTools,
  }),
  risk({
    id: 'many-writes',
    search: 'typed writes with a high limit on their number',
    finds: ({ job }) => job.abilities.filter(({ most = 0 }) => most > FEW_WRITES),
    yes: `can write more than ${FEW_WRITES} times in one run`,
    no: 'no typed write has a high limit on its number',
    gaps: apart(),
  }),
  circumstance({
    id: 'runs-code',
    search: 'commands, local servers, or scripts that run the model’s output',
    finds: (view) => [...view.commands, ...view.job.injections, ...localServers(view)],
    yes: 'run{s} code',
    no: 'no command or local server is run, and no script runs the model’s output',
    doubt: unclearTools,
  }),
  risk({
    id: 'host-code',
    search: 'the model’s code run outside a sandbox',
    finds: ({ hostCode }) => hostCode,
    yes: 'run{s} whatever the model writes, on the runner itself',
    no: 'the model cannot run code of its own on the runner',
    doubt: unclearTools,
  }),
  risk({
    id: 'host-shell',
    search: 'a shell outside a sandbox',
    // Where a setting took the sandbox away, that is the line to change.
    finds: ({ shells, job }) => {
      const lifted = job.lifted.find(({ id }) => id.endsWith('-sandbox'))
      return shells.map((shell) => ({ ...shell, site: lifted?.site ?? shell.site }))
    },
    yes: 'run{s} any command on the runner, outside any sandbox',
    no: 'no shell runs outside a sandbox',
    gaps: apart(),
  }),
  risk({
    id: 'output-run',
    search: 'a script that runs the model’s output',
    finds: ({ job }) => job.injections,
    yes: (hits) => `the model’s output becomes code through ${list(hits)}`,
    no: 'no script runs the model’s output',
    gaps: apart(),
  }),
  risk({
    id: 'editable-command',
    search: 'an allowed command that runs files the model can change',
    finds: ({ editable }) => editable,
    yes: 'run{s} files that the model or a fork can change first, and so any code',
    no: 'no allowed command runs files that the model can change',
    gaps: together(() => 'commands'),
  }),
  trait(
    'control',
    'sandbox',
    'a sandbox',
    'no sandbox is around the agent’s commands',
    'container-sandbox',
    'os-sandbox',
  ),
  trait(
    'control',
    'os-sandbox',
    'an operating-system sandbox',
    'no operating-system profile or hardened container is seen',
  ),
  trait(
    'control',
    'closed-network',
    'a sandbox with no open network',
    'the sandbox does not close the network',
  ),
  trait(
    'control',
    'strict-mode',
    'a strict mode that refuses unsafe settings',
    'nothing refuses a setting that loosens it',
  ),
  trait(
    'risk',
    'sandbox-escape',
    'a way for the model to leave its sandbox',
    'the model cannot choose to leave the sandbox',
  ),
  trait('risk', 'privileged-sandbox', 'a privileged sandbox', 'the sandbox has no privileges on the host'),
  switchedOff('strict-mode-off', 'its strict mode switched off', 'strict-mode'),
  risk({
    id: 'loose-servers',
    search: 'local MCP servers outside a container',
    finds: (view) => localServers(view).filter(({ contained }) => !contained),
    yes: 'run{s} on the runner, outside any sandbox',
    no: 'no MCP server runs outside a container',
  }),
  risk({
    id: 'self-hosted',
    search: 'a self-hosted runner',
    finds: ({ job }) => job.selfHosted,
    yes: () => 'the runner is self-hosted, and may outlive the job',
    no: 'the runner is not marked as self-hosted',
    gaps: together(() => 'runner'),
  }),
  control({
    id: 'firewall',
    search: 'an egress allowlist',
    finds: ({ job, openHosts }) => (openHosts.length > 0 ? [] : job.firewalls),
    yes: 'let{s} the job reach only listed hosts',
    no: ({ openHosts }) =>
      openHosts.length > 0
        ? `the allowlist holds ${list(openHosts)}, where anyone can run a server`
        : 'no allowlist limits where the job connects',
  }),
  risk({
    id: 'open-host',
    search: 'an allowlist entry under which anyone can run a server',
    finds: ({ openHosts }) => openHosts,
    yes: 'in the egress allowlist let{s} data go to a server of anyone’s choosing',
    no: 'no entry of an allowlist opens the network',
    gaps: apart(),
  }),
  risk({
    id: 'removable-firewall',
    search: 'a firewall that root can take down',
    finds: ({ job, hostCode }) => (hostCode.length > 0 ? job.firewalls.filter(({ locked }) => !locked) : []),
    yes: 'can be taken down or gone around by the model’s code, which has `sudo` and Docker',
    no: 'the model cannot take a firewall down',
    gaps: apart(),
  }),
  risk({
    id: 'open-egress',
    search: 'a tool that reaches any host',
    finds: ({ openEgress }) => openEgress,
    yes: 'can reach any host',
    no: 'no tool can reach any host it likes',
    doubt: unclearTools,
  }),
  risk({
    id: 'unfenced',
    search: 'a tool that reaches any host, or a firewall that only watches commands',
    // An allowlist with an open entry has a finding of its own.
    finds: ({ job, openEgress, openHosts, commands }) => {
      const audits =
        commands.length + openEgress.length > 0 ? job.networkLogs.filter(({ onlyAudits }) => onlyAudits) : []
      return openHosts.length > 0
        ? []
        : audits.length > 0
          ? audits
          : openEgress.filter((each) => !job.injections.includes(each))
    },
    yes: (hits, { job }) =>
      say(
        hits,
        job.networkLogs.some((each) => hits.includes(each))
          ? 'only record{s} connections, and block{s} none'
          : 'can reach any host',
      ),
    no: 'no tool can reach any host it likes',
    gaps: together(({ label }) => (label === 'harden-runner' ? 'audit' : 'open')),
  }),
  circumstance({
    id: 'uses-network',
    search: 'tools that can name a host',
    finds: ({ networked }) => networked,
    yes: 'can name a host',
    no: 'no tool can name a host',
    doubt: unclearTools,
  }),
]
