// The review dialog for a branch: the reason for the review, the test output and the diff.
import type { JSX } from "preact";
import { runAction, usePending, useSnapshotView } from "./api";
import { PullRequestLink } from "./changes";
import { Button, Empty, LineForm, LoadBoundary, Log, Section, UntrustedTag } from "./components";
import { closeOnSuccess, Dialog } from "./dialog";
import { Diff } from "./diff";

export function Summaries({ summary, review }: { summary?: string; review?: string }): JSX.Element | null {
  if (!summary && !review) return null;
  return (
    <dl>
      {summary && [<dt key="w">Worker</dt>, <dd key="s">{summary}</dd>]}
      {review && [<dt key="r">Reviewer</dt>, <dd key="v">{review}</dd>]}
    </dl>
  );
}

export function ReviewDialog({ project, id }: { project: string; id: string }): JSX.Element {
  const view = useSnapshotView("review", { project, id });
  const { data } = view;
  const isLanding = usePending("land", { project, id });
  const footer = (
    <>
      {data && (
        <LineForm
          label="Send it back with a note"
          button="Send back"
          draftTitle={`Note to send back ${id} in ${project}`}
          send={async (note) => closeOnSuccess(runAction("reopen", { project, id, note, shown: data.version }))}
        />
      )}
      <Button quiet run={view.reload}>
        Look again
      </Button>
      {data && (
        <Button
          primary
          disabled={isLanding}
          run={() => closeOnSuccess(runAction("land", { project, id, tip: data.tip, shown: data.version }))}
        >
          {isLanding
            ? "Merging and testing…"
            : data.delivery === "pr"
              ? "Push to a pull request"
              : `Land on ${data.target}`}
        </Button>
      )}
    </>
  );
  const about = data && (
    <span>
      <UntrustedTag {...data.order} /> <span class="id">{data.branch}</span> onto <span class="id">{data.target}</span>.
      Landing runs its setup and tests on this machine.
    </span>
  );
  return (
    <Dialog wide title={data?.order.title ?? id} about={about} footer={footer}>
      <LoadBoundary view={view}>
        {({ order, run, tests, outdatedTip, patch }) => (
          <>
            {order.reason && <p class="banner warn">In review: {order.reason}</p>}
            {order.pr && (
              <p>
                <PullRequestLink url={order.pr} />
              </p>
            )}
            <Summaries {...run} />
            <Section title="Changes">
              {patch ? <Diff patch={patch} /> : <Empty>The branch adds nothing.</Empty>}
            </Section>
            <Section title="Test output">
              {tests ? (
                <Log text={tests} />
              ) : (
                <Empty>
                  {outdatedTip
                    ? `The last run ended at commit ${outdatedTip.slice(0, 7)}. The branch has changed since, so its tests and review are not shown.`
                    : "No test has printed anything for this branch."}
                </Empty>
              )}
            </Section>
          </>
        )}
      </LoadBoundary>
    </Dialog>
  );
}
