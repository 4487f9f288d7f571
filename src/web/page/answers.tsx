// The controls for answering a question or recording a decision, on the "Waiting for you" page and in the order dialog.
import type { JSX } from "preact";
import type { Card } from "../../views/cards";
import type { QuestionCard } from "../../views/waiting";
import { runAction } from "./api";
import { Button, LineForm } from "./components";

export function AnswerControls({ id, order, recommend, options, call }: QuestionCard): JSX.Element {
  const { project } = order;
  const sendAnswer = (text: string, expectedVersion = order.shown): Promise<boolean> =>
    runAction("answer", { project, id, text, shown: expectedVersion });
  const getLabel = (text: string): string => (call ? ({ yes: "Allow", no: "Deny" }[text] ?? text) : text);
  return (
    <div class="actions whole">
      {recommend && (
        <Button primary run={() => sendAnswer(recommend)}>
          {getLabel(recommend)} {!call && <small aria-hidden>recommended</small>}
        </Button>
      )}
      {options.map((option) => (
        <Button key={option} run={() => sendAnswer(option)}>
          {getLabel(option)}
        </Button>
      ))}
      {!call && (
        <LineForm
          label="Another answer"
          button="Answer"
          draftTitle={`Answer to ${id} in ${project}`}
          version={order.shown}
          send={sendAnswer}
        />
      )}
    </div>
  );
}

export function DecisionControls({ order }: { order: Card & { isWork: boolean } }): JSX.Element {
  const { project, id } = order;
  const closeOrder = (note?: string, expectedVersion = order.shown): Promise<boolean> =>
    runAction("close", { project, id, shown: expectedVersion, status: "done", note });
  if (order.isWork) return <Button run={() => closeOrder()}>I have done it</Button>;
  return (
    <LineForm
      label="Your decision"
      button="Decide and close"
      draftTitle={`Decision on ${id} in ${project}`}
      version={order.shown}
      send={closeOrder}
    />
  );
}
