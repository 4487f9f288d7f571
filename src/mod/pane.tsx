// The `/waiting` pane. The CLI supplies its items and their actions.
import type { EngineInterface, RenderElement, RenderInputOf, Timer } from "claude-code";
import { getErrorMessage, performAction, queryCli } from "./cli";
import type { PaneAction, PaneItem, PaneList } from "./protocol";

export const PANE_ID = "waiting";
const VISIBLE_ITEM_COUNT = 5;
/** Exceeds a keyboard's usual delay before auto-repeat. */
const DEBOUNCE_MS = 1000;

type RequestAction = Extract<PaneAction, { request: unknown }>;

interface PaneState {
  list: PaneList;
  selectedIndex: number;
  /** Replaces the selected item while the user reads a branch. */
  review?: PaneItem;
  /** The action whose text the user is typing. */
  textEntry?: RequestAction;
  message?: { text: string; color?: "error" | "success" };
  isBusy?: boolean;
  /** While it is set, the action keys are ignored. */
  debounceTimer?: Timer;
}

/** Undefined while the pane is closed. */
let state: PaneState | undefined;

export async function openPane($: EngineInterface): Promise<void> {
  state = { list: await queryCli<PaneList>($, ["list"]), selectedIndex: 0 };
  await $.ui.open({ id: PANE_ID, title: "Waiting for you", focus: true, closeOnEscape: true, placement: "full" });
  $.ui.invalidate("ui.render");
}

export function discardPaneState(): void {
  state = undefined;
}

/** Reloads the list around the selected item, which stays as shown: a key must act on the version that the user read. */
export async function reloadOpenPane($: EngineInterface): Promise<void> {
  const pane = state;
  if (!pane || pane.isBusy) return;
  const previousList = pane.list;
  const list = await queryCli<PaneList>($, ["list"]);
  if (pane.isBusy || pane.list !== previousList) return;
  const selectedItem = pane.list.items[pane.selectedIndex];
  if (selectedItem) {
    const index = list.items.findIndex(({ id }) => id === selectedItem.id);
    pane.selectedIndex = index < 0 ? Math.min(pane.selectedIndex, list.items.length) : index;
    list.items.splice(pane.selectedIndex, index < 0 ? 0 : 1, selectedItem);
  }
  pane.list = list;
}

function updatePane($: EngineInterface, pane: PaneState, change: Partial<PaneState>): void {
  Object.assign(pane, change);
  $.ui.invalidate("ui.render");
}

/** Ignores the action keys until none is pressed for `DEBOUNCE_MS`, so that a repeated key cannot act on an unread item. */
function debounceActionKeys($: EngineInterface, pane: PaneState): void {
  pane.debounceTimer?.cancel();
  pane.debounceTimer = $.clock.after(DEBOUNCE_MS, () => updatePane($, pane, { debounceTimer: undefined }));
}

/** Runs `task` with the pane's keys disabled, and shows its error if it throws. */
async function runExclusively($: EngineInterface, pane: PaneState, task: () => Promise<void>): Promise<void> {
  if (pane.isBusy) return;
  updatePane($, pane, { isBusy: true, message: undefined });
  await task().catch((error) => updatePane($, pane, { message: { text: getErrorMessage(error), color: "error" } }));
  updatePane($, pane, { isBusy: false });
  // The user can close the pane during a landing.
  if (state !== pane && pane.message) $.ui.log(pane.message.text.replaceAll("\n", " "));
}

async function submitRequest($: EngineInterface, pane: PaneState, action: RequestAction, text = ""): Promise<void> {
  const { request, textField, progressMessage } = action;
  if (progressMessage) updatePane($, pane, { message: { text: progressMessage } });
  const input = textField ? { ...request.input, [textField]: text } : request.input;
  try {
    // An action has no timeout, as a landing runs the project's tests.
    const messages = await performAction($, pane.list.grantDirectory, { ...request, input }, Infinity);
    updatePane($, pane, { message: { text: messages.join("\n"), color: "success" } });
  } catch (error) {
    // The typed text is shown so that it is not lost.
    throw new Error(`${getErrorMessage(error)}${text && `\nNot sent: ${text}`}`);
  } finally {
    const selectedId = pane.list.items[pane.selectedIndex]?.id;
    const list = await queryCli<PaneList>($, ["list"]);
    const index = list.items.findIndex(({ id }) => id === selectedId);
    const selectedIndex = index < 0 ? Math.max(0, Math.min(pane.selectedIndex, list.items.length - 1)) : index;
    debounceActionKeys($, pane);
    updatePane($, pane, { list, selectedIndex, review: undefined, textEntry: undefined });
  }
}

