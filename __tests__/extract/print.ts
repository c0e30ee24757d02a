import type * as facts from '../../src/extract/facts.js'
import { extractFacts } from '../../src/extract/index.js'

/** The facts of a file as one line of pseudo-code, so that a case fits beside its source. */
export async function lowered(path: string, text: string): Promise<string> {
  const { body, errorLine } = await extractFacts(path, text)
  if (errorLine !== null) throw new Error(`The case has a syntax error on line ${errorLine}`)
  return body.map(statement).join('; ')
}

const list = <T>(items: T[], print: (item: T) => string): string => items.map(print).join(', ')
const maybe = <T>(prefix: string, item: T | null, print: (item: T) => string): string =>
  item === null ? '' : prefix + print(item)
const block = (body: facts.Statement[]): string => `{${body.map(statement).join('; ')}}`
const decorators = (values: facts.Expression[]): string =>
  values.map((value) => `@${expression(value)} `).join('')
const stars = (spread?: 'items' | 'entries' | null): string =>
  spread ? { items: '*', entries: '**' }[spread] : ''
const argument = (arg: facts.Argument): string =>
  `${stars(arg.spread)}${arg.name ? `${arg.name}=` : ''}${expression(arg.value)}`
const part = (item: facts.TargetPart): string => target(item.target) + maybe('=', item.fallback, expression)

function statement(s: facts.Statement): string {
  switch (s.kind) {
    case 'expression':
      return expression(s.value)
    case 'declare':
      return `let ${target(s.target)}${maybe(': ', s.type, type)}${maybe(' = ', s.value, expression)}`
    case 'import':
      return `import ${s.typeOnly ? 'type ' : ''}${s.module}${maybe('#', s.imported, String)}${maybe(' as ', s.local, String)}`
    case 'export':
      return `export ${s.exported} = ${expression(s.value)}`
    case 'outer':
      return `outer ${s.names.join(', ')}`
    case 'return':
    case 'throw':
      return s.kind + maybe(' ', s.value, expression)
    case 'jump':
      return s.to
    case 'if':
      return `if ${expression(s.test)} ${block(s.then)}${s.otherwise.length > 0 ? ` else ${block(s.otherwise)}` : ''}`
    case 'for':
      return `for ${target(s.target)} of ${expression(s.source)} ${block(s.body)}`
    case 'while':
      return `while ${expression(s.test)} ${block(s.body)}${s.step.length > 0 ? ` step ${block(s.step)}` : ''}`
    case 'try': {
      const handlers = s.handlers.map(
        (handler) => ` catch${maybe(' ', handler.name, String)} ${block(handler.body)}`,
      )
      return `try ${block(s.body)}${handlers.join('')} finally ${block(s.finally)}`
    }
    case 'with':
      return `with ${expression(s.resource)}${maybe(' as ', s.target, target)} ${block(s.body)}`
  }
}

function expression(e: facts.Expression): string {
  switch (e.kind) {
    case 'literal':
      return JSON.stringify(e.value)
    case 'regex':
      return `/${e.source}/`
    case 'name':
      return e.name
    case 'member':
      return `${expression(e.object)}.${e.name}`
    case 'index':
      return `${expression(e.object)}[${expression(e.key)}]`
    case 'slice':
      return `${expression(e.object)}[:${maybe('', e.end, expression)}]`
    case 'call':
      return `${expression(e.callee)}(${list(e.args, argument)})`
    case 'template':
    case 'opaque':
      return `${e.kind}(${list(e.parts, expression)})`
    case 'list':
      return `[${list(e.items, argument)}]`
    case 'record':
      return `{${list(e.entries, ({ key, value }) => (key ? `${expression(key)}: ` : '**') + expression(value))}}`
    case 'function':
      return callable(e.definition)
    case 'class': {
      const { name, bases, fields, methods } = e.definition
      const members = fields.map(
        (f) => f.name + maybe(': ', f.type, type) + maybe(' = ', f.value, expression),
      )
      const body = [...members, ...methods.map(callable)].join('; ')
      return `${decorators(e.definition.decorators)}class ${name ?? ''}(${list(bases, expression)}) {${body}}`
    }
    case 'binary':
      return `(${expression(e.left)} ${e.operator} ${expression(e.right)})`
    case 'not':
      return `!${expression(e.operand)}`
    case 'choice':
      return `(${expression(e.test)} ? ${expression(e.then)} : ${expression(e.otherwise)})`
    case 'comprehension': {
      const clauses = e.clauses.map(
        (c) =>
          ` for ${target(c.target)} of ${expression(c.source)}${c.conditions.map((test) => ` if ${expression(test)}`).join('')}`,
      )
      return `[${e.key ? `${expression(e.key)}: ` : ''}${expression(e.item)}${clauses.join('')}]`
    }
    case 'assign':
      return `(${target(e.target)}${maybe(': ', e.type, type)} := ${expression(e.value)})`
    case 'import':
      return `import(${expression(e.module)})`
    case 'yield':
      return `yield ${expression(e.value)}`
  }
}

function callable(f: facts.FunctionDefinition): string {
  const parameters = list(
    f.parameters,
    (p) =>
      `${p.namedOnly ? 'named ' : ''}${stars(p.rest)}${part(p)}${p.optional ? '?' : ''}${maybe(': ', p.type, type)}`,
  )
  const head = `${decorators(f.decorators)}${f.role === 'plain' ? '' : `${f.role} `}${f.lexicalThis ? 'arrow' : 'fn'}`
  return `${head} ${f.name ?? ''}(${parameters})${maybe(': ', f.returns, type)} ${block(f.body)}`
}

function target(t: facts.Target): string {
  if (t.kind === 'name') return t.name
  if (t.kind === 'member') return `${expression(t.object)}.${t.name}`
  if (t.kind === 'index') return `${expression(t.object)}[${expression(t.key)}]`
  const rest = maybe(' *', t.rest, target)
  if (t.kind === 'items') return `[${list(t.items, (item) => (item ? part(item) : '_'))}${rest}]`
  return `{${list(t.entries, (entry) => `${entry.key}: ${part(entry)}`)}${rest}}`
}

function type(t: facts.TypeReference): string {
  if (t.kind === 'named') return t.path.join('.') + (t.args.length > 0 ? `<${list(t.args, type)}>` : '')
  if (t.kind === 'union') return t.members.map(type).join('|')
  if (t.kind === 'annotated') return `${type(t.type)} noted ${list(t.notes, expression)}`
  return t.kind === 'literal' ? JSON.stringify(t.value) : 'other'
}
