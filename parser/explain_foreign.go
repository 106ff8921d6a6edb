package parser

// Explanations for what was brought from elsewhere: other keyboards, other languages and the rest of SQL.

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/memq/memq/ast"
)

func (f *failure) unsupported() *ast.Error {
	here, first := f.here(), f.token(0)
	if f.previous().is(tSemicolon) {
		first = here
	}
	switch {
	case f.start == statementEntry && first == here && first.spells("INSERT", "UPDATE", "DELETE", "REPLACE", "CREATE", "ALTER", "DROP", "TRUNCATE"):
		return first.fault(first.upper()+" is not supported: a query only reads events", "use memq add to record one, or edit the Markdown files")
	case f.at == 0 && f.start == statementEntry && here.spells("WITH"):
		return noSubqueries(here)
	case here.spells("UNION", "INTERSECT", "EXCEPT"):
		return here.fault(here.upper()+" is not supported", "combine the conditions in one WHERE with OR, AND or NOT")
	case here.spells("OVER") && f.previous().is(tClose):
		return here.fault("window functions are not supported", "use GROUP BY")
	case here.spells("AS") && f.token(f.openParenthesis(f.at)-1).spells("CAST"):
		return f.token(f.openParenthesis(f.at)-1).fault("CAST is not supported", "leave it out: values compare as numbers or times where both sides read as such")
	case f.previous().spells("CASE") && f.spelledAhead("WHEN"):
		return f.previous().fault("CASE is not supported", "use coalesce() for a default, or GROUP BY the condition")
	case f.previous().acts("EVENTS") && (here.is(tComma) || f.spelledAhead("JOIN")),
		here.spells("JOIN") || here.is(tName) && f.next().spells("JOIN"):
		return here.fault("joins are not supported", "relate events with links_to() and linked_from()")
	}
	for i := max(f.at-1, 1); i <= f.at+1; i++ {
		if f.token(i).spells("SELECT") && f.token(i-1).is(tOpen) {
			return noSubqueries(f.token(i))
		}
	}
	if open := f.openParenthesis(f.at); open >= 0 && f.token(open+1).spells("SELECT") {
		return noSubqueries(f.token(open + 1))
	}
	return nil
}

func noSubqueries(t token) *ast.Error {
	return t.fault("subqueries are not supported", "run the inner query first and list its values with IN (…)")
}

func (f *failure) spelledAhead(word string) bool {
	return slices.ContainsFunc(f.tokens[f.at:], func(t token) bool { return t.spells(word) })
}

// foreignCharacter names a character that looks like one of the language's, or like nothing at all.
func (f *failure) foreignCharacter() *ast.Error {
	here := f.here()
	r, _ := utf8.DecodeRuneInString(here.text)
	if !here.is(tStray) {
		return nil
	}
	switch plain := plainForm(r); {
	case r == '\u3000':
		return here.fault("this is a full-width space (U+3000)", "use an ordinary space")
	case r == '\u00a0' || r == '\u202f':
		return here.fault(fmt.Sprintf("this is a no-break space (%U)", r), "use an ordinary space")
	case unicode.IsSpace(r):
		return here.fault(fmt.Sprintf("this is an unusual space (%U)", r), "use an ordinary space")
	case !unicode.IsGraphic(r) || unicode.IsMark(r):
		return here.fault(fmt.Sprintf("there is an invisible character here (%U)", r), "delete it")
	case strings.ContainsRune("‘’‚“”„", r):
		return here.fault(here.text+" is a curly quote", "use straight quotes, as in 'text'")
	case strings.ContainsRune("「」『』【】«»´", r):
		return here.fault(here.text+" does not quote text in a query", "use straight quotes, as in 'text'")
	case (r == '。' || r == '；') && strings.TrimSpace(f.text[here.End:]) == "":
		return here.fault(here.text+" is a full-width character", "remove it")
	case width.LookupRune(r).Kind() == width.EastAsianFullwidth || strings.ContainsRune("、。《》〈〉", r):
		return here.fault(here.text+" is a full-width character", "type "+plain+" instead")
	case plain != here.text:
		return here.fault(here.text+" only looks like "+plain, "type "+plain+" instead")
	}
	return nil
}

