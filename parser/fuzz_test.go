package parser_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/memq/memq/ast"
	"github.com/memq/memq/parser"
)

// checkText holds for any text: it parses and prints back, or gets a short message with a place and a fix.
func checkText(t *testing.T, text string) {
	t.Helper()
	if strings.TrimSpace(text) == "" {
		return
	}
	for _, c := range clauses {
		tree, err := c.parse(text)
		var fault *ast.Error
		switch {
		case err == nil:
			// The printer's spaces may take a long text past the limit.
			if len(c.print(tree)) <= 64<<10 {
				checkPrintsBack(t, c, tree)
			}
		case !errors.As(err, &fault):
			t.Fatalf("%s %q: got a %T", c.name, text, err)
		case fault.Start < 0 || fault.Start > fault.End || fault.End > len(text):
			t.Fatalf("%s %q: %v lies at %v", c.name, text, fault, fault.Range)
		case fault.Cause == "" || fault.Fix == "" || len(fault.Error()) > 1000:
			t.Fatalf("%s %q: the message is %q", c.name, text, fault)
		}
	}
}

func examples() []string {
	var texts []string
	for _, tt := range accepted {
		texts = append(texts, tt.text)
	}
	for _, tt := range refused {
		texts = append(texts, unmarked(tt.text))
	}
	return texts
}

func FuzzQueryText(f *testing.F) {
	for _, text := range examples() {
		f.Add(text)
	}
	f.Fuzz(checkText)
}

func TestSplicedText(t *testing.T) {
	texts, random := examples(), rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		head, tail := texts[random.IntN(len(texts))], texts[random.IntN(len(texts))]
		checkText(t, head[:random.IntN(len(head)+1)]+tail[random.IntN(len(tail)+1):])
	}
}

// BenchmarkParse measures the first parse of a process with -run=^$ -benchtime=1x.
func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		if _, err := parser.ParseExpr("date >= '2025-11-01' AND date < '2025-12-01' AND tags CONTAINS 'architecture'"); err != nil {
			b.Fatal(err)
		}
	}
}
