package parser

import (
	"github.com/antlr4-go/antlr/v4"

	"github.com/memq/memq/ast"
)

// source is the text of a query. ANTLR counts characters, and source turns them into bytes.
type source struct {
	text string
	// offsets has the place of each character, and then that of the end.
	offsets []int
}

func newSource(text string) source {
	offsets := make([]int, 0, len(text)+1)
	for offset := range text {
		offsets = append(offsets, offset)
	}
	return source{text, append(offsets, len(text))}
}

func (s source) between(first, last antlr.Token) ast.Range {
	return ast.Range{Start: s.offsets[first.GetStart()], End: s.offsets[last.GetStop()+1]}
}

func (s source) rangeOf(rule antlr.ParserRuleContext) ast.Range {
	return s.between(rule.GetStart(), rule.GetStop())
}

func (s source) slice(r ast.Range) string { return s.text[r.Start:r.End] }

func (s source) textOf(t antlr.Token) string { return s.slice(s.between(t, t)) }
