package ingest

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

// deepestRescue bounds how often the same text is parsed again.
const deepestRescue = 3

// rescueKeys reads invalid YAML one key at a time.
func (y *yamlReader) rescueKeys(entries []entry, depth int) (keys mapping) {
	for _, e := range entries {
		y.rescueKey(&keys, e, depth)
	}
	return keys
}

func (y *yamlReader) rescueKey(keys *mapping, e entry, depth int) {
	if y.putIfValid(keys, e, depth) {
		return
	}
	if spaced := indentWithSpaces(e.text); spaced != e.text && y.putIfValid(keys, entry{e.line, spaced}, depth) {
		y.report.warn(e.line, "invalid-yaml", "the indent at or under "+quote(firstLine(e.text))+" has tabs or special spaces, which YAML forbids",
			"indent with ordinary spaces")
		return
	}
	e, stray := cutStrayLines(e)
	defer y.warnLeftOut(stray)
	if stray.text != "" && y.putIfValid(keys, e, depth) {
		return
	}
	first, rest, _ := strings.Cut(e.text, "\n")
	below := entry{line: e.line + 1, text: rest}
	key, inline, isKey := cutKey(first)
	if !isKey {
		y.warnLeftOut(e)
		return
	}
	if !hasYAMLColon(first, inline) {
		y.report.warn(e.line, "invalid-yaml", "the key "+quote(key)+" is not followed by an ASCII colon and a space",
			"write "+quote(key+": "+inline))
	}
	if inline == "" {
		keys.put(newField(key, e.line, y.rescueBelow(below, depth+1)), y.report)
		return
	}
	keys.put(newField(key, e.line, y.rescueInline(inline, e.line, depth+1)), y.report)
	y.rescueMisindented(keys, below, depth+1)
}

// putIfValid adds an entry that reads on its own.
func (y *yamlReader) putIfValid(keys *mapping, e entry, depth int) bool {
	root, err := parseYAML(e.text)
	if err != nil || root.Kind != yaml.MappingNode {
		return false
	}
	y.firstLine = e.line
	for _, f := range y.mapping(root, depth).fields {
		keys.put(f, y.report)
	}
	return true
}

// rescueInline reads a one-line value, as text if YAML will not have it.
func (y *yamlReader) rescueInline(written string, line, depth int) node {
	if root, err := parseYAML("key: " + written); err == nil && root.Kind == yaml.MappingNode && len(root.Content) == 2 {
		y.firstLine = line
		return y.node(root.Content[1], depth)
	}
	y.report.warn(line, "invalid-yaml", "the value "+quote(written)+" is not valid YAML, so it is read as text", quotingFix(written))
	return node{form: rescuedScalar, text: written}
}

func quotingFix(written string) string {
	if strings.HasPrefix(written, "[") {
		return "close the list with ] and quote items that hold punctuation, or put the whole value in quotes"
	}
	return "put the value in single quotes, and double any single quote inside it"
}

// rescueBelow reads the list or mapping under a key, part by part.
func (y *yamlReader) rescueBelow(below entry, depth int) node {
	entries := splitEntries(below.text, below.line, opensKey)
	switch {
	case len(entries) == 0:
		return node{}
	case isListItem(entries[0].text):
		return y.rescueList(below, depth)
	case opensKey(firstLine(entries[0].text)) && depth <= deepestRescue:
		keys := y.rescueKeys(entries, depth)
		return node{form: mappingForm, keys: &keys}
	default:
		y.warnLeftOut(below)
		return node{}
	}
}

func (y *yamlReader) rescueList(below entry, depth int) node {
	list := node{form: listForm}
	for _, e := range splitEntries(below.text, below.line, isListItem) {
		if root, err := parseYAML(e.text); err == nil && root.Kind == yaml.SequenceNode {
			y.firstLine = e.line
			list.items = append(list.items, y.node(root, depth).items...)
			continue
		}
		first, rest, _ := strings.Cut(e.text, "\n")
		list.items = append(list.items, y.rescueInline(itemText(first), e.line, depth+1))
		y.warnLeftOut(entry{e.line + 1, rest})
	}
	return list
}

// rescueMisindented keeps keys that were indented under a key that already has its value.
func (y *yamlReader) rescueMisindented(keys *mapping, below entry, depth int) {
	entries := splitEntries(below.text, below.line, opensKey)
	if len(entries) == 0 || !opensKey(firstLine(entries[0].text)) || depth > deepestRescue {
		y.warnLeftOut(below)
		return
	}
	y.report.warn(entries[0].line, "invalid-yaml", quote(firstLine(entries[0].text))+
		" is indented under a key that has a value, and is read as a key beside it", "start every key in the same column")
	for _, e := range entries {
		y.rescueKey(keys, e, depth)
	}
}

func (y *yamlReader) warnLeftOut(e entry) {
	number := e.line
	for line := range strings.Lines(e.text) {
		if !isComment(line) {
			y.report.warn(number, "invalid-yaml", "the line "+quote(strings.TrimSpace(line))+" is not valid YAML here, and is left out",
				"write it as key: value, or move it below the front matter")
		}
		number++
	}
}

// cutStrayLines ends an entry before the first line that is neither indented nor a list item.
func cutStrayLines(e entry) (own, stray entry) {
	offset, number := 0, e.line
	for line := range strings.Lines(e.text) {
		if offset > 0 && indentOf(line) <= indentOf(e.text) && !isComment(line) && !isListItem(line) {
			break
		}
		offset, number = offset+len(line), number+1
	}
	return entry{e.line, e.text[:offset]}, entry{number, e.text[offset:]}
}

// hasYAMLColon reports whether the colon before a line's value is as YAML wants it.
func hasYAMLColon(line, inline string) bool {
	before := strings.TrimSuffix(strings.TrimSpace(line), inline)
	trimmed := strings.TrimRight(before, " \t")
	return strings.HasSuffix(trimmed, ":") && (inline == "" || trimmed != before)
}

// indentWithSpaces replaces the tabs, no-break spaces and full-width spaces that start lines.
func indentWithSpaces(source string) string {
	var spaced strings.Builder
	for line := range strings.Lines(source) {
		rest := strings.TrimLeft(line, " \t\u00A0\u3000")
		for _, r := range line[:len(line)-len(rest)] {
			if r == '\t' || r == '\u3000' {
				spaced.WriteByte(' ')
			}
			spaced.WriteByte(' ')
		}
		spaced.WriteString(rest)
	}
	return spaced.String()
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
