/** Inputs, tools, guards and sinks. Whatever the model reads can steer every tool, so all inputs share one line. */
import { h } from 'hastscript'
import type { Scorecard } from '../schema.js'
import { count } from '../wording.js'
import { scrolling, words, type Html } from './nodes.js'

const MAX_INPUTS = 8
const MAX_SINKS = 14

const phrase = (sentence: string): Html => words(sentence.replace(/\.$/, ''))

const inputNode = ({ name, controlledBy }: Scorecard['inputs'][number]): Html =>
  h('li.node', words(name), h('.quiet', phrase(controlledBy)))

const lane = ({ name, guard, effect }: Scorecard['sinks'][number]): Html =>
  h(
    'li.lane',
    h('.node', words(name)),
    guard === null ? h('.node.open', h('b', 'No guard found')) : h('.node.guarded', phrase(guard)),
    h('.node', phrase(effect)),
  )

export function diagram({ inputs, sinks }: Scorecard): Html {
  if (sinks.length === 0) return null
  const unguardedFirst = sinks.toSorted((a, b) => Number(a.guard !== null) - Number(b.guard !== null))
  const title = (text: string): Html => h('.title', text)
  const flow = h(
    '.flow',
    title('Inputs, and who controls them'),
    h('.titles', ['Tools', 'Guards', 'Sinks'].map(title)),
    h(
      'ul.inputs',
      inputs.length > 0 ? inputs.slice(0, MAX_INPUTS).map(inputNode) : h('li.node', 'None found'),
    ),
    h('ul.lanes', unguardedFirst.slice(0, MAX_SINKS).map(lane)),
  )
  const left = Math.max(0, inputs.length - MAX_INPUTS) + Math.max(0, sinks.length - MAX_SINKS)
  return h(
    null,
    scrolling('Inputs, tools, guards and sinks', flow),
    left > 0
      ? h('p.quiet', `Not drawn: ${count(left, 'more row')}. The tables under Details have them all.`)
      : null,
  )
}
