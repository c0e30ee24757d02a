/** Returns the function from an offset in `text` to its line. */
export function lineFinder(text: string, firstLine = 1): (offset: number) => number {
  const breaks: number[] = []
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) breaks.push(at)
  let low = 0
  return (offset) => {
    // Most questions are about the line of the last one.
    if ((breaks[low - 1] ?? -1) < offset && offset <= (breaks[low] ?? Infinity)) return firstLine + low
    low = 0
    let high = breaks.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((breaks[middle] ?? offset) < offset) low = middle + 1
      else high = middle
    }
    return firstLine + low
  }
}

/** Drops a byte-order mark and leaves only `\n` line ends. */
export function normalise(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
}
