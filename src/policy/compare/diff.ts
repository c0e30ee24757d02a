/** What the change did to the text that the analysis cites. */
import type { Site } from '../../model/subject.js'
import { linesOf, squeezed, type Side } from './side.js'

export type SideName = 'before' | 'after'

/** Shorter lines, such as `else:`, turn up in any file. */
export const TELLING_LENGTH = 12

const DEFINITION = /^(?:export |default |async |pub )*(?:class|def|function|func|fn|const) +(\w+)/
const IMPORT = /^\s*(import|from|use)\b|^\s*\w+,$/

export class Diff {
  private readonly wholes = new Map<string, string>()

  constructor(readonly sides: Record<SideName, Side>) {}

  /** A site's first line, without what a formatter would change. */
  lineAt({ file, line }: Pick<Site, 'file' | 'line'>, side: SideName): string {
    return squeezed(linesOf(this.sides[side], file)[line - 1] ?? '')
  }

  textOf(file: string, side: SideName): string {
    const whole = this.wholes.get(side + file) ?? squeezed(this.sides[side].texts.get(file) ?? '')
    this.wholes.set(side + file, whole)
    return whole
  }

  touches({ file }: Pick<Site, 'file'>): boolean {
    return this.sides.before.texts.get(file) !== this.sides.after.texts.get(file)
  }

  /** Whether a site's lines stand more often in its file on this side than on the other. */
  isOnlyIn(side: SideName, { file, line, endLine }: Site): boolean {
    const lines = linesOf(this.sides[side], file).slice(line - 1, endLine)
    const times = (where: SideName): number => this.textOf(file, where).split(squeezed(lines.join(''))).length
    return times(side) > times(side === 'before' ? 'after' : 'before')
  }

  /** The line that the change wrote in a file, where it wrote only one. */
  onlyAddedLine(file: string): Site | undefined {
    const old = new Set(linesOf(this.sides.before, file).map(squeezed))
    const [line, other] = linesOf(this.sides.after, file).flatMap((text, index) =>
      old.has(squeezed(text)) ? [] : [index + 1],
    )
    return line === undefined || other !== undefined ? undefined : { file, line, endLine: line }
  }

  /** The one line that the whole change wrote, or the place of what it only deleted, where it touched one file. */
  soleEdit(): Site | undefined {
    const [file, other] = [...this.sides.after.texts.keys()].filter((each) => this.touches({ file: each }))
    if (file === undefined || other !== undefined) return undefined
    const [old, now] = [linesOf(this.sides.before, file), linesOf(this.sides.after, file)]
    const at = now.findIndex((text, index) => text !== old[index])
    const isCut = at >= 0 && old.length > now.length && old.join('\n').endsWith(now.slice(at).join('\n'))
    return isCut ? { file, line: at + 1, endLine: at + 1 } : this.onlyAddedLine(file)
  }

  /** A line that the change wrote, and that holds this value whole. `first` is the file to look in first. */
  addedLineWith(value: string, first: string): Site | undefined {
    const { after } = this.sides
    const files = [first, ...after.texts.keys()].filter((file) => this.touches({ file }))
    const holds = (text: string): boolean => text.split(/["'`\s,[\]]+/).includes(value)
    return files
      .flatMap((file) =>
        linesOf(after, file).flatMap((text, index) =>
          holds(text) ? [{ file, line: index + 1, endLine: index + 1 }] : [],
        ),
      )
      .find((site) => this.isOnlyIn('after', site))
  }

  /** A deleted line of these files that used the function or class around one of the base's sites. */
  deletedUseOf(sites: Site[], files: string[]): Site | undefined {
    const { before } = this.sides
    const names = sites.flatMap(({ file, line }) => {
      const start = linesOf(before, file)
        .slice(0, line)
        .findLast((text) => DEFINITION.test(text))
      return DEFINITION.exec(start ?? '')?.[1] ?? []
    })
    const uses = files.flatMap((file) =>
      linesOf(before, file).flatMap((text, index) =>
        text.split(/\W+/).some((word) => names.includes(word)) && !IMPORT.test(text) && !DEFINITION.test(text)
          ? [{ file, line: index + 1, endLine: index + 1 }]
          : [],
      ),
    )
    return uses.find((use) => this.isOnlyIn('before', use))
  }

  /** Where a deleted line of the base would be in the head: after the nearest line above it that is still there. */
  placeOf({ file, line }: Site): Site | undefined {
    const now = linesOf(this.sides.after, file).map(squeezed)
    const above = linesOf(this.sides.before, file).slice(0, line - 1)
    const anchor = above
      .map(squeezed)
      .findLast(
        (text) =>
          text.length >= TELLING_LENGTH && now.includes(text) && now.indexOf(text) === now.lastIndexOf(text),
      )
    if (anchor === undefined) return undefined
    const start = now.indexOf(anchor)
    const found =
      Math.max(
        start,
        now.findIndex((text, index) => index > start && text !== ''),
      ) + 1
    return { file, line: found, endLine: found }
  }
}
