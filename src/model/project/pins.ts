/** Whether a Python project holds a dependency to early releases. With no upper bound, it gets the newest. */
import { requirementName } from './manifests.js'
import { SETUPTOOLS_NAME } from './setuptools.js'

/** `name[extra]>=0.2,<0.4`, and Poetry's `name = "^0.2"`. */
const REQUIREMENT =
  /(?:^|['"])([a-z][\w.-]{0,80})(?:\[[\w, -]{0,80}\])?(?: ?= ?(?:\{ ?version ?= ?)?['"]| ?\(?(?=[<>=~!]))([<>=~!^\d.*, ]{1,80})/gim
const BOUND = /^(==|~=|<=|<|\^|~|) ?(\d+(?:\.\d+)*)(\.\*)?$/

const partsOf = (version: string): number[] => version.split('.').map(Number)

const compare = (first: number[], second: number[]): number =>
  [0, 1, 2].map((at) => (first[at] ?? 0) - (second[at] ?? 0)).find(Boolean) ?? 0

function excludes(bound: string, release: number[]): boolean {
  const [, operator, version, wildcard] = BOUND.exec(bound.trim()) ?? []
  if (version === undefined) return false
  const parts = partsOf(version)
  if (operator === '<') return compare(parts, release) <= 0
  // How many of the leading numbers stay as they are.
  const fixed = { '~=': parts.length - 1, '^': parts[0] === 0 ? 2 : 1, '~': 2 }[operator ?? '']
  const kept = fixed ?? (wildcard ? parts.length : 3)
  return compare(parts.slice(0, kept), release.slice(0, kept)) < 0
}

export function isHeldBelow(texts: ReadonlyMap<string, string>, name: string, release: string): boolean {
  const ranges = [...texts]
    .filter(([path]) => SETUPTOOLS_NAME.test(path) || /(^|\/)pyproject\.toml$/.test(path))
    .flatMap(([, text]) => [...text.replace(/(^|\s)#.*/g, '').matchAll(REQUIREMENT)])
    .flatMap(([, written = '', range = '']) => (requirementName(written) === name ? [range] : []))
  return (
    ranges.length > 0 &&
    ranges.every((range) => range.split(',').some((bound) => excludes(bound, partsOf(release))))
  )
}
