// Lists every draft, so that its text can be copied when its form no longer exists.
import type { JSX } from "preact";
import { Button, Empty, Log, Section } from "./components";
import { Dialog, dialogStore } from "./dialog";
import { drafts, writeDraft } from "./drafts";

function DraftsDialog(): JSX.Element {
  const entries = Object.entries(drafts.use());
  return (
    <Dialog title="Drafts" about="Typed in this tab and not sent. Each form shows its draft when you open it again.">
      {!entries.length && <Empty>There are no drafts.</Empty>}
      {entries.map(([title, { fields }]) => (
        <Section key={title} title={title}>
          <div class="stack">
            {Object.entries(fields).map(([name, { value }]) => (
              <Log key={name} text={value || "(empty)"} />
            ))}
            <div class="actions">
              <Button label={`Discard ${title}`} run={() => writeDraft(title)}>
                Discard
              </Button>
            </div>
          </div>
        </Section>
      ))}
    </Dialog>
  );
}

export function DraftsButton(): JSX.Element | null {
  const draftCount = Object.keys(drafts.use()).length;
  if (!draftCount) return null;
  return (
    <button type="button" class="quiet drafts" onClick={() => dialogStore.set(<DraftsDialog />)}>
      Drafts <span class="count">{draftCount}</span>
    </button>
  );
}
