const SECONDS = 30;

// A route's JSON, or with `asFile` its bytes. Any failure is an Error whose message is for the user.
export async function request(route, body, cancel, asFile = false) {
  const seconds = asFile ? 20 * SECONDS : SECONDS;
  const signal = AbortSignal.any([AbortSignal.timeout(1000 * seconds), ...(cancel ? [cancel] : [])]);
  const posting = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, fields;
  try {
    response = await fetch(route, { ...(body ? posting : {}), signal });
    fields = await (asFile && response.ok ? response.blob() : response.json());
  } catch {
    if (signal.reason?.name === "TimeoutError") throw new Error(`The server didn't answer within ${seconds} seconds.`);
    if (!response) throw new Error("The server can't be reached.");
  }
  if (response.ok && fields) return fields;
  throw Object.assign(new Error(fields?.error ?? `The server failed, with status ${response.status}.`), { status: response.status });
}
