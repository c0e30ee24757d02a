/** Containers whose command line is written out in one function, and is started somewhere that was not followed. */
import type { Expression } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { bodiesOf, inferredControl, nodesIn, wordOf, wordsIn } from '../outline/bodies.js'
import type { Sandbox } from '../subject.js'
import { ENGINES, plainSandbox } from './commands.js'

const HOME = /sandbox|isolat|container|docker|podman|execut|interpret|runner/i
const FOR_CODE = /sandbox|isolat|interpret|code_?exec/i
const STARTS = /^--(rm|network|volume|memory|workdir)(=|$)/
/** Nobody takes such pains over a database that they start. */
const CONFINES = /^--(cap-drop|pids-limit|network=none)(=|$)|no-new-privileges/

const isRun = (word: Expression | undefined): boolean => word?.kind === 'literal' && wordOf(word) === 'run'

/** The program is left out, is looked up, or is a container engine. */
const startsContainer = ([first, second]: Expression[]): boolean =>
  isRun(first) ||
  (isRun(second) && (first?.kind !== 'literal' || ENGINES.test(wordOf(first).split('/').at(-1) ?? '')))

export function writtenContainers(machine: Machine): Sandbox[] {
  return bodiesOf(machine).flatMap((body) => {
    const names = `${body.file} ${body.owner} ${body.name}`
    if (!HOME.test(names)) return []
    const { body: code } = body.definition
    const line = nodesIn(code).find(
      (node) => node.kind === 'list' && startsContainer(node.items.map(({ value }) => value)),
    )
    if (line?.kind !== 'list') return []
    const has = (flag: RegExp): boolean => wordsIn(code).some((word) => flag.test(word))
    if (!has(CONFINES) && !(has(STARTS) && FOR_CODE.test(names))) return []
    return [plainSandbox(inferredControl(body, line, 'docker run'), 'container')]
  })
}