func plainForm(r rune) string {
	switch r {
	case '、':
		return ","
	case '。':
		return "."
	case '《', '〈':
		return "<"
	case '》', '〉':
		return ">"
	case '≠':
		return "!="
	case '≤':
		return "<="
	case '≥':
		return ">="
	case '‐', '‑', '–', '—', '−':
		return "-"
	}
	return width.Fold.String(string(r))
}

// foreignOperator gives this language's spelling of an operator from another.
func (f *failure) foreignOperator() *ast.Error {
	symbols := func(i int) bool {
		t := f.token(i)
		return t.compares() || t.spells("&", "|", "!", "~")
	}
	if !symbols(f.at) {
		return f.foreignSyntax()
	}
	first, last := f.stretch(symbols)
	operator := f.joined(first, last)
	var instead string
	switch operator.text {
	case "&&", "&":
		instead = "AND"
	case "||", "|":
		instead = "OR"
	case "!", "!!":
		instead = "NOT, or != to compare"
	case "=>":
		instead = ">="
	case "=<":
		instead = "<="
	case "===":
		instead = "="
	case "!==", "=!", "><":
		instead = "!="
	case "~", "=~", "~=":
		instead = "REGEXP"
	case "!~":
		instead = "NOT REGEXP"
	}
	// R&D and ~/notes are text that lacks its quotes.
	if instead == "" || len(operator.text) == 1 && f.touches(first) && f.touches(first+1) && f.token(first-1).is(tName) {
		return nil
	}
	return operator.fault(operator.text+" is not an operator here", "write "+instead)
}

func (f *failure) foreignSyntax() *ast.Error {
	here, rest := f.here(), f.text[f.here().Start:]
	switch {
	case strings.HasPrefix(rest, "--") || strings.HasPrefix(rest, "/*") && !f.touches(f.at):
		return here.fault("a query cannot hold comments or flags", "remove this, and check where the shell's quotes close")
	case here.spells("[", "{") && f.previous().acts("CONTAINS"):
		return noListAfterContains(here)
	case here.spells("[") && f.touches(f.at) && f.previous().is(tName) && !f.previous().keyword:
		return here.fault("square brackets do not pick an item or a key", "write tags CONTAINS 'x' for a list, or owner.team for a key")
	case here.spells("[", "]", "{", "}"):
		return here.fault("a list goes in parentheses", "write IN ('a', 'b'), or CONTAINS ANY ('a', 'b') for a list field")
	case here.spells(`\`) && f.touches(f.at+1) && f.next().is(tText):
		return here.fault("a backslash stands before this quote", "remove it: the shell has passed it on")
	case f.previous().is(tTime) && here.is(tNumber) && f.next().spells(":") && strings.ContainsAny(here.text, "+-"):
		return here.fault("an offset must touch its time", "remove the space, as in 2025-11-14T10:30:00+08:00")
	case here.spells("?") && !f.previous().endsValue():
		return here.fault("parameters have names", "write :name")
	}
	return nil
}

func (f *failure) arithmetic() *ast.Error {
	here := f.here()
	signed := here.is(tNumber) && strings.ContainsAny(here.text[:1], "+-")
	switch {
	case here.spells("-", "+") && !f.previous().endsValue() && f.next().is(tNumber):
		return here.fault("a sign must touch its number", "write "+here.text+shorten(f.next().text))
	case here.spells("-", "+") && f.clause() == orderByClause && !f.previous().endsValue():
		return here.fault("a sign does not set the direction", "write ASC or DESC after the key")
	case (signed || here.spells("+", "-", "*", "/", "%")) && f.previous().endsValue(), here.spells("+", "-"):
		return here.fault("arithmetic is not supported", "write the result itself; for a time in the past, use ago('7d')")
	}
	return nil
}

// stretch widens the fault to the touching tokens on both sides that belong.
func (f *failure) stretch(belongs func(i int) bool) (first, last int) {
	first, last = f.at, f.at
	for f.touches(first) && belongs(first-1) {
		first--
	}
	for f.touches(last+1) && belongs(last+1) {
		last++
	}
	return first, last
}
