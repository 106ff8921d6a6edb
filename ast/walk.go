package ast

// Walk calls visit on e and then on each expression inside it, in the order written.
// Where visit returns false, the inside of that expression is left out. A nil e is not visited.
func Walk(e Expr, visit func(Expr) bool) {
	if e == nil || !visit(e) {
		return
	}
	for _, child := range children(e) {
		Walk(child, visit)
	}
}

func children(e Expr) []Expr {
	switch e := e.(type) {
	case *Call:
		return e.Args
	case *And:
		return e.Operands
	case *Or:
		return e.Operands
	case *Not:
		return []Expr{e.Operand}
	case *Compare:
		return []Expr{e.Left, e.Right}
	case *In:
		return append([]Expr{e.Operand}, e.List...)
	case *Between:
		return []Expr{e.Operand, e.Low, e.High}
	case *IsNull:
		return []Expr{e.Operand}
	case *Contains:
		return append([]Expr{e.Operand}, e.Items...)
	case *Like:
		return []Expr{e.Operand, e.Pattern, e.Escape}
	case *Regexp:
		return []Expr{e.Operand, e.Pattern}
	}
	return nil
}
