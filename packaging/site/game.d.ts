/** The glue that wasm-bindgen writes. It loads the game and runs it. */
export default function start(options: { module_or_path: Promise<Response> }): Promise<unknown>;
