// Keyboard shortcuts. They only navigate and open dialogs; an action always requires pressing its button.
import type { JSX } from "preact";
import { Dialog, dialogStore } from "./dialog";
import { OrderForm } from "./order-form";

const SHORTCUTS = {
  "1 2 3": "Waiting for you, portfolio, runs and goals",
  "j k": "Next and previous item",
  Tab: "The item's links and buttons; Enter presses one",
  n: "New order in this project",
  "/": "Search this project's orders",
  Esc: "Close a dialog, or leave a field",
  "?": "This list",
};

export function showShortcuts(): void {
  const rows = Object.entries(SHORTCUTS).flatMap(([keys, description]): JSX.Element[] => [
    <dt key={keys}>{keys.split(" ").map((key) => [<kbd key={key}>{key}</kbd>, " "])}</dt>,
    <dd key={description}>{description}</dd>,
  ]);
  dialogStore.set(
    <Dialog title="Keyboard">
      <dl>{rows}</dl>
    </Dialog>,
  );
}

/** The index of the last focused item, from which `j` and `k` continue after that item is removed. */
let lastFocusedIndex = 0;

const listItems = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("main [data-item]")];
const getFocusedIndex = (): number => listItems().findIndex((item) => item.contains(document.activeElement));

function moveFocus(offset: number): void {
  const items = listItems();
  items[
    Math.max(0, Math.min(items.length - 1, getFocusedIndex() < 0 ? lastFocusedIndex : getFocusedIndex() + offset))
  ]?.focus();
}

export function registerShortcuts(getCurrentProject: () => string | undefined): void {
  addEventListener("focusin", () => {
    lastFocusedIndex = getFocusedIndex() < 0 ? lastFocusedIndex : getFocusedIndex();
  });
  addEventListener("hashchange", () => {
    lastFocusedIndex = 0;
  });
  const commands: Record<string, () => void> = {
    1: () => location.assign("#/"),
    2: () => location.assign("#/portfolio"),
    3: () => location.assign("#/runs"),
    j: () => moveFocus(1),
    k: () => moveFocus(-1),
    n: () => {
      const name = getCurrentProject();
      if (name) dialogStore.set(<OrderForm project={name} />);
    },
    "/": () => document.querySelector<HTMLElement>(".search")?.focus(),
    "?": showShortcuts,
  };
  addEventListener("keydown", (event) => {
    const field = (event.target as HTMLElement).closest<HTMLElement>("input, textarea, select");
    if (dialogStore.value || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape" && !field?.closest(".xterm")) field?.blur();
    const command = field ? undefined : commands[event.key];
    if (command) event.preventDefault();
    command?.();
  });
}
