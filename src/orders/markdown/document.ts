// Parses and assembles an orders file: its orders, the text between them, and its parse problems.

import { normalizeId, type Order, type Problem } from "../order";
import { parseOrderBlock } from "./parse-order";
import { detectLineEnding, getBlockSeparator } from "./patch";
import { countLines, scanDocument } from "./scan";

export interface Part {
  text: string;
  /** Undefined for the text between orders. */
  order?: Order;
}

export interface OrdersDocument {
  parts: Part[];
  orders: Order[];
  problems: Problem[];
}

export function parseOrders(text: string): OrdersDocument {
  const { segments, problems } = scanDocument(text);
  const parts = segments.map(
    ({ text, line, isOrder }): Part => (isOrder ? { text, order: parseOrderBlock(text, line, problems) } : { text }),
  );
  const orders = parts.flatMap(({ order }) => order ?? []);
  const firstOrdersById = new Map<string, Order>();
  for (const order of orders) {
    const first = firstOrdersById.get(normalizeId(order.id));
    if (!first) firstOrdersById.set(normalizeId(order.id), order);
    else if (order.id) {
      problems.push({
        line: order.line,
        message: `${order.id}: this id is also used at line ${first.line}; change one of them`,
      });
      first.doubt = order.doubt = `its id is used twice, at lines ${first.line} and ${order.line}`;
    }
  }
  return { parts, orders, problems };
}

/** Returns the document that consists of `parts`, with updated line numbers. Each part must parse without problems. */
export function buildDocument(parts: Part[]): OrdersDocument {
  const orders: Order[] = [];
  let line = 1;
  for (const { text, order } of parts) {
    if (order) orders.push(order.line === line ? order : { ...order, line });
    line += countLines(text);
  }
  return { parts, orders, problems: [] };
}

export function joinParts(parts: Part[]): string {
  return parts.map(({ text }) => text).join("");
}

/** Returns `block` with the line ending `eol` and without trailing blank lines. */
export function normalizeBlock(block: string, eol: string): string {
  return `${block
    .trimEnd()
    .split(/\r\n?|\n/)
    .join(eol)}${eol}`;
}

export function appendBlock(text: string, block: string): string {
  const eol = detectLineEnding(text || block);
  return text + getBlockSeparator(text, eol) + normalizeBlock(block, eol);
}
