# Fails if a fresh build differs from the dist/ in git's index. Run it after a build.
stale=$(git diff --name-only -- dist && git ls-files --others -- dist) || exit 1
[ -z "$stale" ] && exit 0
printf '%s\ndist/ is stale: run pnpm build, and commit the result.\n' "$stale" >&2
exit 1
