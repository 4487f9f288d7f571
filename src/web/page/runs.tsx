// The Runs page: run progress and logs, and the pause and resume controls.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RunView } from "../../runs/report";
import type { RunStatus, RunsView } from "../../views/runs";
import { runAction, useLiveView } from "./api";
import {
  Button,
  Empty,
  Header,
  LoadBoundary,
  Log,
  OverflowCount,
  RelativeTime,
  Section,
  Tag,
  type Tone,
} from "./components";
import { Dialog, dialogStore } from "./dialog";
import { Goals } from "./goals";
import { OrderLocation, openOrder, openReview } from "./order";
import { Summaries } from "./review";
import { formatCurrency, Spending } from "./spend";

const PAGE_SIZE = 15;
const STAGES: RunView["stage"][] = ["setup", "work", "merge", "test", "review", "land"];
const TONES: Partial<Record<RunView["state"], Tone>> = {
  running: "info",
  landed: "good",
  review: "warn",
  parked: "warn",
  blocked: "warn",
  failed: "bad",
};

function RunMetadata({ run }: { run: RunStatus }): JSX.Element {
  return (
    <>
      <Tag tone={run.abandoned ? "bad" : run.awaitsAnswer ? "warn" : TONES[run.state]}>
        {run.abandoned ? "died; the next tick recovers it" : run.awaitsAnswer ? "waits for your answer" : run.state}
      </Tag>
      <OrderLocation project={run.project} id={run.order} />
      <span>
        {run.model}
        {run.attempt > 1 && `, attempt ${run.attempt}`}
      </span>
      <span>{run.usd === undefined ? `up to ${formatCurrency(run.cap)}` : formatCurrency(run.usd)}</span>
      <RelativeTime time={run.began} />
    </>
  );
}

function Stages({ stage }: RunView): JSX.Element {
  return (
    <ol class="stages" aria-label="Progress">
      {STAGES.map((name, index) => (
        <li
          key={name}
          class={index < STAGES.indexOf(stage) ? "passed" : ""}
          aria-current={name === stage ? "step" : undefined}
        >
          {name}
        </li>
      ))}
    </ol>
  );
}

function RunDialog({ id, title }: RunView): JSX.Element {
  const view = useLiveView("run", { id });
  const renderLog = (name: string, text: string): JSX.Element | "" =>
    text && (
      <Section title={name}>
        <Log text={text} />
      </Section>
    );
  return (
    <Dialog wide title={title} about={view.data && <RunMetadata run={view.data} />}>
      <LoadBoundary view={view}>
        {(run) => (
          <>
            {run.state === "running" ? <Stages {...run} /> : run.why && <p class="sentence">{run.why}</p>}
            <Summaries {...run} />
            {renderLog("Denied", run.denied.join("\n"))}
            {renderLog("Setup", run.logs.setup)}
            {renderLog("Worker", run.logs.steps.join("\n")) || <Empty>The worker has logged nothing.</Empty>}
            {renderLog("Test output", run.logs.test)}
            <p class="faint">
              Long steps end in “…”. The worker's full log: <span class="id">{run.log}</span>
            </p>
          </>
        )}
      </LoadBoundary>
    </Dialog>
  );
}

function RunRow({ run }: { run: RunsView["runs"]["items"][number] }): JSX.Element {
  const orderReference = { project: run.project, id: run.order };
  const isRunning = run.state === "running" && !run.abandoned;
  const text = isRunning ? run.step : (run.why ?? run.summary);
  return (
    <li class="row" data-item tabIndex={-1}>
      <div>
        <h3>
          <button type="button" class="link" onClick={() => dialogStore.set(<RunDialog {...run} />)}>
            {run.title}
          </button>
        </h3>
        {text && <p class="excerpt">{text}</p>}
        <div class="meta">
          <RunMetadata run={run} />
        </div>
        {isRunning && <Stages {...run} />}
      </div>
      <div class="actions">
        {run.awaitsAnswer && <Button run={() => openOrder(orderReference)}>Answer</Button>}
        {run.reviewable && <Button run={() => openReview(orderReference)}>Review and land</Button>}
        {isRunning && (
          <Button busy="Stopping…" run={() => runAction("stop", orderReference)}>
            Stop
          </Button>
        )}
      </div>
    </li>
  );
}

export function RunsPage(): JSX.Element {
  const [maxItems, setMaxItems] = useState(PAGE_SIZE);
  const view = useLiveView("runs", { most: maxItems });
  const paused = view.data?.holds.some(({ kind, project }) => kind === "pause" && !project);
  return (
    <div class="page">
      <Header title="Runs and goals">
        {view.data && !paused && <Button run={() => runAction("pause", {})}>Pause</Button>}
      </Header>
      <LoadBoundary view={view}>
        {(data) => (
          <>
            {data.holds.map(({ kind, project, text }) => (
              <div key={`${kind} ${project}`} class="banner warn">
                <p>
                  {project ?? "All projects"}: {text}
                </p>
                <Button run={() => runAction("resume", { project, kind })}>
                  {kind === "pause" ? "Resume" : "Try now"}
                </Button>
              </div>
            ))}
            {data.usage.map(({ text, blocksRuns }) => (
              <div key={text} class={blocksRuns ? "banner warn" : "meta"}>
                <p>{text}</p>
              </div>
            ))}
            <Spending {...data} />
            <Goals />
            <Section title="Runs" count={data.runs.total}>
              {!data.runs.total && (
                <Empty>
                  No runs in the last two weeks. Approve an autonomous order, then run <code>mithra dispatch</code>.
                </Empty>
              )}
              <ul class="list">
                {data.runs.items.map((run) => (
                  <RunRow key={run.id} run={run} />
                ))}
              </ul>
              <OverflowCount list={data.runs} onShowMore={() => setMaxItems(maxItems * 4)} />
            </Section>
          </>
        )}
      </LoadBoundary>
    </div>
  );
}
