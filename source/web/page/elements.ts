/** An element of index.html. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Kind;
}

export function onSubmit(id: string, submit: () => void): void {
  byId(id).addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
}

export function showOnly(id: 'door' | 'game' | 'words'): void {
  for (const part of document.querySelectorAll('main')) part.hidden = part.id !== id;
}
