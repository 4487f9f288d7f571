// Shared components of all pages.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isUntrusted, type Order } from "../../orders/order";
import { formatTimeAgo } from "../../system/clock";
import type { TruncatedList } from "../../views/cards";
import type { LoadState } from "./api";
import { useDraft } from "./drafts";

export type Children = { children?: ComponentChildren };
export type Tone = "good" | "warn" | "bad" | "info";

export function getProjectUrl(name: string, tab = "board"): string {
  return `#/project/${encodeURIComponent(name)}/${tab}`;
}

export function useNow(intervalMs: number): number {
  const [, forceRender] = useState({});
  useEffect(() => {
    const timer = setInterval(() => forceRender({}), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return Date.now();
}

export function RelativeTime({ time }: { time: number }): JSX.Element {
  return <time title={new Date(time).toLocaleString()}>{formatTimeAgo(time, useNow(20_000))}</time>;
}

export function Tag({ tone, children }: Children & { tone?: Tone }): JSX.Element {
  return <span class={`tag ${tone ?? ""}`}>{children}</span>;
}

/** Renders the tag that accompanies the title of an order with an untrusted `origin`. */
export function UntrustedTag({ origin }: Pick<Order, "origin">): JSX.Element | null {
  return isUntrusted({ origin }) ? <Tag tone="warn">untrusted {origin}</Tag> : null;
}

interface ButtonProps extends Children {
  run(): unknown;
  primary?: boolean;
  quiet?: boolean;
  /** The label displayed while `run` is pending. */
  busy?: string;
  label?: string;
  disabled?: boolean;
}

export function Button({ run, primary, quiet, busy, label, disabled, children }: ButtonProps): JSX.Element {
  const [isPending, setIsPending] = useState(false);
  const onClick = async ({ detail }: MouseEvent): Promise<void> => {
    // Ignores the second click of a double click, which could hit a button that has moved under the pointer.
    if (isPending || detail > 1) return;
    setIsPending(true);
    await run();
    setIsPending(false);
  };
  return (
    <button
      type="button"
      class={primary ? "primary" : quiet ? "quiet" : ""}
      aria-busy={isPending}
      aria-label={label}
      disabled={disabled}
      onClick={onClick}
    >
      {isPending && busy ? busy : children}
    </button>
  );
}

interface LineFormProps {
  label: string;
  button: string;
  draftTitle: string;
  /** The current version of the order that the text is about. */
  version?: string;
  /** Receives the version at which typing began. Returns whether it succeeded. */
  send(text: string, version: string): Promise<boolean>;
}

/** A single-line input with a submit button. The input is cleared after `send` succeeds. */
export function LineForm({ label, button, draftTitle, version, send }: LineFormProps): JSX.Element {
  const draft = useDraft(draftTitle, { text: "" }, version);
  const { text } = draft.values;
  const [isPending, setIsPending] = useState(false);
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isPending || !text.trim()) return;
    setIsPending(true);
    await draft.submit((draftVersion) => send(text, draftVersion));
    setIsPending(false);
  };
  return (
    <form class="line-form" onSubmit={onSubmit}>
      <input aria-label={label} placeholder={`${label}…`} {...draft.bind("text")} />
      {text && <button type="submit">{button}</button>}
    </form>
  );
}

export function Header({
  title,
  about,
  children,
}: Children & { title: string; about?: ComponentChildren }): JSX.Element {
  return (
    <header class="page-head">
      <div>
        <h1>{title}</h1>
        {about && <p>{about}</p>}
      </div>
      <div class="actions">{children}</div>
    </header>
  );
}

export function Section({ title, count, children }: Children & { title: string; count?: number }): JSX.Element {
  return (
    <section aria-label={title}>
      <h2>
        {title} {count ? <span class="count">{count.toLocaleString("en")}</span> : null}
      </h2>
      {children}
    </section>
  );
}

export function Empty({ title, children }: Children & { title?: string }): JSX.Element {
  return (
    <div class={title ? "empty large" : "empty"}>
      {title && <h2>{title}</h2>}
      <p>{children}</p>
    </div>
  );
}

export function Problems({ lines }: { lines: string[] }): JSX.Element | null {
  if (!lines.length) return null;
  return (
    <div class="banner bad" role="alert">
      <div>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </div>
  );
}

export function LoadBoundary<T>({
  view,
  children,
}: {
  view: LoadState<T>;
  children(data: T): ComponentChildren;
}): ComponentChildren {
  if (view.error) return <Problems lines={[view.error]} />;
  return view.data === undefined ? <p class="loading">Loading…</p> : children(view.data);
}

export function OverflowCount({
  list,
  onShowMore,
}: {
  list: TruncatedList<unknown>;
  onShowMore(): void;
}): JSX.Element | null {
  const remainingCount = list.total - list.items.length;
  return remainingCount ? (
    <button type="button" class="quiet more" onClick={onShowMore}>
      Show more ({remainingCount.toLocaleString("en")} left)
    </button>
  ) : null;
}

export function Gauge({ value, max, label }: { value: number; max: number; label: string }): JSX.Element {
  return <meter aria-label={label} value={value} max={max} high={max * 0.799} optimum={0} />;
}

export function Log({ text }: { text: string }): JSX.Element {
  return <pre class="log">{text.trimEnd()}</pre>;
}

/** Renders the Markdown headings, lists and code in `text`. It never renders HTML, images or links. */
export function Prose({ text }: { text: string }): JSX.Element {
  const renderInline = (line: string): ComponentChildren =>
    line.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
  const renderBlock = (line: string, index: number): JSX.Element => {
    const [, heading] = line.match(/^#{1,6} (.*)/) ?? [];
    const [, indent, checkbox, item] = line.match(/^( *)[-*] (?:\[([ x])\] )?(.*)/) ?? [];
    if (heading) return <h4 key={index}>{heading}</h4>;
    if (item === undefined) return <p key={index}>{renderInline(line)}</p>;
    return (
      <p key={index} class={indent ? "item nested" : "item"} data-mark={checkbox === "x" ? "☑" : checkbox ? "☐" : "•"}>
        {renderInline(item)}
      </p>
    );
  };
  return (
    <div class="prose">
      {text
        .split(/^(```.*\n[\s\S]*?^```)$/m)
        .map((part, index) => (index % 2 ? <Log key={index} text={part} /> : part.trim().split("\n").map(renderBlock)))}
    </div>
  );
}
