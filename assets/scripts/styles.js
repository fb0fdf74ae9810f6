// The features' styles wait in a template, where they are not parsed. A still needs only those of
// its own feature and of the ones before it.

const waiting = document.getElementById("styles").content;

// With no folder, it is all of them.
export function useStyles(folder) {
  const isWaiting = () => (folder ? waiting.querySelector(`[data-folder=${folder}]`) : waiting.firstChild);
  while (isWaiting()) document.head.append(waiting.firstChild);
}
