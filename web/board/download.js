// Files, to and from the reader's own device.

import { element, inputById, must } from "web/table/dom.js";

const DOWNLOAD_TIME = 60_000; // In milliseconds.

/** @type {(name: string, content: Blob) => void} */
export function download(name, content) {
  // With no type of its own, a phone's browser would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/**
 * The field is left empty, so that the same file can be chosen again.
 * @param {string} id
 */
export async function takeChosenFile(id) {
  const [file] = must(inputById(id).files);
  const content = new Blob([await file.arrayBuffer()]);
  inputById(id).value = "";
  return { name: file.name, content };
}
