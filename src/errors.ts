/** A wrong flag, input or config key. The message names it; the exit code is 2. */
export class UsageError extends Error {}

/** The target could not be assessed, for a reason the message gives; the exit code is 3. */
export class CannotAssess extends Error {}
