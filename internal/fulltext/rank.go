package fulltext

import "math"

// The weights of ranking. docs/search.md says how they were chosen.
var (
	saturation    = 1.2  // BM25's k1
	lengthPenalty = 0.75 // BM25's b
	titleWeight   = 3.0
	tagWeight     = 2.0
	minorWeight   = 0.1
	passageWeight = 1.0
	nearWeight    = 0.5
	wholeBonus    = 0.25
	passageShift  = 4
	passageSteps  = 3
)

// blockRows is the number of neighbouring rows that are scored together.
const blockRows = 64

// ranker scores hits a block at a time, so that rows may be asked for in any order.
type ranker struct {
	hits       *Hits
	terms      []rankedTerm
	majorTerms int
	meanLength float64
	blocks     []*[blockRows]float64
	byRow      [blockRows][]termInRow // scratch space, as is passages
	passages   []float64
}

type rankedTerm struct {
	*term
	places places
	weight float64
}

// termInRow is a term with its places in one row.
type termInRow struct {
	*rankedTerm
	here places
}

func newRanker(h *Hits) *ranker {
	all := h.totals()
	r := &ranker{
		hits:       h,
		meanLength: float64(all.length) / float64(all.docs),
		blocks:     make([]*[blockRows]float64, len(h.live)*64/blockRows+1),
	}
	for i := range h.query.terms {
		t := rankedTerm{term: &h.query.terms[i], places: h.finder.term(i)}
		rows := float64(t.places.countRows())
		t.weight = math.Log(1 + (float64(all.docs)-rows+0.5)/(rows+0.5))
		if t.minor {
			t.weight *= minorWeight
		} else {
			r.majorTerms++
		}
		if rows > 0 {
			r.terms = append(r.terms, t)
		}
	}
	return r
}

func (r *ranker) score(row int) float64 {
	block := &r.blocks[row/blockRows]
	if *block == nil {
		*block = r.scoreBlock(row - row%blockRows)
	}
	return (*block)[row%blockRows]
}

func (r *ranker) scoreBlock(first int) *[blockRows]float64 {
	for i := range r.terms {
		t := &r.terms[i]
		for rest := t.places.between(placeAt(first, 0), placeAt(first+blockRows, 0)); len(rest) > 0; {
			var here places
			here, rest = rest.cutRow()
			inRow := &r.byRow[here[0].row()-first]
			*inRow = append(*inRow, termInRow{t, here})
		}
	}
	scores := new([blockRows]float64)
	for i, found := range r.byRow[:] {
		if len(found) > 0 && r.hits.rows.Has(first+i) {
			scores[i] = r.scoreRow(found, r.hits.layout(first+i))
		}
		r.byRow[i] = found[:0]
	}
	return scores
}

// scoreRow takes the terms in the query's order, so that the sums always round alike.
func (r *ranker) scoreRow(found []termInRow, l layout) float64 {
	score := r.bm25(found, l)
	major := found[:0]
	for _, t := range found {
		if !t.minor {
			major = append(major, t)
		}
	}
	score += passageWeight*r.bestPassage(major, l) + nearWeight*nearness(major)
	if len(major) == r.majorTerms {
		score *= 1 + wholeBonus
	}
	return score
}

func (r *ranker) bm25(found []termInRow, l layout) (score float64) {
	perBodyPlace := 1 / (1 - lengthPenalty + lengthPenalty*float64(l.length)/r.meanLength)
	for _, t := range found {
		frequency, inBody := 0.0, t.here
		for ; len(inBody) > 0 && inBody[0].position() < l.bodyStart; inBody = inBody[1:] {
			if inBody[0].position() < l.tagsStart {
				frequency += titleWeight
			} else {
				frequency += tagWeight
			}
		}
		frequency += float64(len(inBody)) * perBodyPlace
		score += t.weight * frequency * (saturation + 1) / (frequency + saturation)
	}
	return score
}

func (r *ranker) bestPassage(found []termInRow, l layout) (best float64) {
	if len(found) < 2 {
		for _, t := range found {
			best = t.weight
		}
		return best
	}
	r.passages = append(r.passages[:0], make([]float64, int(l.length>>passageShift)+passageSteps)...)
	for _, t := range found {
		next := 0
		for _, p := range t.here {
			step := int(p.position() >> passageShift)
			for next = max(next, step); next < step+passageSteps; next++ {
				r.passages[next] += t.weight
			}
		}
	}
	for _, sum := range r.passages {
		best = max(best, sum)
	}
	return best
}

func nearness(found []termInRow) (score float64) {
	for i := 1; i < len(found); i++ {
		a, b := found[i-1], found[i]
		score += min(a.weight, b.weight) / float64(1+leastMiss(a.here, b.here, b.offset-a.offset))
	}
	return score
}

func leastMiss(a, b places, distance int) int64 {
	least := int64(math.MaxInt32)
	for i, j := 0, 0; i < len(a) && j < len(b) && least > 0; {
		miss := int64(b[j]-a[i]) - int64(distance)
		least = min(least, max(miss, -miss))
		i += oneIf(miss > 0)
		j += oneIf(miss <= 0)
	}
	return least
}
