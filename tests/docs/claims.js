// Turns an example's `// => value` comments into assertions. Words may follow the value, after a colon.
import { parse, parseExpressionAt } from "acorn";
import { simple } from "acorn-walk";

const SYNTAX = { ecmaVersion: "latest", sourceType: "module", locations: true };

/** Copied into each example as text, so it uses nothing from this file. */
function claimChecker(lines) {
  const unreached = new Set(lines);
  // The manual writes 0.3 for 0.30000000000000004, and a plain list or object for any kind of one.
  const same = (actual, expected) => {
    if (typeof actual === "number" && typeof expected === "number" && Number.isFinite(expected)) {
      return Math.abs(actual - expected) <= 1e-9;
    }
    if (actual === expected) return true;
    if (!(actual instanceof Object && expected instanceof Object)) return Object.is(actual, expected);
    const keys = Object.keys(expected);
    return (
      Object.keys(actual).length === keys.length &&
      keys.every((key) => key in actual && same(actual[key], expected[key]))
    );
  };
  return {
    check(line, actual, expected) {
      unreached.delete(line);
      if (same(actual, expected)) return actual;
      throw new Error(`Line ${line} gives ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
    },
    finish() {
      if (unreached.size > 0) throw new Error(`Line ${[...unreached].join(", ")} never ran`);
    },
  };
}

/** The expression that a statement's comment speaks of: a declared value, or what is logged. */
function subjectOf(statement, code) {
  if (statement.type === "VariableDeclaration") return statement.declarations.at(-1).init;
  const { expression } = statement;
  const logs =
    expression.callee && code.slice(expression.callee.start, expression.callee.end) === "console.log";
  return logs && expression.arguments.length === 1 ? expression.arguments[0] : expression;
}

function claimedValue(comment, line) {
  const text = comment.value.replace(/^\s*=>/, "");
  const { end } = parseExpressionAt(text, 0, SYNTAX);
  if (!/^\s*(:|$)/.test(text.slice(end))) throw new Error(`Line ${line}: "${text.trim()}" is not a value`);
  return text.slice(0, end);
}

/** The source of a module that runs `code` and throws unless each of its claims is reached and true. */
export function withAssertions(code) {
  const comments = [];
  const statementEndingOn = new Map();
  const note = (statement) => statementEndingOn.set(statement.loc.end.line, statement);
  simple(parse(code, { ...SYNTAX, onComment: comments }), {
    ExpressionStatement: note,
    VariableDeclaration: note,
  });

  const claims = comments.filter((comment) => /^\s*=>/.test(comment.value));
  const insertions = claims.flatMap((comment) => {
    const { line } = comment.loc.start;
    // A long value stands on the line below its statement.
    const alone = code.split("\n")[line - 1].trim().startsWith("//");
    const statement = statementEndingOn.get(alone ? line - 1 : line);
    if (!statement) throw new Error(`Line ${line}: "// =>" follows no statement`);
    const subject = subjectOf(statement, code);
    return [
      { at: subject.start, text: `$claims.check(${line}, ` },
      { at: subject.end, text: `, ${claimedValue(comment, line)})` },
    ];
  });

  let source = code;
  for (const { at, text } of insertions.sort((a, b) => b.at - a.at)) {
    source = source.slice(0, at) + text + source.slice(at);
  }
  const lines = claims.map((comment) => comment.loc.start.line);
  return `var $claims = (${claimChecker})([${lines}]);\n${source}\n$claims.finish();\n`;
}
