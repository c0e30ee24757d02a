/** Builds the sentences of a report from scanned names. */
import { LOST_TOOLS } from '../model/subject.js'
import { beforeAnySecret } from './literals.js'

/** Stands for a framework's caller's tool, which has no name of its own to quote. */
export const USER_TOOL = 'a developer’s tool'

export const UNNAMED_TOOL = 'a tool named at run time'

export const LIBRARY_TOOLS = 'its library’s own tools'

/** The readers' own words for what has no name in the code. */
const DESCRIBED = [
  'its own MCP client',
  'a literal key',
  'a hook',
  'an access token',
  'the authorization header',
  'the whole environment',
]

const OTHER_TOOLS = 'other tools'

/** Labels that stand for many tools, none of which has a name here. */
const GROUPS = new Map([
  [LIBRARY_TOOLS, LIBRARY_TOOLS],
  [OTHER_TOOLS, OTHER_TOOLS],
  [LOST_TOOLS, 'the tools that were not followed'],
  ['openapi', 'the tools that are made from an OpenAPI description'],
])

/** Labels that stand for one thing with no name. */
const UNNAMED = new Map([
  ...[USER_TOOL, UNNAMED_TOOL, ...DESCRIBED].map((label): [string, string] => [label, label]),
  ['', 'the code that is cited'],
])

const LONGEST_NAME = 64
const NAMES_SHOWN = 3

export interface Named {
  label: string
}

/** Cuts between characters, never through a surrogate pair. */
export const shorten = (text: string, length: number): string =>
  text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')

/** Scanned text made safe to show: short, on one line, with no backticks and no secret. */
export function plain(text: string): string {
  const clean = text
    .slice(0, 1000)
    .replace(/\s+/g, ' ')
    .replace(/[`\p{Cc}\p{Cf}]/gu, '')
    .trim()
  const kept = shorten(beforeAnySecret(clean), LONGEST_NAME)
  return kept === clean ? clean || '?' : `${kept}…`
}

export const code = (text: string): string => `\`${plain(text)}\``

export const unique = <T>(items: readonly T[]): T[] => [...new Set(items)]

export function join(parts: readonly string[], word = 'and'): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} ${word} ${parts.at(-1) ?? ''}`
}

const labelsOf = (items: readonly (Named | string)[]): string[] =>
  unique(items.map((item) => (typeof item === 'string' ? item : item.label)))

/** "`a`", "`a` and `b`", or "`a`, `b` and 12 more". */
export function list(items: readonly (Named | string)[]): string {
  const names = labelsOf(items).map((label) => GROUPS.get(label) ?? UNNAMED.get(label) ?? code(label))
  if (names.length <= NAMES_SHOWN) return join(names)
  return join([...names.slice(0, NAMES_SHOWN - 1), `${names.length - NAMES_SHOWN + 1} more`])
}

/**
 * The first tools by name and the rest uncounted, where a count would claim that each was shown as plainly. Only
 * the `sure` ones are named, and one tool beside them is too little to speak of others.
 */
export function asExamples<T extends Named>(tools: readonly T[], sure: readonly T[] = tools): T[] {
  const labels = labelsOf(tools)
  const named = labelsOf(sure).slice(0, labels.length > NAMES_SHOWN ? NAMES_SHOWN - 1 : NAMES_SHOWN)
  const others = labels.length - named.length > 1 ? tools.filter(({ label }) => !named.includes(label)) : []
  return [
    ...tools.filter(({ label }) => named.includes(label)),
    ...others.map((tool) => ({ ...tool, label: OTHER_TOOLS })),
  ]
}

export function isOne(items: readonly (Named | string)[]): boolean {
  const [first = '', second] = labelsOf(items)
  return items.length > 0 && second === undefined && !GROUPS.has(first)
}

/** The names, then a phrase that agrees with them: `run{s}`, `{is|are}`. The phrase holds no scanned text. */
export function say(items: readonly (Named | string)[], phrase: string): string {
  const one = isOne(items)
  const agreed = phrase.replace(/\{([^|}]*)\|?([^}]*)\}/g, (_, singular: string, plural: string) =>
    one ? singular : plural,
  )
  return `${list(items)} ${agreed}`
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

export const sentence = (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`

/** A sentence made ready to stand inside another. */
export const clause = (text: string): string =>
  text.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase()).replace(/\.$/, '')
