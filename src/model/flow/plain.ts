/** Methods of text, and of values whose type is not known but whose method names say enough. */
import type { Site } from '../subject.js'
import { callValue } from './calls.js'
import { entriesOf, iterate, valuesOf } from './collections.js'
import { noteTruncation } from './expressions.js'
import { blend, constantOf, partsOf, stringOf, valuesIn } from './inspect.js'
import { MARK } from './marks.js'
import { readIndex } from './members.js'
import { withFallback } from './operators.js'
import { noteMask, textOf } from './rewrites.js'
import type { Frame } from './scope.js'
import { contains, verdict } from './tests.js'
import { isDecision } from './trace.js'
import { booleanOf, certainly, EITHER } from './truth.js'
import {
  argsOf,
  atomsOf,
  constant,
  listOf,
  marked,
  UNKNOWN,
  withTests,
  type Args,
  type Parts,
  type Value,
} from './values.js'

const SAME_TEXT: Record<string, (text: string) => string> = {
  lower: (text) => text.toLowerCase(),
  toLowerCase: (text) => text.toLowerCase(),
  casefold: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  toUpperCase: (text) => text.toUpperCase(),
}
const UNCHANGED =
  /^([lr]?strip|trim|trimEnd|trimStart|encode|decode|toString|removesuffix|removeprefix|get_secret_value|copy|normalize)$/
/** Matches every character that could leave a folder or end a word in a command. */
const ALL_BUT_WORDS = /^(\[\^(\\[wd.-]|[\w.-])+\]|\\W)\+?$/
/** As in `^(1|true|yes)$`. */
const LISTS_WORDS = /^\^\((?:\?:)?([\w|]+)\)\$$/
const DERIVED =
  /^(join|splitlines|append|extend|push|add|update|setdefault|pop|indexOf|count|concat|padEnd|padStart|toISOString|isoformat|toFixed|json|text|model_dump|model_dump_json|to_dict|dict|keys|group|sort|charAt|title|capitalize)$/

export function plainMethod(
  frame: Frame,
  self: Value,
  name: string,
  args: Args,
  site: Site,
  label: string,
): Value | undefined {
  const [first, second] = args.positional
  const literal = constantOf(self)
  const text = typeof literal?.value === 'string' ? literal.value : undefined
  const derived = (): Value => withTests(blend([self, ...valuesIn(args)]), self.tests.filter(isDecision))
  // A codec gives back what it is given.
  if (
    /^(en|de)code$/.test(name) &&
    first &&
    atomsOf(self, 'external').some(({ path }) => /\.Text\w+coder$/.test(path))
  )
    return first
  if (Object.hasOwn(SAME_TEXT, name) || UNCHANGED.test(name)) {
    const changed = text === undefined ? undefined : SAME_TEXT[name]?.(text)
    return changed === undefined || !literal ? self : constant(changed, literal.site, literal.setting)
  }
  switch (name) {
    case 'startswith':
    case 'startsWith':
    case 'endswith':
    case 'endsWith': {
      const isPrefix = name.startsWith('s')
      const piece = stringOf(first)
      if (text !== undefined && piece !== undefined) {
        return booleanOf(certainly(isPrefix ? text.startsWith(piece) : text.endsWith(piece)), site)
      }
      return verdict(EITHER, {
        kind: isPrefix ? 'prefix' : 'suffix',
        site,
        label: name,
        subject: self,
        against: first ?? UNKNOWN,
      })
    }
    case 'includes':
    case 'has':
      return contains(self, first ?? UNKNOWN, label, site)
    case 'test':
    case 'exec':
      if (name === 'exec' && atomsOf(self, 'regex').length === 0) return undefined
      return matched(first ?? UNKNOWN, self, label, site)
    case 'match':
      return atomsOf(first, 'regex').length > 0 ? matched(self, first ?? UNKNOWN, label, site) : undefined
    case 'replace':
    case 'replaceAll':
      return replaced(frame, self, first, second, site)
    case 'split': {
      const separator =
        args.positional.length === 0 && frame.module.language === 'python' ? /\s+/ : stringOf(first)
      if (text !== undefined && separator && literal) {
        return listOf(
          text
            .split(separator)
            .filter(Boolean)
            .map((piece) => constant(piece, literal.site, literal.setting)),
          site,
        )
      }
      return atomsOf(self, 'unknown').some(({ setting }) => setting) ? self : derived()
    }
    // A dotted path is cut into a module and a name in it.
    case 'rsplit':
    case 'rpartition':
    case 'partition': {
      const separator = stringOf(first)
      const cutsOnce = name !== 'rsplit' || constantOf(second ?? args.named.get('maxsplit'))?.value === 1
      if (!separator || !cutsOnce || !literal || !text?.includes(separator)) return undefined
      const at = name === 'partition' ? text.indexOf(separator) : text.lastIndexOf(separator)
      const pieces = [
        text.slice(0, at),
        ...(name === 'rsplit' ? [] : [separator]),
        text.slice(at + separator.length),
      ]
      return listOf(
        pieces.map((piece) => constant(piece, literal.site, literal.setting)),
        site,
      )
    }
    case 'format':
      return text === undefined ? derived() : formatted(text, args, site)
    case 'slice':
    case 'substring':
      if (second) noteTruncation(frame, self, second, name, site)
      return derived()
    case 'get': {
      const isKey = !self.options.some(({ atom }) => atom.kind === 'external') || self.marks !== 0
      if (!first || !isKey || stringOf(first)?.includes('/')) return undefined
      const found = readIndex(frame, self, first, site)
      return second ? withFallback(found, () => second, stringOf(first) ?? '', site) : found
    }
    case 'header':
    case 'getHeader':
    case 'Get':
      // A tool's request in Go carries the headers beside the model's arguments.
      return self.marks & (MARK.event | MARK.call) && /^authorization$/i.test(stringOf(first) ?? '')
        ? marked(UNKNOWN, MARK.event | MARK['client-token'])
        : undefined
    case 'items':
    case 'entries':
      return entriesOf(self, site)
    case 'values':
      return valuesOf(self, site)
    default:
      if (DERIVED.test(name) && (atomsOf(self, 'external').length === 0 || valuesIn(args).length === 0))
        return derived()
      return atomsOf(first, 'closure').length > 0 ? iterate(frame, self, name, args, site) : undefined
  }
}

