/** A question that a tool's own code asks for, where the way to the person was lost. */
import type { Expression } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { bodiesByName, nodesIn, wordOf, wordsIn, writtenName } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import type { Approval, Effect, Fact } from '../subject.js'
import { groupBy, remembered, siteKey } from './facts.js'
import { mayChange } from './promises.js'
import { callersOf, stepsOf } from './reach.js'
import type { Closure } from '../flow/values.js'
import type { TracedTool } from './tools.js'

const ASKS_FIRST =
  /^(requires?|needs?|with|ask(_for)?)_((human|user)_)?(approval|confirmation|consent)$|^(approval|confirmation)_required$|^human_in_the_loop$/
const PUTS_THE_QUESTION = /(request|ask|wait|prompt)\w*(approv|confirm|consent)|approv\w*(callback|handler)/i

const nameOf = (decorator: Expression): string =>
  writtenName(decorator.kind === 'call' ? decorator.callee : decorator)

/** Its definition asks something, and can give up. */
const canRefuse = (machine: Machine, name: string): boolean =>
  (bodiesByName(machine).get(snakeCase(name)) ?? []).some(({ definition }) => {
    const nodes = nodesIn(definition.body)
    return (
      nodes.some((node) => node.kind === 'call' && PUTS_THE_QUESTION.test(writtenName(node.callee))) &&
      nodes.some((node) => node.kind === 'if' && node.then.some(({ kind }) => /^(throw|return)$/.test(kind)))
    )
  })

type Question = Pick<Fact, 'label' | 'site'>

const byDecorator = remembered(({ definition, scope }: Closure, machine: Machine): Question | undefined => {
  const found = definition.decorators.find(
    (each) => ASKS_FIRST.test(snakeCase(nameOf(each))) && canRefuse(machine, nameOf(each)),
  )
  return (
    found && {
      label: nameOf(found),
      site: { file: scope.module.file, line: found.line, endLine: found.line },
    }
  )
})

/** A server's tool can have its host ask, and be called again with the answer. */
const byHost = remembered(({ definition, scope }: Closure): Question | undefined => {
  const request = nodesIn(definition.body).find((node) => /^Elicit(Request)?Params$/.test(wordOf(node)))
  const isForLeave = request && wordsIn(definition.body).some((word) => /\b(confirm|approve)\b/i.test(word))
  return isForLeave
    ? { label: wordOf(request), site: { file: scope.module.file, line: request.line, endLine: request.line } }
    : undefined
})

export function withWrittenApprovals(
  machine: Machine,
  effects: Effect[],
  { reached, declaration }: TracedTool,
): Effect[] {
  const isOpen = (effect: Effect): boolean =>
    mayChange(effect) && effect.approvals.every(({ inferred }) => inferred)
  if (!effects.some(isOpen)) return effects
  const ways = groupBy(stepsOf(reached, 'call'), ({ step }) => siteKey(step.call.site))
  const questionIn = (closure: Closure): Question | undefined =>
    byDecorator(closure, machine) ??
    (closure.scope.module.file === declaration.site.file ? byHost(closure) : undefined)
  return effects.map((effect) => {
    const questions = (isOpen(effect) ? (ways.get(siteKey(effect.site)) ?? []) : []).map((way) =>
      callersOf(way)
        .map(({ invocation: { closure } }) => closure && questionIn(closure))
        .find(Boolean),
    )
    const [question] = questions
    if (!question || !questions.every(Boolean)) return effect
    const approval: Approval = {
      ...question,
      onByDefault: true,
      inferred: true,
      scope: 'per-call',
      shows: 'summary',
      approver: 'person',
      partial: true,
      byPolicy: true,
      ofTool: true,
    }
    return { ...effect, approvals: [approval, ...effect.approvals] }
  })
}
