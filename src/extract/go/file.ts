import * as build from '../build.js'
import type { ClassDefinition, FileFacts, Statement } from '../facts.js'
import { Locals } from '../locals.js'
import type { Node } from '../node.js'
import type { Context } from './context.js'
import { functionDefinition } from './functions.js'
import { statement } from './statements.js'
import { core } from './types.js'

/** `local` is null where the package is known by its own name, which only the package can tell. */
function imports(node: Node): Statement[] {
  return (node.find('import_spec_list') ?? node).filter('import_spec').map((spec) => {
    const name = spec.get('name')?.text ?? null
    const module = spec.need('path').text.slice(1, -1)
    const imported = name === '.' ? '*' : null
    return { kind: 'import', module, imported, local: imported ? null : name, typeOnly: false, ...spec.span }
  })
}

function method(node: Node, context: Context): Statement[] {
  const name = core(node.need('receiver').first.need('type')).text
  const methods = [functionDefinition(node, context)]
  const definition: ClassDefinition = {
    form: 'methods',
    name,
    bases: [],
    decorators: [],
    fields: [],
    methods,
    ...node.span,
  }
  return build.evaluate({ kind: 'class', definition, ...node.span })
}

export function goFile(root: Node): Pick<FileFacts, 'body' | 'package'> {
  const clause = root.find('package_clause')
  if (/^\/\/go:build (ignore|tools)\b/m.test(root.text.slice(0, clause?.start ?? 0))) return { body: [] }
  const imported = root.filter('import_declaration').flatMap(imports)
  const names = imported.flatMap((each) =>
    each.kind === 'import' ? (each.local ?? each.module.split(/[/.-]/).slice(-2)) : [],
  )
  const start = (outer: string[]): Context => ({
    locals: new Locals(new Set(outer)),
    results: { names: [], fails: false, error: null },
    failing: false,
    iota: 0,
  })
  const inFunctions = start(names)
  const lower = (node: Node): Statement[] => {
    if (node.type === 'ERROR') return node.children.flatMap(lower)
    if (node.type === 'method_declaration') return method(node, inFunctions)
    if (node.type !== 'function_declaration')
      return /^(var|const|type)_decl/.test(node.type) ? statement(node, start([])) : []
    const value = build.functionOf(functionDefinition(node, inFunctions))
    return [build.declare(node, { kind: 'name', name: node.need('name').text }, value)]
  }
  return {
    body: [...imported, ...root.children.flatMap(lower)],
    ...(clause && { package: clause.first.text }),
  }
}
