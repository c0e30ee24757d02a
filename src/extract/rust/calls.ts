/** Calls. Those that only wrap, borrow or copy a value leave no trace. */
import * as build from '../build.js'
import type { Expression } from '../facts.js'
import type { Node } from '../node.js'
import { held, isCapitalised, type Context } from './context.js'
import { expression } from './expressions.js'
import { isStandard, isWrapper, namesIn, pathValue, typeOf, zeroOf } from './paths.js'
import { attempt, isNone } from './patterns.js'

const SAME =
  /^(clone|cloned|copied|to_(string|string_lossy|str|owned|vec|path_buf)|into(_(owned|inner|iter))?|try_into|as_(ref|mut|str|deref|deref_mut|slice|bytes|path|os_str|bool|[iuf]64|array|object|object_mut)|borrow(_mut)?|unwrap|ok|iter(_mut)?|collect|rev|lock|read|write|display|transpose|boxed|peekable|trim(_(start|end))?)$/
/** The same, with an argument that only words an error or trims text. */
const SAME_WITH_ARGUMENT =
  /^(expect|(with_)?context|map_err|inspect(_err)?|wrap_err(_with)?|instrument|trim(_(start|end))?_matches)$/
const CHANNEL = /^(mpsc|broadcast|flume|\w*channel)\.((sync_)?channel|(un)?bounded)$|\.unbounded_channel$/
const CELL = /^(Mutex|RwLock|RefCell|OnceCell|OnceLock)$/
const SECONDS: Record<string, number> = { from_secs: 1, from_secs_f64: 1, from_millis: 0.001, from_mins: 60 }

export function call(node: Node, context: Context): Expression {
  const written = node.need('function')
  const callee = written.type === 'generic_function' ? written.need('function') : written
  const given = node.need('arguments').children.filter(({ type }) => type !== 'attribute_item')
  const isMethod = callee.type === 'field_expression'
  const value = isMethod ? method(node, callee, given, context) : plain(node, callee, given, context)
  const parses = /^(from_\w+|json|try_deserialize|extract)$/.test(callee.at(-1).text)
  const type = parses ? typeOf(written.get('type_arguments')?.first, context) : null
  return type ? build.assign(node, build.items([]), value, type) : value
}

function plain(node: Node, callee: Node, given: Node[], context: Context): Expression {
  const names = namesIn(callee)
  const [name = '', owner = ''] = names.toReversed()
  const args = given.map((child) => expression(child, context))
  const [first] = args
  const seconds = owner === 'Duration' ? SECONDS[name] : undefined
  if (first && typeof seconds === 'number')
    return seconds === 1 ? first : build.binary(node, '*', first, build.literal(node, seconds))
  if (first && (name === 'Ok' || name === 'Some')) return first
  if (CHANNEL.test(`${owner}.${name}`)) return build.call(node, build.name(node, '$channel'))
  if (first && name === 'new' && owner.endsWith('ReceiverStream')) return first
  if (CELL.test(owner) && /^(const_)?new$/.test(name) && (!first || given[0]?.text === 'None'))
    return build.call(node, build.name(node, '$cell'))
  if (name === 'Err') return build.helper(node, 'error', ...args)
  if (
    isStandard(owner) &&
    /^(new|default|with_capacity|from|try_from|from_iter|from_utf8(_lossy)?)$/.test(name)
  )
    return first && name !== 'with_capacity'
      ? first
      : build.helper(node, 'start', zeroOf(node, [owner], context))
  if (
    first &&
    isWrapper(owner) &&
    !owner.endsWith('Result') &&
    /^(new|pin|from|clone|Owned|Borrowed)$/.test(name)
  )
    return owner.startsWith('Lazy') ? build.call(node, first) : first
  if (name === 'default' && owner !== '' && !first)
    return owner === 'Default' ? build.opaque(node) : zeroOf(node, names.slice(0, -1), context)
  const value = names.length > 1 ? pathValue(callee, names, context) : expression(callee, context)
  if (!isCapitalised(name)) return build.call(node, value, ...args)
  return build.helper(
    node,
    'make',
    value,
    build.record(
      node,
      args.map((each, position) => [String(position), each]),
    ),
  )
}

function method(node: Node, callee: Node, given: Node[], context: Context): Expression {
  const name = callee.need('field').text
  const self = expression(callee.need('value'), context)
  if (given.length === 0 ? SAME.test(name) : SAME_WITH_ARGUMENT.test(name)) return self
  const args = given.map((child) => expression(child, context))
  const [first = build.opaque(node), second = first] = args
  const or = (value: Expression, fallback: Expression): Expression =>
    build.binary(node, '??', value, fallback)
  const map = (each: Expression): Expression => build.helper(node, 'map', self, each)
  const succeeded = (): Expression => build.index(node, attempt(self), build.literal(node, 1))
  switch (name) {
    case 'is_none':
      return isNone(self)
    case 'is_some':
      return build.not(node, isNone(self))
    case 'is_ok':
      return succeeded()
    case 'is_err':
      return build.not(node, succeeded())
    case 'then_some':
      return { ...node.span, kind: 'choice', test: self, then: first, otherwise: build.literal(node, null) }
    case 'ok_or':
    case 'ok_or_else':
      if (self.kind !== 'choice' || self.otherwise.kind !== 'literal') return build.helper(node, 'some', self)
      // `test.then_some(value).ok_or(error)` fails unless the test holds.
      context.out.push({
        ...node.span,
        kind: 'if',
        test: build.not(node, self.test),
        then: [{ ...node.span, kind: 'throw', value: null }],
        otherwise: [],
      })
      return self.then
    case 'unwrap_or':
    case 'or':
      return or(self, first)
    case 'unwrap_or_default':
      return or(self, build.literal(node, ''))
    case 'unwrap_or_else':
    case 'or_else':
    case 'get_or_init':
    case 'get_or_try_init':
    case 'get_or_insert_with':
      return or(self, build.call(node, first))
    case 'map':
    case 'and_then':
    case 'filter_map':
      return map(first)
    case 'map_or':
      return or(map(second), first)
    case 'map_or_else':
      return or(map(second), build.call(node, first))
    case 'is_some_and':
    case 'is_ok_and':
    case 'is_none_or':
      return or(map(first), build.literal(node, name === 'is_none_or'))
    case 'eq':
    case 'eq_ignore_ascii_case':
      return build.binary(node, '==', self, first)
    case 'push_str':
      return build.update(node, held(self, context), '+', first)
    default: {
      // The span ends at the method's name, which is where a call in a chain is cited.
      const made = build.call(node, build.member(callee, self, name), ...args)
      const fills = name.startsWith('read') && given[0]?.find('mutable_specifier') && first.kind === 'name'
      return fills
        ? build.helper(node, 'fill', made, build.literal(node, null), build.literal(node, first.name))
        : made
    }
  }
}
