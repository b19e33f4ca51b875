// Fetches one of the demo's files, or says which one did not come.

/** @param {string | URL} url */
export async function download(url) {
  const response = await fetch(url);
  const name = String(url).split("/").at(-1);
  if (!response.ok) throw new Error(`${name} did not load (status ${response.status}).`);
  return response;
}
