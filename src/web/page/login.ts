// The login script, which is the only script served without the token. It obtains the token and loads the application.
import { getAssetUrl, getToken, MODE, postJson } from "./start";

const findTicketInUrl = (): string | undefined => location.hash.match(/^#ticket=(\w+)/)?.[1];

function renderMessage(...parts: [tag: string, text: string][]): void {
  const main = Object.assign(document.createElement("main"), { className: "login" });
  main.append(...parts.map(([tag, textContent]) => Object.assign(document.createElement(tag), { textContent })));
  document.body.replaceChildren(main);
}

async function requestToken(ticket: string | undefined): Promise<{ token: string }> {
  if (ticket) return postJson("/enter", { ticket });
  if (!MODE.keyboard) throw new Error("Open the link that mithra ui printed.");
  const code = `${crypto.getRandomValues(new Uint32Array(1))[0]}`.padStart(4, "0").slice(-4);
  renderMessage(
    ["h1", "Type this code in your terminal"],
    ["output", code],
    [
      "p",
      "Or open the link that mithra ui printed there. A click here acts in your name, so only you can let a browser in.",
    ],
  );
  return postJson("/knock", { code });
}

async function logIn(): Promise<void> {
  const ticket = findTicketInUrl();
  if (ticket) history.replaceState(null, "", "/");
  const isLoggedIn = getToken() && (await fetch(getAssetUrl("app.js"), { method: "HEAD" })).ok;
  if (!isLoggedIn) localStorage.setItem("token", (await requestToken(ticket)).token);
  document.body.replaceChildren();
  await import(getAssetUrl("app.js"));
}

// A link pasted into this tab changes only the fragment.
addEventListener("hashchange", () => findTicketInUrl() && location.reload());
// Another tab has logged in, possibly by redeeming the same ticket.
addEventListener("storage", () => document.querySelector(".app") || location.reload());
logIn().catch((error) => renderMessage(["h1", "Mithra is locked"], ["p", error.message]));
