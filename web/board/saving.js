// A review as the page that `heartless review --html` writes.

import { download } from "web/board/download.js";
import { must, pageData } from "web/table/dom.js";

/** @import { Report } from "web/review/review.js" */

/**
 * The blank page's nonce is no secret, so each saved one gets its own, which its data cannot hold.
 * @param {Report} report
 */
export function saveReview(report) {
  const blank = String(pageData().saved);
  const nonce = crypto.getRandomValues(new Uint32Array(6)).join("");
  const parts = blank.replaceAll(must(blank.match(/nonce="(\w+)"/))[1], nonce).split(">[]<");
  // Only a "<" can end a script block or change how it is read.
  const data = JSON.stringify([report]).replaceAll("<", "\\u003c");
  download("review.html", new Blob([parts.join(`>${data}<`)]));
}
