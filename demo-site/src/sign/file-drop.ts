/** Lets an element take dropped files. Dragged text is left to the browser. */

const holdsFiles = ({ dataTransfer }: DragEvent): boolean =>
  dataTransfer?.types.includes('Files') ?? false;

/** A near miss would open the file in place of the page, and lose the keys. */
function refuseStrayFiles(event: DragEvent): void {
  if (holdsFiles(event)) event.preventDefault();
}

export function acceptDrops(target: HTMLElement, onFiles: (files: readonly File[]) => void): void {
  addEventListener('dragover', refuseStrayFiles);
  addEventListener('drop', refuseStrayFiles);

  target.addEventListener('dragover', (event) => {
    target.classList.toggle('dropping', holdsFiles(event));
  });
  target.addEventListener('dragleave', () => target.classList.remove('dropping'));
  target.addEventListener('drop', (event) => {
    target.classList.remove('dropping');
    if (holdsFiles(event)) onFiles([...(event.dataTransfer?.files ?? [])]);
  });
}
