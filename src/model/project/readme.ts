/** How a README tells people to use the project. It picks the subject and its kind, and hides no code. */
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
const MAX_EARLIER = 20
const ADDS_A_DEPENDENCY = /^(go get|cargo add) /m
const RUNNER = /^(\$ )?((npx|bunx|uvx|(uv|poetry|pipx) run) (-y )?)?/
const MAKES_AN_AGENT = /agents?\w{0,20}(\[[\w, ]{0,80}\])?((\.|::)(create|new|builder))?\(/i
const INSTALLS_A_COMMAND =
  /\b(?:(?:npm|pnpm|bun) (?:i|install|add) (?:-g|--global)|(?:pipx|uv tool|cargo) install) ['"]?(@?[\w./-]+)/g

interface Example {
  language: Language
  imports: string[]
  text: string
  /** The blocks before it. */
  earlier: string[]
}

const tagOf = (block: string): string => /^ ?(\w*)/.exec(block)?.[1]?.toLowerCase() ?? ''
const blocksIn = (readme: string): string[] => readme.split('```').filter((_, at) => at % 2 === 1)

/**
 * The examples in code that a README leads with. They may start later where most of its blocks are code, or where
 * the first thing that it does is to add a dependency.
 */
function leadingExamples(readme: string): Example[] {
  const blocks = blocksIn(readme)
  const examples = blocks.map((text, at): Example[] =>
    WRITTEN_IN.filter(([tag]) => tag.test(tagOf(text))).map(([, language, statement]) => ({
      language,
      imports: [...text.matchAll(statement)].map(([, name = '']) => name),
      text,
      earlier: blocks.slice(0, Math.min(at, MAX_EARLIER)),
    })),
  )
  const isMostlyCode = examples.flat().length * 2 >= blocks.length
  return isMostlyCode || ADDS_A_DEPENDENCY.test(blocks[0] ?? '')
    ? examples.flat().slice(0, 2)
    : examples.slice(0, LEADING_BLOCKS).flat()
}

const INTRODUCTION = 3000

export const NAMES_A_LIBRARY = /\b(framework|sdk|library)\b/i

export const offersNoLibrary = (readme: string): boolean =>
  blocksIn(readme).length > 0 &&
  !NAMES_A_LIBRARY.test(readme.slice(0, INTRODUCTION)) &&
  !blocksIn(readme).some((text) =>
    WRITTEN_IN.some(([tag, , statement]) => tag.test(tagOf(text)) && text.search(statement) >= 0),
  )

const unscoped = (name: string): string => posix.basename(name)

/** A scope may have changed since the README was written, but `@other/core` is not this `core`. */
const isSameName = (written: string, name: string | null): boolean =>
  name !== null &&
  (written === name || (unscoped(name).includes('-') && unscoped(written) === unscoped(name)))

function isImportedAs({ folder, files, language, manifests }: Candidate, name: string): boolean {
  if (language === 'python')
    return files
      .filter((file) => `/${file}`.endsWith(`/${name}/__init__.py`))
      .some((file) => {
        const above = posix.relative(folder, posix.join(file, '../..'))
        const isTop =
          above === '' || !(above.includes('/') || files.includes(posix.join(folder, above, '__init__.py')))
        return isTop || above === 'src'
      })
  return manifests.some((each) =>
    each.path === undefined ? isSameName(name, each.name) : within(each.path, name),
  )
}

/** Setting a library up, or asking for its version, is no use of it. */
const SETS_UP = /^-*(init|create|new|install|setup|login|auth|config|version|help)/

function runsItsCommand(block: string, { manifests }: Candidate): boolean {
  return block
    .split('\n')
    .slice(1)
    .some((line) => {
      const [word = '', next = ''] = line.trim().replace(RUNNER, '').split(' ')
      return manifests.some(({ commands }) => commands.includes(word)) && !SETS_UP.test(next)
    })
}

/** The published packages that the first examples import. One that is also a command must be shown to make an agent. */
export function taughtIn(readme: string, all: readonly Candidate[]): Candidate[] {
  const examples = leadingExamples(readme)
  return all.filter(
    (candidate) =>
      candidate.manifests.some(({ published }) => published) &&
      examples.some(
        ({ language, imports, text, earlier }) =>
          language === candidate.language &&
          !earlier.some((block) => runsItsCommand(block, candidate)) &&
          imports.some((name) => isImportedAs(candidate, name)) &&
          (candidate.manifests.every(({ programs }) => programs.length === 0) || MAKES_AN_AGENT.test(text)),
      ),
  )
}

/** The packages whose command people are shown, by a README that offers no library. */
export function onlyCommandsIn(readme: string, all: readonly Candidate[]): Candidate[] {
  const leading = offersNoLibrary(readme) ? blocksIn(readme).slice(0, MAX_EARLIER) : []
  return all.filter((candidate) => leading.some((block) => runsItsCommand(block, candidate)))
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

const ADDS_A_PACKAGE =
  /\b(?:(?:npm|pnpm|yarn|bun) (?:i|install|add)|pip3? install(?: -U)?|uv add) ['"]?(@?\w[\w./-]*)/

/** The first package that people are told to add to their own project. */
export const addedIn = (readme: string): string | undefined =>
  ADDS_A_PACKAGE.exec(blocksIn(readme).slice(0, LEADING_BLOCKS).join('\n'))?.[1]

const RUNS_A_SCRIPT =
  /\b(?:python3?|node|tsx|bun|(?:uv|streamlit|chainlit) run) (?:\.\/)?([\w./-]+\.(?:py|[cm]?[jt]s))\b/g

/** The package of the first script that people are told to run, where only one has such a file. */
export function runIn(readme: string, all: readonly Candidate[]): Candidate[] {
  return [...blocksIn(readme).join('\n').matchAll(RUNS_A_SCRIPT)]
    .slice(0, 20)
    .map(([, script = '']) =>
      all.filter(({ files }) => files.some((file) => `/${file}`.endsWith(`/${script}`))),
    )
    .flatMap((found) => (found.length === 1 ? found : []))
    .slice(0, 1)
}
