/** By code unit, so that no machine's locale changes a report. */
export const textOrder = (first: string, second: string): number =>
  Number(first > second) - Number(first < second)
