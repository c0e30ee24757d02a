/** Why a scan gave no score, and what it looked for. */
import { languageOf } from './extract/index.js'
import { catalog } from './model/catalog/index.js'
import type { Library } from './model/catalog/schema.js'
import { within } from './model/project/resolver.js'
import type { Assessment } from './report/schema.js'
import type { Snapshot } from './source/snapshot.js'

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

export function explainUnscored(
  snapshot: Snapshot,
  readCode: boolean,
  skipped: number,
): Pick<Assessment, 'status' | 'unscored'> {
  if (!readCode) {
    return {
      status: 'unsupported',
      unscored: {
        reason: 'Agents that run in workflows are not scored yet.',
        lookedFor: ['Nothing: only `code` subjects can be scored.'],
      },
    }
  }
  const lookedFor = [
    `A call to a model, over HTTP or through a client: ${librariesWith(({ model }) => model)}.`,
    `An agent built with ${librariesWith(({ agent }) => agent)}.`,
    `A tool server made with ${librariesWith(({ server }) => server)}.`,
    'These in Python, TypeScript, JavaScript, Go and Rust files that run: not in tests, examples, docs or build scripts.',
  ]
  const language = unsupportedLanguage(snapshot)
  if (language) {
    return {
      status: 'unsupported',
      unscored: {
        reason: `Most of the runtime code is ${language.name}, which did-score does not read.`,
        lookedFor,
      },
    }
  }
  // A file that was not read may hold the agent, so `allow-no-agent` must not pass.
  if (skipped > 0)
    return {
      status: 'unsupported',
      unscored: { reason: 'No agent was found, but some code could not be read.', lookedFor },
    }
  return {
    status: 'no-agent',
    unscored: { reason: 'No agent, framework or tool server was found.', lookedFor },
  }
}
