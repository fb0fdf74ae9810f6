// A real OpenID Connect provider on a free loopback port. It prints its issuer, and ends with stdin.
// Arguments: the client's id and secret.
import { generateKeyPairSync, sign } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const [client_id, client_secret] = process.argv.slice(2);
const newKey = () => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;
const key = newKey();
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
  jwks: { keys: [key.export({ format: "jwk" })] },
  cookies: { keys: ["for tests only"] },
  claims: { openid: ["sub"], profile: ["name"] },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  // The built-in sign-in page loads a font from the internet.
  features: { devInteractions: { enabled: false } },
});

// An honest provider makes no bad token, so these accounts get theirs altered and signed again.
const FORGERIES = {
  "signed-again": {},
  "wrong-issuer": { claims: { iss: `${issuer}/other` } },
  "wrong-audience": { claims: { aud: "another-client" } },
  "wrong-signature": { signer: newKey },
  "unknown-key": { header: { kid: "unknown" } },
  "unsigned": { header: { alg: "none" } },
};

function forged(token) {
  const [header, claims] = token.split(".", 2).map((s) => JSON.parse(Buffer.from(s, "base64url")));
  const forgery = FORGERIES[claims.sub];
  if (!forgery) return token;
  const signed = [{ ...header, ...forgery.header }, { ...claims, ...forgery.claims }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  if (forgery.header?.alg === "none") return `${signed}.`;
  const signature = sign("sha256", Buffer.from(signed), forgery.signer?.() ?? key);
  return `${signed}.${signature.toString("base64url")}`;
}

provider.use(async (context, next) => {
  await next();
  if (context.body?.id_token) context.body.id_token = forged(context.body.id_token);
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
