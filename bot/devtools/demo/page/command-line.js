// Reading a typed command, such as `/game new game:uprising players:4`.

/** The command that the text begins with, once a space follows its name. */
export function commandIn(text, commands) {
  const typed = text.toLowerCase();
  return commands.find((command) => typed.startsWith(`/${command.name} `));
}

export function commandsLike(text, commands) {
  const typed = text.slice(1).trim().toLowerCase();
  const rank = ({ name }) => {
    const ranks = [name === typed, name.startsWith(typed), name.includes(` ${typed}`), name.includes(typed)];
    return ranks.indexOf(true);
  };
  return commands.filter((command) => rank(command) >= 0).sort((a, b) => rank(a) - rank(b));
}

/**
 * The arguments in order, each with its option, its text and the index at which it starts. Text before any name
 * belongs to the first option that is not named. `picked` maps an option's name to the suggestion chosen for it,
 * whose label may itself look like an argument.
 */
export function argumentsIn(text, command, picked) {
  const start = command.name.length + 2;
  const unused = new Map(command.options.map((option) => [option.name, option]));
  const names = /(?<=\s)([\p{L}\p{N}_-]+):\s*/gu;
  const found = [];
  names.lastIndex = start;
  for (let match; (match = names.exec(text)); ) {
    const option = unused.get(match[1].toLowerCase());
    if (!option) {
      names.lastIndex = match.index + match[1].length;
      continue;
    }
    unused.delete(option.name);
    found.push({ option, start: match.index, valueStart: names.lastIndex });
    const label = picked.get(option.name)?.name;
    if (label && text.startsWith(label, names.lastIndex)) names.lastIndex += label.length;
  }
  const [unnamed] = unused.values();
  if (text.slice(start, found[0]?.start).trim()) found.unshift({ option: unnamed, start, valueStart: start });
  return found.map((each, index) => ({ ...each, text: text.slice(each.valueStart, found[index + 1]?.start).trim() }));
}

/** By option name: the value behind a chosen suggestion, or else what was typed. */
export function valuesOf(typedArguments, picked) {
  const filled = typedArguments.filter(({ option, text }) => option && text);
  return Object.fromEntries(
    filled.map(({ option, text }) => {
      const pick = picked.get(option.name);
      return [option.name, pick?.name === text ? pick.value : text];
    }),
  );
}
