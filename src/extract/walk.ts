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
        return one(fact.object)
      case 'call':
        one(fact.callee)
        for (const { value } of fact.args) one(value)
        return
      case 'expression':
      case 'export':
      case 'return':
      case 'throw':
      case 'yield':
        return one(fact.value)
      case 'assign':
      case 'declare':
        target(fact.target)
        type(fact.type)
        return one(fact.value)
      case 'index':
        one(fact.object)
        return one(fact.key)
      case 'slice':
        one(fact.object)
        return one(fact.end)
      case 'template':
      case 'opaque':
        return all(fact.parts)
      case 'list':
        for (const { value } of fact.items) one(value)
        return
      case 'record':
        for (const { key, value } of fact.entries) {
          one(key)
          one(value)
        }
        return
      case 'function':
        return definition(fact.definition)
      case 'class':
        all(fact.definition.bases)
        all(fact.definition.decorators)
        for (const field of fact.definition.fields) {
          type(field.type)
          one(field.value)
        }
        return fact.definition.methods.forEach(definition)
      case 'binary':
        one(fact.left)
        return one(fact.right)
      case 'not':
        return one(fact.operand)
      case 'choice':
        one(fact.test)
        one(fact.then)
        return one(fact.otherwise)
      case 'comprehension':
        for (const clause of fact.clauses) {
          target(clause.target)
          one(clause.source)
          all(clause.conditions)
        }
        one(fact.key)
        return one(fact.item)
      case 'import':
        return typeof fact.module === 'string' ? undefined : one(fact.module)
      case 'if':
        one(fact.test)
        all(fact.then)
        return all(fact.otherwise)
      case 'for':
        target(fact.target)
        one(fact.source)
        return all(fact.body)
      case 'while':
        one(fact.test)
        all(fact.body)
        return all(fact.step)
      case 'try':
        all(fact.body)
        for (const handler of fact.handlers) all(handler.body)
        return all(fact.finally)
      case 'with':
        one(fact.resource)
        target(fact.target)
        return all(fact.body)
      default:
    }
  }
  all(body)
}
