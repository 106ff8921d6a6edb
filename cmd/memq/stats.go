package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/memq/memq"
)

func statsCommand() command {
	return command{
		name: "stats", summary: "learn what a store holds: its span, types, tags and keys",
		examples: []string{`memq stats`, `memq stats --where "type = 'error'" --since 3mo`},
		define: func(flags *pflag.FlagSet) action {
			f := &queryFlags{}
			f.defineFilters(flags)
			format := formatFlag(flags, "table", "json")
			f.defineRunning(flags)
			return func(ctx context.Context, _ []string) error {
				return f.ask(func(store *memq.Store, q memq.Query) error {
					stats, err := store.Stats(ctx, q)
					if err != nil {
						return err
					}
					if format.isJSON() {
						return f.finish(stats.Notices, printJSON(stats))
					}
					return f.finish(stats.Notices, printText(stats.Text(terminal())))
				})
			}
		},
	}
}
