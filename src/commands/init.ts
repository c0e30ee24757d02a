import type { Command } from 'commander'
import { lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, posix, relative } from 'node:path'
import { quote } from 'shlex'
import { CannotAssess } from '../errors.js'
import { attempt } from '../policy/files.js'
import { refuse, text } from '../policy/values.js'
import type { Report } from '../report/schema.js'
import { visible, withoutCommands } from '../report/untrusted.js'
import { count, KIND_NAMES, quoted, scoreLine } from '../report/wording.js'
import { gitValue } from '../source/git.js'
import { repositoryAt } from '../source/index.js'
import { flagValue, scanLocally, scanOptions } from './flags.js'
import { configFile, workflowFile, type Choices } from './starter-files.js'

const ACTION = 'org/did-score@v1'
const CONFIG = '.github/did-score.yml'
const WORKFLOW = '.github/workflows/did-score.yml'
const USUAL_BRANCHES = ['refs/heads/main', 'refs/heads/master']

const actionName = text.transform((typed, context) =>
  /^[\w-]+\/[\w./-]+@[\w./-]+$/.test(typed)
    ? typed
    : refuse(context, `${quoted(typed)} is not of the form \`owner/name@ref\`.`),
)

/** The remote's; or else a usual name, since `init` is often run on a branch; or else the current one. */
async function defaultBranch(root: string): Promise<string> {
  const repository = await repositoryAt(root)
  const target = async (ref: string) => repository && gitValue(repository, 'symbolic-ref', '--quiet', ref)
  const usual =
    repository &&
    (await gitValue(repository, 'for-each-ref', '--count=1', '--format=%(refname)', ...USUAL_BRANCHES))
  const refs = [await target('refs/remotes/origin/HEAD'), usual, await target('HEAD')]
  const ref = refs.find(Boolean)
  return ref?.replace(/^refs\/(heads|remotes\/origin)\//, '') ?? 'main'
}

const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false })

/** Whether it was written. */
function create(root: string, file: string, content: string): boolean {
  const path = join(root, file)
  return attempt('write', file, () => {
    for (let folder = posix.dirname(file); folder !== '.'; folder = posix.dirname(folder))
      if (entryAt(join(root, folder))?.isSymbolicLink())
        throw new Error(`${quoted(folder)} is a symbolic link`)
    if (entryAt(path) ?? entryAt(path.replace(/yml$/, 'yaml'))) return false
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content, { flag: 'wx' })
    return true
  })
}

function standing({ subjects, unscored }: Report): string[] {
  return [
    ...(unscored ? [unscored.reason] : []),
    ...subjects.map(
      (card) =>
        `${card.name} (${KIND_NAMES[card.kind]}): ${scoreLine(card)}, ${count(card.criticalGaps.length, 'critical gap')}`,
    ),
  ]
}

/** It may hold an agent, so no config could make a run pass. */
function checkWorkflows({ status, skipped }: Report): void {
  const unread = skipped.find(({ file }) => file.includes('.github/workflows/'))
  if (status === 'unsupported' && unread)
    throw new CannotAssess(`Mend ${quoted(unread.file)} first, or every run would fail: ${unread.reason}`)
}

async function init(
  path: string | undefined,
  flags: { thresholds?: true; subpath?: string; action: string },
) {
  const action = flagValue('action', actionName, flags.action)
  const { report, target } = await scanLocally(scanOptions({ path, subpath: flags.subpath }))
  checkWorkflows(report)
  const { subpath } = report.target
  const choices: Choices = {
    ...(subpath !== '' && { subpath }),
    // Code in a language that cannot be read would fail every run.
    ...(report.status === 'unsupported' && { subjects: 'workflows' }),
    ...(report.status !== 'scored' && { 'allow-no-agent': true }),
  }
  const files = [
    [CONFIG, configFile(report, choices, flags.thresholds === true)],
    [WORKFLOW, workflowFile(action, await defaultBranch(target.root), choices)],
  ] as const
  const written = files.map(([file, content]) => create(target.root, file, content))
  const [step] = report.subjects.toSorted((a, b) => a.score - b.score)[0]?.improvements ?? []
  const where = path === undefined ? '' : ` ${quote(path)}`
  const lines = [
    ...standing(report),
    '',
    ...files.map(([file], index) => {
      const shown = relative('.', join(target.root, file))
      return written[index] ? `Wrote ${shown}` : `Kept ${shown}, which is there already`
    }),
    ...(written[0]
      ? [
          '',
          `Once these are merged, a change fails if it weakens a safeguard${flags.thresholds && report.score !== null ? ', or lowers a score' : ''}.`,
        ]
      : []),
    ...(step
      ? [`For the first thing to fix, run: did-score explain ${step.criterion}.${step.parameter}${where}`]
      : []),
  ]
  process.stdout.write(lines.map((line) => `${withoutCommands(visible(line))}\n`).join(''))
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a workflow and a config that fail on regressions')
    .argument('[path]', 'a folder of the repository (default: the current folder)')
    .option('--thresholds', 'also fail below today’s scores')
    .option('--subpath <dir>', 'the folder that holds the agent')
    .option('--action <uses>', 'the Action to use, such as a mirror or a pinned commit', ACTION)
    .action(init)
}
