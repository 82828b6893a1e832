// Runs one script in a fresh context. `emit` is its only way out: "log", then "done", "error" or "memory".
(function (source, inputJson, maxLines, maxLength) {
  "use strict";
  const { emit } = globalThis;
  const { parse, rawJSON, stringify } = JSON;
  delete globalThis.emit;

  const clip = (text) => text.slice(0, maxLength).toWellFormed();

  BigInt.prototype.toJSON = function () {
    return rawJSON(String(this));
  };

  const exact = (_, value, { source }) =>
    typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source) ? BigInt(source) : value;

  // Left to itself, JSON.stringify turns NaN into null, and a Map or a Set into {}.
  function faithful(key, value) {
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new TypeError(`${key ? `"${key}"` : "the result"} is ${value}, which JSON cannot hold`);
    }
    if (typeof value === "string") return value.toWellFormed();
    if (value instanceof Set) return [...value];
    return value instanceof Map ? Object.fromEntries(value) : value;
  }

  function show(value) {
    try {
      return typeof value === "object" && !(value instanceof Error) ? stringify(value, faithful) : String(value);
    } catch {
      return Object.prototype.toString.call(value);
    }
  }

  let lines = 0;
  function log(...values) {
    lines += 1;
    if (lines <= maxLines) emit("log", clip(values.map(show).join(" ")));
    else if (lines === maxLines + 1) emit("log", `Only the first ${maxLines} lines are kept`);
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };

  function fail(error) {
    // QuickJS throws null when it has no memory left even for the error.
    if (error === null || (error instanceof InternalError && /out of memory|too long/.test(error.message))) {
      emit("memory", "");
    } else {
      emit("error", clip(show(error)), clip(String(error?.stack)));
    }
  }

  (async () => {
    try {
      const input = /\d{16}/.test(inputJson) ? parse(inputJson, exact) : parse(inputJson);
      emit("done", stringify(await (0, eval)(source)(input), faithful) ?? "null");
    } catch (error) {
      fail(error);
    }
  })();
});
