/** Turns answers into citations and recorded searches. */
import type { Site } from '../model/subject.js'
import type { Reply } from '../probes/index.js'
import { beforeAnySecret } from '../probes/literals.js'
import { siteKey } from '../probes/probe.js'
import { shorten } from '../probes/words.js'
import type { Citation, Evidence } from '../report/schema.js'

const LONGEST_SPAN = 8
const LONGEST_QUOTE = 80
const CITATIONS_PER_ANSWER = 3
const MOST_EVIDENCE = 5

export interface Sources {
  text: (file: string) => string
  lines: (file: string) => string[]
}

export function sourcesOf(texts: ReadonlyMap<string, string>): Sources {
  const split = new Map<string, string[]>()
  const text = (file: string): string => (texts.get(file) ?? '').replace(/^\uFEFF/, '')
  const lines = (file: string): string[] => {
    const known = split.get(file) ?? text(file).split(/\r?\n/)
    split.set(file, known)
    return known
  }
  return { text, lines }
}

/** A whole function is a poor pointer, so only the start of a long span is kept. */
export const shortSpan = ({ file, line, endLine }: Site): Site => ({
  file,
  line,
  endLine: Math.max(line, Math.min(endLine, line + LONGEST_SPAN - 1)),
})

function quote(line: string, holdsSecret: boolean): string {
  const start = line.trim().slice(0, 4 * LONGEST_QUOTE)
  // A known secret may have no telling shape, so stop before any literal or assigned value.
  const safe = beforeAnySecret(
    holdsSecret ? (/^["']?[\w .[\]-]*?(?=\s*["'`=:(])/.exec(start)?.[0] ?? '') : start,
  )
  return shorten(safe.replace(/\p{Cc}.*/su, ''), LONGEST_QUOTE).trim()
}

export type Prover = (replies: readonly Reply[]) => Evidence[]

/** `secrets` are the places where one is written out, and `files` is how many a search has covered. */
export function proverFor(secrets: readonly Site[], files: number, sources: Sources): Prover {
  function cite(site: Site): Citation | undefined {
    const span = shortSpan(site)
    for (let line = span.line; line <= span.endLine; line++) {
      const secret = secrets.find(
        (each) => each.file === site.file && each.line <= line && line <= each.endLine,
      )
      const text = sources.lines(site.file)[line - 1] ?? ''
      // A line that is nothing but the secret, or a later line of one, has no safe part.
      if (secret && (line > secret.line || /^\s*["'`][^"'`]*["'`](?!\s*:)/.test(text))) return undefined
      const contains = quote(text, secret !== undefined)
      if (contains) return { ...span, contains }
    }
    return undefined
  }

  function prove(reply: Reply): Evidence[] {
    const sites = [...reply.cited.map(({ site }) => site), ...reply.cited.flatMap(({ via = [] }) => via)]
    const citations: Citation[] = []
    for (const site of new Map(sites.map((each) => [siteKey({ site: each }), each])).values()) {
      const citation = cite(site)
      if (citation && citations.push(citation) === CITATIONS_PER_ANSWER) break
    }
    const found = reply.outcome === 'found'
    if (citations.length > 0 && (found || reply.outcome === 'unknown')) return citations
    const hits = found ? reply.cited.length : 0
    return [...citations, { searched: reply.search, files, hits }]
  }

  return (replies) => {
    // Taking turns leaves room for every sentence's best evidence.
    const lists = replies.map(prove)
    const turns = [0, 1, 2, 3].flatMap((turn) => lists.flatMap((each) => each[turn] ?? []))
    const key = (item: Evidence): string => ('file' in item ? siteKey({ site: item }) : item.searched)
    return [...new Map(turns.map((item) => [key(item), item])).values()].slice(0, MOST_EVIDENCE)
  }
}
