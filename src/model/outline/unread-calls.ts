/** A control that is made, and put in a variable which nothing reads, is not in place. */
import type { Machine } from '../flow/machine.js'
import { spans } from '../spans.js'
import type { Site } from '../subject.js'
import type { Call } from './bodies.js'

/** The call around this line, at the top of its file, whose result is left so. */
export function unreadCallAt({ project }: Machine, { file, line }: Site): Call | undefined {
  const node = project.facts.get(file)?.body.find((each) => spans(each, line))
  return node?.kind === 'declare' &&
    node.value?.kind === 'call' &&
    node.target.kind === 'name' &&
    !project.usage.mentions.has(node.target.name)
    ? node.value
    : undefined
}
