declare global {
  interface HTMLElementTagNameMap {
    /** A live search. Its text is the maze, and its attributes are `algorithm`, `step` and `editable`. */
    "maze-scope": HTMLElement;
  }
}

export {};
