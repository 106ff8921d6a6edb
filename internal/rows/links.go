package rows

import (
	"slices"

	"github.com/memq/memq/internal/event"
	"github.com/memq/memq/internal/links"
	"github.com/memq/memq/internal/rowset"
)

// Graph resolves, once, the links that the query asks about.
func (r *Reader) Graph() *links.Graph {
	if r.graph == nil {
		needed := func(link event.Link) bool { return r.written.FollowsLinks || link.Kind == event.SupersedesLink }
		r.graph = links.New(r.Snapshot, needed, r.written.EventNames...)
	}
	return r.graph
}

// LinkingTo implements expr.Store.
func (r *Reader) LinkingTo(name string) rowset.Set {
	named, found := r.Graph().Named(name), r.Live().Empty()
	for edge, to := range r.Graph().Resolved() {
		if slices.Equal(named, []int{to}) {
			found.Add(edge.From)
		}
	}
	return found
}

// LinkedFrom implements expr.Store.
func (r *Reader) LinkedFrom(name string) rowset.Set {
	named, found := r.Graph().Named(name), r.Live().Empty()
	for edge, to := range r.Graph().Resolved() {
		if slices.Equal(named, []int{edge.From}) {
			found.Add(to)
		}
	}
	return found
}

// Superseded implements expr.Store.
func (r *Reader) Superseded() rowset.Set {
	found := r.Live().Empty()
	for edge, to := range r.Graph().Resolved() {
		if edge.Supersedes() {
			found.Add(to)
		}
	}
	return found
}
