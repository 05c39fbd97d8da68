// Each button copies the text before it. Where the browser forbids that, the text is selected.
for (const button of document.querySelectorAll("button")) {
  const [source, label] = [/** @type {Element} */ (button.previousElementSibling), button.textContent];
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.textContent = document.querySelector("main")?.dataset.copied ?? label;
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      getSelection()?.selectAllChildren(source);
    }
  });
}
