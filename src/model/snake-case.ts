/** One spelling for a name, whatever its language's habit. */
export const snakeCase = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3_$2$4')
    .replaceAll('-', '_')
    .replace(/^[_#]+/, '')
    .toLowerCase()
