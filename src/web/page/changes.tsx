// The dialog with the whole change of an order or goal, from which a landed order can be reverted.
import type { JSX } from "preact";
import type { Change } from "../../operations/diff";
import { runAction, usePending, useSnapshotView } from "./api";
import { Button, LoadBoundary, Section } from "./components";
import { closeOnSuccess, Dialog } from "./dialog";
import { Diff } from "./diff";

function ChangeSections({ changes }: { changes: Change[] }): JSX.Element {
  return (
    <>
      {changes.map(({ id, commit, branch, patch }) => (
        <Section key={commit} title={`${id}, ${branch ? `on ${branch}` : "landed"}`}>
          <Diff patch={patch} />
        </Section>
      ))}
    </>
  );
}

interface OrderChangesProps {
  project: string;
  id: string;
  title: string;
  /** The version of a done order, which enables the Revert button. */
  revertVersion?: string;
}

export function OrderChangesDialog({ project, id, title, revertVersion }: OrderChangesProps): JSX.Element {
  const view = useSnapshotView("orderChanges", { project, id });
  const isReverting = usePending("revert", { project, id });
  const footer = revertVersion && view.data?.changes.some(({ branch }) => !branch) && (
    <Button
      disabled={isReverting}
      run={() => confirm(`Revert ${id}?`) && closeOnSuccess(runAction("revert", { project, id, shown: revertVersion }))}
    >
      {isReverting ? "Reverting and testing…" : "Revert"}
    </Button>
  );
  return (
    <Dialog wide title={title} about={<span class="id">{id}</span>} footer={footer}>
      <LoadBoundary view={view}>{({ changes }) => <ChangeSections changes={changes} />}</LoadBoundary>
    </Dialog>
  );
}

export function GoalChangesDialog({ id, title }: { id: string; title: string }): JSX.Element {
  const view = useSnapshotView("goalChanges", { id });
  return (
    <Dialog wide title={title} about={<span class="id">{id}</span>}>
      <LoadBoundary view={view}>{({ changes }) => <ChangeSections changes={changes} />}</LoadBoundary>
    </Dialog>
  );
}

/** Links to `url` if it is an HTTPS address. The field can be edited by hand. */
export function PullRequestLink({ url }: { url: string }): JSX.Element {
  return /^https:\/\/\S+$/.test(url) ? (
    <a href={url} target="_blank" rel="noreferrer">
      {url}
    </a>
  ) : (
    <span>{url}</span>
  );
}
