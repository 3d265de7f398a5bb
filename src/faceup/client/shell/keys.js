/** Letter keys for every keyboard. */

/**
 * The character that a key press stands for in a shortcut, in lower case. A key that types a letter
 * or a digit of another script, such as Cyrillic or Arabic, counts as the Latin one in its place.
 * @param {KeyboardEvent} event
 */
export function shortcutKey({ key, code }) {
  if (key === "؟") return "?";
  const isOtherScript = /^(?![0-9\p{Script=Latin}])[\p{L}\p{M}\p{N}]/u.test(key);
  return (isOtherScript ? code.replace(/^(Key|Digit)/, "") : key).toLowerCase();
}
