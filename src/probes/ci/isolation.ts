/** What holds the agent's code and its connections in: C4. */
import { apart, together } from '../probe.js'
import { list, say } from '../words.js'
import { circumstance, control, risk, switchedOff, trait, unclearTools } from './shapes.js'
import type { JobView } from './view.js'

const localServers = ({ job }: JobView) => job.components.filter(({ kind }) => kind === 'mcp-local')

export const isolationProbes = [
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
