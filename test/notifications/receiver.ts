// A local HTTP server that receives notifications.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Assign `receiver.respond` to change the status of later responses, or to delay them. */
export async function startReceiver() {
  const server = createServer(async (request, response) => {
    const header = request.headers["x-event"];
    const event = header && JSON.parse(Buffer.from(`${header}`, "base64").toString());
    receiver.messages.push({ body: await text(request), event });
    response.writeHead(await receiver.respond()).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  const receiver = {
    url,
    command: `curl -fsS -H "X-Event: $(printf %s "$MITHRA_EVENT" | base64 | tr -d '\\n')" --data-binary @- ${url}`,
    messages: [],
    respond: () => 200,
  };
  return receiver;
}
