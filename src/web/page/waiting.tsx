// The home page, which lists the items that require user action, most urgent first.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Art, isUntrusted } from "../../orders/order";
import type { SyncStatus } from "../../sync/status";
import { formatCount } from "../../system/text";
import type { TruncatedList } from "../../views/cards";
import type { OrderCard, Overview, QuestionCard } from "../../views/waiting";
import { AnswerControls, DecisionControls } from "./answers";
import { runAction, useLiveView } from "./api";
import {
  Button,
  type Children,
  Empty,
  Header,
  LoadBoundary,
  Log,
  OverflowCount,
  Problems,
  Section,
  Tag,
  UntrustedTag,
  useNow,
} from "./components";
import { GoalRow } from "./goals";
import { MailRow } from "./mail";
import { OrderLink, OrderLocation, OrderTags, openReview } from "./order";

const PAGE_SIZE = 8;

function Countdown({ until }: { until: number }): JSX.Element {
  const seconds = Math.max(0, Math.round((until - useNow(1000)) / 1000));
  return (
    <Tag tone="warn">
      parks in {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, "0")}
    </Tag>
  );
}

function Question(card: QuestionCard): JSX.Element {
  const { order, question, until, call } = card;
  return (
    <li class={until ? "row urgent" : "row"} data-item tabIndex={-1}>
      <div class="whole">
        <h3>{call?.words ?? question}</h3>
        <div class="meta">
          <OrderLocation {...order} /> <OrderLink {...order} /> <UntrustedTag {...order} />
          {until && <Countdown until={until} />}
        </div>
        {call && <Log text={call.text} />}
      </div>
      <AnswerControls {...card} />
    </li>
  );
}

function OrderRow({ order, text, children }: Children & { order: OrderCard; text?: string }): JSX.Element {
  return (
    <li class="row" data-item tabIndex={-1}>
      <div>
        <h3>
          <OrderLink {...order} />
        </h3>
        {text && <p class="excerpt">{text}</p>}
        <div class="meta">
          <OrderLocation {...order} /> <OrderTags order={order} />
          {order.blocked && <span>{order.blocked}</span>}
        </div>
      </div>
      <div class="actions">{children}</div>
    </li>
  );
}