/** A match is both an answer and a piece of the text. */
export function matched(subject: Value, pattern: Value, label: string, site: Site): Value {
  const words = LISTS_WORDS.exec(atomsOf(pattern, 'regex')[0]?.source ?? '')?.[1]
  if (
    words !== undefined &&
    subject.marks === 0 &&
    atomsOf(subject, 'unknown').some(({ setting }) => setting)
  ) {
    const accepted = words.split('|').map((word) => constant(word, site))
    return contains(listOf(accepted, site), subject, label, site)
  }
  const { tests } = verdict(EITHER, { kind: 'pattern', site, label, subject, against: pattern })
  return withTests(blend([subject]), tests)
}

export function replaced(
  frame: Frame,
  subject: Value,
  from: Value | undefined,
  to: Value | undefined,
  site: Site,
): Value {
  const replacement =
    to && atomsOf(to, 'closure').length > 0 ? callValue(frame, to, argsOf(blend([subject])), site) : to
  const sought = atomsOf(from, 'regex').map(({ source }) => source)
  const masks = replacement ? noteMask(frame, replacement, sought.join('|')).marks & MARK.redacted : 0
  const [text, piece, put] = [stringOf(subject), stringOf(from), stringOf(replacement)]
  if (text !== undefined && piece !== undefined && put !== undefined)
    return constant(text.replaceAll(piece, put), site)
  // Another scheme or host for an address leaves it a fixed one.
  if (piece && put !== undefined && [piece, put, partsOf(subject)[0]].every(isAddress))
    return marked(
      textOf(
        partsOf(subject).map((part) => (typeof part === 'string' ? part.replace(piece, () => put) : part)),
        site,
      ),
      subject.marks,
      subject.argument,
    )
  if (piece && replacement && replacement.marks & ~subject.marks & MARK.model && /^[{<$%:]/.test(piece))
    return filledIn(subject, piece, replacement, site)
  // Trimming a URL's last slash leaves the URL.
  const trims = put === '' && !(subject.marks & MARK.model)
  const [pattern = piece ?? ''] = sought
  const quotes = ALL_BUT_WORDS.test(pattern) || (pattern === "'" && /^'.*'$/.test(put ?? ''))
  // A record that is masked on its way out keeps its fields.
  const masksRecord = masks !== 0 && subject.options.every(({ atom }) => atom.kind === 'external')
  return marked(
    trims || masksRecord ? subject : blend([subject, replacement ?? UNKNOWN]),
    masks | (quotes ? MARK.quoted : 0),
  )
}

const isAddress = (part: unknown): boolean => typeof part === 'string' && /^(http|ws)s?:/.test(part)

/** A template keeps its own start, and so its host or program, when a placeholder is replaced. */
function filledIn(template: Value, placeholder: string, value: Value, site: Site): Value {
  const parts = partsOf(template).flatMap((part): Parts =>
    typeof part === 'string'
      ? part
          .split(placeholder)
          .flatMap((piece) => [value, piece])
          .slice(1)
      : [part],
  )
  const { marks, argument } = blend([template, value])
  return marked(textOf(parts.includes(value) ? parts : [...parts, value], site), marks, argument)
}

function formatted(template: string, args: Args, site: Site): Value {
  const positional = [...args.positional]
  const parts = template
    .split(/\{(\w*)[^{}]*\}/)
    .map((piece, position) =>
      position % 2 === 0 ? piece : (args.named.get(piece) ?? positional.shift() ?? UNKNOWN),
    )
    .map((part) => (typeof part !== 'string' && part.options.length === 1 ? (stringOf(part) ?? part) : part))
  const { marks, argument } = blend(valuesIn(args))
  return marked(textOf(parts, site), marks, argument)
}
