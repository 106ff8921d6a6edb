package memq

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"github.com/memq/memq/internal/index"
)

// Options say which store to open and where to keep its index. The zero value finds the
// store as the memq command does.
type Options struct {
	// Root is a folder whose episodic/ holds the events. Dir is a folder that holds them
	// itself. With neither, Root is $MEMQ_ROOT; failing that, the store is the nearest
	// episodic/ or .ai-runtime/memory/episodic/ at or above the working directory.
	Root, Dir string
	// Create lets Root or Dir be missing until [Store.Add] makes it.
	Create bool

	// CacheDir is where indexes are kept. The default is $MEMQ_CACHE_DIR, or else memq in
	// the user's cache directory.
	CacheDir string
	// NoCache keeps the index in memory, and neither reads nor writes one on disk.
	NoCache bool
	// Progress, if set, is called now and then while an index is built, one call at a time.
	Progress func(stage string, done, total int)
}

// Store is a folder of events. It is safe for concurrent use, also by several processes.
type Store struct {
	location
	index *index.Index
}

// Open finds a store, and reads nothing until the first call that needs to. If there is
// none, the error wraps [ErrNoStore] and says where memq looked.
func Open(options Options) (*Store, error) {
	found, err := locate(options)
	if err != nil {
		return nil, err
	}
	return &Store{location: found, index: index.New(index.Options{
		Folder: found.absolute, CacheDir: cacheDir(options), Progress: options.Progress})}, nil
}

func cacheDir(options Options) string {
	if options.NoCache {
		return ""
	}
	if dir := cmp.Or(options.CacheDir, os.Getenv("MEMQ_CACHE_DIR")); dir != "" {
		return dir
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return filepath.Join(dir, "memq")
	}
	return ""
}

// Dir returns the event folder, as the field path starts.
func (s *Store) Dir() string { return s.dir }

// Close stops [Store.Watch], which is all that a Store holds open. Results stay valid.
func (s *Store) Close() error { return s.index.Close() }

// RefreshOptions ask [Store.Refresh] for more than it needs to do.
type RefreshOptions struct {
	// Rebuild reads every file again.
	Rebuild bool
	// Text builds the text index too, which otherwise waits for the first search.
	Text bool
}

// IndexInfo describes an index that is up to date.
type IndexInfo struct {
	// Path is the folder of the index's files. It is empty if they are kept in memory only,
	// and CacheError then says why, unless that was asked for.
	Path       string `json:"path"`
	CacheError error  `json:"-"`
	Events     int    `json:"events"`
	// FilesRead is how many files this refresh had to read.
	FilesRead int `json:"files_read"`
	// Bytes is the size on disk without the text index, and TextBytes the size of that.
	Bytes     int64 `json:"bytes"`
	TextBytes int64 `json:"text_bytes"`
	Notices   `json:"-"`
}

// Refresh brings the index up to date ahead of time. It is never needed for a right
// answer, since every query does the same.
func (s *Store) Refresh(ctx context.Context, options RefreshOptions) (info IndexInfo, err error) {
	p, err := Query{}.plan()
	if err != nil {
		return IndexInfo{}, err
	}
	mode := index.Fresh
	if options.Rebuild {
		mode = index.Rebuild
	}
	err = s.view(ctx, mode, p, func(v view) error {
		if options.Text {
			v.Text()
		}
		report := v.Report()
		info = IndexInfo{CacheError: report.CacheError, Events: v.Live().Count(), FilesRead: report.Read, Notices: v.notices(nil)}
		if report.CacheError == nil {
			info.Path = report.Place
			info.Bytes, info.TextBytes = v.DiskBytes()
		}
		return nil
	})
	return info, err
}

// Watch makes this Store follow changes as they happen, until [Store.Close], so that its
// queries need not check every file. On any doubt they still do. Where the system has no
// cheap way to watch, the error wraps [errors.ErrUnsupported] and nothing changes.
func (s *Store) Watch() error { return s.index.Watch() }

// ServeWatch does for the user's other processes what [Store.Watch] does for this one, as
// `memq watch` does. It calls ready once it answers them, and returns when ctx ends.
func (s *Store) ServeWatch(ctx context.Context, ready func()) error { return s.index.Serve(ctx, ready) }
