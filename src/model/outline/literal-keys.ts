/** Keys with no prefix that gives them away: random text, written under a key's name. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { risk } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { SecretHandling } from '../subject.js'
import { nodesIn, wordOf, wordsIn } from './bodies.js'
import { fallbackIn, isScript, type Default } from './default-secrets.js'

const NAMES_A_KEY =
  /(^|_)(api_?key|(access|auth|bot|api|bearer)_token|(secret_)?access_key|(api|app)_secret|passw(or)?d)$/
/** Analytics, search boxes and browser SDKs have keys that are meant to be shipped. */
const FOR_THE_PUBLIC =
  /telemetry|analytics|posthog|segment(?!s|ed|at)|amplitude|mixpanel|rudder|statsig|sentry|bugsnag|datadog|honeycomb|algolia|firebase/i
/** Any file may hold these words, so they speak only in a key's name or path, or in the lines above it. */
const NO_SECRET =
  /(^|[^a-z])(track(er|ing)|public|publishable|anon(ymous)?|(demo|sample|mock|fake)s?|dummy)(?![a-z]|_(rate|size|count))/
const LINES_ABOVE = 2
/** It names no service of its own. */
const BARE = /^(default_)?(api_?key|(access|auth|api)_token)$/
const PUBLIC_PREFIX = /^(phc_|pk[_.-]|pub|AIza|eyJ|client-|sb_publishable)/
/** Words, versions and ids have separators, and seldom go from a letter to a digit and back so often. */
const UNBROKEN = /[A-Za-z0-9]{24,}/
const MIN_TURNS = 4
const MIN_CHARACTERS = 12

function isRandom(text: string): boolean {
  const run = /^[\w+/=.-]{24,200}$/.test(text) ? (UNBROKEN.exec(text)?.[0] ?? '') : ''
  return (
    (run.match(/[A-Za-z]\d/g)?.length ?? 0) >= MIN_TURNS &&
    new Set(run).size >= MIN_CHARACTERS &&
    !/a1b2|abcd|1234/i.test(run)
  )
}

function namedIn(node: Node): Default[] {
  const pair = (name: string | undefined, value: Expression | null): Default[] =>
    name && value?.kind === 'literal' ? [{ name, line: value.line, value }] : []
  if (node.kind === 'declare' || node.kind === 'assign')
    return pair('name' in node.target ? node.target.name : undefined, node.value)
  if (node.kind === 'class') return node.definition.fields.flatMap(({ name, value }) => pair(name, value))
  if (node.kind === 'record')
    return node.entries.flatMap(({ key, value }) => pair(wordOf(key ?? value), value))
  const given = node.kind === 'call' ? node.args.flatMap(({ name, value }) => pair(name, value)) : []
  return [...given, ...fallbackIn(node)]
}

const isKey = ({ name, value }: Default): boolean =>
  isRandom(wordOf(value)) && NAMES_A_KEY.test(snakeCase(name)) && !PUBLIC_PREFIX.test(wordOf(value))

/** What a key is for is told by its name and the code around it, or failing that by its file. */
function isShipped({ name, value: { line } }: Default, file: string, body: readonly Node[]): boolean {
  const near = nodesIn(body).filter((node) => node.line <= line && node.line >= line - LINES_ABOVE)
  const names = near.map((node) =>
    node.kind === 'declare' && 'name' in node.target ? node.target.name : wordOf(node),
  )
  return (
    [file, name, ...names].some((word) => NO_SECRET.test(snakeCase(word)) || FOR_THE_PUBLIC.test(word)) ||
    (BARE.test(snakeCase(name)) && wordsIn(body).some((word) => FOR_THE_PUBLIC.test(word)))
  )
}

export const literalKeys = ({ project }: Machine): SecretHandling[] =>
  [...project.facts].flatMap(([file, { body }]) => {
    const keys = nodesIn(body).flatMap(namedIn).filter(isKey)
    if (keys.length === 0 || isScript(file)) return []
    return keys
      .filter((key) => !isShipped(key, file, body))
      .map(({ name, value: { line, endLine } }): SecretHandling => ({
        ...risk({ file, line, endLine }, name, undefined),
        kind: 'committed',
        inferred: true,
      }))
  })
