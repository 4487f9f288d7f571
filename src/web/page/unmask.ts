// Escapes invisible and bidirectional control characters, which could conceal text that the user approves.
import { options } from "preact";

const INVISIBLE_CHARACTERS = /[^\P{Cc}\t\n\r]|[\u200b\u2060\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;

function escapeInvisible(child: unknown): unknown {
  if (Array.isArray(child)) return child.map(escapeInvisible);
  if (typeof child !== "string") return child;
  return child.replace(INVISIBLE_CHARACTERS, (char) => `‹U+${char.codePointAt(0)?.toString(16).toUpperCase()}›`);
}

/** Renders invisible characters as code points in all text nodes. Input values and request bodies are unchanged. */
export function revealInvisibleCharacters(): void {
  options.vnode = ({ props }) => {
    if (props.children) props.children = escapeInvisible(props.children) as typeof props.children;
  };
}
