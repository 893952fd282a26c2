/**
 * V8 takes a module's functions, classes, imports and exports for variables: wherever it inlines one, it first reads the
 * name again and checks it. A `const` that stays within its module costs nothing. This rolldown plug-in makes every
 * top-level name of the chosen chunks such a `const`. They must not import each other in a ring, nor export a `let`.
 */
export function constantNames(isChosen) {
  return {
    name: 'constant-names',
    renderChunk(code, chunk) {
      return isChosen(chunk) ? rewritten(code, this.parse(code).body) : null;
    },
  };
}

function rewritten(code, statements) {
  const [imports, functions, rest] = [[], [], []];
  const variables = statements.filter(({ kind }) => kind === 'let').flatMap(({ declarations }) => declarations);
  statements.forEach((statement, index) => {
    const { type, start, end, id, specifiers, source } = statement;
    const comments = code.slice(statements[index - 1]?.end ?? 0, start);
    const text = code.slice(start, end);
    if (type === 'ImportDeclaration' && specifiers.every(({ imported }) => imported)) {
      const names = specifiers.map(({ imported, local }) => `${imported.name} as ${local.name}$in`);
      imports.push(`import { ${names.join(', ')} } from ${source.raw};\n`);
      imports.push(...specifiers.map(({ local: { name } }) => `const ${name} = ${name}$in;\n`));
    } else if (type === 'ExportNamedDeclaration' && !source && !statement.declaration) {
      const changing = specifiers.find(({ local }) => variables.some((each) => each.id.name === local.name));
      if (changing) throw new Error(`${changing.local.name} is exported, so it must be a const.`);
      rest.push(...specifiers.map(({ local, exported }) => `\nconst ${exported.name}$out = ${local.name};`));
      rest.push(`\nexport { ${specifiers.map(({ exported: { name } }) => `${name}$out as ${name}`).join(', ')} };\n`);
    } else if (type === 'FunctionDeclaration') {
      // They go first, because a declared function can be used above its place.
      functions.push(`${comments}const ${id.name} = ${code.slice(start, id.start)}${code.slice(id.end, end)};`);
    } else {
      // The bundler writes a class as a `var`.
      rest.push(comments + text.replace(/^var (?=[\w$]+ = class\b)/, 'const '));
    }
  });
  return [...imports, ...functions, ...rest].join('');
}
