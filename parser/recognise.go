package parser

import (
	"github.com/antlr4-go/antlr/v4"

	"github.com/memq/memq/parser/internal/generated"
)

// entry is a rule of the grammar that a parse may start from.
type entry uint8

const (
	statementEntry entry = iota
	selectEntry
	exprEntry
	groupByEntry
	orderByEntry
)

func (e entry) run(p *generated.MemqParser) any {
	switch e {
	case statementEntry:
		return p.StatementEntry()
	case selectEntry:
		return p.SelectEntry()
	case exprEntry:
		return p.ExprEntry()
	case groupByEntry:
		return p.GroupByEntry()
	default:
		return p.OrderByEntry()
	}
}

// recognise runs ANTLR as far as the first fault.
func recognise(src source, start entry) (tree any, failed *failure) {
	lexer := generated.NewMemqLexer(antlr.NewInputStream(src.text))
	stream := antlr.NewCommonTokenStream(lexer, antlr.TokenDefaultChannel)
	p := generated.NewMemqParser(stream)
	rules := &ruleWatcher{}
	p.RemoveErrorListeners()
	p.SetErrorHandler(haltAtFault{antlr.NewDefaultErrorStrategy()})
	p.AddParseListener(rules)

	defer func() {
		switch r := recover().(type) {
		case nil:
		case halt:
			stream.Fill()
			failed = newFailure(src, start, stream.GetAllTokens(), rules.keywordNames, r)
		default:
			panic(r)
		}
	}()
	return start.run(p), nil
}

// halt is the panic that ends a parse. The runtime has no other way out: its own
// BailErrorStrategy is unfinished, and its recovery takes quadratic time.
type halt struct {
	at      antlr.Token
	tooDeep bool
}

// haltAtFault is an error strategy that never recovers.
type haltAtFault struct{ *antlr.DefaultErrorStrategy }

// Sync leaves a wrong token to the next match, which spares a search of the ATN at every choice.
func (haltAtFault) Sync(antlr.Parser) {}

func (haltAtFault) RecoverInline(p antlr.Parser) antlr.Token {
	panic(halt{at: p.GetCurrentToken()})
}

func (haltAtFault) ReportError(p antlr.Parser, _ antlr.RecognitionException) {
	panic(halt{at: p.GetCurrentToken()})
}

// ruleWatcher bounds the parser's recursion, and notes the keywords that it takes as names.
type ruleWatcher struct {
	antlr.BaseParseTreeListener
	// depth counts open negation rules: every cycle of the grammar passes through that one.
	depth        int
	keywordNames []int
}

func (w *ruleWatcher) EnterEveryRule(rule antlr.ParserRuleContext) {
	switch rule.(type) {
	case *generated.NegationContext:
		if w.depth > maxDepth {
			panic(halt{at: rule.GetStart(), tooDeep: true})
		}
		w.depth++
	case *generated.SoftKeywordContext, *generated.ReservedKeywordContext:
		w.keywordNames = append(w.keywordNames, rule.GetStart().GetTokenIndex())
	}
}

func (w *ruleWatcher) ExitEveryRule(rule antlr.ParserRuleContext) {
	if _, ok := rule.(*generated.NegationContext); ok {
		w.depth--
	}
}
