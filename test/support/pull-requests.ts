// A GitHub repository for tests: a real bare remote, and the pull request endpoints of the REST API on a local server.
import { join } from "node:path";
import { startGitHubServer } from "./github";
import { commitFiles, runGit } from "./scratch";

const REMOTE_URL = "https://github.com/acme/shop.git";
const PAGE_SIZE = 2;
export const USER_ID = 7;

/** Returns the page of `items` that `url` requests, with a Link header if another page follows. */
function getPage(url, items, wrapItems = (pageItems) => pageItems) {
  const pageNumber = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", `${pageNumber + 1}`);
  const headers = items.length > pageNumber * PAGE_SIZE ? { Link: `<${url}>; rel="next"` } : {};
  return { headers, body: wrapItems(items.slice((pageNumber - 1) * PAGE_SIZE, pageNumber * PAGE_SIZE)) };
}

/** Makes the repository at `root` a clone of acme/shop. Assign `intercept` to answer a request before the server does. */
export async function createGitHubRepository(context, environment, root) {
  const remote = join(environment.dir, "remote.git");
  const maintainerClone = join(environment.dir, "maintainer");
  runGit(environment.dir, "init", "-q", "--bare", "-b", "main", remote);
  runGit(root, "config", `url.${remote}.insteadOf`, REMOTE_URL);
  runGit(root, "remote", "add", "origin", REMOTE_URL);
  runGit(root, "push", "-qu", "origin", "main");
  runGit(environment.dir, "clone", "-q", remote, maintainerClone);

  const getBranchTip = (branch) => runGit(remote, "for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`);
  const checkOutBranch = (branch) => {
    runGit(maintainerClone, "fetch", "-q");
    runGit(maintainerClone, "checkout", "-qB", branch, `origin/${branch}`);
  };
  const serializePullRequest = (pullRequest) => {
    if (pullRequest.state === "open") pullRequest.head.sha = getBranchTip(pullRequest.head.ref);
    return pullRequest;
  };
  const createPullRequest = ({ head, base, ...fields }) => {
    const number = github.pullRequests.length + 1;
    const html_url = `https://github.com/acme/shop/pull/${number}`;
    const state = { state: "open", merged_at: null, mergeable: null, head: { ref: head.replace("acme:", "") } };
    github.pullRequests.push({ ...fields, ...state, base: { ref: base }, user: { id: USER_ID }, number, html_url });
    return { status: 201, body: serializePullRequest(github.pullRequests.at(-1)) };
  };
  const handleRequest = ({ method, path, body }) => {
    const url = new URL(path, "https://api.github.com");
    const [resource, key, subresource, action] = url.pathname.replace(/^\/(repos\/acme\/shop\/)?/, "").split("/");
    if (resource === "user") return { body: { id: USER_ID, login: "owner" } };
    if (resource === "issues") return getPage(url, github.comments);
    if (resource === "actions" && action === "logs") return { body: github.jobLog };
    if (subresource === "status") return { body: { state: "pending", statuses: [] } };
    if (subresource === "check-runs")
      return getPage(url, github.checkRuns[key] ?? [], (check_runs) => ({ check_runs }));
    if (method === "POST") return createPullRequest(body);
    if (key) return { body: serializePullRequest(Object.assign(github.pullRequests[key - 1], body)) };
    const matches = github.pullRequests.filter(({ head }) => `acme:${head.ref}` === url.searchParams.get("head"));
    return getPage(url, matches.map(serializePullRequest));
  };

  const github = {
    remote,
    pullRequests: [],
    comments: [],
    /** The check runs of each commit. */
    checkRuns: {},
    jobLog: "",
    intercept: undefined,
    handleRequest,
    getBranchTip,
    addComment(userId, body, updated_at = "2027-01-01T00:00:00Z") {
      const id = github.comments.length + 100;
      github.comments.push({ id, body, user: { id: userId }, created_at: "2027-01-01T00:00:00Z", updated_at });
    },
    pushAsMaintainer(branch, files) {
      checkOutBranch(branch);
      const commit = commitFiles(maintainerClone, files, "Change by a maintainer");
      runGit(maintainerClone, "push", "-q", "origin", branch);
      return commit;
    },
    /** Closes `pullRequest` and deletes its branch. */
    close(pullRequest) {
      serializePullRequest(pullRequest).state = "closed";
      runGit(remote, "update-ref", `refs/pull/${pullRequest.number}/head`, pullRequest.head.sha);
      runGit(remote, "branch", "-D", pullRequest.head.ref);
    },
    /** `method` is `merge`, `squash` or `rebase`. */
    merge(pullRequest, method) {
      const source = `origin/${pullRequest.head.ref}`;
      checkOutBranch("main");
      if (method === "merge") runGit(maintainerClone, "merge", "-q", "--no-ff", "--no-edit", source);
      if (method === "rebase") runGit(maintainerClone, "cherry-pick", "--no-merges", `main..${source}`);
      if (method === "squash") {
        runGit(maintainerClone, "merge", "-q", "--squash", source);
        commitFiles(maintainerClone, {}, pullRequest.title);
      }
      runGit(maintainerClone, "push", "-q", "origin", "main");
      github.close(pullRequest);
      Object.assign(pullRequest, { merged_at: "2027-01-02T00:00:00Z", merge_commit_sha: getBranchTip("main") });
    },
  };
  await startGitHubServer(
    context,
    environment,
    async (request) => (await github.intercept?.(request)) ?? handleRequest(request),
  );
  return github;
}
