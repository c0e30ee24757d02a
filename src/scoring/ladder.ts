/** Picks one parameter's level, and keeps the answers that explain it. */
import type { Questions, Reply } from '../probes/index.js'
import type { Level, Parameter } from '../report/schema.js'
import { toLevel } from './arithmetic.js'
import { combine, evaluate, fill, isInferred, reasons, type Tree } from './condition.js'
import { loadRubric, type Ladder } from './rubric.js'

export interface Rating {
  level: Level
  status: Parameter['status']
  /** Why it is this high. */
  support: Reply[]
  /** Why it is no higher. */
  obstacles: Reply[]
  /** The next level can be neither shown nor ruled out. */
  blocked: boolean
  /** The rule that keeps it below what its conditions show. */
  heldBy?: 'strength' | 'inference'
  next: string | null
}

interface Rung {
  level: Level
  tree: Tree
  support: Reply[]
}

/** What a level adds, with one thing that was found beside it. Risks that are not there make dull reading. */
function highlights(below: Reply[], [first, ...rest]: Reply[]): Reply[] {
  const found = (replies: Reply[]): Reply[] =>
    replies.filter((reply) => reply.outcome === 'found').slice(0, 1)
  return first ? [...found(below), first, ...found(rest)].slice(0, 2) : []
}

function rungsOf(ladder: Ladder, inquiry: Questions): Rung[] {
  const rungs: Rung[] = []
  for (const [index, level] of ladder.levels.entries()) {
    if (!('when' in level)) continue
    const own = evaluate(level.when, inquiry)
    const below = level.plus ? rungs.at(-1) : undefined
    rungs.push({
      level: toLevel(index),
      tree: below ? combine('all', [below.tree, own]) : own,
      support: highlights(below?.support ?? [], reasons(own)),
    })
  }
  return rungs
}

export function fixFor(ladder: Ladder, level: number, inquiry: Questions): string | null {
  const target = ladder.levels[level]
  return target && 'fix' in target ? fill(target.fix, inquiry) : null
}

export const absentRating = (tree: Tree): Rating => ({
  level: 4,
  status: 'absent',
  support: reasons(tree),
  obstacles: [],
  blocked: false,
  next: null,
})

export function climb(ladder: Ladder, inquiry: Questions, ceiling: Level): Rating {
  const absence = ladder.absent && evaluate(ladder.absent, inquiry)
  if (absence && absence.verdict === 'true') return absentRating(absence)

  const rungs = rungsOf(ladder, inquiry)
  const { inferredCeiling } = loadRubric().method
  const worth = ({ level, tree }: Rung): number =>
    isInferred(tree) ? Math.min(level, inferredCeiling) : level
  const holding = rungs.filter((rung) => rung.tree.verdict === 'true')
  const shown = Math.max(0, ...holding.map(worth))
  const reached = holding.findLast((rung) => worth(rung) === shown)
  const level = toLevel(Math.min(shown, ceiling))
  const heldBy = level < shown ? 'strength' : reached && shown < reached.level ? 'inference' : undefined
  const above = heldBy ? undefined : rungs.find((rung) => rung.level > level)
  const blocked = above?.tree.verdict === 'unknown'
  const basis = reached ?? above

  return {
    level,
    status: level === 0 && blocked ? 'unknown' : basis && isInferred(basis.tree) ? 'inferred' : 'verified',
    support: reached?.support ?? [],
    obstacles: above ? reasons(above.tree) : [],
    blocked,
    heldBy,
    next: fixFor(ladder, above?.level ?? level + 1, inquiry),
  }
}
