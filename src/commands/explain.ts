import type { Command } from 'commander'
import { CannotAssess, UsageError } from '../errors.js'
import { hint, oneOf } from '../policy/values.js'
import type { Kind, Report } from '../report/schema.js'
import { BLANK, print, section, wrap, type Line } from '../report/text.js'
import { quoted } from '../report/wording.js'
import { CI_AGENTS, explanation, LANGUAGES, type Reader } from './explanation.js'
import type { Dialect } from './fixes.js'
import { flagValue, scanLocally, scanOptions } from './flags.js'
import { allTopics, findTopic, type Topic } from './topics.js'

const EXAMPLES = [...LANGUAGES, ...CI_AGENTS]

const GROUPS: Record<Topic['type'], string> = {
  criterion: 'Criteria; add a parameter for one ladder, as in C4.S',
  parameter: 'Parameters',
  cap: 'Caps',
  rule: 'Rules',
  control: 'Controls',
}

function contents(): Line[] {
  const topics = allTopics().filter((topic) => topic.type !== 'criterion' || topic.id === topic.criterion)
  const groups = Object.entries(GROUPS).flatMap(([type, title]) => {
    const group = topics.filter((topic) => topic.type === type)
    const width = Math.max(...group.map(({ id }) => id.length))
    return section(
      title,
      group.flatMap((topic) => wrap(`  ${topic.id.padEnd(width)}  `, topic.title)),
    )
  })
  return [{ text: 'Usage: did-score explain TOPIC [PATH]' }, ...groups]
}

const concerns = (topic: Topic, kind: Kind): boolean =>
  topic.type !== 'rule' || topic.about === (kind === 'ci-agent' ? 'workflows' : 'code')

function unscanned(topic: Topic, dialect: Dialect | undefined): Reader {
  const isCode = topic.type === 'rule' ? topic.about === 'code' : LANGUAGES.includes(dialect ?? 'python')
  return { kind: isCode ? 'agent' : 'ci-agent', dialect }
}

/** The subject that was asked for; or else one with a finding of the rule; or else the lowest. */
export function explainReport(topic: Topic, report: Report, wanted?: string, dialect?: Dialect): Line[] {
  if (topic.type === 'rule' && topic.about === 'settings')
    return explanation(topic, { kind: 'ci-agent', findings: report.findings })
  const ids = report.subjects.map(({ id }) => id)
  if (wanted !== undefined && !ids.includes(wanted))
    throw new UsageError(
      `--subject: no subject has the id ${quoted(wanted)}. ${ids.length > 0 ? hint(wanted, ids) : ''}`,
    )
  const readers = report.subjects
    .filter(({ id, kind }) => id === (wanted ?? id) && concerns(topic, kind))
    .toSorted((a, b) => a.score - b.score)
    .map((card) => ({
      kind: card.kind,
      card,
      dialect,
      findings: report.findings.filter(({ subject }) => subject === card.id),
    }))
  const reader = readers.find(({ findings }) => findings.some(({ rule }) => rule === topic.id)) ?? readers[0]
  const others = readers.filter((each) => each !== reader).map(({ card }) => quoted(card.id))
  const note = reader
    ? others.length > 0 && `Also here, for --subject: ${others.join(', ')}`
    : (report.unscored?.reason ?? 'This rule is about a kind of agent that was not found here.')
  return [
    ...explanation(topic, reader ?? unscanned(topic, dialect)),
    ...(note ? [BLANK, ...wrap('', note, 'dim')] : []),
  ]
}

type Flags = { scan: boolean } & Partial<Record<'subject' | 'example' | 'ref' | 'subpath' | 'config', string>>

async function linesFor(typed: string | undefined, path: string | undefined, flags: Flags): Promise<Line[]> {
  if (typed === undefined) return contents()
  // Reports print a parameter as `C4 S`.
  const isSplit = /^c\d+$/i.test(typed) && path !== undefined && /^[SCDB]$/i.test(path)
  const topic = findTopic(isSplit ? `${typed}.${path}` : typed)
  const { scan, subject, example, ...rest } = flags
  const dialect = flagValue('example', oneOf(EXAMPLES).optional(), example)
  if (!scan) return explanation(topic, unscanned(topic, dialect))
  try {
    const { report } = await scanLocally(scanOptions({ path: isSplit ? undefined : path, ...rest }))
    return explainReport(topic, report, subject, dialect)
  } catch (error) {
    if (!(error instanceof CannotAssess)) throw error
    return [...explanation(topic, unscanned(topic, dialect)), BLANK, ...wrap('', error.message, 'dim')]
  }
}

export function addExplain(program: Command): void {
  program
    .command('explain')
    .description('show a ladder, where this repository stands on it, and a fix')
    .argument('[topic]', 'a criterion (C4), parameter (C4.S), cap (G1), rule or control; none lists them')
    .argument('[path]', 'a folder, or with --ref a bare repository (default: the current folder)')
    .option('--subject <id>', 'the subject to explain (default: the lowest)')
    .option('--ref <rev>', 'read this commit, not the files on disk')
    .option('--subpath <dir>', 'the folder that holds the agent')
    .option('--config <file>', 'read this file in place of .github/did-score.yml')
    .option('--example <name>', `the example's language or agent: ${EXAMPLES.join(', ')}`)
    .option('--no-scan', 'show only the rubric and the example')
    .action(async (typed: string | undefined, path: string | undefined, flags: Flags) => {
      const lines = await linesFor(typed, path, flags)
      process.stdout.write(print(lines, process.stdout.isTTY && process.stdout.hasColors()))
    })
}
