/** Modules of tools that the program imports by name, and only once an operator asks for them. */
import { posix } from 'node:path'
import { riskIsOn, type Gate } from '../flow/gates.js'
import { spell, textsOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import type { Declaration } from './declarations.js'
import { groupBy } from './facts.js'
import { stepsOf, type Reached } from './reach.js'
import { importGraph } from './strays.js'

/** The folder in `package.folder.*`. */
const folderOf = (text: string): string => /^\.*([\w.]+)\.\*$/.exec(text)?.[1]?.replaceAll('.', '/') ?? ''

export function importGates(
  machine: Machine,
  reached: readonly Reached[],
): (tool: Declaration) => Gate | undefined {
  const imports = stepsOf(reached, 'call')
    .filter(({ step }) => step.call.path === 'importlib.import_module')
    .flatMap(({ step, gate }) =>
      textsOf(step.call.args.positional[0]).map((text) => ({ folder: folderOf(spell(text)), gate })),
    )
  const waiting = [...groupBy(imports, ({ folder }) => folder)].flatMap(([folder, ways]) =>
    folder !== '' && !ways.some(({ gate }) => riskIsOn(gate)) ? ways[0] : [],
  )
  const imported = new Set(waiting.length > 0 ? [...importGraph(machine).values()].flat() : [])
  return ({ site: { file } }) =>
    imported.has(file)
      ? undefined
      : waiting.find(({ folder }) => `/${posix.dirname(file)}`.endsWith(`/${folder}`))?.gate
}
