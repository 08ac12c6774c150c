// Writes src/api/schema.ts from the server's OpenAPI file. With --check, fails if that would change it.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";

const target = "src/api/schema.ts";
const openapi = execFileSync(resolve("../.venv/bin/python"), ["-m", "yomitori.api.openapi"], { encoding: "utf8" });
const types = astToString(await openapiTS(JSON.parse(openapi), { defaultNonNullable: false }));
const fresh = `// Generated from the server's OpenAPI file by \`npm run types\`.\n\n${types}`;

if (!process.argv.includes("--check")) {
  writeFileSync(target, fresh);
} else if (readFileSync(target, "utf8") !== fresh) {
  console.error(`frontend/${target} is stale: run \`npm run types\` in frontend/.`);
  process.exitCode = 1;
}
