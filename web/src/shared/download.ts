/** Hands a file to the browser to save. A plain link to the server could not carry the key. */
export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // the browser reads it after the click
}

/** Reading a sheet as text has dropped the byte-order mark, which Excel needs. */
export const saveSheet = (name: string, text: string): void =>
  saveFile(name, new Blob(["\uFEFF", text], { type: "text/csv" }));
