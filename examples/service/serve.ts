// Serves the model that train.ts wrote. POST a JSON array of samples, such as [[1050, 4]], to get their predictions.
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { DataError, modelFromJSON } from "radbas/models";

const MAX_BYTES: number = 1_000_000;
const model = modelFromJSON(readFileSync("kiln.json", "utf8"), "number");

async function answer(request: IncomingMessage): Promise<[status: number, body: object]> {
  if (request.method !== "POST") return [405, { error: "POST an array of samples." }];
  if (!(Number(request.headers["content-length"]) <= MAX_BYTES))
    return [413, { error: `Send a Content-Length of at most ${MAX_BYTES} bytes.` }];
  try {
    // predict checks the samples, and its error names the one that is wrong.
    return [200, { strengths: model.predict((await json(request)) as number[][]) }];
  } catch (error) {
    if (error instanceof DataError || error instanceof SyntaxError) return [400, { error: error.message }];
    console.error(error);
    return [500, { error: "The request failed." }];
  }
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
});
server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1", () => {
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
