// The Team tab: a project's claims and leases, its room and its handoffs.
import type { JSX } from "preact";
import type { AgentActivity } from "../../team/activity";
import type { Line } from "../../team/room";
import { runAction, useLiveView } from "./api";
import { Empty, LineForm, LoadBoundary, Prose, RelativeTime, Section, Tag, type Tone } from "./components";
import { OrderLink } from "./order";

const TONES: Partial<Record<Line["kind"], Tone>> = {
  blocker: "bad",
  "heads-up": "warn",
  question: "info",
  done: "good",
};

function AgentRow({
  project,
  agent: { name, claims, leases },
}: {
  project: string;
  agent: AgentActivity;
}): JSX.Element {
  return (
    <li class="row">
      <div>
        <h3 class="sentence">{name}</h3>
        {claims.map(({ order, branch, files }) => (
          <p key={order} class="meta">
            holds <OrderLink project={project} id={order} title={order} /> {branch && <Tag>{branch}</Tag>}{" "}
            <span class="id">{files.join(", ")}</span>
          </p>
        ))}
        {leases.map(({ checkout, branch }) => (
          <p key={checkout} class="meta">
            writes in <span class="id">{checkout}</span> {branch && <Tag>{branch}</Tag>}
          </p>
        ))}
        {!claims.length && !leases.length && <p class="meta">holds nothing</p>}
      </div>
    </li>
  );
}

function RoomLine({ from, at, kind, text, order }: Line): JSX.Element {
  return (
    <li class="row">
      <div>
        <div class="meta">
          <b>{from === "person" ? "You" : from}</b> {order && <span class="id">{order}</span>}{" "}
          <RelativeTime time={at} />
          {kind !== "say" && <Tag tone={TONES[kind]}>{kind}</Tag>}
        </div>
        <p>{text}</p>
      </div>
    </li>
  );
}

function Handoff({ text }: { text: string }): JSX.Element {
  const [heading = "", time = "", remark] = text.match(/^# Handoff of (\S+Z)(.*)/) ?? [];
  return (
    <li class="row">
      <div>
        {time && (
          <p class="meta">
            <RelativeTime time={Date.parse(time)} /> {remark}
          </p>
        )}
        <Prose text={text.slice(heading.length)} />
      </div>
    </li>
  );
}

export function Team({ project }: { project: string }): JSX.Element {
  const renderList = (rows: JSX.Element[], emptyText: string): JSX.Element =>
    rows.length ? <ul class="list">{rows}</ul> : <Empty>{emptyText}</Empty>;
  return (
    <LoadBoundary view={useLiveView("team", { project })}>
      {({ atWork, room, handoffs }) => (
        <div class="halves">
          <div>
            <Section title="At work" count={atWork.length}>
              {renderList(
                atWork.map((agent) => <AgentRow key={agent.key} project={project} agent={agent} />),
                "Nobody is at work here.",
              )}
            </Section>
            <Section title="Handoffs">
              {renderList(
                handoffs.map((text) => <Handoff key={text} text={text} />),
                "No session has left word yet.",
              )}
            </Section>
          </div>
          <Section title="Room">
            <LineForm
              label="Say something; @all reaches everyone"
              button="Say"
              draftTitle={`Message to the room of ${project}`}
              send={(text) => runAction("say", { project, text })}
            />
            {renderList(
              room.toReversed().map((line) => <RoomLine key={line.id} {...line} />),
              "The room is empty.",
            )}
          </Section>
        </div>
      )}
    </LoadBoundary>
  );
}
