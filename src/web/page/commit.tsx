// The confirmation dialog for committing and pushing.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatCount } from "../../system/text";
import { runAction, usePending, useSnapshotView } from "./api";
import { Button, Empty, LoadBoundary, Section } from "./components";
import { closeOnSuccess, Dialog } from "./dialog";
import { Diff } from "./diff";
import { useDraft } from "./drafts";

export function CommitDialog({ project }: { project: string }): JSX.Element {
  const view = useSnapshotView("changes", { project });
  const draft = useDraft(`Commit message for ${project}`, { message: "" });
  const { message } = draft.values;
  const isCommitting = usePending("commit", { project });
  const wasCommitting = useRef(false);
  useEffect(() => {
    // Even a failed push may have made the commit, so the displayed diff is out of date.
    if (wasCommitting.current && !isCommitting) view.reload();
    wasCommitting.current = isCommitting;
  }, [isCommitting]);
  const { branch, files = [], shown: expectedVersion = "" } = view.data ?? {};
  const { remote, earlier: unpushedCommits = [], refused: pushError } = view.data?.push ?? {};
  const canPush = remote && !pushError;
  const createCommitHandler = (push: boolean) => () =>
    draft.submit(() => closeOnSuccess(runAction("commit", { project, shown: expectedVersion, message, push })));
  const disabled = isCommitting || (files.length > 0 && !message.trim());
  const footer = (
    <>
      {files.length > 0 && (
        <input
          class="grow"
          aria-label="Commit message"
          placeholder="Commit message…"
          readOnly={isCommitting}
          {...draft.bind("message")}
        />
      )}
      <Button quiet disabled={isCommitting} run={view.reload}>
        Look again
      </Button>
      {files.length > 0 && (
        <Button primary={!canPush} disabled={disabled} busy="Committing…" run={createCommitHandler(false)}>
          {canPush ? "Commit only" : "Commit"}
        </Button>
      )}
      {canPush && files.length + unpushedCommits.length > 0 && (
        <Button primary disabled={disabled} busy="Pushing…" run={createCommitHandler(true)}>
          {files.length ? "Commit and push" : "Push"} to {remote}/{branch}
        </Button>
      )}
    </>
  );
  const about =
    branch && `${formatCount(files.length, "file")} on ${branch}${remote ? "" : ", which has no remote to push to"}`;
  return (
    <Dialog wide title={`Commit and push ${project}`} about={about} footer={footer}>
      <LoadBoundary view={view}>
        {({ leftOut: excludedFiles, patch }) => (
          <>
            {isCommitting && <p class="faint">A commit is in progress.</p>}
            {pushError && <p class="banner warn">{pushError}</p>}
            {excludedFiles.length > 0 && (
              <div class="banner warn">
                <div>
                  {excludedFiles.map(({ path, why: reason }) => (
                    <p key={path}>
                      <code>{path}</code> is left out: {reason}.
                    </p>
                  ))}
                </div>
              </div>
            )}
            {patch ? <Diff patch={patch} /> : <Empty>There is nothing to commit.</Empty>}
            {unpushedCommits.length > 0 && (
              <Section title="Earlier commits that a push takes along" count={unpushedCommits.length}>
                {unpushedCommits.map(({ subject, patch }) => (
                  <div key={subject} class="stack">
                    <p>{subject}</p>
                    <Diff patch={patch} folded />
                  </div>
                ))}
              </Section>
            )}
          </>
        )}
      </LoadBoundary>
    </Dialog>
  );
}
