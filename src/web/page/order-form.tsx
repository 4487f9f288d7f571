// The form for creating and editing an order.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { OrderInput } from "../../orders/input";
import type { OrderView } from "../../views/project";
import { noticeStore, runAction, useLiveView } from "./api";
import { Button, Log } from "./components";
import { closeOnSuccess, Dialog } from "./dialog";
import { useDraft, writeDraft } from "./drafts";

const ART_LABELS = {
  dialogue: "Dialogue: with you",
  autonomous: "Autonomous: may run unattended",
  decision: "Decision: you alone",
};
const PRIORITY_LABELS = { 1: "1: now", 2: "2: soon", 3: "3: normal", 4: "4: some day" };

function getFormFields(order?: OrderView) {
  const {
    title = "",
    body = "",
    art = "dialogue",
    priority = 3,
    due = "",
    start = "",
    repeat = "",
    epic = "",
    files = [],
    after = [],
  } = order ?? {};
  return {
    title,
    body,
    art: `${art}`,
    priority: `${priority}`,
    due,
    start,
    repeat,
    epic,
    files: files.join(", "),
    after: after.join(", "),
    doneWhen: "",
  };
}
type Fields = ReturnType<typeof getFormFields>;

/** The label of each field of the edit form. */
const LABELS: Partial<Fields> = {
  title: "Title",
  body: "Description",
  art: "Art",
  priority: "Priority",
  due: "Due",
  start: "Start",
  repeat: "Repeat",
  epic: "Epic",
  files: "Files",
  after: "After",
};

/** Edits an order. Fields that the user has not edited follow the stored order. */
export function EditForm({ order }: { order: OrderView }): JSX.Element {
  const { project, id } = order;
  return <OrderForm project={project} order={useLiveView("order", { project, id }).data ?? order} />;
}

/** Creates a new order in `project`, or edits `order` if it is set. */
export function OrderForm({ project, order }: { project: string; order?: OrderView }): JSX.Element {
  const storedFields = getFormFields(order);
  const draftTitle = order ? `Edit of ${order.id} in ${project}` : `New order in ${project}`;
  const { values, editedNames, conflictingNames, bind, submit } = useDraft(draftTitle, storedFields, order?.shown);
  const dueInput = useRef<HTMLInputElement>(null);
  // An edit sends only the edited fields. A new order sends its priority too, which would otherwise be its epic's.
  const sentNames: (keyof Fields)[] = order ? editedNames : [...editedNames, "priority"];
  const input: OrderInput = Object.fromEntries(
    sentNames.map((name) => [
      name,
      ["files", "after", "doneWhen"].includes(name) ? values[name].split("\n") : values[name],
    ]),
  );
  const save = async (approve: boolean): Promise<void> => {
    // The browser reports an impossible or incomplete date as an empty value, which would clear the field.
    if (dueInput.current?.validity.badInput)
      return noticeStore.set({ lines: ["Due is not a valid date. Correct it or clear it."], failed: true });
    await submit((expectedVersion) =>
      closeOnSuccess(
        order
          ? runAction("edit", { project, id: order.id, shown: expectedVersion, order: input })
          : runAction("add", { project, order: input, approve }),
      ),
    );
  };
  const renderOptions = (labels: object): JSX.Element[] =>
    Object.entries(labels).map(([value, text]) => (
      <option key={value} value={value}>
        {text}
      </option>
    ));
  const submitOnEnter = (event: KeyboardEvent): void => {
    if (
      event.key !== "Enter" ||
      event.isComposing ||
      !(event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement)
    )
      return;
    document.querySelector<HTMLElement>("dialog footer .primary")?.click();
  };
  const disabled = !editedNames.length || !values.title.trim();
  const footer = (
    <>
      {editedNames.length > 0 && (
        <Button quiet run={() => confirm("Discard what you typed?") && writeDraft(draftTitle)}>
          Discard
        </Button>
      )}
      {!order && (
        <Button disabled={disabled} run={() => save(true)}>
          File and approve
        </Button>
      )}
      <Button primary disabled={disabled} run={() => save(false)}>
        {order ? "Save" : "File"}
      </Button>
    </>
  );
  return (
    <Dialog title={order ? `Edit ${order.id}` : `New order in ${project}`} footer={footer}>
      {conflictingNames.map((name) => (
        <div key={name} class="stack">
          <p class="banner warn">
            {LABELS[name]} was changed elsewhere after you began to edit it. Saving replaces this:
          </p>
          <Log text={storedFields[name] || "(empty)"} />
        </div>
      ))}
      <form class="fields" onKeyDown={submitOnEnter} onSubmit={(event) => event.preventDefault()}>
        <label class="whole">
          Title <input data-first {...bind("title")} />
        </label>
        <label class="whole">
          Description <textarea rows={order ? 9 : 4} placeholder="Markdown" {...bind("body")} />
        </label>
        {!order && (
          <label class="whole">
            Done when <textarea rows={2} placeholder="One item a line" {...bind("doneWhen")} />
          </label>
        )}
        <label>
          Art <select {...bind("art")}>{renderOptions(ART_LABELS)}</select>
        </label>
        <label>
          Priority <select {...bind("priority")}>{renderOptions(PRIORITY_LABELS)}</select>
        </label>
        <label>
          Files <input placeholder="src/upload/**" {...bind("files")} />
        </label>
        <label>
          Due <input ref={dueInput} type="date" {...bind("due")} />
        </label>
        <label>
          Start <input placeholder="tonight, friday or 2027-01-31 22:00" {...bind("start")} />
        </label>
        <label>
          Repeat <input placeholder="daily, weekly, monthly, friday or 3d" {...bind("repeat")} />
        </label>
        <label>
          After <input placeholder="Orders that come first" {...bind("after")} />
        </label>
        <label>
          Epic <input placeholder="The order that it is part of" {...bind("epic")} />
        </label>
      </form>
    </Dialog>
  );
}
