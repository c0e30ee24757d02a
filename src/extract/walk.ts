import type { Expression, FunctionDefinition, Statement, Target, TargetPart, TypeReference } from './facts.js'

export type Fact = Statement | Expression
type Within = FunctionDefinition | undefined

/** Calls `visit` on each statement and expression below, with the function that holds it and its depth. */
export function walk(
  body: readonly Fact[],
  visit: (fact: Fact, within: Within, depth: number) => void,
): void {
  let within: Within
  let depth = 0

  const all = (facts: readonly Fact[]): void => {
    for (const fact of facts) one(fact)
  }
  const type = (reference: TypeReference | null): void => {
    if (reference?.kind === 'named') reference.args.forEach(type)
    else if (reference?.kind === 'union') reference.members.forEach(type)
    else if (reference?.kind === 'annotated') {
      type(reference.type)
      all(reference.notes)
    }
  }
  const part = (each: TargetPart | null): void => {
    if (!each) return
    target(each.target)
    one(each.fallback)
  }
  const target = (place: Target | null): void => {
    if (!place || place.kind === 'name') return
    if (place.kind === 'member' || place.kind === 'index') {
      one(place.object)
      if (place.kind === 'index') one(place.key)
      return
    }
    for (const each of place.kind === 'items' ? place.items : place.entries) part(each)
    target(place.rest)
  }
  const definition = (own: FunctionDefinition): void => {
    const outer = within
    within = own
    for (const parameter of own.parameters) {
      part(parameter)
      type(parameter.type)
    }
    type(own.returns)
    all(own.decorators)
    all(own.body)
    within = outer
  }
  const one = (fact: Fact | null): void => {
    if (!fact) return
    visit(fact, within, ++depth)
    if (fact.kind !== 'name' && fact.kind !== 'literal') inside(fact)
    depth--
  }
  const inside = (fact: Fact): void => {
    switch (fact.kind) {
      case 'member':
        one(fact.object)
        break
      case 'call':
        one(fact.callee)
        for (const { value } of fact.args) one(value)
        break
      case 'expression':
      case 'export':
      case 'return':
      case 'throw':
      case 'yield':
        one(fact.value)
        break
      case 'assign':
      case 'declare':
        target(fact.target)
        type(fact.type)
        one(fact.value)
        break
      case 'index':
        one(fact.object)
        one(fact.key)
        break
      case 'slice':
        one(fact.object)
        one(fact.end)
        break
      case 'template':
      case 'opaque':
        all(fact.parts)
        break
      case 'list':
        for (const { value } of fact.items) one(value)
        break
      case 'record':
        for (const { key, value } of fact.entries) {
          one(key)
          one(value)
        }
        break
      case 'function':
        definition(fact.definition)
        break
      case 'class':
        all(fact.definition.bases)
        all(fact.definition.decorators)
        for (const field of fact.definition.fields) {
          type(field.type)
          one(field.value)
        }
        fact.definition.methods.forEach(definition)
        break
      case 'binary':
        one(fact.left)
        one(fact.right)
        break
      case 'not':
        one(fact.operand)
        break
      case 'choice':
        one(fact.test)
        one(fact.then)
        one(fact.otherwise)
        break
      case 'comprehension':
        for (const clause of fact.clauses) {
          target(clause.target)
          one(clause.source)
          all(clause.conditions)
        }
        one(fact.key)
        one(fact.item)
        break
      case 'import':
        if (typeof fact.module !== 'string') one(fact.module)
        break
      case 'if':
        one(fact.test)
        all(fact.then)
        all(fact.otherwise)
        break
      case 'for':
        target(fact.target)
        one(fact.source)
        all(fact.body)
        break
      case 'while':
        one(fact.test)
        all(fact.body)
        all(fact.step)
        break
      case 'try':
        all(fact.body)
        for (const handler of fact.handlers) all(handler.body)
        all(fact.finally)
        break
      case 'with':
        one(fact.resource)
        target(fact.target)
        all(fact.body)
        break
      default:
    }
  }
  all(body)
}

/** The variables that a target declares or assigns. */
export function boundNames(target: Target | null): string[] {
  if (target?.kind === 'name') return [target.name]
  if (target?.kind !== 'items' && target?.kind !== 'entries') return []
  const parts = target.kind === 'items' ? target.items : target.entries
  return [...parts.flatMap((part) => boundNames(part?.target ?? null)), ...boundNames(target.rest)]
}
