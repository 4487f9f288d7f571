// Re-exports xterm.js as a separate bundle, which is loaded only when a terminal is displayed.
export { FitAddon } from "@xterm/addon-fit";
export { Terminal } from "@xterm/xterm";
