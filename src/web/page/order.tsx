// An order's tags and links, and its detail dialog.
import type { JSX } from "preact";
import { isClosed, isUntrusted } from "../../orders/order";
import type { Card } from "../../views/cards";
import type { OrderView } from "../../views/project";
import { AnswerControls, DecisionControls } from "./answers";
import { runAction, useLiveView } from "./api";
import { GoalChangesDialog, OrderChangesDialog, PullRequestLink } from "./changes";
import { Button, getProjectUrl, LoadBoundary, Log, Prose, Section, Tag, UntrustedTag } from "./components";
import { closeOnSuccess, Dialog, dialogStore } from "./dialog";
import { EditForm } from "./order-form";
import { ReviewDialog } from "./review";

type OrderReference = { project: string; id: string };

export function OrderTags({ order }: { order: Card }): JSX.Element {
  return (
    <>
      {order.priority < 3 && <Tag tone={order.priority === 1 ? "bad" : undefined}>P{order.priority}</Tag>}
      {order.art !== "dialogue" && <Tag tone={order.art === "autonomous" ? "info" : undefined}>{order.art}</Tag>}
      <UntrustedTag {...order} />
      {order.due && <Tag>due {order.due}</Tag>}
      {order.repeat && <Tag>repeat {order.repeat}</Tag>}
    </>
  );
}

export function OrderLink({ project, id, title }: OrderReference & { title: string }): JSX.Element {
  return (
    <button type="button" class="link" onClick={() => openOrder({ project, id })}>
      {title || "(no title)"}
    </button>
  );
}

export function OrderLocation({ project, id }: OrderReference): JSX.Element {
  return (
    <a class="id" href={getProjectUrl(project)} tabIndex={-1}>
      <b>{project}</b>
      {id.startsWith(`${project}-`) ? id.slice(project.length) : ` ${id}`}
    </a>
  );
}

function UntrustedText({ from, text }: { from: string; text: string }): JSX.Element {
  return (
    <div>
      <p class="faint">Untrusted text from {from}</p>
      <Log text={text} />
    </div>
  );
}

export function openOrder({ project, id }: OrderReference): void {
  dialogStore.set(<OrderDialog key={id} project={project} id={id} />);
}

export function openReview({ project, id }: OrderReference): void {
  dialogStore.set(<ReviewDialog project={project} id={id} />);
}

function OrderActions({ order }: { order: OrderView }): JSX.Element {
  const { project, id, shown: expectedVersion, status, goal } = order;
  const createCloseHandler = (closedStatus: "done" | "dropped") => () =>
    closeOnSuccess(runAction("close", { project, id, shown: expectedVersion, status: closedStatus }));
  const revertVersion = status === "done" ? expectedVersion : undefined;
  const changeButtons = (
    <>
      {goal && (
        <Button quiet run={() => dialogStore.set(<GoalChangesDialog id={goal} title={goal} />)}>
          Goal diff
        </Button>
      )}
      {(order.landed || order.commits || order.pr || status === "done" || status === "incomplete") && (
        <Button
          run={() =>
            dialogStore.set(
              <OrderChangesDialog project={project} id={id} title={order.title} revertVersion={revertVersion} />,
            )
          }
        >
          {revertVersion ? "Diff and revert" : "Diff"}
        </Button>
      )}
    </>
  );
  if (isClosed(order))
    return (
      <>
        {changeButtons}
        <Button run={() => closeOnSuccess(runAction("reopen", { project, id, shown: expectedVersion }))}>Reopen</Button>
      </>
    );
  return (
    <>
      <Button quiet run={createCloseHandler("dropped")}>
        Drop
      </Button>
      {changeButtons}
      {order.heldBy && <Button run={() => runAction("release", { project, id })}>Take the claim away</Button>}
      <Button run={createCloseHandler("done")}>Mark done</Button>
      <Button run={() => dialogStore.set(<EditForm order={order} />)}>Edit</Button>
      {status === "review" && (
        <Button primary run={() => openReview(order)}>
          Review
        </Button>
      )}
      {(status === "proposed" || status === "incomplete") && (
        <Button primary run={() => closeOnSuccess(runAction("approve", { project, id, shown: expectedVersion }))}>
          {order.brings ? "Approve with its orders" : "Approve"}
        </Button>
      )}
    </>
  );
}

function OrderFields({ order }: { order: OrderView }): JSX.Element {
  const fields = {
    "Held by": order.heldBy,
    Blocked: !isClosed(order) && order.blocked,
    Reason: order.reason,
    Flags: order.flags,
    Recommendation: order.recommendation,
    Files: order.files.join(", "),
    After: order.after.join(", "),
    Start: order.start,
    Epic: order.epic,
    Goal: order.goal,
    Landed: order.landed,
    "Pull request": order.pr && <PullRequestLink url={order.pr} />,
    Origin: order.origin,
    Created: order.created?.slice(0, 10),
    ...order.extra,
  };
  return (
    <dl>
      {Object.entries(fields).flatMap(([name, value]) =>
        value ? [<dt key={name}>{name}</dt>, <dd key={`${name}=`}>{value}</dd>] : [],
      )}
    </dl>
  );
}

function OrderDialog({ project, id }: OrderReference): JSX.Element {
  const view = useLiveView("order", { project, id });
  const about = view.data && (
    <>
      <span class="id">{id}</span>
      <Tag>{view.data.status}</Tag>
      <OrderTags order={view.data} />
    </>
  );
  return (
    <Dialog title={view.data?.title ?? id} about={about} footer={view.data && <OrderActions order={view.data} />}>
      <LoadBoundary view={view}>
        {(order) => (
          <>
            {order.body &&
              (isUntrusted(order) ? (
                <UntrustedText from={order.origin} text={order.body} />
              ) : (
                <Prose text={order.body} />
              ))}
            {order.openQuestions.map((card) => (
              <Section key={card.id} title={card.call?.words ?? card.question}>
                <div class="stack">
                  {card.call && <Log text={card.call.text} />}
                  <AnswerControls {...card} />
                </div>
              </Section>
            ))}
            {order.art === "decision" && !isClosed(order) && (
              <div class="actions">
                <DecisionControls order={order} />
              </div>
            )}
            {order.children.map((child) => (
              <p key={child.id} class="meta">
                <OrderLink {...child} /> <Tag>{child.status}</Tag> <OrderTags order={child} />
              </p>
            ))}
            <OrderFields order={order} />
          </>
        )}
      </LoadBoundary>
    </Dialog>
  );
}
