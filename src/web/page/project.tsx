// A project's page and its tabs.
import type { JSX } from "preact";
import { Board } from "./board";
import { CommitDialog } from "./commit";
import { Button, getProjectUrl, Header } from "./components";
import { dialogStore } from "./dialog";
import { Memory } from "./memory";
import { OrderForm } from "./order-form";
import { Team } from "./team";
import { TerminalTab } from "./terminal";

const TABS = [
  { name: "board", title: "Board", Tab: Board },
  { name: "team", title: "Team", Tab: Team },
  { name: "memory", title: "Memory", Tab: Memory },
  { name: "terminal", title: "Terminal", Tab: TerminalTab },
] as const;

export function ProjectPage({ project, tab }: { project: string; tab?: string }): JSX.Element {
  const current = TABS.find(({ name }) => name === tab) ?? TABS[0];
  return (
    <div class="page full">
      <Header title={project}>
        <Button run={() => dialogStore.set(<CommitDialog project={project} />)}>Commit and push…</Button>
        <Button primary run={() => dialogStore.set(<OrderForm project={project} />)}>
          New order
        </Button>
      </Header>
      <nav class="tabs" aria-label="Project">
        {TABS.map(({ name, title }) => (
          <a key={name} href={getProjectUrl(project, name)} aria-current={name === current.name ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <current.Tab project={project} />
    </div>
  );
}
