// Copies a link.

/**
 * @param {string} text
 * @param {() => void} select Selects the same text on the page.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copy(text, select) {
  select();
  // Browsers offer the clipboard only over HTTPS, which a table on a home network lacks.
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  return copied || document.execCommand("copy");
}
