// Displays a drop box note, with controls to file or drop it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WaitingNote } from "../../inbox/commands";
import { runAction, useSnapshotView } from "./api";
import { Button, LoadBoundary, Log, RelativeTime, UntrustedTag } from "./components";
import { Dialog, dialogStore } from "./dialog";

function MailDialog({ id, subject, why: reason, origin }: WaitingNote): JSX.Element {
  return (
    <Dialog
      title={subject}
      about={
        <>
          <UntrustedTag origin={origin} /> {reason}
        </>
      }
    >
      <LoadBoundary view={useSnapshotView("mail", { id })}>{({ text }) => <Log text={text} />}</LoadBoundary>
    </Dialog>
  );
}

export function MailRow({ note, projects }: { note: WaitingNote; projects: string[] }): JSX.Element {
  const { id, subject, from, why: reason, origin, arrived } = note;
  const [selectedProject, setSelectedProject] = useState<string | undefined>(undefined);
  const project = selectedProject ?? note.project ?? (projects.length === 1 ? projects[0] : undefined) ?? "";
  return (
    <li class="row" data-item tabIndex={-1}>
      <div>
        <h3>
          <button type="button" class="link" onClick={() => dialogStore.set(<MailDialog {...note} />)}>
            {subject || "(no subject)"}
          </button>
        </h3>
        <div class="meta">
          {from && <span>{from}</span>}
          <RelativeTime time={Date.parse(arrived)} />
          <UntrustedTag origin={origin} />
          <span>{reason}</span>
        </div>
      </div>
      <div class="actions">
        <select aria-label="Project" value={project} onInput={(event) => setSelectedProject(event.currentTarget.value)}>
          <option value="">Project…</option>
          {projects.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <Button disabled={!project} run={() => runAction("fileMail", { project, id })}>
          File
        </Button>
        <Button quiet run={() => runAction("dropMail", { id })}>
          Drop
        </Button>
      </div>
    </li>
  );
}
