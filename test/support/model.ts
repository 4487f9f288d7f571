// A scripted model on loopback. It keeps no state between requests, so one script can serve many clients at once.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const ERRORS = { 400: "invalid_request_error", 401: "authentication_error", 429: "rate_limit_error" };
let calls = 0;

/** A reply that calls one tool. */
export const callTool = (name, input) => ({ calls: [{ name, input }] });
export const callBash = (command) => callTool("Bash", { command, description: "Run a command" });
/** The answer to `--json-schema`. */
export const sendReport = (value) => callTool("StructuredOutput", value);

/** A script that returns each conversation these replies in turn, then "Done.". A reply may be a script itself. */
export function scriptReplies(...replies) {
  return (request) => {
    const reply = replies[request.turn] ?? "Done.";
    return typeof reply === "function" ? reply(request) : reply;
  };
}

function getContentText(content) {
  if (typeof content === "string") return content;
  return (content ?? []).map((block) => block.text ?? getContentText(block.content)).join("\n");
}

function describe(body, headers) {
  const heard = body.messages.filter(({ role }) => role !== "assistant");
  const turn = body.messages.length - heard.length;
  const results = heard
    .flatMap(({ content }) => content)
    .filter((block) => block.type === "tool_result")
    .map((block) => ({ text: getContentText(block.content), isError: block.is_error === true }));
  const sinceReply = body.messages.slice(body.messages.findLastIndex(({ role }) => role === "assistant") + 1);
  return {
    body,
    model: body.model,
    system: getContentText(body.system),
    tools: (body.tools ?? []).map(({ name }) => name),
    /** How many replies this conversation has had. */
    turn,
    /** Everything that the model was told so far, hooks' context included, and what is new since its last reply. */
    text: getContentText(heard),
    latest: getContentText(sinceReply),
    results,
    agentId: headers["x-claude-code-agent-id"],
    sessionId: headers["x-claude-code-session-id"],
  };
}

function stream(response, model, { text, calls: tools = [], usage }) {
  const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const blocks = tools.map(({ name, input }) => [
    { type: "tool_use", id: `toolu_${++calls}`, name, input: {} },
    { type: "input_json_delta", partial_json: JSON.stringify(input) },
  ]);
  if (text || !blocks.length) {
    blocks.unshift([
      { type: "text", text: "" },
      { type: "text_delta", text: text || "Done." },
    ]);
  }
  const message = { id: `msg_${++calls}`, type: "message", role: "assistant", model, content: [], stop_reason: null };
  response.writeHead(200, { "content-type": "text/event-stream" });
  send("message_start", { message: { ...message, usage: { input_tokens: usage?.input ?? 1000, output_tokens: 0 } } });
  for (const [index, [content_block, delta]] of blocks.entries()) {
    send("content_block_start", { index, content_block });
    send("content_block_delta", { index, delta });
    send("content_block_stop", { index });
  }
  const stop_reason = tools.length ? "tool_use" : "end_turn";
  send("message_delta", { delta: { stop_reason }, usage: { output_tokens: usage?.output ?? 100 } });
  send("message_stop");
  response.end();
}

function refuse(response, status, message = `scripted error ${status}`) {
  response.writeHead(status, { "content-type": "application/json", "x-should-retry": "false" });
  response.end(JSON.stringify({ type: "error", error: { type: ERRORS[status] ?? "api_error", message } }));
}

/**
 * `script(request)` returns, or resolves to, a text or `{text, calls, delay, usage: {input, output}, status, headers}`;
 * `status` makes it an API error. Assign `model.script` to change it. The server keeps no process alive.
 */
export async function startModel(script = scriptReplies()) {
  const server = createServer(async (incoming, response) => {
    if (incoming.method !== "POST" || incoming.url.split("?")[0] !== "/v1/messages") return refuse(response, 404);
    const body = await json(incoming).catch(() => undefined);
    if (!body) return response.destroy();
    const request = describe(body, incoming.headers);
    model.requests.push(request);
    const answer = (await model.script(request)) ?? "Done.";
    const reply = typeof answer === "string" ? { text: answer } : answer;
    if (reply.delay) await sleep(reply.delay, undefined, { ref: false });
    response.setHeaders(new Map(Object.entries(reply.headers ?? {})));
    if (reply.status) refuse(response, reply.status, reply.text);
    else stream(response, request.model, reply);
  });
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const model = { url: `http://127.0.0.1:${server.address().port}`, requests: [], script };
  return model;
}