function handleAction($: EngineInterface, pane: PaneState, action: PaneAction): void {
  if (pane.debounceTimer) {
    debounceActionKeys($, pane);
    return;
  }
  void runExclusively($, pane, async () => {
    if ("reviewArgs" in action) updatePane($, pane, { review: await queryCli<PaneItem>($, action.reviewArgs) });
    else if (action.textField) updatePane($, pane, { textEntry: action });
    else await submitRequest($, pane, action);
  });
}

function selectItem($: EngineInterface, pane: PaneState, index: number): void {
  if (!pane.isBusy && pane.list.items[index]) updatePane($, pane, { selectedIndex: index, message: undefined });
}

function renderList($: EngineInterface, event: RenderInputOf<"Pane", "terminal">, pane: PaneState): RenderElement {
  const { Box, Text } = $.ui.resolve(event);
  const { items } = pane.list;
  const centeredIndex = pane.selectedIndex - Math.floor(VISIBLE_ITEM_COUNT / 2);
  const firstIndex = Math.max(0, Math.min(centeredIndex, items.length - VISIBLE_ITEM_COUNT));
  const categoryWidth = Math.max(...items.map(({ category }) => category.length));
  return (
    <Box flexDirection="column">
      {items.slice(firstIndex, firstIndex + VISIBLE_ITEM_COUNT).map(({ id, category, title }, offset) => {
        const isSelected = firstIndex + offset === pane.selectedIndex;
        return (
          <Text key={id} wrap="truncate-end" dimColor={!isSelected}>
            {`${isSelected ? "›" : " "} ${category.padEnd(categoryWidth)}  ${title}`}
          </Text>
        );
      })}
    </Box>
  );
}

function renderControls(
  $: EngineInterface,
  event: RenderInputOf<"Pane", "terminal">,
  pane: PaneState,
  item: PaneItem,
): RenderElement {
  const { Box, Button, Input } = $.ui.resolve(event);
  const { textEntry, selectedIndex } = pane;
  if (textEntry) {
    const submitText = (text: string): void => {
      if (text.trim()) void runExclusively($, pane, () => submitRequest($, pane, textEntry, text));
      else updatePane($, pane, { textEntry: undefined });
    };
    return <Input key="text" autoFocus label={textEntry.label} placeholder="empty to cancel" onSubmit={submitText} />;
  }
  const renderButton = (hotkey: string, label: string, onPress: () => void, isDimmed = false): RenderElement => (
    <Button key={hotkey} plain hotkey={hotkey} label={label} dimColor={isDimmed} onPress={onPress} />
  );
  return (
    <Box flexDirection="column">
      <Box flexWrap="wrap" columnGap={3}>
        {item.actions.map((action) =>
          renderButton(action.hotkey, action.label, () => handleAction($, pane, action), !!pane.debounceTimer),
        )}
      </Box>
      <Box columnGap={3}>
        {pane.review
          ? renderButton("0", "Back", () => updatePane($, pane, { review: undefined }))
          : [
              renderButton("j", "Next", () => selectItem($, pane, selectedIndex + 1)),
              renderButton("k", "Previous", () => selectItem($, pane, selectedIndex - 1)),
            ]}
      </Box>
    </Box>
  );
}

export function renderPane($: EngineInterface, event: RenderInputOf<"Pane", "terminal">): RenderElement {
  const { Box, Text } = $.ui.resolve(event);
  const pane = state;
  if (!pane) return <Text dimColor>Run /waiting to load this pane.</Text>;
  const { list, message, review, selectedIndex } = pane;
  const item = review ?? list.items[selectedIndex];
  return (
    <Box flexDirection="column" rowGap={1}>
      <Box flexDirection="column">
        {item && <Text dimColor>{`${selectedIndex + 1} of ${list.items.length}`}</Text>}
        {message && <Text color={message.color}>{message.text}</Text>}
        {item ? !review && renderList($, event, pane) : <Text>Nothing waits for you.</Text>}
      </Box>
      {item && (
        <Box flexDirection="column">
          <Text bold>{item.title}</Text>
          <Text>{item.details.join("\n")}</Text>
        </Box>
      )}
      {item && renderControls($, event, pane, item)}
      {list.notices.length > 0 && <Text color="warning">{list.notices.join("\n")}</Text>}
    </Box>
  );
}
