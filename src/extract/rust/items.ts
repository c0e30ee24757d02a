/** Functions, types, `impl` blocks, modules and `use`. */
import * as build from '../build.js'
import type { ClassDefinition, Expression, Field, FunctionDefinition, Parameter } from '../facts.js'
import type { Node } from '../node.js'
import { scoped, temporary, type Context } from './context.js'
import { stringIn } from './expressions.js'
import { noteUnexpanded } from './macros.js'
import { fromFile, namesIn, pathValue, typeOf, zeroOf } from './paths.js'
import { bindPattern } from './patterns.js'
import { into } from './statements.js'
import { optionsIn } from './tokens.js'

export interface Item {
  node: Node
  attributes: Node[]
}

const ONLY_IN_TESTS = /^(cfg\s*\(\s*(all\s*\(\s*)?test\b|(\w+::)?test\b)/
/** Attributes of the language itself, which no library acts on. */
const BUILT_IN =
  /^(allow|expect|warn|deny|cfg|cfg_attr|doc|inline|must_use|derive|deprecated|async_trait|instrument)$/

const attributeName = (attribute: Node): string => namesIn(attribute.first).at(-1) ?? ''

const makesATool = (attribute: Node): boolean => /^(\w+_)?tool$/.test(attributeName(attribute))

/** A block's children, each with the attributes above it, and without those that only tests have. */
export function withAttributes(parent: Node | undefined): Item[] {
  const items: Item[] = []
  let attributes: Node[] = []
  for (const node of parent?.children ?? []) {
    if (node.type === 'attribute_item') attributes.push(node.first)
    else if (!/^(inner_attribute_item|label|empty_statement|visibility_modifier)$/.test(node.type)) {
      if (!attributes.some(({ text }) => ONLY_IN_TESTS.test(text))) items.push({ node, attributes })
      attributes = []
    }
  }
  return items
}

function decoratorsOf(attributes: Node[], context: Context): Expression[] {
  return attributes
    .filter((attribute) => !BUILT_IN.test(attributeName(attribute)))
    .map((attribute) => ({
      kind: 'call',
      callee: pathValue(attribute, namesIn(attribute.first), context),
      args: optionsIn(attribute.get('arguments'), context).map(([name, value]) => ({ name, value })),
      ...attribute.span,
    }))
}

export function functionDefinition(node: Node, outer: Context): FunctionDefinition {
  const parameters: Parameter[] = []
  const written = withAttributes(node.get('parameters')).map((each) => each.node)
  const isSelf = (each: Node): boolean =>
    each.type === 'self_parameter' || each.get('pattern')?.type === 'self'
  const body = scoped(outer, (context) => {
    for (const each of written.filter((one) => !isSelf(one))) {
      const pattern = each.type === 'parameter' ? each.need('pattern') : each
      const type = each.type === 'parameter' ? typeOf(each.get('type'), context) : null
      const isName = pattern.type === 'identifier'
      const target = isName
        ? { kind: 'name' as const, name: context.locals.declare(pattern.text) }
        : temporary(context)
      parameters.push(build.parameter(each, target, type))
      if (!isName) bindPattern(pattern, build.name(pattern, target.name), context)
    }
    into(node.need('body'), 'return', context)
  })
  const [name, result] = [node.get('name'), node.get('return_type')]
  return {
    ...build.lambda({ line: (name ?? node).line, endLine: node.endLine }, parameters, body),
    name: name?.text ?? null,
    returns: typeOf(result, outer),
    lexicalThis: !name,
    role: name && outer.self !== null && !written.some(isSelf) ? 'static' : 'plain',
    ...(namesIn(result).at(-1)?.endsWith('Result') && { fails: true }),
  }
}

/** serde and clap say in attributes what a field is called, and what it is when it is left out. */
function tagsOf(attributes: Node[], name: string, context: Context): Record<string, Expression> {
  const options = attributes
    .filter((attribute) => /^(serde|arg|clap|command|structopt)$/.test(attributeName(attribute)))
    .flatMap((attribute) => optionsIn(attribute.get('arguments'), context))
  return Object.fromEntries(
    options.flatMap(([key, value]): [string, Expression][] => {
      if (key === 'env' && !build.isText(value)) return [[key, build.literal(value, name.toUpperCase())]]
      if (key !== 'default') return [[key, value]]
      return build.isText(value)
        ? [[key, build.call(value, pathValue(value, value.value.split('::'), context))]]
        : []
    }),
  )
}

function fieldsOf(body: Node | undefined, context: Context): Field[] {
  return withAttributes(body).map(({ node, attributes }, position) => {
    const type = node.type === 'field_declaration' ? node.need('type') : node
    const name = node.type === 'field_declaration' ? node.need('name').text : String(position)
    const tags = tagsOf(attributes, name, context)
    const isPositional =
      attributes.some((each) => /^(arg|clap)$/.test(attributeName(each))) &&
      !tags.long &&
      !tags.short &&
      !tags.flatten
    // A command's name and its operands are given on every run.
    if (tags.subcommand ?? isPositional) tags.rename = build.literal(node, '-')
    const value =
      (tags.subcommand ?? isPositional) ? build.opaque(node) : zeroOf(node, namesIn(type), context)
    return { name, value, type: typeOf(type, context), tags, ...node.span }
  })
}

function variantsOf(body: Node | undefined): Field[] {
  return withAttributes(body).map(({ node, attributes }) => ({
    name: node.need('name').text,
    value: null,
    type: null,
    ...(attributes.some(({ text }) => text === 'default') && {
      tags: { default: build.literal(node, true) },
    }),
    ...node.span,
  }))
}

function classOf(
  { node, attributes }: Item,
  name: string,
  form: NonNullable<ClassDefinition['form']>,
  outer: Context,
): Expression {
  const context = { ...outer, self: name }
  const body = node.get('body')
  const members = form === 'methods' || form === 'interface' ? withAttributes(body) : []
  for (const member of members)
    if (member.node.type === 'macro_invocation') noteUnexpanded(member.node, context)
  const constants = members
    .filter((member) => member.node.type === 'const_item')
    .map(({ node: each }): Field => ({
      name: each.need('name').text,
      value: lazy(each, context),
      type: null,
      ...each.span,
    }))
  const trait = node.get('trait')
  const definition: ClassDefinition = {
    form,
    name,
    bases: trait ? [pathValue(trait, namesIn(trait), context)] : [],
    decorators: decoratorsOf(form === 'methods' ? attributes : attributes.filter(makesATool), context),
    fields: form === 'struct' ? fieldsOf(body, context) : form === 'enum' ? variantsOf(body) : constants,
    methods: members
      .filter((member) => member.node.type === 'function_item')
      .map((member) => ({
        ...functionDefinition(member.node, context),
        decorators: decoratorsOf(member.attributes, context),
      })),
    ...node.span,
  }
  return { kind: 'class', definition, ...node.span }
}

/** A constant's value, as one expression even where it needs statements. */
function lazy(node: Node, context: Context): Expression {
  const body = scoped(context, (inner) => {
    into(node.need('value'), 'return', inner)
  })
  const [only, another] = body
  if (only?.kind === 'return' && only.value && !another) return only.value
  return build.call(node, build.functionOf(build.lambda(node.span, [], body)))
}

function use(node: Node, prefix: string[], context: Context): void {
  if (node.type === 'use_list' || node.type === 'scoped_use_list') {
    const path = [...prefix, ...namesIn(node.get('path'))]
    for (const each of (node.get('list') ?? node).children) use(each, path, context)
    return
  }
  const isAll = node.type === 'use_wildcard'
  const own = namesIn(isAll ? node.children[0] : node.type === 'use_as_clause' ? node.need('path') : node)
  const names = prefix.length > 0 && own.join() === 'self' ? prefix : [...prefix, ...own]
  const local = isAll ? null : (node.get('alias')?.text ?? names.at(-1) ?? '')
  const path = fromFile(node, [...names, ''], context).slice(0, -1)
  context.file.uses.push({ path, local, ...node.span })
}

function module({ node, attributes }: Item, context: Context): void {
  const name = node.need('name').text
  const body = node.get('body')
  if (body) {
    context.file.uses.push({ path: ['self'], local: `${name}::`, ...node.span })
    for (const each of withAttributes(body)) item(each, { ...context, within: [...context.within, name] })
    return
  }
  const path = attributes.find((attribute) => attributeName(attribute) === 'path')?.get('value')
  const file = `./${path ? stringIn(path) : [...context.within, name].join('/')}`
  context.file.files.push({
    kind: 'import',
    module: file,
    imported: null,
    local: `${name}::`,
    typeOnly: false,
    ...node.span,
  })
}

export function item(entry: Item, context: Context): void {
  const { node } = entry
  const name = node.get('name')?.text ?? ''
  const declare = (value: Expression): void =>
    void context.out.push(build.declare(node, { kind: 'name', name }, value))
  switch (node.type) {
    case 'function_item': {
      const asTool = entry.attributes.filter(makesATool)
      const definition = functionDefinition(node, { ...context, self: null })
      declare(build.functionOf({ ...definition, decorators: decoratorsOf(asTool, context) }))
      return
    }
    case 'struct_item': {
      declare(classOf(entry, name, 'struct', context))
      return
    }
    case 'enum_item': {
      declare(classOf(entry, name, 'enum', context))
      return
    }
    case 'trait_item': {
      declare(classOf(entry, name, 'interface', context))
      return
    }
    case 'impl_item': {
      const type = namesIn(node.get('type'))
      const own = type.at(-1) ?? ''
      if (type.length > 1)
        context.file.uses.push({ path: fromFile(node, type, context), local: own, ...node.span })
      return void context.out.push(...build.evaluate(classOf(entry, own, 'methods', context)))
    }
    case 'const_item':
    case 'static_item': {
      const isCell = /\b(Once(Lock|Cell)|Mutex|RwLock)</.test(node.get('type')?.text ?? '')
      const value = lazy(node, context)
      declare(isCell ? build.assign(node, build.items([]), value, typeOf(node.get('type'), context)) : value)
      return
    }
    case 'type_item': {
      const type = typeOf(node.get('type'), context)
      if (type?.kind === 'named' && type.args.length === 0)
        context.file.uses.push({ path: type.path, local: name, ...node.span })
      return
    }
    case 'use_declaration': {
      use(node.need('argument'), [], context)
      return
    }
    case 'mod_item': {
      module(entry, context)
      return
    }
    case 'ERROR':
      for (const each of withAttributes(node)) item(each, context)
      return
    default:
      noteUnexpanded(node, context)
  }
}
