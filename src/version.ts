/** The version in package.json. A test keeps the two equal. */
export const toolVersion = '1.0.0'
