import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Card } from './card.js'

interface Row extends Card {
  repo: string
  subpath: string | null
  language: string
  scanCommit: string
  /** How much older `scanCommit` is than the commit that was reviewed. */
  daysBehind: number
  /** As published, to one decimal. */
  total: number
}

export interface Review extends Row {
  id: string
  /** No rule is tuned on it, so its disagreements are never shown. */
  setAside: boolean
}

/** The design was drawn from these, so they cannot show whether a rule carries over. */
const STUDIED = ['langchain-ai/open-swe', 'modelcontextprotocol/servers', 'SWE-agent/SWE-agent']

const idOf = ({ repo, subpath }: Row): string => (subpath === null ? repo : `${repo}/${subpath}`)

const hashOf = (row: Row): string => createHash('sha256').update(idOf(row)).digest('hex')

/** The quarter whose names hash lowest is set aside. */
export function loadReviews(): Review[] {
  const rows = readFileSync(new URL('reviews.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row)
  const aside = rows
    .filter(({ repo }) => !STUDIED.includes(repo))
    .map(hashOf)
    .sort()
    .slice(0, Math.ceil(rows.length / 4))
  return rows.map((row) => ({ ...row, id: idOf(row), setAside: aside.includes(hashOf(row)) }))
}

export interface Selection {
  only?: string[]
  language?: string[]
  tuning?: boolean
}

/** A word that matches nothing is refused: a typing slip would shrink the benchmark unnoticed. */
export function select(reviews: Review[], { only, language, tuning }: Selection): Review[] {
  const matching = (words: string[] | undefined, has: (review: Review, word: string) => boolean): Review[] =>
    words?.flatMap((word) => {
      const found = reviews.filter((review) => has(review, word.toLowerCase()))
      if (found.length === 0) throw new Error(`No reviewed repository matches "${word}"`)
      return found
    }) ?? reviews
  const named = matching(only, ({ id }, word) => id.toLowerCase().includes(word))
  const written = matching(language, (review, word) => review.language === word)
  return reviews.filter((one) => named.includes(one) && written.includes(one) && !(tuning && one.setAside))
}
