// Package cache keeps one store's index files: on disk where it can, and otherwise in memory.
//
// Files have fixed names and are replaced by rename. Each says by its key what it fits, so
// processes need no lock: any mix of their files is either right or refused.
package cache

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/memq/memq/internal/index/blockfile"
)

// Name is one of the files of an index.
type Name string

// The files.
const (
	Base      Name = "base"
	Delta     Name = "delta"
	BaseText  Name = "base.text"
	DeltaText Name = "delta.text"
	// Token says how far a watcher had got when the segments were last checked.
	Token Name = "watch.token"
	// Socket is where `memq watch` listens.
	Socket Name = "watch.socket"
	// label names the store, so that the index can be removed once that is gone.
	label Name = "store"
)

// draftMark follows the name of a file that is still being written.
const draftMark = ".draft-"

// Cache is safe for concurrent use.
type Cache struct {
	disk                 Disk
	parent, place, store string

	mu      sync.Mutex
	unsaved map[Name]*blockfile.File
}

// New returns the cache of the event folder store, in its own folder under parent.
// With no parent it never touches the disk.
func New(disk Disk, parent, store string) *Cache {
	c := &Cache{disk: disk, parent: parent, store: store, unsaved: map[Name]*blockfile.File{}}
	if parent != "" {
		c.place = filepath.Join(parent, placeName(store))
	}
	return c
}

func placeName(store string) string { return fmt.Sprintf("%016x", xxhash.Sum64String(store)) }

// Place returns the folder of the files, or "" if there is none.
func (c *Cache) Place() string { return c.place }

func (c *Cache) path(name Name) string { return filepath.Join(c.place, string(name)) }

// Lease holds the files that one reader has loaded.
type Lease struct {
	cache    *Cache
	releases []func()
}

// Lease starts a reading. Files stay readable until Release, even if they are replaced.
func (c *Cache) Lease() *Lease { return &Lease{cache: c} }

// Load returns a file if it was made with key. The error is fs.ErrNotExist,
// blockfile.ErrOtherKey, blockfile.ErrDamaged, or the disk's.
func (l *Lease) Load(name Name, key uint64) (file *blockfile.File, err error) {
	c := l.cache
	c.mu.Lock()
	file = c.unsaved[name]
	c.mu.Unlock()
	switch {
	case file != nil && file.Key() == key:
		return file, nil
	case c.place == "" && file != nil:
		return nil, blockfile.ErrOtherKey
	case c.place == "":
		return nil, fs.ErrNotExist
	}
	data, release, err := c.disk.Map(c.path(name))
	if err != nil {
		return nil, err
	}
	l.releases = append(l.releases, release)
	return blockfile.Open(key, data)
}

// Release ends the use of every file that was loaded.
func (l *Lease) Release() {
	for _, release := range l.releases {
		release()
	}
	l.releases = nil
}

// Save publishes a sealed file. If that fails it keeps the file in memory, where Load finds it.
func (c *Cache) Save(name Name, file *blockfile.File) (err error) {
	if c.place != "" {
		if err = c.Prepare(); err == nil {
			err = c.publish(name, file)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.place == "" || err != nil {
		c.unsaved[name] = file
	} else {
		delete(c.unsaved, name)
	}
	return err
}

// Remove drops files. One that cannot be removed does no harm, as its key no longer fits.
func (c *Cache) Remove(names ...Name) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, name := range names {
		delete(c.unsaved, name)
		if c.place != "" {
			_ = c.disk.Remove(c.path(name))
		}
	}
}

// Size returns the bytes that files take on disk.
func (c *Cache) Size(names ...Name) (total int64) {
	if c.place == "" {
		return 0
	}
	for _, name := range names {
		if info, err := c.disk.Stat(c.path(name)); err == nil {
			total += info.Size()
		}
	}
	return total
}

// Prepare makes and labels the cache's folder.
func (c *Cache) Prepare() error {
	if store, ok := readLabel(c.disk, c.place); ok && store == c.store {
		return nil
	}
	if err := c.disk.MkdirAll(c.place); err != nil {
		return err
	}
	return c.publish(label, strings.NewReader(labelPrefix+c.store))
}

// publish does not sync: a file that a crash leaves incomplete fails its checksums.
func (c *Cache) publish(name Name, contents io.WriterTo) error {
	c.removeDrafts(name)
	draft, path, err := c.disk.CreateTemp(c.place, string(name)+draftMark)
	if err != nil {
		return err
	}
	_, err = contents.WriteTo(draft)
	if err = errors.Join(err, draft.Close()); err == nil {
		err = c.disk.Rename(path, c.path(name))
		if err == nil || errors.Is(err, fs.ErrNotExist) { // a later writer has taken over
			return nil
		}
	}
	_ = c.disk.Remove(path)
	return err
}

// removeDrafts clears what killed writers left, so that drafts cannot pile up. A writer that
// is still alive loses nothing by it, since the caller is about to replace its file anyway.
func (c *Cache) removeDrafts(name Name) {
	entries, _ := c.disk.ReadDir(c.place)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), string(name)+draftMark) {
			_ = c.disk.Remove(filepath.Join(c.place, entry.Name()))
		}
	}
}
