// Reads what `claude -p --output-format stream-json` wrote, while it runs or after a crash.
import { readFileSync } from "node:fs";
import { ignoreMissingFile } from "./files";
import { collapseWhitespace, truncateText } from "./text";

interface ContentBlock {
  type: string;
  id?: string;
  name?: string;
  text?: string;
  input?: Record<string, unknown>;
  tool_use_id?: string;
  is_error?: boolean;
  content?: string | ContentBlock[];
}

interface StreamEvent {
  type: string;
  message?: { id: string; model?: string; content: string | ContentBlock[]; usage?: Record<string, number> };
}

export interface ClientResult {
  is_error: boolean;
  terminal_reason?: string;
  structured_output?: unknown;
  result?: string;
  errors?: string[];
  api_error_status?: number | null;
  total_cost_usd?: number;
  modelUsage?: Record<string, { inputTokens: number; outputTokens: number; cacheCreationInputTokens: number }>;
}

export interface Transcript {
  result?: ClientResult;
  /** Whether the model replied at all. */
  answered: boolean;
  /** Undefined if the model replied and the client exited without reporting the cost. */
  usd?: number;
  /** Input, output and cache writes. Cache reads, which repeat the whole conversation each turn, are excluded. */
  tokens: number;
  /** One line for each text block, tool call and failed tool result. */
  steps: string[];
  /** The client's output lines that are not JSON events. */
  plainOutput: string;
}

function getContentText(content: ContentBlock["content"]): string {
  return typeof content === "string" ? content : (content ?? []).map((block) => block.text ?? "").join(" ");
}

function formatStep({ type, name, text, input = {}, is_error, content }: ContentBlock): string {
  if (type === "tool_use")
    return `${name === "StructuredOutput" ? "Report" : name}: ${input.command ?? input.file_path ?? input.pattern ?? input.summary ?? ""}`;
  if (type === "tool_result")
    return is_error ? `failed: ${getContentText(content)}`.replace(/^failed: PreToolUse:\w+ hook error/, "denied") : "";
  return text ?? "";
}

export function readTranscript(logFile: string): Transcript {
  const events: StreamEvent[] = [];
  const plainLines: string[] = [];
  for (const line of ignoreMissingFile(() => readFileSync(logFile, "utf8"))?.split("\n") ?? []) {
    try {
      events.push({ ...JSON.parse(line) });
    } catch {
      if (!line.startsWith("{")) plainLines.push(line);
    }
  }
  const result = events.findLast(({ type }) => type === "result") as ClientResult | undefined;
  const messages = events.flatMap(({ message }) => (Array.isArray(message?.content) ? [message] : []));
  const replies = new Map(
    messages.filter(({ model }) => model && model !== "<synthetic>").map(({ id, usage }) => [id, usage]),
  );
  const tokenCounts = result?.modelUsage
    ? Object.values(result.modelUsage).flatMap((usage) => [
        usage.inputTokens,
        usage.outputTokens,
        usage.cacheCreationInputTokens,
      ])
    : [...replies.values()].flatMap((usage) => [
        usage?.input_tokens,
        usage?.output_tokens,
        usage?.cache_creation_input_tokens,
      ]);
  return {
    result,
    answered: replies.size > 0,
    usd: result?.total_cost_usd ?? (replies.size ? undefined : 0),
    tokens: tokenCounts.reduce((sum: number, count) => sum + (count ?? 0), 0),
    steps: messages
      .flatMap(({ content }) => (content as ContentBlock[]).map(formatStep))
      .map((step) => truncateText(collapseWhitespace(step), 300))
      .filter(Boolean),
    plainOutput: plainLines.join("\n").trim(),
  };
}
