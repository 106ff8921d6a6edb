package ingest

import "strings"

// restoreHashtags gives a key back the #tags that YAML took for comments.
func (f *file) restoreHashtags(key *field) {
	inline, below := f.front.written(key)
	restored := ""
	if text, wasCut := hashedText(inline); wasCut && key.form == plainScalar {
		key.text, restored = text, text
	}
	if key.form == listForm && strings.Contains(below, "#") {
		items := splitEntries(below, 0, isListItem)
		for i := 0; len(items) == len(key.items) && i < len(items) && isListItem(items[i].text); i++ {
			if text, wasCut := hashedText(itemText(firstLine(items[i].text))); wasCut && key.items[i].isBlank() {
				key.items[i], restored = node{form: plainScalar, text: strings.Join(splitBeforeMarks(text), "、")}, text
			}
		}
	}
	if restored != "" {
		f.report.warn(key.line, "hash-tags", "to YAML a # starts a comment, but "+quote(restored)+" is read as tags",
			"leave out the # signs")
	}
}

// restoreLines reads indented lines of #a or -a under a key, which to YAML are comments or one piece of text.
func (f *file) restoreLines(key *field) {
	inline, below := f.front.written(key)
	if inline != "" || key.form != plainScalar {
		return
	}
	var items []node
	for line := range strings.Lines(below) {
		text := strings.TrimSpace(line)
		if text == "" || text[0] == '#' && indentOf(line) == 0 {
			continue
		}
		if len(text) < 2 || text[0] != '#' && text[0] != '-' || strings.IndexByte(" \t#-", text[1]) >= 0 {
			return
		}
		items = append(items, node{form: plainScalar, text: strings.Join(splitBeforeMarks(text[1:]), "、")})
	}
	if len(items) > 0 {
		key.node = node{form: listForm, items: items}
		f.report.warn(key.line, "unlisted-tags", "to YAML the lines under "+quote(key.key)+" are no list, but they are read as tags",
			"start each with a dash and a space, and no #")
	}
}
