// What the build has put into index.html.

const read = (id) => JSON.parse(document.getElementById(id).textContent);

export const site = read("site");
export const release = read("release");
export const english = read("english"); // the loader's words, and Home's still
