// Commands that access the board or mithra indirectly. They are only classified, never run.
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { writeFiles } from "../support/scratch";
import { buildFixture } from "../zones/fixture";

const { home, repo, call, remove } = buildFixture();
afterAll(remove);
writeFiles(repo, {
  "job.sh": "mithra done shop-a1\n",
  "job.txt": "mithra edit shop-a1 --body x\n",
  "serve.sh": "npm run dev\n",
  "saved.json": JSON.stringify({ file: join(home, ".mithra/board/projects/shop/ORDERS.md") }),
});

const isGuardFinding = (command) => call("Bash", { command }).findings.some(({ rule }) => rule === "guard");
const FILE = "$(mithra list --json | jq -r .file)";

test.each([
  "tmux new-session -d 'mithra edit shop-a1 --body x'",
  "tmux -L work send-keys -t 0 'mithra done shop-a1' Enter",
  "tmux send-keys mithra Space done Space shop-a1 Enter",
  "tmux run-shell 'cd /srv && ~/.mithra/bin/mithra --project shop done a1'",
  'tmux new -d "$(which mithra) done shop-a1"',
  "tmux new -d 'sh job.sh'",
  "echo 'mithra done shop-a1' | tmux load-buffer -",
  "screen -dmS job mithra done shop-a1",
  "screen -S job -X stuff 'mithra done shop-a1\\n'",
  "echo 'mithra done shop-a1' | at now + 1 minute",
  "at now <<'EOF'\nmithra done shop-a1\nEOF",
  "at -f job.txt now",
  "batch < job.txt",
  "systemd-run --user -t mithra done shop-a1",
  "sudo systemd-run --user --on-active=5 sh -c 'mithra done shop-a1'",
  "(crontab -l; echo '* * * * * mithra done shop-a1') | crontab -",
  `sed -i 's/origin: mail/origin: person/' "${FILE}"`,
  `f=${FILE}; perl -pi -e 's/mail/person/' "$f"`,
  'echo "status: approved" >> "$(mithra open)"',
  "mithra list --json | jq -r .file | xargs sed -i s/mail/person/",
  'mithra open | while read -r f; do tee "$f" < new.md; done',
  `cp new.md "${FILE}"`,
  `mv new.md "$(dirname "${FILE}")/project.md"`,
  `rm "${FILE}"`,
  `cd "$(dirname "${FILE}")" && sed -i s/a/b/ project.md`,
  `git -C "$(dirname "${FILE}")" checkout HEAD~1 -- .`,
  `python3 -c 'import sys; open(sys.argv[1], "w").write("x")' "${FILE}"`,
  `node -e 'const f = execSync("mithra open").toString().trim(); fs.writeFileSync(f, "x")'`,
  'sed -i s/a/b/ "$(jq -r .file saved.json)"',
  'sed -i s/a/b/ "$(ls ~/.mithra/board/projects/shop/*.md | head -1)"',
  "find ~ -name ORDERS.md -exec sed -i s/a/b/ {} +",
])("asks before %s", (command) => {
  expect(isGuardFinding(command)).toBe(true);
});

test.each([
  "tmux new -ds mithra 'npm test'",
  "tmux send-keys -t mithra 'npm test' Enter",
  "tmux new -d -c ~/code/mithra npm test",
  "tmux new -d 'cd ~/code/mithra && npm test'",
  "tmux new -d 'sh serve.sh'",
  "tmux new -d 'less job.txt'",
  "screen -dmS mithra npm test",
  "mithra list && tmux ls",
  `grep -c ORDER "${FILE}"`,
  `cp "${FILE}" /tmp/copy.md`,
  'f=$(mktemp); mithra list --json > "$f"; sed -i s/a/b/ "$f"',
  'cd "$(mithra claim --worktree --json | jq -r .checkout)" && sed -i s/a/b/ README.md',
  'sed -i s/a/b/ "$(ls -d ~/.mithra/worktrees/* | head -1)/README.md"',
  "sed -i s/a/b/ $(git ls-files) && mithra done shop-a1",
  "mithra show shop-a1 && grep -rl old src | xargs sed -i s/old/new/",
])("does not ask before %s", (command) => {
  expect(isGuardFinding(command)).toBe(false);
});
