/** Paths, as values and as types. */
import * as build from '../build.js'
import type { Expression, Span, TypeReference } from '../facts.js'
import type { Node } from '../node.js'
import { isCapitalised, type Context } from './context.js'

/** These hold one value, and stand for it. */
const WRAPPERS =
  /^(Option|\w*Result|Arc|Rc|Box|Pin|Cow|Mutex|RwLock|RefCell|Cell|OnceCell|OnceLock|Lazy\w*|Parameters|Json|State)$/
const LISTS = /^(Vec|VecDeque|HashSet|BTreeSet|IndexSet)$/
const MAPS = /^(HashMap|BTreeMap|IndexMap|DashMap)$/
const NUMBER = /^([iu](8|16|32|64|128|size)|f(32|64)|Duration)$/
const TEXT = /^(String|str|PathBuf|Path)$/

export const isWrapper = (name: string): boolean => WRAPPERS.test(name)

/** The names in a path, without its type arguments. */
export function namesIn(node: Node | undefined): string[] {
  if (!node) return []
  switch (node.type) {
    case 'scoped_identifier':
    case 'scoped_type_identifier':
      return [...namesIn(node.get('path')), node.need('name').text]
    case 'generic_type':
    case 'generic_type_with_turbofish':
    case 'qualified_type':
    case 'reference_type':
    case 'pointer_type':
      return namesIn(node.need('type'))
    case 'generic_function':
      return namesIn(node.need('function'))
    case 'dynamic_type':
    case 'abstract_type':
      return namesIn(node.need('trait'))
    case 'bracketed_type':
    case 'bounded_type':
      return namesIn(node.first)
    default:
      return /identifier$|^(self|super|crate|primitive_type)$/.test(node.type) ? [node.text] : []
  }
}

/** The same path from the top of the file. A module's own name ends in `::`. */
export function fromFile(at: Span, names: readonly string[], { file, self, within }: Context): string[] {
  const [head = '', ...rest] = names
  if (head === 'Self') return [self ?? head, ...rest]
  if (head === 'super' && within.length > 0) return ['self', ...rest]
  if (file.modules.has(head)) return rest.length > 0 ? [`${head}::`, ...rest] : [head]
  if (rest.length > 0 && !isCapitalised(head) && !file.heads.has(head))
    file.heads.set(head, { line: at.line, endLine: at.line })
  return [head, ...rest]
}

export function pathValue(at: Span, names: readonly string[], context: Context): Expression {
  const [head = '', ...rest] = fromFile(at, names, context)
  return rest.reduce((object, name) => build.member(at, object, name), build.name(at, head))
}

function argumentsOf(node: Node): Node[] {
  if (node.type === 'reference_type') return argumentsOf(node.need('type'))
  return node.get('type_arguments')?.children.filter(({ type }) => type !== 'lifetime') ?? []
}

export function typeOf(node: Node | undefined, context: Context): TypeReference | null {
  if (!node) return null
  const names = namesIn(node)
  const name = names.at(-1) ?? ''
  const args = argumentsOf(node)
  if (WRAPPERS.test(name) && args[0]) return typeOf(args[0], context)
  const item = (node.get('type') ?? node).get('element') ?? (LISTS.test(name) ? args[0] : undefined)
  const other = { kind: 'other' } as const
  if (item) return { kind: 'named', path: ['Array'], args: [typeOf(item, context) ?? other] }
  if (MAPS.test(name))
    return { kind: 'named', path: ['Map'], args: [other, typeOf(args[1], context) ?? other] }
  if (!isCapitalised(name) || TEXT.test(name) || NUMBER.test(name)) return other
  return { kind: 'named', path: fromFile(node, names, context), args: [] }
}

/** What `Default` gives for a type. */
export function zeroOf(at: Span, names: readonly string[], context: Context): Expression {
  const name = names.at(-1) ?? ''
  if (name === 'Option') return build.literal(at, null)
  if (name === 'bool') return build.literal(at, false)
  if (TEXT.test(name)) return build.literal(at, '')
  if (NUMBER.test(name)) return build.literal(at, 0)
  if (LISTS.test(name)) return build.list(at, [])
  if (MAPS.test(name) || name === 'Map') return build.record(at, [])
  if (!isCapitalised(name) || WRAPPERS.test(name)) return build.opaque(at)
  return build.helper(at, 'default', pathValue(at, names, context))
}

export const isStandard = (name: string): boolean =>
  [LISTS, MAPS, NUMBER, TEXT].some((pattern) => pattern.test(name)) || name === 'Map'

/** A variant as serde's `snake_case` writes it, which is how a model or a settings file names it. */
export const variantName = (name: string): string =>
  name
    .replace(/(?<=[a-z\d])[A-Z]/g, '_$&')
    .replaceAll('-', '_')
    .toLowerCase()
