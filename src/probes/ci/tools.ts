/** What the agent can do: C2 and C3. */
import { does } from '../../workflows/job.js'
import { apart, together } from '../probe.js'
import { list, say } from '../words.js'
import { circumstance, control, risk, trait, unclearTools } from './shapes.js'
import { doing, has } from './view.js'

/** More writes than this in one run are no longer easy to look through. */
const FEW_WRITES = 50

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
]
