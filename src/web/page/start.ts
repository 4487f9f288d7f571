// The server's mode and the access token. Local storage is scoped to the origin, which includes the port.
const { dataset } = document.documentElement;

export const MODE = { demo: "demo" in dataset, viewOnly: "viewonly" in dataset, keyboard: "keyboard" in dataset };

export function getToken(): string {
  return localStorage.getItem("token") ?? "";
}

export function getAssetUrl(name: string): string {
  return `/assets/${name}?token=${getToken()}`;
}

/** Posts `body` to `path` and returns the JSON response. Throws the server's error message for a non-2xx status. */
export async function postJson<T>(path: string, body: unknown): Promise<T> {
  const headers = { Authorization: `Bearer ${getToken()}`, "Content-Type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("The dashboard has ended. Start it again with mithra ui.");
  });
  const payload = await response.json();
  if (!response.ok) throw new Error(payload.error);
  return payload;
}
