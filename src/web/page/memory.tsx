// The Memory tab: working memory with its size gauge, and the facts that apply to the project.
import type { JSX } from "preact";
import { runAction, useLiveView } from "./api";
import { Button, Empty, Gauge, LineForm, LoadBoundary, Problems, Prose, Section, Tag } from "./components";

export function Memory({ project }: { project: string }): JSX.Element {
  return (
    <LoadBoundary view={useLiveView("memory", { project })}>
      {({ working: { text, size, limit }, facts, problems }) => (
        <div class="halves">
          <Section title="Working memory">
            <div class="tile">
              <Gauge label="How full working memory is" value={size} max={limit} />
              <p class="faint">
                {size.toLocaleString("en")} of {limit.toLocaleString("en")} characters. Every session in every project
                is told these lines.
              </p>
            </div>
            <ul class="list">
              {(text.match(/.*\S.*/g) ?? []).map((line) => (
                <li key={line} class="row tight">
                  <p>{line.replace(/^[-*+] +/, "")}</p>
                  <Button quiet label={`Drop ${line}`} run={() => runAction("note", { drop: [line] })}>
                    Drop
                  </Button>
                </li>
              ))}
            </ul>
            <LineForm
              label="Add a note"
              button="Add"
              draftTitle="Note for working memory"
              send={(line) => runAction("note", { line })}
            />
          </Section>
          <Section title="Facts" count={facts.length}>
            <Problems lines={problems} />
            {!facts.length && (
              <Empty>
                Nothing is remembered yet: <code>mithra remember &lt;key&gt; &lt;fact&gt;</code>
              </Empty>
            )}
            <ul class="list">
              {facts.map(({ key, scope, fact, why: reason, author, until }) => (
                <li key={`${scope} ${key}`} class="row tight">
                  <div>
                    <Prose text={fact} />
                    {reason && <p class="faint">Why: {reason}</p>}
                    <div class="meta">
                      <span class="id">{key}</span> <span>{author}</span>
                      {scope === "global" && <Tag>global</Tag>} {until && <Tag>until {until}</Tag>}
                    </div>
                  </div>
                  <Button
                    quiet
                    label={`Forget ${key}`}
                    run={() =>
                      confirm(`Forget ${key}?`) && runAction("forget", { project, key, global: scope === "global" })
                    }
                  >
                    Forget
                  </Button>
                </li>
              ))}
            </ul>
          </Section>
        </div>
      )}
    </LoadBoundary>
  );
}
