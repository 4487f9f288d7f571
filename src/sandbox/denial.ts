// Recognizes the errors that programs print when the sandbox denies them something.
const SANDBOX_DENIAL =
  /\b(EROFS|EPERM|ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ENETUNREACH)\b|read-only file system|operation not permitted|could not resolve|name resolution|network is unreachable|tunnel (connection )?failed|proxy response|network allowlist|command not found|: not found$|cannot (run|exec) |bad interpreter/im;

/** Returns whether `output` reports a missing program, blocked network access or a read-only path. */
export function isSandboxDenial(output: string): boolean {
  return SANDBOX_DENIAL.test(output);
}
