import { FILE_COMPARISON, FILE_TEST } from "../programs/builtins.ts";
import { forEachChild, type Syntax } from "../syntax/parse.ts";
import { literal } from "../words/arg.ts";
import { expandValue } from "../words/expand.ts";
import { readExpansions } from "./expansions.ts";
import { judgePath } from "./paths.ts";
import { newStep, type Reading, addFinding, reportIfLost } from "./reading.ts";
import { wordScopeAt, type Shell } from "./shell.ts";

/** Reads `[[ ... ]]` or `(( ... ))`. */
export function readCondition(
  reading: Reading,
  node: Syntax.TestCommand | Syntax.ArithmeticCommand,
  shell: Shell,
): void {
  const text = reading.source.slice(node.pos, node.end);
  const evaluates = (): void => addFinding(reading, "evaluates-operands", text);
  const look = (word: Syntax.Word): void => {
    reportIfLost(reading, shell, text);
    for (const here of shell.folders) {
      const arg = expandValue(word, wordScopeAt(reading, shell, here));
      judgePath(reading, { text, folder: here.physical }, { arg, access: "list" });
    }
  };
  const visit = (test: Syntax.SyntaxNode): void => {
    reading.budget("commands");
    if (test.type === "TestUnary") {
      if (FILE_TEST.test(test.operator)) look(test.operand);
      else if (!/^-[nzt]$/.test(test.operator)) evaluates();
    } else if (test.type === "TestBinary") {
      const sides = [test.left, test.right];
      const areNumbers = sides.every((side) => /^(?:\d+|\$[?#])$/.test(side.text));
      if (FILE_COMPARISON.test(test.operator)) sides.forEach(look);
      else if (test.operator.startsWith("-") && !areNumbers) evaluates();
    } else forEachChild(test, visit);
  };
  readExpansions(reading, node, shell);
  if (node.type === "TestCommand") visit(node.expression);
  reading.steps.push(newStep(reading, text, "reads", [literal(text.slice(0, 2))]));
}
