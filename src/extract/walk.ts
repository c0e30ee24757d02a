import type { Expression, FunctionDefinition, Statement, Target, TargetPart, TypeReference } from './facts.js'

export type Fact = Statement | Expression
type Within = FunctionDefinition | undefined

type Visit = (fact: Fact, within: Within, depth: number) => void

/** A class, since most walks are of a few nodes, and closures would cost more than those. */
class Walker {
  private within: Within = undefined
  private depth = 0

  constructor(private readonly visit: Visit) {}

  all(facts: readonly Fact[]): void {
    for (const fact of facts) this.one(fact)
  }

  private type(reference: TypeReference | null): void {
    if (reference?.kind === 'named') for (const each of reference.args) this.type(each)
    else if (reference?.kind === 'union') for (const each of reference.members) this.type(each)
    else if (reference?.kind === 'annotated') {
      this.type(reference.type)
      this.all(reference.notes)
    }
  }

  private part(each: TargetPart | null): void {
    if (!each) return
    this.target(each.target)
    this.one(each.fallback)
  }

  private target(place: Target | null): void {
    if (!place || place.kind === 'name') return
    if (place.kind === 'member' || place.kind === 'index') {
      this.one(place.object)
      if (place.kind === 'index') this.one(place.key)
      return
    }
    for (const each of place.kind === 'items' ? place.items : place.entries) this.part(each)
    this.target(place.rest)
  }

  private definition(own: FunctionDefinition): void {
    const outer = this.within
    this.within = own
    for (const parameter of own.parameters) {
      this.part(parameter)
      this.type(parameter.type)
    }
    this.type(own.returns)
    this.all(own.decorators)
    this.all(own.body)
    this.within = outer
  }

  private one(fact: Fact | null): void {
    if (!fact) return
    this.visit(fact, this.within, ++this.depth)
    if (fact.kind !== 'name' && fact.kind !== 'literal') this.inside(fact)
    this.depth--
  }

  private inside(fact: Fact): void {
    switch (fact.kind) {
      case 'member':
        this.one(fact.object)
        break
      case 'call':
        this.one(fact.callee)
        for (const { value } of fact.args) this.one(value)
        break
      case 'expression':
      case 'export':
      case 'return':
      case 'throw':
      case 'yield':
        this.one(fact.value)
        break
      case 'assign':
      case 'declare':
        this.target(fact.target)
        this.type(fact.type)
        this.one(fact.value)
        break
      case 'index':
        this.one(fact.object)
        this.one(fact.key)
        break
      case 'slice':
        this.one(fact.object)
        this.one(fact.end)
        break
      case 'template':
      case 'opaque':
        this.all(fact.parts)
        break
      case 'list':
        for (const { value } of fact.items) this.one(value)
        break
      case 'record':
        for (const { key, value } of fact.entries) {
          this.one(key)
          this.one(value)
        }
        break
      case 'function':
        this.definition(fact.definition)
        break
      case 'class':
        this.all(fact.definition.bases)
        this.all(fact.definition.decorators)
        for (const field of fact.definition.fields) {
          this.type(field.type)
          this.one(field.value)
        }
        for (const method of fact.definition.methods) this.definition(method)
        break
      case 'binary':
        this.one(fact.left)
        this.one(fact.right)
        break
      case 'not':
        this.one(fact.operand)
        break
      case 'choice':
        this.one(fact.test)
        this.one(fact.then)
        this.one(fact.otherwise)
        break
      case 'comprehension':
        for (const clause of fact.clauses) {
          this.target(clause.target)
          this.one(clause.source)
          this.all(clause.conditions)
        }
        this.one(fact.key)
        this.one(fact.item)
        break
      case 'import':
        if (typeof fact.module !== 'string') this.one(fact.module)
        break
      case 'if':
        this.one(fact.test)
        this.all(fact.then)
        this.all(fact.otherwise)
        break
      case 'for':
        this.target(fact.target)
        this.one(fact.source)
        this.all(fact.body)
        break
      case 'while':
        this.one(fact.test)
        this.all(fact.body)
        this.all(fact.step)
        break
      case 'try':
        this.all(fact.body)
        for (const handler of fact.handlers) this.all(handler.body)
        this.all(fact.finally)
        break
      case 'with':
        this.one(fact.resource)
        this.target(fact.target)
        this.all(fact.body)
        break
      default:
    }
  }
}

/** Calls `visit` on each statement and expression below, with the function that holds it and its depth. */
export function walk(body: readonly Fact[], visit: Visit): void {
  new Walker(visit).all(body)
}

/** The variables that a target declares or assigns. */
export function boundNames(target: Target | null): string[] {
  if (target?.kind === 'name') return [target.name]
  if (target?.kind !== 'items' && target?.kind !== 'entries') return []
  const parts = target.kind === 'items' ? target.items : target.entries
  return [...parts.flatMap((part) => boundNames(part?.target ?? null)), ...boundNames(target.rest)]
}
