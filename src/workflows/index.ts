/** From a snapshot to the jobs in its workflows that run an agent. */
import { posix } from 'node:path'
import { loadGrammar } from '../extract/parser.js'
import { inTime } from '../extract/time-limit.js'
import { progress } from '../progress.js'
import type { Files } from '../model/project/files.js'
import { code, list, sentence } from '../probes/words.js'
import { textOrder } from '../text-order.js'
import { eitherOf, ghAwJob } from './gh-aw/job.js'
import { isLock, readLock } from './gh-aw/lock.js'
import { readSource, type Frontmatter } from './gh-aw/source.js'
import type { Job, SettingsGap, Unassessed } from './job.js'
import { jobOf } from './read/job.js'
import { keysIn } from './read/keys.js'
import { Repository } from './read/repository.js'
import type { Run } from './read/run.js'
import { readWorkflow } from './read/workflow.js'
import { settingsFiles, settingsGaps } from './settings.js'

export interface Workflows {
  jobs: Job[]
  unassessed: Unassessed[]
  settings: SettingsGap[]
  /** Workflows that could not be read, any of which may run an agent. */
  unread: string[]
}

const AGENT_NAME =
  /claude|codex|gemini|copilot(?!-setup)|opencode|aider|pr-agent|agentic|(^|[^a-z])(ai|llm)([^a-z]|$)/i

function unassessedOf({ id, site, steps, hidden }: Run): Unassessed[] {
  const keys = steps
    .flatMap(({ env, inputs }) => [...env, ...inputs])
    .flatMap(([name, value]) => keysIn(name, value, [], 'environment'))
    .filter(({ kind }) => kind === 'model')
  const suspect = hidden.find(({ label }) => keys.length > 0 || AGENT_NAME.test(label))
  const reason = suspect
    ? `it calls ${code(suspect.label)}, which is not in this repository, so what that runs cannot be read`
    : `it holds ${list(keys)}, but runs no agent that did-score knows`
  const { file, line } = suspect?.site ?? site
  return suspect || keys.length > 0 ? [{ id, file, line, reason: sentence(reason) }] : []
}

function ghAwJobs(sources: string[], locks: string[], repository: Repository): Job[] {
  const sourceOf = (lock: string): string => lock.replace(/\.lock\.ya?ml$/, '.md')
  return [...new Set([...sources, ...locks.map(sourceOf)])].flatMap((path) => {
    const read = (
      file: string | undefined,
      reader: (file: string, from: Repository) => Frontmatter | undefined,
    ) =>
      file === undefined
        ? undefined
        : repository.attempt(file, () => {
            const frontmatter = reader(file, repository)
            return frontmatter && ghAwJob(path, frontmatter, repository)
          })
    const stated = read(
      sources.find((each) => each === path),
      readSource,
    )
    const compiled = read(
      locks.find((each) => sourceOf(each) === path),
      readLock,
    )
    return (stated && compiled ? eitherOf(stated, compiled) : (stated ?? compiled)) ?? []
  })
}

/** `root` is the folder that holds `.github`. */
export async function findWorkflows(files: Files, root: string): Promise<Workflows> {
  progress('Reading workflows')
  const folder = posix.join(root, '.github/workflows')
  const paths = files.snapshot.files
    .filter(({ path, role }) => role !== 'excluded' && posix.dirname(path) === folder)
    .map(({ path }) => path)
  const yaml = paths.filter((path) => /\.ya?ml$/.test(path))
  const markdown = paths.filter((path) => path.endsWith('.md'))
  const repository = new Repository(files, root, yaml)
  await repository.load([...yaml, ...markdown, ...settingsFiles(repository)])
  const locks = yaml.filter((file) => isLock(file, repository))
  const plain = yaml.filter((file) => !locks.includes(file))
  if (plain.length > 0) await loadGrammar('bash')

  const jobs = ghAwJobs(markdown, locks, repository)
  const unassessed: Unassessed[] = []
  const read = plain.map((file) => {
    const data = repository.data(file)
    const found = repository.attempt(file, () => {
      const runs = data ? inTime(file, () => readWorkflow(file, data, repository)) : []
      const own = runs.flatMap((run) => jobOf(run, runs, repository) ?? [])
      return {
        runs,
        own,
        unknown: runs.filter(({ launches }) => launches.length === 0).flatMap(unassessedOf),
      }
    })
    return { file, runs: [], own: [], unknown: [], ...found }
  })
  const called = new Set(
    read.flatMap(({ runs }) => runs.filter(({ caller }) => caller).map(({ site }) => site.file)),
  )
  for (const { file, runs, own, unknown } of read) {
    // It is scored once for each caller, with that caller's events and permissions.
    if (
      called.has(file) &&
      runs.every(({ triggers }) => triggers.every(({ label }) => label === 'workflow_call'))
    )
      continue
    jobs.push(...own)
    unassessed.push(...unknown)
  }
  return {
    jobs: jobs.sort((first, second) => textOrder(first.id, second.id)),
    unassessed,
    settings: settingsGaps(repository),
    unread: [...yaml, ...markdown].filter(
      (file) => repository.text(file) === undefined || repository.fault(file),
    ),
  }
}
