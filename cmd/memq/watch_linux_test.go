package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestWatchServesOtherProcesses(t *testing.T) {
	t.Parallel()
	store, cacheDir := t.TempDir(), t.TempDir()
	memq := func(args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), "memq", append(args, "--dir", store)...)
		command.Env = append(os.Environ(), "MEMQ_CACHE_DIR="+cacheDir, "GORACE=atexit_sleep_ms=0")
		return command
	}
	output := func(args ...string) string {
		text, _ := memq(args...).CombinedOutput()
		return string(text)
	}
	expectFresh := func(title string) {
		t.Helper()
		if err := os.WriteFile(filepath.Join(store, "20250101.md"), []byte("# "+title), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := output("query"); !strings.Contains(got, title) {
			t.Fatalf("want the title %s, got:\n%s", title, got)
		}
	}
	watch := func() *exec.Cmd {
		watcher := memq("watch")
		stderr, _ := watcher.StderrPipe()
		if err := watcher.Start(); err != nil {
			t.Fatal(err)
		}
		switch line, _ := bufio.NewReader(stderr).ReadString('\n'); {
		case strings.Contains(line, "unsupported"):
			t.Skip(line)
		case !strings.HasPrefix(line, "watching "):
			t.Fatalf("memq watch said %q", line)
		}
		// On a busy machine a query may well lose patience, but not every query.
		for deadline := time.Now().Add(time.Minute); ; {
			if got := output("explain", "--analyze"); strings.Contains(got, "the watcher vouched") {
				return watcher
			} else if time.Now().After(deadline) {
				t.Fatalf("the watcher was never used:\n%s", got)
			}
		}
	}

	killed := watch()
	expectFresh("first")
	if got := output("watch"); !strings.Contains(got, "already being watched") {
		t.Errorf("a second watcher said %q", got)
	}
	_, _ = killed.Process.Kill(), killed.Wait()
	expectFresh("other")

	interrupted := watch()
	expectFresh("third")
	_ = interrupted.Process.Signal(os.Interrupt)
	if err := interrupted.Wait(); err != nil {
		t.Errorf("after Ctrl-C: %v", err)
	}
}
