/** Whether a line lies in a stretch of code. */
import type { Span } from '../extract/facts.js'
import type { Site } from './subject.js'

export const spans = ({ line, endLine }: Span, at: number): boolean => line <= at && at <= endLine

/** The same, of a site's first line, which must be in that file too. */
export const encloses = (outer: Site, { file, line }: Site): boolean =>
  outer.file === file && spans(outer, line)
