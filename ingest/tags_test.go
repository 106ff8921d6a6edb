package ingest

import "testing"

func TestTagShapes(t *testing.T) {
	var readings []reading
	for text, tags := range map[string]string{
		front("tags: a b"):                           "a|b",
		front("tags: code review, db；x;y、z"):         "code review|db|x|y|z",
		front("tags: '#a #b'"):                       "a|b",
		front("tags: [架构，决策, 'a，b', 'c, d', e;f]"):   "架构|决策|a，b|c, d|e;f",
		front("tags: [no, on, 1.10, 007, null, '']"): "no|on|1.10|007|null",
		front("tags: ['#a', '`b`', A, C#, [d]]"):     "a|b|C#|d",
		front("tags:", "- code review", "-", "- x"):  "code review|x",
		front("tags: a # not b"):                     "a",
		front("tags: [a] #b"):                        "a",
		front("tag: b", "tags: a"):                   "a",
		front("tags: []", "tag: b") + "## 标签\nc":     "b",
		"## 标签\n- 数组\n- 回溯, 图\n  - 树\n\ntext":        "数组|回溯|图|树",
		"## 标签\ncode review\n\nlater":                "code review",
		"## TAGS:\n#架构 #db\n`code review` `x`，y":     "架构|db|code review|x|y",
		"## 标签\na, b\n---\n":                         "a|b",
		"## 标签\n\n## 内容\ntext\n":                     "",
		"## 标签\n```\na\n```\n":                       "",
		"## 标签\n[a, b]":                              "a|b",
		front("tags: 【a，b】"):                         "a|b",
		front("tags: ［架构，决策］"):                       "架构|决策",
		front("tags: [“a”, ‘b’, '“c”']"):             "a|b|“c”",
		"## 🏷️ 标签\n＃架构 ＃决策":                          "架构|决策",
		"## 标签\n标签：**a**, [[b]], c：d。":               "a|b|c：d",
		"## 标签页\na\n":                                "",
	} {
		readings = append(readings, reading{name: text, text: text, want: want{"tags": tags}})
	}
	checkReadings(t, readings)
}

func TestTagsAgainstYAML(t *testing.T) {
	checkReadings(t, []reading{
		{name: "all a comment", text: front("tags: #a #b"), want: want{"tags": "a|b", "problems": "2:hash-tags"}},
		{name: "half a comment", text: front("tags: a, #b # note"), want: want{"tags": "a|b", "problems": "2:hash-tags"}},
		{name: "items", text: front("tags:", "  - #a", "  - b", "  - #c #d"), want: want{"tags": "a|b|c|d", "problems": "2:hash-tags"}},
		{name: "a comment above items", text: front("tags: #mine", "  - a"), want: want{"tags": "a"}},
		{name: "lines of hashes", text: front("tags:", "  #a #b", "  #c"), want: want{"tags": "a|b|c", "problems": "2:unlisted-tags"}},
		{name: "dashes without a space", text: front("tags:", "  -a", "  -b"), want: want{"tags": "a|b", "problems": "2:unlisted-tags"}},
		{name: "true comments", text: front("tags:", "  # none yet", "#id: x"), want: want{"tags": ""}},
		{name: "quotes without brackets", text: front(`tags: "a", "b"`), want: want{"tags": "a|b", "problems": "2:invalid-yaml"}},
		{name: "in the heading", text: "## 标签：a, b", want: want{"tags": "", "problems": "1:near-section"}},
		{name: "in brackets", text: front("tags: [#a, #b]"), want: want{"tags": "a|b", "problems": "2:invalid-yaml"}},
		{name: "a mapping as an item", text: front("tags: [a, b: c]"), want: want{"tags": "a", "problems": "2:wrong-shape"}},
		{name: "from settings", settings: "tags: [keywords, categories]", text: front("categories: c", "keywords: [k]") + "## Tags\nx",
			want: want{"tags": "k", "meta": "{categories='c' keywords=['k']}"}},
		{name: "a key read twice", settings: "tags: tags", text: front("tags: {a: b}"), want: want{"problems": "2:wrong-shape"}},
	})
}
