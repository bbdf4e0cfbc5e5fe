import { AST_NODE_TYPES, ESLintUtils, type TSESTree } from "@typescript-eslint/utils";
import type ts from "typescript";

function isGenerator(type: ts.Type): boolean {
  if (type.isUnionOrIntersection()) return type.types.some(isGenerator);
  return type.getSymbol()?.name === "Generator" || (type.getBaseTypes() ?? []).some(isGenerator);
}

/** The expressions whose values are lost when this one stands as a statement. */
function outcomes(node: TSESTree.Expression): TSESTree.Expression[] {
  switch (node.type) {
    case AST_NODE_TYPES.ConditionalExpression:
      return [node.consequent, node.alternate].flatMap(outcomes);
    case AST_NODE_TYPES.LogicalExpression:
      return outcomes(node.right);
    case AST_NODE_TYPES.SequenceExpression:
      return node.expressions.flatMap(outcomes);
    case AST_NODE_TYPES.UnaryExpression:
      return outcomes(node.argument);
    case AST_NODE_TYPES.ChainExpression:
    case AST_NODE_TYPES.CallExpression:
      return [node];
    default:
      return [];
  }
}

function enclosingFunction(node: TSESTree.Node): TSESTree.Node | undefined {
  return "generator" in node ? node : node.parent && enclosingFunction(node.parent);
}

/** A script called without `yield*` compiles, and then does nothing. */
export const delegateGenerators = ESLintUtils.RuleCreator.withoutDocs({
  meta: {
    type: "problem",
    schema: [],
    messages: { neverRuns: "This generator never runs. Write `yield*` before it." },
  },
  create(context) {
    const services = ESLintUtils.getParserServices(context);
    function check(node: TSESTree.Node | null): void {
      if (node && isGenerator(services.getTypeAtLocation(node))) context.report({ node, messageId: "neverRuns" });
    }
    return {
      ExpressionStatement(node) {
        outcomes(node.expression).forEach(check);
      },
      YieldExpression(node) {
        if (!node.delegate) check(node.argument);
      },
      ReturnStatement(node) {
        const owner = enclosingFunction(node);
        if (owner && "generator" in owner && owner.generator) check(node.argument);
      },
      "CallExpression[callee.property.name='forEach'] > ArrowFunctionExpression"(
        node: TSESTree.ArrowFunctionExpression,
      ) {
        if (node.expression) check(node.body);
      },
    };
  },
});
