/** Verbs by which a tool's name says that it changes something, as alternatives for a pattern. */
export const CHANGE_VERBS =
  'create|add|insert|update|edit|write|save|upload|send|post|publish|deploy|delete|remove'
