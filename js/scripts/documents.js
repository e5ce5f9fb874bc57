// Writes src/documents.ts: the types of the library's JSON documents, from their schemas.

import { readFileSync, writeFileSync } from "node:fs";

const SCHEMAS =
  "action analysis drawing effects entries events info layout move_info outcome params scene solution summary view";

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const comment = ({ description }) => (description ? `/** ${description} */\n` : "");
const isDictionary = (schema) => typeof schema.additionalProperties === "object";
const SCALARS = { integer: "number", number: "number", string: "string", boolean: "boolean" };

const declarations = new Map();
/** The fields whose keys are data, such as the names of pieces, and so keep their spelling. */
const dictionaries = new Set();

const nameOf = (reference, root) => (reference === "#" ? root.title : reference.split("/").at(-1));
const resolved = (schema, root) =>
  schema.$ref ? (root.$defs?.[nameOf(schema.$ref, root)] ?? root) : schema;

function objectOf(schema, root) {
  if (isDictionary(schema)) {
    return `{ [key: string]: ${typeOf(schema.additionalProperties, root)} }`;
  }
  if (!schema.properties) return "{ [key: string]: unknown }";
  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const inner = resolved(field, root);
    if (inner.type === "object" && !inner.properties) dictionaries.add(name);
    const mark = schema.required?.includes(name) ? "" : "?";
    // A message's parameters go back to the library as they came.
    const key = name === "all_of" ? name : camelCase(name);
    return `${comment(field)}${key}${mark}: ${typeOf(field, root)};`;
  });
  return `{\n${fields.join("\n").replace(/^/gm, "  ")}\n}`;
}

function arrayOf({ items, minItems, maxItems }, root) {
  const item = typeOf(items, root);
  if (maxItems && minItems === maxItems) return `[${Array(maxItems).fill(item).join(", ")}]`;
  return item.includes("|") ? `(${item})[]` : `${item}[]`;
}

function typeOf(schema, root) {
  if (schema.$ref) return nameOf(schema.$ref, root);
  if (schema.anyOf) return schema.anyOf.map((choice) => typeOf(choice, root)).join(" | ");
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  const types = [schema.type].flat().map((type) => {
    if (type === "object") return objectOf(schema, root);
    if (type === "array") return arrayOf(schema, root);
    if (type === "null") return type;
    if (type in SCALARS) return SCALARS[type];
    throw new Error(`${root.title} has a schema of no known type: ${JSON.stringify(schema)}`);
  });
  return types.join(" | ");
}

function declare(name, schema, root) {
  const type = typeOf(schema, root);
  const opening = schema.properties ? `interface ${name}` : `type ${name} =`;
  const bare = (text) => text.replace(/^ *\/\*\*.*\n/gm, "").replace(/: \w*Params\b/g, "");
  const text = `${comment(schema)}export ${opening} ${type}${schema.properties ? "" : ";"}\n`;
  if (!declarations.has(name)) declarations.set(name, text);
  if (bare(declarations.get(name)) !== bare(text)) throw new Error(`two schemas differ on ${name}`);
}

for (const name of SCHEMAS.split(" ")) {
  const file = new URL(`../../schemas/${name}.schema.json`, import.meta.url);
  const root = JSON.parse(readFileSync(file, "utf8"));
  declare(root.title, root, root);
  for (const [inner, schema] of Object.entries(root.$defs ?? {})) declare(inner, schema, root);
}

const parts = [
  "// scripts/documents.js writes this file from schemas/.\n",
  ...declarations.values(),
  `export const DICTIONARIES: readonly string[] = ${JSON.stringify([...dictionaries])};\n`,
];
writeFileSync(new URL("../src/documents.ts", import.meta.url), parts.join("\n"));
