// Redacts secrets in text that is stored on the board or leaves the machine.

/** Replaces URL passwords, bearer tokens, tokens with a known prefix and the values of credential-like assignments in `text` with `***`. */
export function redactSecrets(text: string): string {
  return text
    .replace(/(:\/\/[\w.%-]*:)[\w.%+=~!-]+@/g, "$1***@")
    .replace(
      /\b(gh[pousr]_|github_pat_|glpat-|npm_(?=[a-zA-Z\d]{36})|sk-|[sr]k_live_|xox[abprs]-|AKIA)[\w-]{16,}/g,
      "$1***",
    )
    .replace(/((?:token|secret|passw(?:or)?d|api[_-]?key)\w{0,40}["']? ?[=:] ?["'])[^\s"']+(?=["'])/gi, "$1***")
    .replace(/((?:token|secret|passw(?:or)?d|api[_-]?key)\w*=["']?|bearer )[\w.%+/=~-]+/gi, "$1***");
}
