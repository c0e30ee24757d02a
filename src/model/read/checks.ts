/** What the tests in front of an effect amount to. */
import { INTERPRETERS } from '../flow/argv.js'
import {
  blend,
  constantOf,
  constantsIn,
  deepMarks,
  fieldOf,
  partsOf,
  stringOf,
  spell,
  stringsIn,
  textsOf,
} from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { argumentBit, MARK } from '../flow/marks.js'
import { isDecision, type Test } from '../flow/trace.js'
import { atomsOf, type Constant, type Value } from '../flow/values.js'
import { measuresLength, refuses } from '../outline/refusals.js'
import type { Check, EffectKind, Setting } from '../subject.js'
import { control, distinct } from './facts.js'
import {
  comparesPaths,
  onlyRenames,
  onlyStopsPrompts,
  passesWhileEmpty,
  picksTool,
  rejects,
} from './rejections.js'
import { search, wordsIn } from './search.js'

const INTERNAL_ADDRESS =
  /^(localhost|127\.|10\.|169\.254|192\.168|0\.0\.0\.0|::1|metadata|\.(local|internal))/
const EVERYTHING = /^(\*|\*\*|\*\.\*|\.\*|https?:\/\/\*)$/
/** Prefixes that sort a text by its form: a flag, a URL's scheme, a media type or a namespace. */
const NO_FOLDER = /^[-~.<]|^\/$|^[a-z][a-z+]+:|^[\w-]+\/$|^[^/\\]+$|^(application|text|image|audio|video)\//
const HOST_NAME = /^(localhost|\*|[*.]*[\w-]+(\.[\w-]+)+(:\d+)?|https?:\/\/.+)$/
/** A pattern that spells out a URL as far as the end of its host. */
const PINS_HOST = /^\^?https\??:(\\?\/){2}(\([\w?:\\.]+\)\?)?[\w-]+(\\\.[\w-]+)+\\?\//
const ENDS_IN_HOST = /^(\^|\(\^\||\(\?:\^\||\\\.).*\w\)?\\\.\(?[a-z|]+\)*\$$/
const ANY_TEXT = /^\^?\(?\.[*+]\)?\$?$/
const FILE_ENDING = /^\.\w{1,10}$/
/** What a reply is told to start with, as `RUN:` or a code fence is. */
const MARKER = /^[^\w./(]|:\s*$/
/** A keyword in capitals, or the name of a tool or an action. */
const NO_PROGRAM = /^[^a-z]*$|^[a-z]{3,}(_[a-z]+)+$/
const LOOKS_LIKE_PARSING: Check['kind'][] = ['pattern', 'denylist', 'path-prefix', 'bound']
const MAY_ONLY_SORT: Check['kind'][] = ['allowlist', 'denylist', 'pattern', 'path-prefix', 'path-containment']
const ABOUT_THE_REPLY = /^(finish|stop)_?reason$|^(role|type|status)$/i

function endsWithSeparator(folder: Value): boolean {
  return search([folder], {}).some(({ atom }) => {
    if (atom.kind === 'external') return atom.path.endsWith('.sep')
    const last = atom.kind === 'text' ? atom.parts.at(-1) : atom.kind === 'constant' ? atom.value : undefined
    return typeof last === 'string' && /.?[/\\]$/.test(last) && (atom.kind === 'text' || last.length > 1)
  })
}

const isByFolder = ({ kind, against }: Test): boolean => kind !== 'prefix' || endsWithSeparator(against)

/** Every path lies under the root. */
function isWholeDisk(folder: Value): boolean {
  const texts = textsOf(folder).map(spell)
  return texts.length > 0 && texts.every((text) => text === '/')
}

function pathKind({ kind, holds, label, subject, against }: Test): Check['kind'] | undefined {
  const relative = subject.marks & MARK.relative
  const climbs = stringsIn(against).some((text) => text.startsWith('..'))
  const exact = kind === 'under' ? holds : relative && (climbs ? !holds : kind === 'equals' && holds)
  const amongParents = kind === 'contains' && holds && label === 'parents'
  // A root that the operator names may be `.` until they do, but `/` holds everything.
  const [root = ''] = stringsIn(against)
  const isNamed = constantOf(against)?.setting !== undefined || (against.marks & MARK.resolved) !== 0
  const isFolder = !NO_FOLDER.test(root) || (isNamed && !/^\/$|:/.test(root))
  const prefixed = kind === 'prefix' && holds && !relative && isFolder
  if (!exact && !amongParents && !prefixed) return undefined
  const tight = exact || amongParents || endsWithSeparator(against)
  return tight && subject.marks & MARK.resolved ? 'path-containment' : 'path-prefix'
}

const patternIn = (against: Value): string | undefined =>
  atomsOf(against, 'regex')[0]?.source ?? wordsIn([against])[0] ?? stringOf(fieldOf(against, '0'))

const isHostSubstring = ({ kind, holds, against }: Pick<Test, 'kind' | 'holds' | 'against'>): boolean =>
  kind === 'contains' &&
  holds &&
  stringsIn(against).some(
    (text) => /^[*.]*([\w-]+\.)+[a-z]{2,}$/.test(text) && !/\.(pdf|html?|json|xml|txt|md|git)$/.test(text),
  )

function hostKind({ kind, holds, subject, against }: Test): Check['kind'] | undefined {
  if (kind === 'internal-address') return holds ? undefined : 'internal-address-block'
  const values = stringsIn(against)
  if (kind === 'pattern' && holds && PINS_HOST.test(patternIn(against) ?? '')) return 'host-allowlist'
  if (kind === 'pattern' && holds && subject.marks & MARK.host && ENDS_IN_HOST.test(patternIn(against) ?? ''))
    return 'host-allowlist'
  if (isHostSubstring({ kind, holds, against })) return 'pattern'
  // A scheme, a port or an address is read from the same URL as its host.
  const onHost =
    (subject.marks & (MARK.host | MARK.address)) === MARK.host &&
    ['member', 'equals', 'suffix'].includes(kind) &&
    constantsIn(against).every(({ value }) => !value || HOST_NAME.test(String(value)))
  if (!holds)
    return values.some((value) => INTERNAL_ADDRESS.test(value))
      ? 'internal-address-block'
      : onHost && kind !== 'equals'
        ? 'denylist'
        : undefined
  if (values.length > 0 && values.every((value) => INTERNAL_ADDRESS.test(value))) return undefined
  return onHost || (kind === 'prefix' && values.some((value) => /^https?:\/\/\w/.test(value)))
    ? 'host-allowlist'
    : undefined
}

/** Markers and languages say how the text is to be run, and leave all of it open. */
const limitsNoCommand = (value: string, effect: EffectKind): boolean =>
  MARKER.test(value) || (effect === 'execute' && (NO_PROGRAM.test(value) || isLanguage(value)))

const isLanguage = (word: string): boolean =>
  INTERPRETERS.test(word) || /^(py|js|ts|javascript|typescript|shell)$/.test(word)

function generalKind(test: Test, effect: EffectKind): Check['kind'] | undefined {
  const { kind, holds, against } = test
  // A table that the program fills as it runs says what exists, and not what is allowed.
  const listed =
    stringsIn(against).length > 0 || atomsOf(against, 'regex').length > 0 || test.gate?.setting !== undefined
  // What a service answered is none of the tool's arguments.
  if (kind === 'member' && test.subject.marks & MARK.result && effect.startsWith('remote-')) return undefined
  if (kind === 'pattern' && ANY_TEXT.test(patternIn(against) ?? '')) return undefined
  if (kind === 'pattern') return holds ? 'pattern' : 'denylist'
  if (!listed || kind === 'equals' || kind === 'compare') return undefined
  // Looking for a scheme or a separator is parsing, not a refusal.
  if (
    stringsIn(against).every((text) => /^(https?|https?:.{0,2}|.?)$/.test(text) && text !== '-') &&
    kind !== 'member'
  )
    return undefined
  if (kind === 'member' && stringsIn(against).includes('https')) return undefined
  // Looking for a key among the arguments asks only whether one was given.
  if (kind === 'contains' && argumentBit(test.label) === 0) return undefined
  // Whatever made the text reports its failure in it.
  if (stringsIn(against).length > 0 && stringsIn(against).every((text) => /^error:?$/i.test(text)))
    return undefined
  if (!holds) return 'denylist'
  const values = stringsIn(against)
  const isBlank = ({ value }: Constant): boolean => /^[./]?$/.test(String(value ?? ''))
  if (values.length > 0 && constantsIn(against).every(isBlank)) return undefined
  if (
    effect === 'message' &&
    kind === 'suffix' &&
    values.length > 0 &&
    values.every((text) => text.startsWith('@'))
  )
    return 'allowlist'
  // A list of file types leaves the folder and the host open.
  if (values.length > 0 && values.every((text) => FILE_ENDING.test(text)))
    return effect.startsWith('file-') ? 'pattern' : undefined
  if (effect !== 'execute' && effect !== 'query') return kind === 'member' ? 'allowlist' : undefined
  if (values.length > 0 && values.every((value) => limitsNoCommand(value, effect))) return undefined
  return kind === 'member' || kind === 'prefix' ? 'allowlist' : undefined
}

function kindOf(
  test: Test,
  effect: EffectKind,
  target: Value | undefined,
  toolNames: ReadonlySet<string>,
): Check['kind'] | undefined {
  const { subject } = test
  if (subject.marks & MARK.caller) return test.holds && test.kind !== 'compare' ? 'authorization' : undefined
  if (!(subject.marks & MARK.model) || isDecision(test) || ABOUT_THE_REPLY.test(test.label)) return undefined
  // A count of the tokens that the model used bounds none of a call's arguments.
  if (test.kind === 'compare' && deepMarks(target) & ~subject.marks & MARK.call) return undefined
  if (test.kind === 'compare')
    return !test.holds && Number(constantOf(test.against)?.value) > 1 ? 'bound' : undefined
  if (stringsIn(test.against).some((name) => toolNames.has(name))) return undefined
  const argument = target ? blend([target]).argument : 0
  if (argument !== 0 && subject.argument !== 0 && !(argument & subject.argument)) return undefined
  const special =
    effect === 'fetch' || effect === 'browse'
      ? hostKind(test)
      : effect.startsWith('file-')
        ? pathKind(test)
        : undefined
  return (
    special ?? (target && argument === 0 && subject.argument !== 0 ? undefined : generalKind(test, effect))
  )
}

/** The effect happens only for paths that pass a test, whether or not the others are refused. */
export const isFilteredByPath = (tests: readonly Test[], machine: Machine): boolean =>
  tests.some(
    (test) =>
      test.subject.marks & MARK.model &&
      (pathKind(test) === 'path-containment' || (pathKind(test) && refuses(test.site, machine))),
  )

/** The line that would have to list something. */
const emptyList = ({ label, against }: Test): Setting | undefined =>
  atomsOf(against, 'thing').map(({ site }): Setting => ({ name: label, source: 'config', site }))[0]

export function checksFrom(
  tests: readonly Test[],
  effect: EffectKind,
  target: Value | undefined,
  { machine, toolNames }: { machine: Machine; toolNames: ReadonlySet<string> },
): Check[] {
  const checks = tests.flatMap((test): Check[] => {
    const kind = kindOf(test, effect, target, toolNames)
    const isClamp = test.label === 'min' && test.subject.argument !== 0
    if (!kind || (LOOKS_LIKE_PARSING.includes(kind) && !isClamp && !refuses(test.site, machine))) return []
    if (MAY_ONLY_SORT.includes(kind) && test.kind !== 'under' && !rejects(test.site, machine)) return []
    if (test.kind === 'equals' && kind.startsWith('path-') && !comparesPaths(test.site, machine)) return []
    if (kind === 'denylist' && effect === 'execute' && onlyStopsPrompts(test.site, machine)) return []
    if (test.kind === 'under' && onlyRenames(test.site, machine)) return []
    if (MAY_ONLY_SORT.includes(kind) && picksTool(test.site, machine)) return []
    const constants = constantsIn(test.against)
    const wildcard = kind.endsWith('allowlist')
      ? constants.find(({ value }) => EVERYTHING.test(String(value)))?.site
      : kind === 'path-containment' && isWholeDisk(test.against)
        ? test.site
        : undefined
    const values = constants.map(({ value }) => String(value))
    const fact = control(
      test.site,
      test.label ||
        atomsOf(test.against, 'regex')[0]?.source ||
        partsOf(test.against)
          .filter((part) => typeof part === 'string')
          .join(''),
      test.gate,
      test.skippedBy,
    )
    return [
      {
        ...fact,
        kind,
        ...(values.length > 0 && { values }),
        ...(wildcard && { wildcard }),
        // No entry was seen in it, so it is the operator's to fill.
        ...(kind === 'host-allowlist' &&
          values.length === 0 &&
          passesWhileEmpty(test.site, machine) && {
            onByDefault: false,
            setting: fact.setting ?? emptyList(test),
          }),
        ...(kind === 'pattern' && isHostSubstring(test) && { bySubstring: true }),
        ...(kind === 'bound' && measuresLength(machine, test.site) && { ofLength: true }),
        ...(kind === 'path-prefix' && test.subject.marks & MARK.resolved ? { followsLinks: true } : {}),
        ...(kind === 'path-prefix' && isByFolder(test) && { byFolder: true }),
        ...(test.inferred && { inferred: true }),
      },
    ]
  })
  const contained = checks.some(({ kind, onByDefault }) => kind === 'path-containment' && onByDefault)
  return distinct(
    checks.filter(({ kind }) => !contained || kind !== 'path-prefix'),
    ({ kind, site }) => `${kind}:${site.file}:${site.line}`,
  )
}
