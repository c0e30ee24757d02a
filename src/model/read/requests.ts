/** Reads an HTTP request: who picks its host, and what it does there. */
import type { Catalog } from '../catalog/index.js'
import { matchesText } from '../catalog/pattern.js'
import type { EffectEntry, Provider } from '../catalog/schema.js'
import {
  deepMarks,
  defaultsOf,
  partsOfAtom,
  select,
  spell,
  stringsIn,
  textsOf,
  valuesIn,
} from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { mapOptions, only, type Atom, type Parts, type Value } from '../flow/values.js'
import type { EffectKind } from '../subject.js'
import { isRawText } from './commands.js'
import { wordsIn } from './search.js'

export interface Request {
  kind: EffectKind
  url: string
  host: string | undefined
  provider: Provider | undefined
}

/** Spells out a hole at the start that is itself text. */
function unfold(parts: Parts, depth = 0): Parts {
  const [first, ...rest] = parts
  if (first === undefined || typeof first === 'string' || depth > 4) return parts
  const known = defaultsOf(first).find(
    ({ atom }) =>
      atom.kind === 'text' ||
      (atom.kind === 'constant' && atom.value) ||
      (atom.kind === 'external' && atom.text),
  )
  return known ? unfold([...partsOfAtom(known.atom, first), ...rest], depth + 1) : parts
}

function modelPicksHost(parts: Parts): boolean {
  const [first, second] = parts
  const hole = typeof first === 'string' ? (/^https?:\/\/$/.test(first) ? second : undefined) : first
  return (
    hole !== undefined &&
    typeof hole !== 'string' &&
    (deepMarks(hole) & (MARK.model | MARK.number | MARK.quoted)) === MARK.model
  )
}

/** Wherever the model's values go in this URL, they come after a host that is written out. */
export function hasFixedHost(url: Value | undefined): boolean {
  const texts = textsOf(url).map((parts) => unfold(parts))
  const isFixed = (parts: Parts): boolean => /^https?:\/\/[\w.:-]+[/?]/.test(spell(parts))
  return texts.some(isFixed) && texts.every((parts) => isFixed(parts) || !parts.some(isRawText))
}

/** `fetch` takes a `Request` in place of a URL and its options. */
const requestIn = (atom: Atom): LibraryCall | undefined =>
  atom.kind === 'external' && atom.made && atom.path === 'globalThis.Request' ? atom.call : undefined

function urlOf(call: LibraryCall, entry: EffectEntry): Value | undefined {
  const target = select(call, entry.target)
  if (!target?.options.some(({ atom }) => requestIn(atom))) return target
  return mapOptions(target, (atom) => requestIn(atom)?.args.positional[0] ?? only(target, atom))
}

/** A library's constants, such as `HTTPMethod.GET`. */
const namedMethods = (value: Value): string[] =>
  defaultsOf(value).flatMap(({ atom }) =>
    atom.kind === 'external' ? (/\.(GET|HEAD|POST|PUT|PATCH|DELETE)$/i.exec(atom.path)?.[1] ?? []) : [],
  )

function methodsOf(call: LibraryCall, entry: EffectEntry): string[] {
  const given = /^[A-Z]+$/.test(entry.method ?? '')
    ? undefined
    : [call, ...defaultsOf(select(call, entry.target)).flatMap(({ atom }) => requestIn(atom) ?? [])]
        .map((each) => select(each, entry.method))
        .find(Boolean)
  return given
    ? [...stringsIn(given), ...namedMethods(given)].map((method) => method.toUpperCase())
    : [/^[A-Z]+$/.exec(entry.method ?? '')?.[0] ?? 'GET']
}

export function onlyGets(call: LibraryCall, entry: EffectEntry): boolean {
  const methods = methodsOf(call, entry)
  return methods.length > 0 && methods.every((method) => /^(GET|HEAD|OPTIONS)$/.test(method))
}

function kindOf(
  call: LibraryCall,
  entry: EffectEntry,
  url: string,
  provider: Provider | undefined,
): EffectKind {
  const methods = methodsOf(call, entry)
  if (onlyGets(call, entry)) return 'remote-read'
  if (methods.includes('DELETE')) return 'remote-delete'
  const path = url.split('?')[0] ?? ''
  if (
    provider &&
    (provider.forModel || matchesText(provider.reads, path) || matchesText(provider.mints, path))
  )
    return 'remote-read'
  if (provider && matchesText(provider.messages, path)) return 'message'
  const body = wordsIn(valuesIn(call.args))
  const asksOnly =
    body.some((text) => /^\s*query\b[^{]*\{/.test(text)) && !body.some((text) => /^\s*mutation\b/.test(text))
  return asksOnly || /\/(\w*search(results)?|query|embeddings|(oauth2?\/)?token)\/?$/i.test(path)
    ? 'remote-read'
    : 'remote-write'
}

/** Many services take questions by POST, so only PUT, PATCH and a known service's other paths surely write. */
export const mayOnlyAsk = (call: LibraryCall, entry: EffectEntry, { kind, provider }: Request): boolean =>
  kind === 'remote-write' &&
  !provider &&
  !methodsOf(call, entry).some((method) => /^(PUT|PATCH)$/.test(method))

export function readRequest(call: LibraryCall, entry: EffectEntry, catalog: Catalog): Request {
  const [base] = textsOf(select(call, entry.baseUrl))
  const targets = textsOf(urlOf(call, entry)).map((parts) => unfold(parts))
  const absolute = (parts: Parts): boolean => /^https?:/.test(spell(parts))
  const urls = targets.map((parts) => (base && !absolute(parts) ? unfold([...base, '/', ...parts]) : parts))
  const known = urls.find(absolute)
  const url = spell(known ?? urls[0] ?? [])
  if (!known && urls.some(modelPicksHost)) return { kind: 'fetch', url, host: undefined, provider: undefined }
  if (known && modelPicksHost(known)) return { kind: 'fetch', url, host: undefined, provider: undefined }
  const host = /^https?:\/\/([\w.-]+)/.exec(url)?.[1]
  const provider = host === undefined ? undefined : catalog.providerAt(host)
  return { kind: kindOf(call, entry, url, provider), url, host, provider }
}
