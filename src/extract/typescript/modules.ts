import * as build from '../build.js'
import type { Entry, Expression, Span, Statement } from '../facts.js'
import type { Node } from '../node.js'
import { boundNames } from '../walk.js'
import { classExpression, decoratorsOf, runAtOnce } from './definitions.js'
import { expression, propertyName, stringValue } from './expressions.js'
import { block, statement } from './statements.js'
import { pathOf } from './types.js'

export function importStatement(node: Node): Statement[] {
  const required = node.find('import_require_clause')
  const module = stringValue((required ?? node).need('source'))
  const bind = (imported: string | null, local: string | null, typeOnly = false): Statement => ({
    kind: 'import',
    module,
    imported,
    local,
    typeOnly: typeOnly || node.has('type'),
    ...node.span,
  })
  if (required) return [bind(null, required.first.text)]
  const bindings = (node.find('import_clause')?.children ?? []).flatMap((clause) => {
    if (clause.type === 'identifier') return [bind('default', clause.text)]
    if (clause.type === 'namespace_import') return [bind(null, clause.first.text)]
    return clause.filter('import_specifier').map((specifier) => {
      const { name, alias } = specified(specifier)
      return bind(name, alias, specifier.has('type'))
    })
  })
  return bindings.length > 0 ? bindings : [bind(null, null)]
}

/** The JavaScript grammar reads `default` in a specifier as a keyword, which leaves the field empty. */
function specified(specifier: Node): { name: string; alias: string } {
  const [name, alias] = ['name', 'alias'].map((field) => {
    const node = specifier.get(field)
    return node ? propertyName(node) : 'default'
  })
  return { name: name ?? 'default', alias: (specifier.has('as') ? alias : name) ?? 'default' }
}

function exported(at: Span, name: string, value: Expression): Statement {
  return { kind: 'export', exported: name, value, line: at.line, endLine: at.endLine }
}

export function exportStatement(node: Node): Statement[] {
  const declaration = node.get('declaration')
  if (declaration) {
    const declared = declaration.type.endsWith('class_declaration')
      ? [declareClass(declaration, decoratorsOf(node))]
      : statement(declaration)
    return declared.flatMap((inner) => {
      const names = inner.kind === 'declare' ? boundNames(inner.target) : []
      return [
        inner,
        ...names.map((name) =>
          exported(inner, node.has('default') ? 'default' : name, build.name(inner, name)),
        ),
      ]
    })
  }
  const value = node.get('value')
  if (value)
    return [
      exported(
        node,
        'default',
        value.type === 'class' ? classExpression(value, decoratorsOf(node)) : expression(value),
      ),
    ]
  if (node.has('=')) {
    const place = build.member(node, build.name(node, 'module'), 'exports')
    return build.evaluate(build.assign(node, build.asTarget(place), expression(node.first)))
  }
  const source = node.get('source')
  const module: Expression | null = source
    ? { kind: 'import', module: expression(source), ...node.span }
    : null
  const clause = node.find('export_clause')
  if (clause) {
    return clause.filter('export_specifier').map((specifier) => {
      const { name, alias } = specified(specifier)
      return exported(
        specifier,
        alias,
        module ? build.member(specifier, module, name) : build.name(specifier, name),
      )
    })
  }
  if (!module) return []
  const alias = node.find('namespace_export')
  if (!alias) return [exported(node, '*', module)]
  return [exported(node, alias.children[0] ? propertyName(alias.first) : 'default', module)]
}

export function declareClass(node: Node, decorators: Expression[] = []): Statement {
  const value = classExpression(node, decorators)
  return build.declare(value, { kind: 'name', name: node.need('name').text }, value)
}

/** A namespace is a function, run at once, that returns a record of its exports. */
export function namespace(node: Node): Statement[] {
  const name = node.need('name')
  if (name.type === 'string') return []
  const body: Statement[] = []
  const entries: Entry[] = []
  for (const inner of block(node.need('body').children)) {
    if (inner.kind === 'export')
      entries.push({ key: build.literal(inner, inner.exported), value: inner.value })
    else body.push(inner)
  }
  // A namespace of types alone does not exist at run time, and must not replace the value it shares a name with.
  if (body.length === 0) return []
  body.push({ kind: 'return', value: { kind: 'record', entries, ...node.span }, ...node.span })
  const [top = '', ...nested] = pathOf(name)
  const value = nested.reduceRight<Expression>(
    (inner, key) => ({
      kind: 'record',
      entries: [{ key: build.literal(name, key), value: inner }],
      ...node.span,
    }),
    runAtOnce(node, body),
  )
  return [build.declare(node, { kind: 'name', name: top }, value)]
}
