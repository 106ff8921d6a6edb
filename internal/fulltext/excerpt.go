package fulltext

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const (
	snippetWidth = 140 // columns, without the ellipses
	mostLead     = 40  // columns before the passage, so that a narrow table still shows it
	reach        = 1024
	ellipsis     = "…"
)

// markup matches signs that mean nothing once lines are joined: fences, rules, the marks that
// open a heading, item or quote, bold, code ticks, link targets and table borders. It only
// tidies an excerpt, which may start or end anywhere and so cannot be parsed.
var markup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?m)^[ \t]*(?:(?:```|~~~)[\\w+-]*|[-=*_|: \t]{3,}\r?$|(?:(?:#{1,6}|[-*+]|\\[[ xX]\\])[ \t]+|>[ \t]*)+)" +
		"|\\*\\*|~~|`+|\\[\\[|\\]\\]|!?(\\[)[^\\[\\]\n]*(\\]\\([^()\\s]*\\))|^\\||\\|\r?$")
})

// cell is one character as a reader sees it.
type cell struct {
	text   string
	offset int // in the text as written
	width  int
	marked bool
	opens  bool // a line or a sentence
}

// excerpt makes one line of text around focus. Marks and focus are byte ranges of text.
func excerpt(text string, marks [][2]int, focus [2]int) Snippet {
	start, end := max(0, focus[0]-reach), min(len(text), focus[0]+2*reach)
	for start > 0 && !utf8.RuneStart(text[start]) {
		start--
	}
	for end < len(text) && !utf8.RuneStart(text[end]) {
		end++
	}
	cells := readCells(text[start:end], start, marks)
	first := leadIn(cells, focus)
	last := leadOut(cells, first)

	var s Snippet
	var line strings.Builder
	if first > 0 && !cells[first].opens || first == 0 && start > 0 {
		line.WriteString(ellipsis)
	}
	for i, c := range cells[first:last] {
		if c.marked && (i == 0 || !cells[first+i-1].marked) {
			s.Marks = append(s.Marks, [2]int{line.Len()})
		}
		line.WriteString(c.text)
		if c.marked {
			s.Marks[len(s.Marks)-1][1] = line.Len()
		}
	}
	if last < len(cells) || end < len(text) {
		line.WriteString(ellipsis)
	}
	s.Text = line.String()
	return s
}

// readCells drops the markup from text, which starts at offset base, and makes one space
// of each stretch of white space.
func readCells(text string, base int, marks [][2]int) (cells []cell) {
	noise := findMarkup(text)
	space, opens, state := false, false, -1
	for at, rest := 0, text; rest != ""; at = len(text) - len(rest) {
		c := cell{offset: base + at}
		c.text, rest, c.width, state = uniseg.FirstGraphemeClusterInString(rest, state)
		for len(marks) > 0 && marks[0][1] <= c.offset {
			marks = marks[1:]
		}
		c.marked = len(marks) > 0 && marks[0][0] < c.offset+len(c.text)
		r, _ := utf8.DecodeRuneInString(c.text)
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r):
			space = len(cells) > 0
			opens = opens || space && strings.Contains(".!?", cells[len(cells)-1].text) || opensBlock(c.text, rest, noise[at+len(c.text):])
		case noise[at] && !c.marked:
		default:
			if space {
				cells = append(cells, cell{text: " ", offset: c.offset, width: 1, marked: c.marked && marks[0][0] < c.offset})
			}
			c.text, c.opens = strings.ToValidUTF8(c.text, "\uFFFD"), opens
			cells = append(cells, c)
			space, opens = false, strings.ContainsRune("。！？", r)
		}
	}
	return cells
}

// opensBlock reports whether space ends a line, and a blank line or markup comes next.
func opensBlock(space, rest string, noise []bool) bool {
	return strings.HasSuffix(space, "\n") && rest != "" && (rest[0] == '\n' || rest[0] == '\r' || noise[0] && rest[0] != '`')
}

// findMarkup says for each byte of text whether it is markup.
func findMarkup(text string) []bool {
	noise := make([]bool, len(text))
	set := func(start, end int) {
		for i := start; i < end; i++ {
			noise[i] = true
		}
	}
	for _, m := range markup().FindAllStringSubmatchIndex(text, -1) {
		if isLink := m[2] >= 0; isLink {
			set(m[0], m[3])
			set(m[4], m[5])
		} else {
			set(m[0], m[1])
		}
	}
	return noise
}

// leadIn picks the first cell: the start of the passage's sentence if that is near,
// or else of a word a little before it.
func leadIn(cells []cell, focus [2]int) int {
	first, room := 0, snippetWidth
	for i, c := range cells {
		if c.offset <= focus[0] {
			first = i
		} else if c.offset < focus[1] {
			room -= c.width
		}
	}
	room = min(room, mostLead)
	for i := first; i < len(cells) && room >= 0; i-- {
		if i == 0 || cells[i].opens {
			return i
		}
		if canCutBefore(cells, i) && cells[i].text != " " {
			first = i
		}
		room -= cells[i-1].width
	}
	return first
}

// leadOut picks the cell before which the line ends.
func leadOut(cells []cell, first int) int {
	end, width, cut := first, 0, 0
	for ; end < len(cells); end++ {
		if width > snippetWidth*3/4 && canCutBefore(cells, end) && cells[end-1].text != " " {
			cut = end
		}
		if width += cells[end].width; width > snippetWidth {
			if cut > 0 {
				return cut
			}
			break
		}
	}
	return end
}

// canCutBefore reports whether a cut before cell i spares words and marks.
func canCutBefore(cells []cell, i int) bool {
	left, right := cells[i-1], cells[i]
	if left.marked && right.marked {
		return false
	}
	r, _ := utf8.DecodeRuneInString(right.text)
	return left.text == " " || right.text == " " || isUnspaced(r)
}
