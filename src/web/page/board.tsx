// The Board tab, which lists a project's orders in one column per status.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatBlockerLabel } from "../../orders/format";
import { isClosed } from "../../orders/order";
import type { ClaimedCard, Column } from "../../views/project";
import { useLiveView } from "./api";
import { Empty, LoadBoundary, OverflowCount, Problems, Section, Tag } from "./components";
import { OrderLink, OrderTags } from "./order";

const PAGE_SIZE = 20;
const COLUMN_TITLES: Record<Column, string> = {
  proposed: "Proposed",
  approved: "Approved",
  working: "In progress",
  review: "Review",
  closed: "Closed",
};

function BoardCard({ order }: { order: ClaimedCard }): JSX.Element {
  const closed = isClosed(order);
  const state = !closed && (order.heldBy?.replace(/^([^(]*).*/, "held by $1") ?? formatBlockerLabel(order));
  return (
    <li class={closed ? "card closed" : "card"} data-item tabIndex={-1}>
      <OrderLink {...order} />
      <div class="meta">
        <span class="id">{order.id}</span>
        {!closed && <OrderTags order={order} />}
        {order.status === "incomplete" && <Tag tone="bad">incomplete</Tag>}
        {order.status === "dropped" && <Tag>dropped</Tag>}
      </div>
      {state && <p class="faint">{state}</p>}
    </li>
  );
}

export function Board({ project }: { project: string }): JSX.Element {
  const [search, setSearch] = useState("");
  const [maxItems, setMaxItems] = useState(PAGE_SIZE);
  const view = useLiveView("board", { project, search, most: maxItems });
  return (
    <LoadBoundary view={view}>
      {({ columns, problems }) => {
        const isEmpty = Object.values(columns).every(({ total }) => !total);
        return (
          <>
            <Problems lines={problems.map(({ line, message }) => `ORDERS.md line ${line}: ${message}`)} />
            <input
              type="search"
              class="search"
              hidden={isEmpty && !search}
              aria-label="Search the orders"
              placeholder="Search the orders…"
              value={search}
              onInput={(event) => setSearch(event.currentTarget.value)}
            />
            {isEmpty ? (
              <Empty title={search ? "No order has those words" : "No orders yet"}>
                File one with <kbd>n</kbd>, or say "order backlog" in a session.
              </Empty>
            ) : (
              <div class="board">
                {(Object.keys(COLUMN_TITLES) as Column[]).map((column) => (
                  <Section key={column} title={COLUMN_TITLES[column]} count={columns[column].total}>
                    <ul class="stack">
                      {columns[column].items.map((order) => (
                        <BoardCard key={order.id} order={order} />
                      ))}
                    </ul>
                    <OverflowCount list={columns[column]} onShowMore={() => setMaxItems(maxItems * 4)} />
                  </Section>
                ))}
              </div>
            )}
          </>
        );
      }}
    </LoadBoundary>
  );
}
