import type { FileFacts, Language } from './facts.js'
import { checkSize, isMostlyErrors, losesCode } from './limits.js'
import { normalise } from './lines.js'
import { type GrammarName, loadGrammar, parse } from './parser.js'
import { joinCommentLines } from './python/comments.js'
import { block as pythonBlock } from './python/statements.js'
import { block as typescriptBlock } from './typescript/statements.js'
import { Unreadable } from './unreadable.js'

export { Unreadable }

function grammarOf(path: string): GrammarName | null {
  if (path.endsWith('.py')) return 'python'
  if (path.endsWith('.tsx')) return 'tsx'
  if (/\.[cm]?ts$/.test(path)) return /\.d\.[cm]?ts$/.test(path) ? null : 'typescript'
  return /\.([cm]?js|jsx)$/.test(path) ? 'javascript' : null
}

/** JavaScript counts as TypeScript. Declaration files hold no code, and so have no language. */
export function languageOf(path: string): Language | null {
  const grammar = grammarOf(path)
  return grammar && (grammar === 'python' ? 'python' : 'typescript')
}

/** Throws `Unreadable` for a file that is too deeply nested, or not in the language that its name says. */
export async function extractFacts(path: string, text: string): Promise<FileFacts> {
  const grammar = grammarOf(path)
  if (!grammar) throw new Unreadable('not Python, TypeScript or JavaScript')
  await loadGrammar(grammar)
  const python = grammar === 'python'
  const source = normalise(text)
  const { root, errorLine } = parse(grammar, source, python ? joinCommentLines(source) : source)
  if (errorLine !== null && isMostlyErrors(root))
    throw new Unreadable(`not valid ${python ? 'Python' : 'TypeScript or JavaScript'}`, errorLine)
  const incomplete = errorLine !== null && losesCode(root)
  const facts: FileFacts = python
    ? { language: 'python', body: pythonBlock(root), errorLine, incomplete }
    : { language: 'typescript', body: typescriptBlock(root.children), errorLine, incomplete }
  checkSize(facts, source.length)
  return facts
}
