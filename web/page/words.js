// Numbers in running text.

/** "1 line", "2 lines", "1,000 lines". @param {number} count @param {string} noun Its plural adds an s. */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
