package fulltext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type tokenKind uint8

const (
	wordToken      tokenKind = iota
	characterToken           // one character of a script that is written without spaces
	pauseToken               // the space or punctuation between two such characters
)

// pauseKey is the key of every pause. No word or character can have it.
const pauseKey = ' '

// wrappedLine is the number of characters from which a line may have been broken for width.
const wrappedLine = 20

type token struct {
	key        []byte // NFKC, lower case; valid until the next token
	start, end int    // in the text as written
	kind       tokenKind
}

// scanner cuts text into tokens. It keeps its buffers from one text to the next.
type scanner struct {
	text   string
	emit   func(token)
	normal []byte

	key        []byte // the word so far
	start, end int    // of that word, or else of the last token
	inRun      bool   // the last token was a character
	separated  bool   // a space or punctuation has come since the last token
}

func (s *scanner) scan(text string, emit func(token)) {
	*s = scanner{text: text, emit: emit, normal: s.normal, key: s.key[:0]}
	for at := 0; at < len(text); {
		if next := s.plainASCII(at); next > at {
			at = next
		} else if r, size := utf8.DecodeRuneInString(text[at:]); isCommonHan(r) {
			s.character(r, at, at+size)
			at += size
		} else {
			at = s.segment(at)
		}
	}
	s.endWord()
}

// plainASCII takes the ASCII that no accent can follow, and returns where it stopped.
func (s *scanner) plainASCII(at int) int {
	text := s.text
	for at < len(text) && text[at]|text[min(at+1, len(text)-1)] < utf8.RuneSelf {
		c := text[at]
		if lower := c | 0x20; lower-'a' < 26 || c-'0' < 10 {
			s.extendWord(at, at+1)
			s.key = append(s.key, lower)
			at++
		} else {
			at = s.separator(at, at+1)
		}
	}
	return at
}

// segment takes one character with its accents, and returns where it ends.
func (s *scanner) segment(start int) int {
	end := start + max(1, norm.NFKC.NextBoundaryInString(s.text[start:], true))
	s.normal = norm.NFKC.AppendString(s.normal[:0], s.text[start:end])
	if first, _ := utf8.DecodeRuneInString(s.text[start:]); s.normal[0] < utf8.RuneSelf && unicode.Is(unicode.So, first) {
		return s.separator(start, end) // Java™ is not "javatm"
	}
	next := end
	for _, r := range string(s.normal) {
		switch {
		case isInvisible(r):
		case isUnspaced(r):
			s.character(r, start, end)
		case unicode.IsLetter(r) && r != 'ʼ' || unicode.IsNumber(r) || unicode.IsMark(r) && len(s.key) > 0:
			s.extendWord(start, end)
			s.key = utf8.AppendRune(s.key, unicode.ToLower(unicode.ToUpper(r)))
		default:
			next = max(next, s.separator(start, end))
		}
	}
	return next
}

func (s *scanner) extendWord(start, end int) {
	if len(s.key) == 0 {
		s.start = start
	}
	s.end = end
}

func (s *scanner) endWord() {
	if len(s.key) > 0 {
		s.emit(token{s.key, s.start, s.end, wordToken})
		s.key, s.inRun = s.key[:0], false
	}
}

// separator ends the word at text[start:end], and returns where scanning goes on.
func (s *scanner) separator(start, end int) int {
	if len(s.key) == 1 && s.key[0] >= 'a' {
		if sign, size := languageSign(s.text[start:]); size > 0 {
			s.key = append(s.key, sign...)
			s.end, end = start+size, start+size
		}
	}
	s.endWord()
	s.separated = true
	return end
}

// languageSign finds what makes C++ or C# of a single letter.
func languageSign(text string) (sign string, size int) {
	for _, form := range [...][2]string{{"++", "++"}, {"＋＋", "++"}, {"#", "#"}, {"＃", "#"}} {
		if strings.HasPrefix(text, form[0]) {
			return form[1], len(form[0])
		}
	}
	return "", 0
}

func (s *scanner) character(r rune, start, end int) {
	s.endWord()
	if s.inRun && s.separated && !s.wrapsBefore(r, start) {
		s.emit(token{append(s.key, pauseKey), s.end, s.end, pauseToken})
	}
	s.key = utf8.AppendRune(s.key, r)
	s.emit(token{s.key, start, end, characterToken})
	s.key, s.end, s.inRun, s.separated = s.key[:0], end, true, false
}

// wrapsBefore reports whether only the end of a long line of prose parts r from the last
// character.
func (s *scanner) wrapsBefore(r rune, start int) bool {
	between := strings.TrimRight(s.text[min(s.end, start):start], " \t")
	if between != "\n" && between != "\r\n" || !wrapsFreely(r) {
		return false
	}
	line := s.text[strings.LastIndexByte(s.text[:s.end], '\n')+1 : s.end]
	return line[0] != '#' && utf8.RuneCountInString(line) >= wrappedLine
}

// isCommonHan picks out the ideographs that are their own normal form.
func isCommonHan(r rune) bool { return 0x4E00 <= r && r <= 0x9FFF }

// isUnspaced reports whether r belongs to a script in which spaces do not mark the words.
func isUnspaced(r rune) bool {
	if r < 0x0E00 || !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) {
		return false
	}
	return r == 'ー' || r == '〆' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana,
		unicode.Hangul, unicode.Bopomofo, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

// wrapsFreely reports whether a line may end before r inside a word. Korean wraps at spaces.
func wrapsFreely(r rune) bool { return isUnspaced(r) && !unicode.Is(unicode.Hangul, r) }

// isInvisible picks out soft hyphens, joiners, keycaps and the like, which neither make nor end a word.
func isInvisible(r rune) bool {
	const zeroWidthSpace = 0x200B
	return r != zeroWidthSpace && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Me)
}
