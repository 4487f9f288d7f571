// Displays goals, the states of their pieces, and the landing preview.
import type { JSX } from "preact";
import type { PieceStatus } from "../../goals/piece-status";
import type { GoalStatus } from "../../goals/status";
import type { GoalView } from "../../views/runs";
import { runAction, useLiveView, usePending, useSnapshotView } from "./api";
import { Button, Empty, LoadBoundary, Section, Tag, type Tone } from "./components";
import { closeOnSuccess, Dialog, dialogStore } from "./dialog";
import { Diff } from "./diff";
import { OrderLink } from "./order";
import { formatCurrency } from "./spend";

const TONES: Partial<Record<PieceStatus["state"] | GoalStatus["state"], Tone>> = {
  running: "info",
  done: "good",
  ready: "good",
  blocked: "warn",
  yours: "warn",
  failed: "bad",
};

function Pieces({ pieces, keysAwaitingAnswer }: GoalView): JSX.Element {
  return (
    <ul class="pieces whole">
      {pieces.map(({ key, order, project, state, reason, step, flags }) => (
        <li key={key}>
          {keysAwaitingAnswer?.includes(key) ? <Tag tone="warn">asks you</Tag> : <Tag tone={TONES[state]}>{state}</Tag>}
          <p>
            <OrderLink project={project} id={order} title={key} />{" "}
            <span class="faint">{[project, step ?? reason, ...(flags ?? [])].filter(Boolean).join(" · ")}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}

function GoalDialog({ id, title }: GoalStatus): JSX.Element {
  const view = useSnapshotView("goal", { id });
  const expectedTips = Object.fromEntries(view.data?.diffs.map(({ project, tip }) => [project, tip]) ?? []);
  const isLanding = usePending("landGoal", { id });
  const footer = view.data && (
    <Button primary disabled={isLanding} run={() => closeOnSuccess(runAction("landGoal", { id, shown: expectedTips }))}>
      {isLanding
        ? "Merging and testing…"
        : view.data.diffs.some(({ delivery }) => delivery === "pr")
          ? "Push to a pull request"
          : "Land"}
    </Button>
  );
  return (
    <Dialog wide title={title} about="Landing runs each branch's setup and tests on this machine." footer={footer}>
      <LoadBoundary view={view}>
        {({ status, diffs }) => (
          <>
            <Pieces {...status} />
            {diffs.map(({ project, branch, target, patch }) => (
              <Section key={project} title={`${project}: ${branch} onto ${target}`}>
                <p class="faint">Tests: {status.branches.find((entry) => entry.project === project)?.tests}</p>
                <Diff patch={patch} />
              </Section>
            ))}
          </>
        )}
      </LoadBoundary>
    </Dialog>
  );
}

/** Renders one goal. `detailed` adds its pieces, its next steps and the drop button. */
export function GoalRow({ goal, detailed }: { goal: GoalView; detailed?: boolean }): JSX.Element {
  const { id, title, state, pieces, branches, landable, cost, next } = goal;
  return (
    <li class="row" data-item tabIndex={-1}>
      <div>
        <h3>{title}</h3>
        <div class="meta">
          {detailed && <Tag tone={TONES[state]}>{state}</Tag>}
          <span class="id">{id}</span>
          <span>
            {pieces.filter((piece) => piece.state === "done").length} of {pieces.length} pieces done
          </span>
          <span>{formatCurrency(cost.usd)}</span>
        </div>
        {branches.map(
          ({ project, withheld }) =>
            withheld && (
              <p key={project} class="bad">
                {project}: {withheld}
              </p>
            ),
        )}
      </div>
      <div class="actions">
        {landable && <Button run={() => dialogStore.set(<GoalDialog {...goal} />)}>Review and land</Button>}
        {detailed && (
          <Button quiet run={() => confirm(`Give up "${title}"? Its branches stay.`) && runAction("dropGoal", { id })}>
            Give up
          </Button>
        )}
      </div>
      {detailed && <Pieces {...goal} />}
      {detailed && next.length > 0 && (
        <dl class="whole">
          <dt>Next</dt>
          <dd>
            {next.map((step) => (
              <p key={step}>{step}</p>
            ))}
          </dd>
        </dl>
      )}
    </li>
  );
}

export function Goals(): JSX.Element {
  const view = useLiveView("goals", {});
  return (
    <Section title="Goals" count={view.data?.length}>
      <LoadBoundary view={view}>
        {(goals) =>
          goals.length ? (
            <ul class="list">
              {goals.map((goal) => (
                <GoalRow key={goal.id} goal={goal} detailed />
              ))}
            </ul>
          ) : (
            <Empty>
              No goal is open. In a session, <code>/mithra &lt;goal&gt;</code> starts one.
            </Empty>
          )
        }
      </LoadBoundary>
    </Section>
  );
}
