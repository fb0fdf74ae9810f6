// A real OpenID Connect provider on a free loopback port. It prints its issuer, and ends with stdin.
// Arguments: the client's id and secret, and the private signing key as a JWK.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const [client_id, client_secret, key] = process.argv.slice(2);
const server = createServer();
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const issuer = `http://127.0.0.1:${server.address().port}`;

const provider = new Provider(issuer, {
  clients: [{
    client_id,
    client_secret,
    token_endpoint_auth_method: "client_secret_post",
    // A native client may come back to any loopback port, and the tests' relays take free ones.
    application_type: "native",
    redirect_uris: ["http://127.0.0.1/league/google"],
  }],
  jwks: { keys: [JSON.parse(key)] },
  cookies: { keys: ["for tests only"] },
  claims: { openid: ["sub"], profile: ["name"] },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  // The built-in sign-in page loads a font from the internet.
  features: { devInteractions: { enabled: false } },
});

const FORM = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
<form method="post"><label>Account <input name="account"></label><button>Allow</button></form>`;

async function interact(request, response) {
  if (request.method === "GET") return response.setHeader("Content-Type", "text/html").end(FORM);
  const accountId = new URLSearchParams(await text(request)).get("account");
  if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: client_id });
  grant.addOIDCScope("openid profile");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

const serve = provider.callback();
server.on("request", (request, response) =>
  (request.url.startsWith("/interaction/") ? interact : serve)(request, response));
process.stdin.on("end", () => process.exit()).resume();
console.log(issuer);
