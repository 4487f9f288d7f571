// The read-only MCP server on standard input and output.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { version } from "../../.claude-plugin/plugin.json";
import { assertNotWorker } from "../actors/authorization";
import { createContext } from "../actors/context";
import { getErrorMessage } from "../system/errors";
import { truncateText } from "../system/text";
import { TOOLS } from "./tools";

serveStdio(() => {
  const server = new McpServer({ name: "mithra", version });
  for (const [name, { description, input, handle }] of Object.entries(TOOLS)) {
    server.registerTool(
      name,
      { description, inputSchema: input, annotations: { readOnlyHint: true } },
      async (args) => {
        try {
          const ctx = createContext({ readOnly: true });
          assertNotWorker(ctx, "read the portfolio");
          return { content: [{ type: "text", text: JSON.stringify(await handle(ctx, args)) }] };
        } catch (error) {
          return { isError: true, content: [{ type: "text", text: truncateText(getErrorMessage(error), 1000) }] };
        }
      },
    );
  }
  return server;
});