/** Returns the body of `order` up to its first heading or quote, or undefined if the order is untrusted. */
function getExcerpt(order: OrderCard): string | undefined {
  return isUntrusted(order) ? undefined : order.body.split(/^[#>]/m, 1)[0]?.replaceAll("`", "");
}

function ApprovalRow({
  order,
  text,
  approveLabel,
  art,
}: {
  order: OrderCard;
  text?: string;
  approveLabel: string;
  art?: Art;
}): JSX.Element {
  const { project, id, shown: expectedVersion } = order;
  return (
    <OrderRow order={order} text={text}>
      <Button run={() => runAction("approve", { project, id, shown: expectedVersion, art })}>
        {approveLabel}
        {order.brings > 0 && ` with ${formatCount(order.brings, "order")}`}
      </Button>
      <Button quiet run={() => runAction("close", { project, id, shown: expectedVersion, status: "dropped" })}>
        Drop
      </Button>
    </OrderRow>
  );
}

function DecisionRow({ order }: { order: OrderCard }): JSX.Element {
  const { project, id, shown: expectedVersion } = order;
  return (
    <OrderRow order={order} text={getExcerpt(order)}>
      <DecisionControls order={order} />
      <Button quiet run={() => runAction("close", { project, id, shown: expectedVersion, status: "dropped" })}>
        Drop
      </Button>
    </OrderRow>
  );
}

function SharedBoard({ failure, notices, unaccepted }: SyncStatus): JSX.Element | null {
  if (!failure && !notices.length && !unaccepted.length) return null;
  return (
    <Section title="Shared board">
      <div class="stack">
        <Problems lines={failure ? [failure] : []} />
        {[...unaccepted, ...notices].map((line) => (
          <div key={line} class="banner warn">
            <p>{line}</p>
            {notices.includes(line) && <Button run={() => runAction("dismiss", { notice: line })}>Dismiss</Button>}
          </div>
        ))}
      </div>
    </Section>
  );
}

function EmptyState({ projects, running }: Overview): JSX.Element {
  if (!projects.length) {
    return (
      <Empty title="No projects yet">
        In any git repository, run <code>mithra add "your first order"</code>. It shows here at once.
      </Empty>
    );
  }
  return (
    <Empty title="Nothing waits for you">
      {running ? `${formatCount(running, "run")} under way. ` : ""}Questions, reviews and proposed orders appear here as
      they come.
    </Empty>
  );
}

export function WaitingPage({ overview }: { overview?: Overview }): JSX.Element {
  const [maxItems, setMaxItems] = useState(PAGE_SIZE);
  const view = useLiveView("waiting", { most: maxItems });
  const pageRef = useRef<HTMLDivElement>(null);
  // Ignores clicks for 400 ms after an update, because the row under the pointer may have changed.
  useLayoutEffect(() => {
    const hasRendered = pageRef.current?.dataset.drawn;
    if (hasRendered) pageRef.current?.animate({ pointerEvents: ["none", "none"] }, 400);
    if (view.data && pageRef.current) pageRef.current.dataset.drawn = "yes";
  }, [view.data]);
  const renderGroup = <T,>(
    title: string,
    list: TruncatedList<T>,
    renderRow: (item: T) => JSX.Element,
  ): JSX.Element | false =>
    list.total > 0 && (
      <Section key={title} title={title} count={list.total}>
        <ul class="list">{list.items.map(renderRow)}</ul>
        <OverflowCount list={list} onShowMore={() => setMaxItems(maxItems * 4)} />
      </Section>
    );
  const getOrderKey = ({ project, id }: { project: string; id: string }): string => `${project} ${id}`;
  const renderQuestion = (card: QuestionCard): JSX.Element => (
    <Question key={`${card.order.project} ${card.id}`} {...card} />
  );
  return (
    <div ref={pageRef} class="page">
      <Header title="Waiting for you" />
      <LoadBoundary view={view}>
        {(waiting) => (
          <>
            <Problems lines={waiting.problems} />
            <SharedBoard {...waiting.sync} />
            {overview?.waiting === 0 && <EmptyState {...overview} />}
            {renderGroup("Workers are waiting", waiting.calls, renderQuestion)}
            {renderGroup("Questions", waiting.questions, renderQuestion)}
            {renderGroup("In review", waiting.review, (order) => (
              <OrderRow key={getOrderKey(order)} order={order} text={order.reason}>
                <Button run={() => openReview(order)}>Review and land</Button>
              </OrderRow>
            ))}
            {renderGroup("Goals to land", waiting.goals, (goal) => (
              <GoalRow key={goal.id} goal={goal} />
            ))}
            {renderGroup("Incomplete", waiting.incomplete, (order) => (
              <ApprovalRow key={getOrderKey(order)} order={order} text={order.reason} approveLabel="Try again" />
            ))}
            {renderGroup("Blocked", waiting.blocked, (order) => (
              <ApprovalRow
                key={getOrderKey(order)}
                order={order}
                text={order.reason}
                approveLabel="Run again"
                art="autonomous"
              />
            ))}
            {renderGroup("Decisions", waiting.decisions, (order) => (
              <DecisionRow key={getOrderKey(order)} order={order} />
            ))}
            {renderGroup("Proposed orders", waiting.proposed, (order) => (
              <ApprovalRow key={getOrderKey(order)} order={order} text={getExcerpt(order)} approveLabel="Approve" />
            ))}
            {renderGroup("Unsorted mail", waiting.mail, (note) => (
              <MailRow key={note.id} note={note} projects={overview?.projects.map(({ name }) => name) ?? []} />
            ))}
          </>
        )}
      </LoadBoundary>
    </div>
  );
}
