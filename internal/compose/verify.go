package compose

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/memq/memq/ingest"
	"github.com/memq/memq/internal/event"
	"github.com/memq/memq/internal/fold"
	"github.com/memq/memq/internal/moment"
	"github.com/memq/memq/internal/value"
)

// builtInKeys are a field's name or source. A query could not reach a further key of such a name.
var builtInKeys = []string{
	"id", "type", "level", "title", "timestamp", "time", "date", "date_bucket", "tags", "tag",
	"related", "supersedes", "path", "meta", "body", "time_source",
}

// validate refuses what is known not to read back, and says why.
func (d Draft) validate() error {
	if len(d.Body) > event.MaxFileSize {
		return errFileTooLarge
	}
	if !utf8.ValidString(d.Body) || strings.Contains(d.Body, "\x00") {
		return errors.New("the body is not UTF-8 text; convert it first")
	}
	if d.ID != "" {
		if err := validateText("the id", d.ID); err != nil {
			return err
		}
	}
	return cmp.Or(
		validateText("the type", d.Type), validateText("the title", d.Title), validateTags(d.Tags),
		validateNames("related", d.Related), validateNames("supersedes", d.Supersedes), validateFields(d.Fields),
	)
}

var errFileTooLarge = errors.New("the event would be larger than 16 MiB, the most that memq reads; split it into several")

func validateText(what, s string) error {
	switch {
	case strings.TrimSpace(s) == "":
		return fmt.Errorf("%s is blank", what)
	case !utf8.ValidString(s):
		return fmt.Errorf("%s %.60q is not UTF-8", what, s)
	}
	return nil
}

func validateTags(tags []string) error {
	seen := map[string]bool{}
	for _, tag := range tags {
		switch err := validateText("a tag", tag); {
		case err != nil:
			return err
		case tag != strings.TrimSpace(tag):
			return fmt.Errorf("the tag %.60q would lose the white space around it; leave that out", tag)
		case tag[0] == '#':
			return fmt.Errorf("the tag %.60q would lose its leading #; leave that out", tag)
		case len(tag) > 1 && tag[0] == '`' && tag[len(tag)-1] == '`':
			return fmt.Errorf("the tag %.60q would lose its backticks; leave them out", tag)
		case seen[fold.String(tag)]:
			return fmt.Errorf("the tag %.60q is given twice (letter case does not count)", tag)
		}
		seen[fold.String(tag)] = true
	}
	return nil
}

func validateNames(key string, names []string) error {
	for _, name := range names {
		if err := validateText("an id in "+key, name); err != nil {
			return err
		}
		if strings.Contains(name, "[[") && strings.HasSuffix(name, "]]") {
			return fmt.Errorf("%.60q in %s would be read as a wiki link; give the id without brackets", name, key)
		}
	}
	return nil
}

func validateFields(fields [][2]string) error {
	seen := map[string]bool{}
	for _, field := range fields {
		key, folded := field[0], fold.String(field[0])
		switch err := validateText("a key", key); {
		case err != nil:
			return err
		case slices.Contains(builtInKeys, folded):
			return fmt.Errorf("the key %q is built in; use its own flag if it has one, or another name", key)
		case seen[folded]:
			return fmt.Errorf("the key %.60q is given twice (letter case does not count)", key)
		case !utf8.ValidString(field[1]):
			return fmt.Errorf("the value of the key %.60q is not UTF-8", key)
		}
		seen[folded] = true
	}
	return nil
}

// verify reads the file as a query will, so that writer and reader can never drift apart unnoticed.
func (d Draft) verify(file []byte) error {
	if len(file) > event.MaxFileSize {
		return errFileTooLarge
	}
	e := ingest.Read(d.Folder()+"/"+d.Stem()+".md", file, time.Time{}, ingest.Settings{})
	for _, problem := range e.Diagnostics {
		if problem.Level == event.Warning {
			return fmt.Errorf("the event would not read back: %s; %s", problem.Cause, problem.Fix)
		}
	}
	written := moment.NewZone(time.UTC).Place(e.Time)
	for _, part := range []struct {
		name string
		same bool
	}{
		{"id", d.ID == "" || e.ID == d.ID},
		{"type", e.Type == d.Type},
		{"title", e.Title == d.Title},
		{"time", written.Wall == d.Time.Wall && (!d.Time.ShowsOffset || written == d.Time)},
		{"tags", len(d.Tags) == 0 || slices.Equal(e.Tags, d.Tags)},
		{"related ids", slices.Equal(e.Related, d.Related)},
		{"further keys", d.sameMeta(e.Meta)},
	} {
		if !part.same {
			return fmt.Errorf("the event's %s would not read back unchanged", part.name)
		}
	}
	return nil
}

func (d Draft) sameMeta(meta value.Value) bool {
	var fields [][2]string
	var supersedes []string
	for key, v := range meta.Entries() {
		if v.IsScalar() {
			fields = append(fields, [2]string{key, v.String()})
		}
		for _, item := range v.Items() {
			supersedes = append(supersedes, item.String())
		}
	}
	return slices.Equal(fields, d.Fields) && slices.Equal(supersedes, d.Supersedes)
}
