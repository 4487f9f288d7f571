// The modal dialog, and the notice that displays an action's result.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { noticeStore } from "./api";
import type { Children } from "./components";
import { createStore } from "./store";

export const dialogStore = createStore<JSX.Element | undefined>(undefined);

export function closeDialog(): void {
  dialogStore.set(undefined);
}

/** Waits for `action`. If it succeeded, closes the dialog that was open when it began, and no other. */
export async function closeOnSuccess(action: Promise<boolean>): Promise<boolean> {
  const initialDialog = dialogStore.value;
  const succeeded = await action;
  if (succeeded && dialogStore.value === initialDialog) closeDialog();
  return succeeded;
}

export function Notice(): JSX.Element {
  const notice = noticeStore.use();
  useEffect(() => {
    const timer =
      notice && !notice.failed
        ? setTimeout(() => noticeStore.set(undefined), 3000 + 50 * notice.lines.join().length)
        : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="status">
      {notice && (
        <div class={notice.failed ? "notice failed" : "notice"}>
          <p>{notice.lines.join("\n")}</p>
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => noticeStore.set(undefined)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}

interface DialogProps extends Children {
  title: string;
  about?: ComponentChildren;
  footer?: ComponentChildren;
  wide?: boolean;
}

export function Dialog({ title, about, footer, wide, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    const opener = document.activeElement as HTMLElement | null;
    noticeStore.set(undefined);
    element?.showModal();
    // The initial focus is never on a button, where an accidental Enter would trigger an action.
    (
      element?.querySelector<HTMLElement>("[data-first]") ?? element?.querySelector<HTMLElement>(".dialog-body")
    )?.focus();
    return () => {
      element?.close();
      opener?.focus();
    };
  }, []);
  const onClose = (event: Event): void => {
    event.preventDefault();
    noticeStore.set(undefined);
    closeDialog();
  };
  return (
    <dialog
      ref={ref}
      class={wide ? "wide" : ""}
      aria-label={title}
      onKeyDown={(event) => event.key === "Escape" && onClose(event)}
      onCancel={onClose}
    >
      <header>
        <div>
          <h2>{title}</h2>
          {about && <div class="meta">{about}</div>}
        </div>
        <button type="button" class="quiet" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </header>
      <div class="dialog-body" tabIndex={-1}>
        {children}
      </div>
      <Notice />
      {footer && <footer class="actions">{footer}</footer>}
    </dialog>
  );
}
