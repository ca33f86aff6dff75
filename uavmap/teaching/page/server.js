// Requests, and the changes that are not on the disk yet.

const KEEPALIVE_BYTES = 20_000; // browsers allow 64 kB in all for requests that outlive their page
const PATIENCE_MS = 8000;
export const STOPPED = "uavmap teach does not answer. Start it again in the terminal, and keep this tab open.";

export async function request(path, options = {}) {
  const response = await fetch(path, options).catch(() => Promise.reject(new Error(STOPPED)));
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export async function ask(path, method = "GET", fields = undefined, options = {}) {
  const body = JSON.stringify(fields);
  const sent = { method, body, headers: { "Content-Type": "application/json" }, ...options };
  return (await request(`api/${path}`, { keepalive: body?.length < KEEPALIVE_BYTES, ...sent })).json();
}

// Each change leaves at once, with all that are still unconfirmed. The server applies each number once, in order.
export class Outbox {
  tab = crypto.randomUUID();
  waiting = [];
  issued = 0;
  failure = null;

  constructor(onChange) {
    this.onChange = onChange;
  }

  add(change) {
    this.waiting.push({ ...change, number: ++this.issued });
    return this.flush();
  }

  async flush() {
    if (!this.waiting.length) return;
    this.onChange();
    try {
      const fields = { tab: this.tab, changes: this.waiting };
      const { saved } = await ask("changes", "POST", fields, { signal: AbortSignal.timeout(PATIENCE_MS) });
      this.waiting = this.waiting.filter((change) => change.number > saved);
      this.failure = null;
    } catch (error) {
      this.failure = this.waiting.length ? error.message : null;
    }
    this.onChange();
  }
}
