package ast_test

import (
	"strings"
	"testing"

	"github.com/memq/memq/ast"
	"github.com/memq/memq/parser"
)

func namesIn(t *testing.T, text string, descend func(ast.Expr) bool) string {
	t.Helper()
	tree, err := parser.ParseExpr(text)
	if err != nil {
		t.Fatal(err)
	}
	var names strings.Builder
	ast.Walk(tree, func(e ast.Expr) bool {
		if name, ok := e.(*ast.Name); ok {
			names.WriteString(name.String())
		}
		return descend(e)
	})
	return names.String()
}

func TestWalkVisitsEverythingInOrder(t *testing.T) {
	text := "a = b OR NOT c IN (d, e) AND f BETWEEN g AND h AND i IS NULL AND j CONTAINS ALL (k, l) " +
		"AND m LIKE n ESCAPE o AND p LIKE q AND r REGEXP coalesce(s, t)"
	if got := namesIn(t, text, func(ast.Expr) bool { return true }); got != "abcdefghijklmnopqrst" {
		t.Errorf("visited %s", got)
	}
}

func TestWalkPrunes(t *testing.T) {
	outsideCalls := func(e ast.Expr) bool {
		_, isCall := e.(*ast.Call)
		return !isCall
	}
	if got := namesIn(t, "a AND lower(b) = c", outsideCalls); got != "ac" {
		t.Errorf("visited %s", got)
	}
}

func TestWalkOfNothing(t *testing.T) {
	ast.Walk(nil, func(ast.Expr) bool {
		t.Error("visited a nil expression")
		return true
	})
}
