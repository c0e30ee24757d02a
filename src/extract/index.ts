import type { FileFacts, Language } from './facts.js'
import { goFile } from './go/file.js'
import { checkSize, isMostlyErrors } from './limits.js'
import { normalise } from './lines.js'
import { maskGo, maskRust, maskTypeScript } from './masks.js'
import type { Node } from './node.js'
import { type GrammarName, loadGrammar, parse } from './parser.js'
import { joinCommentLines } from './python/comments.js'
import { block as pythonBlock } from './python/statements.js'
import { rustFile } from './rust/file.js'
import { block as typescriptBlock } from './typescript/statements.js'
import { Unreadable } from './unreadable.js'

export { Unreadable }

interface Adapter {
  /** As people call it. */
  name: string
  lower: (root: Node) => Omit<FileFacts, 'language' | 'errorLine' | 'incomplete'>
  /** Rewrites what the grammar stumbles on, keeping every offset. */
  mask?: (text: string) => string
}

const ADAPTERS: Record<Language, Adapter> = {
  python: { name: 'Python', lower: (root) => ({ body: pythonBlock(root) }), mask: joinCommentLines },
  typescript: {
    name: 'TypeScript or JavaScript',
    lower: (root) => ({ body: typescriptBlock(root.children) }),
    mask: maskTypeScript,
  },
  go: { name: 'Go', lower: goFile, mask: maskGo },
  rust: { name: 'Rust', lower: rustFile, mask: maskRust },
}

/** Declaration files hold no code, and so have no grammar. */
const GRAMMARS: [RegExp, GrammarName, Language][] = [
  [/\.py$/, 'python', 'python'],
  [/\.tsx$/, 'tsx', 'typescript'],
  [/(?<!\.d)\.[cm]?ts$/, 'typescript', 'typescript'],
  [/\.([cm]?js|jsx)$/, 'javascript', 'typescript'],
  [/\.go$/, 'go', 'go'],
  [/\.rs$/, 'rust', 'rust'],
]

export const grammarOf = (path: string): GrammarName | undefined =>
  GRAMMARS.find(([ending]) => ending.test(path))?.[1]

/** JavaScript counts as TypeScript. */
export function languageOf(path: string): Language | null {
  return GRAMMARS.find(([ending]) => ending.test(path))?.[2] ?? null
}

export async function extractFacts(path: string, text: string): Promise<FileFacts> {
  const grammar = grammarOf(path)
  if (grammar) await loadGrammar(grammar)
  return factsOf(path, text)
}

/**
 * The grammar must be loaded. Throws `Unreadable` for a file that is too deeply nested, or not in the
 * language that its name says.
 */
export function factsOf(path: string, text: string): FileFacts {
  const [, grammar, language] = GRAMMARS.find(([ending]) => ending.test(path)) ?? []
  if (!grammar || !language) throw new Unreadable('not Python, TypeScript, JavaScript, Go or Rust')
  const { name, lower, mask } = ADAPTERS[language]
  const source = normalise(text)
  const { root, errorLine, incomplete } = parse(grammar, source, mask?.(source))
  if (errorLine !== null && isMostlyErrors(root)) throw new Unreadable(`not valid ${name}`, errorLine)
  const facts: FileFacts = {
    language,
    ...lower(root),
    errorLine,
    incomplete,
  }
  checkSize(facts, source.length)
  return facts
}
