/** Why a scan gave no score, and what it looked for. */
import { languageOf } from './extract/index.js'
import { catalog } from './model/catalog/index.js'
import type { Library } from './model/catalog/schema.js'
import type { Files } from './model/project/files.js'
import { within } from './model/project/resolver.js'
import type { Subject } from './model/subject.js'
import { code, list, sentence } from './probes/words.js'
import type { Assessment } from './report/schema.js'
import type { Snapshot } from './source/snapshot.js'
import { agents } from './workflows/catalog.js'
import type { Workflows } from './workflows/index.js'

const OTHER_LANGUAGES: [RegExp, string][] = [
  [/\.(java|kt|scala)$/, 'Java, Kotlin or Scala'],
  [/\.(c|cc|cpp)$/, 'C or C++'],
  [/\.cs$/, 'C#'],
  [/\.rb$/, 'Ruby'],
  [/\.php$/, 'PHP'],
  [/\.exs?$/, 'Elixir'],
  [/\.swift$/, 'Swift'],
  [/\.dart$/, 'Dart'],
]

/** The language of most of the runtime code, where that is one that cannot be read, and how far ahead it is. */
export function unsupportedLanguage({
  files,
  subpath,
}: Snapshot): { name: string; files: number; supported: number } | undefined {
  const runtime = files
    .filter(({ path, role }) => role === 'runtime' && within(subpath, path))
    .map(({ path }) => path)
  const supported = runtime.filter((path) => languageOf(path)).length
  const counts = OTHER_LANGUAGES.map(([pattern, name]) => ({
    name,
    files: runtime.filter((path) => pattern.test(path)).length,
    supported,
  }))
  return counts.sort((first, second) => second.files - first.files).find((count) => count.files > supported)
}

function librariesWith(role: (call: Library['calls'][number]) => unknown): string {
  const names = catalog()
    .libraries.filter(({ calls }) => calls.some(role))
    .map(({ name }) => name)
  return [...new Set(names)].sort().join(', ')
}

const inCode = (): string[] => [
  `A call to a model, over HTTP or through a client: ${librariesWith(({ model }) => model)}.`,
  `An agent built with ${librariesWith(({ agent }) => agent)}.`,
  `A tool server made with ${librariesWith(({ server }) => server)}.`,
  'These in Python, TypeScript, JavaScript, Go and Rust files that run: not in tests, examples, docs or build scripts.',
]

const inWorkflows = (): string[] => [
  `A job in \`.github/workflows\` that runs one of ${[...new Set(agents().map(({ name }) => name))].sort().join(', ')}.`,
]

export const whichPackage = ({ id, otherCandidates }: Subject): string =>
  `the code was not scored: no tool was followed in ${code(id.replace(/^code:/, ''))}, and ${
    otherCandidates.length > 0
      ? `the agent may be in ${list(otherCandidates)}. Choose with \`subpath\` or \`entry\``
      : 'its model is called through a library or client that did-score could not follow. Set `kind` to score it anyway'
  }`

export function explainUnscored(
  { snapshot, skipped }: Files,
  subjects: 'code' | 'workflows' | 'all',
  { unread, unassessed }: Workflows,
  undecided: Subject | undefined,
): Pick<Assessment, 'status' | 'unscored'> {
  const readCode = subjects !== 'workflows'
  const lookedFor = [...(readCode ? inCode() : []), ...(subjects === 'code' ? [] : inWorkflows())]
  const because = (status: Assessment['status'], reason: string) => ({
    status,
    unscored: { reason, lookedFor },
  })
  const language = readCode ? unsupportedLanguage(snapshot) : undefined
  if (language)
    return because(
      'unsupported',
      `Most of the runtime code is ${language.name}, which did-score does not read.`,
    )
  if (undecided) return because('unsupported', sentence(whichPackage(undecided)))
  // A file that was not read may hold the agent, so `allow-no-agent` must not pass.
  if (readCode && skipped.some(({ file }) => languageOf(file)))
    return because('unsupported', 'No agent was found, but some code could not be read.')
  if (unread.length > 0)
    return because('unsupported', 'No agent was found, but a workflow could not be read.')
  const none = readCode
    ? 'No agent, framework or tool server was found.'
    : 'No workflow runs an agent that did-score knows.'
  return because(
    'no-agent',
    unassessed.length > 0 ? `${none} Some jobs may run one, and are listed as not assessed.` : none,
  )
}
