// Every word must match. `field:value` looks in one field; quotes keep words together.

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const isNumber = (text) => /^-?[\d.]+$/.test(text);

export function matcher(query) {
  const terms = (folded(query).match(/(?:[^\s"]|"[^"]*"?)+/g) ?? []).map((it) => it.replaceAll('"', ""));
  return (tile) => {
    if (!terms.length) return true;
    const entries = [...Object.entries(tile.fields), ["name", tile.name], ["count", `${tile.copies}`]];
    const fields = new Map(entries.map((entry) => entry.map(folded)));
    return terms.every((term) => {
      const [, name, wanted] = term.match(/^([^:]+):(.*)$/) ?? [];
      if (fields.has(name)) {
        return isNumber(wanted) ? fields.get(name) === wanted : fields.get(name).includes(wanted);
      }
      return [...fields].some(([field, value]) => field !== "count" && value.includes(term));
    });
  };
}
