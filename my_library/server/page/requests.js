const SECONDS = 30;

// A route's JSON. Any failure is an Error whose message is for the user.
export async function request(route, body, cancel) {
  const signal = AbortSignal.any([AbortSignal.timeout(1000 * SECONDS), ...(cancel ? [cancel] : [])]);
  const posting = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, fields;
  try {
    response = await fetch(route, { ...(body ? posting : {}), signal });
    fields = await response.json();
  } catch {
    if (signal.reason?.name === "TimeoutError") throw new Error(`The server didn't answer within ${SECONDS} seconds.`);
    if (!response) throw new Error("The server can't be reached.");
  }
  if (!response.ok || !fields) throw new Error(fields?.error ?? `The server failed, with status ${response.status}.`);
  return fields;
}
