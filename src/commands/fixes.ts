/** The before-and-after examples in `rubric/fixes/`. */
import { z } from 'zod'
import { readRubricFolder } from '../assets.js'

/** Each language and CI agent that has examples, with its name for people. */
export const DIALECTS = {
  python: 'Python',
  typescript: 'TypeScript',
  go: 'Go',
  rust: 'Rust',
  claude: 'claude-code-action',
  codex: 'codex-action',
  gemini: 'run-gemini-cli',
  'gh-aw': 'gh-aw',
  workflow: 'any workflow',
  settings: 'checked-in settings',
} as const
export type Dialect = keyof typeof DIALECTS

/** A line of `@@` with the file's name where that matters, then lines that start with a space, `-` or `+`. */
const diff = z
  .string()
  .regex(/^@@.*\n(([ +-].*)?\n)+$/)
  .transform((text) => {
    const [head = '', ...lines] = text.trimEnd().split('\n')
    return { file: head.slice(3), lines }
  })

const fix = z.strictObject({
  title: z.string(),
  /** For this kind of subject it comes first, and for others only where nothing else fits. */
  only: z.literal('tool-server').optional(),
  /** The criteria, parameters, caps, rules and controls that it shows how to improve. */
  for: z.array(z.string()).min(1),
  examples: z.partialRecord(z.enum(Object.keys(DIALECTS) as Dialect[]), diff),
})

export type Fix = z.infer<typeof fix> & { id: string }

export function loadFixes(): Fix[] {
  return Object.entries(readRubricFolder('fixes')).map(([id, data]) => ({ id, ...fix.parse(data) }))
}

export function sideOf(lines: string[], side: 'before' | 'after'): { text: string; changed: boolean }[] {
  return lines
    .filter((line) => !line.startsWith(side === 'before' ? '+' : '-'))
    .map((line) => ({ text: line.slice(1), changed: /^[+-]/.test(line) }))
}

/** The first that fits, trying each topic in turn, and for each topic each dialect. */
export function exampleFor(topics: string[], dialects: Dialect[], kind: string) {
  const fit = ({ only }: Fix): number => (only === undefined ? 1 : only === kind ? 0 : 2)
  const fixes = loadFixes().sort((a, b) => fit(a) - fit(b))
  const [first] = topics.flatMap((topic) =>
    dialects.flatMap((dialect) =>
      fixes.flatMap(({ title, for: covered, examples: { [dialect]: example } }) =>
        example && covered.includes(topic) ? { title, dialect, ...example } : [],
      ),
    ),
  )
  return first
}
