/** The version in package.json. A test keeps the two equal. */
export const toolVersion = '0.1.0'
