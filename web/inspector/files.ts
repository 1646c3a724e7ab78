// Definitions to and from the developer's disk.

/** Keep it in the page, and click it to ask for a file. */
export function filePicker(take: (file: File) => void): HTMLInputElement {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,.jsonc", hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) take(picker.files[0]);
    // Or picking the same file again would be no change.
    picker.value = "";
  });
  return picker;
}

export function acceptDrops(target: HTMLElement, take: (file: File) => void, signal: AbortSignal): void {
  const follow = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.toggle("dropping", event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (file && event.type === "drop") take(file);
  };
  for (const name of ["dragover", "dragleave", "drop"] as const) target.addEventListener(name, follow, { signal });
}

export async function readText(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8. Save it with that encoding.");
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
