/** How a README tells people to use the project. It picks the subject and its kind, and earns nothing. */
import { posix } from 'node:path'
import type { Language } from '../../extract/facts.js'
import type { Candidate } from './candidates.js'
import { GO_IMPORT } from './go.js'
import { within } from './resolver.js'

const WRITTEN_IN: [RegExp, Language, RegExp][] = [
  [/^py(thon3?)?$/, 'python', /^[ \t]*(?:from|import)[ \t]+(\w+)/gm],
  [/^([jt]sx?|(type|java)script)$/, 'typescript', /(?:from |require\()['"]((?:@[\w.-]+\/)?[\w.-]+)/g],
  [/^go(lang)?$/, 'go', GO_IMPORT],
  [/^(rs|rust)$/, 'rust', /^[ \t]*use (\w+)/gm],
]
/** Installing, and setting a key, come before the first example. */
const LEADING_BLOCKS = 3
const MAKES_AN_AGENT = /agents?\w{0,20}((\.|::)(create|new|builder))?\(/i
const INSTALLS_A_COMMAND =
  /\b(?:(?:npm|pnpm|bun) (?:i|install|add) (?:-g|--global)|(?:pipx|uv tool|cargo) install) ['"]?(@?[\w./-]+)/g

interface Example {
  language: Language
  imports: string[]
  text: string
}

/** The examples in code that a README leads with. Where most of its blocks are code, they may start later. */
function leadingExamples(readme: string): Example[] {
  const blocks = readme.split('```').filter((_, at) => at % 2 === 1)
  const examples = blocks.map((text): Example[] =>
    WRITTEN_IN.filter(([tag]) => tag.test(/^ ?(\w*)/.exec(text)?.[1]?.toLowerCase() ?? '')).map(
      ([, language, statement]) => ({
        language,
        imports: [...text.matchAll(statement)].map(([, name = '']) => name),
        text,
      }),
    ),
  )
  const isMostlyCode = examples.flat().length * 2 >= blocks.length
  return isMostlyCode ? examples.flat().slice(0, 2) : examples.slice(0, LEADING_BLOCKS).flat()
}

const unscoped = (name: string): string => posix.basename(name)

/** A scope may have changed since the README was written, but `@other/core` is not this `core`. */
const isSameName = (written: string, name: string | null): boolean =>
  name !== null &&
  (written === name || (unscoped(name).includes('-') && unscoped(written) === unscoped(name)))

function isImportedAs({ folder, files, language, manifests }: Candidate, name: string): boolean {
  if (language === 'python')
    return ['', 'src'].some((above) => files.includes(posix.join(folder, above, name, '__init__.py')))
  return manifests.some((each) =>
    each.path === undefined ? isSameName(name, each.name) : within(each.path, name),
  )
}

/** The published packages that the first examples import. One that is also a command must be shown to make an agent. */
export function taughtIn(readme: string, all: readonly Candidate[]): Candidate[] {
  const examples = leadingExamples(readme)
  return all.filter(
    (candidate) =>
      candidate.manifests.some(({ published }) => published) &&
      examples.some(
        ({ language, imports, text }) =>
          language === candidate.language &&
          imports.some((name) => isImportedAs(candidate, name)) &&
          (candidate.manifests.every(({ programs }) => programs.length === 0) || MAKES_AN_AGENT.test(text)),
      ),
  )
}

/** The first of these packages that people are told to install as a command. */
export function installedIn(readme: string, all: readonly Candidate[]): Candidate[] {
  return [...readme.matchAll(INSTALLS_A_COMMAND)]
    .slice(0, 20)
    .flatMap(([, written = '']) =>
      all.filter(({ manifests }) =>
        manifests.some(({ name, programs }) => programs.length > 0 && isSameName(written, name)),
      ),
    )
    .slice(0, 1)
}
