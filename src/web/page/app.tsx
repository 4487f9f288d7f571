// The application layout and the hash-based router.
import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import type { Overview } from "../../views/waiting";
import { connectionStore, connectSocket, useLiveView } from "./api";
import { type Children, getProjectUrl, Tag } from "./components";
import { closeDialog, dialogStore, Notice } from "./dialog";
import { DraftsButton } from "./drafts-dialog";
import { registerShortcuts, showShortcuts } from "./keys";
import { PortfolioPage } from "./portfolio";
import { ProjectPage } from "./project";
import { RunsPage } from "./runs";
import { MODE } from "./start";
import { createStore } from "./store";
import { revealInvisibleCharacters } from "./unmask";
import { WaitingPage } from "./waiting";

function parseLocationHash(): { page: string; project?: string; tab?: string } {
  const [, page = "", project, tab] = location.hash.split("/");
  return { page, project: project && (new URLSearchParams(`name=${project}`).get("name") ?? ""), tab };
}

const routeStore = createStore(parseLocationHash());

function Sidebar({ overview }: { overview?: Overview }): JSX.Element {
  const { page, project } = routeStore.use();
  const { waiting = 0, running = 0, paused = false, projects = [] } = overview ?? {};
  const renderLink = (href: string, isCurrent: boolean, name: string, badge?: Children["children"]): JSX.Element => (
    <a key={href} href={href} aria-current={isCurrent ? "page" : undefined}>
      <span>{name}</span> {badge || null}
    </a>
  );
  return (
    <aside>
      <div class="brand">Mithra {MODE.demo && <Tag>demo</Tag>}</div>
      <nav aria-label="Pages">
        {renderLink("#/", !page, "Waiting for you", waiting && <b class="badge">{waiting > 99 ? "99+" : waiting}</b>)}
        {renderLink("#/portfolio", page === "portfolio", "Portfolio")}
        {renderLink(
          "#/runs",
          page === "runs",
          "Runs and goals",
          paused ? <Tag tone="warn">paused</Tag> : running && <Tag tone="info">{running}</Tag>,
        )}
      </nav>
      <nav aria-label="Projects" class="projects">
        {projects.length > 0 && <h2>Projects</h2>}
        {projects.map(({ name, open }) =>
          renderLink(getProjectUrl(name), name === project, name, open && <span class="count">{open}</span>),
        )}
      </nav>
      <DraftsButton />
      <button type="button" class="quiet" onClick={showShortcuts}>
        Keyboard <kbd>?</kbd>
      </button>
    </aside>
  );
}

function App(): JSX.Element {
  const overview = useLiveView("overview", {}).data;
  const { page, project, tab } = routeStore.use();
  const isConnected = connectionStore.use();
  const openDialog = dialogStore.use();
  useEffect(() => {
    document.title = overview?.waiting ? `(${overview.waiting}) Mithra` : "Mithra";
  }, [overview?.waiting]);
  const renderContent = (): JSX.Element => {
    if (project) return <ProjectPage key={project} project={project} tab={tab} />;
    if (page === "portfolio") return <PortfolioPage />;
    return page === "runs" ? <RunsPage /> : <WaitingPage overview={overview} />;
  };
  return (
    <div class="app">
      <Sidebar overview={overview} />
      <main>
        {!isConnected && (
          <p class="banner bad offline" role="alert">
            The dashboard has ended, so this page is out of date. Start it again with mithra ui.
          </p>
        )}
        {renderContent()}
      </main>
      {openDialog ?? <Notice />}
    </div>
  );
}

addEventListener("hashchange", () => {
  closeDialog();
  routeStore.set(parseLocationHash());
  scrollTo(0, 0);
});
revealInvisibleCharacters();
registerShortcuts(() => routeStore.value.project);
connectSocket();
render(<App />, document.body);
