package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/memq/memq/ingest"
)

const (
	folderEvents = unix.IN_CREATE | unix.IN_DELETE | unix.IN_MOVE | unix.IN_MODIFY | unix.IN_CLOSE_WRITE | unix.IN_ATTRIB |
		unix.IN_DELETE_SELF | unix.IN_MOVE_SELF | unix.IN_ONLYDIR | unix.IN_DONT_FOLLOW | unix.IN_EXCL_UNLINK
	// A folder does not hear of a hard link made elsewhere to one of its files, nor of writes
	// through that link. The file itself does hear of the link.
	fileEvents = unix.IN_ATTRIB | unix.IN_DONT_FOLLOW | unix.IN_MASK_ADD
)

var errWatchLimit = errors.New("the system's limit on watches was reached (see fs.inotify.max_user_watches)")

// node is a watched folder or file.
type node struct {
	parent   *node
	name     string
	watch    int
	children map[string]*node
}

func (n *node) path() string {
	if n.parent == nil {
		return ""
	}
	return join(n.parent.path(), n.name)
}

func join(folder, name string) string {
	if folder == "" {
		return name
	}
	return folder + "/" + name
}

// watches mirrors a tree with inotify watches.
type watches struct {
	fd     int
	folder string
	// A watch belongs to an inode, which hard links and bind mounts give several names.
	nodes map[int][]*node
	// Files are watched only while there are fewer watches than this, to leave room for other programs.
	fileLimit int
}

func watchTree(fd int, folder string) (*watches, error) {
	limit, _ := os.ReadFile("/proc/sys/fs/inotify/max_user_watches")
	most, _ := strconv.Atoi(strings.TrimSpace(string(limit)))
	w := &watches{fd: fd, folder: folder, nodes: map[int][]*node{}, fileLimit: most / 2}
	err := w.addFolder(&node{})
	if errors.Is(err, errWatchLimit) && w.fileLimit > 0 {
		w.removeAll()
		w.fileLimit = 0
		err = w.addFolder(&node{})
	}
	return w, err
}

func (w *watches) nodesOf(watch int) []*node { return slices.Clone(w.nodes[watch]) }

func (w *watches) place(n *node) string { return w.folder + "/" + n.path() }

// renew watches whatever is now at a name, in place of what was.
func (w *watches) renew(parent *node, name string) error {
	if old := parent.children[name]; old != nil {
		w.remove(old)
		delete(parent.children, name)
	}
	n := &node{parent: parent, name: name}
	info, err := os.Lstat(w.place(n))
	if err != nil {
		return unlessHarmless(err)
	}
	return w.add(n, info.Mode())
}

func (w *watches) add(n *node, mode fs.FileMode) error {
	switch {
	case mode.IsDir():
		return unlessHarmless(w.addFolder(n))
	case mode.IsRegular() && len(w.nodes) < w.fileLimit && ingest.IsEventName(n.name):
		err := w.register(n, fileEvents)
		if errors.Is(err, errWatchLimit) {
			w.fileLimit = len(w.nodes)
			return nil
		}
		return unlessHarmless(err)
	}
	return nil
}

// addFolder watches before it lists, so that nothing falls between the two.
func (w *watches) addFolder(n *node) error {
	if err := checkLocal(w.place(n)); err != nil {
		return err
	}
	if err := w.register(n, folderEvents); err != nil {
		return err
	}
	n.children = map[string]*node{}
	entries, err := os.ReadDir(w.place(n))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			if err := w.add(&node{parent: n, name: entry.Name()}, entry.Type()); err != nil {
				return err
			}
		}
	}
	return err
}

func (w *watches) register(n *node, events uint32) (err error) {
	n.watch, err = unix.InotifyAddWatch(w.fd, w.place(n), events)
	if errors.Is(err, unix.ENOSPC) {
		return errWatchLimit
	} else if err != nil {
		return fmt.Errorf("cannot watch %s: %w", w.place(n), err)
	}
	w.nodes[n.watch] = append(w.nodes[n.watch], n)
	if n.parent != nil {
		n.parent.children[n.name] = n
	}
	return nil
}

func (w *watches) remove(n *node) {
	for _, child := range n.children {
		w.remove(child)
	}
	w.nodes[n.watch] = slices.DeleteFunc(w.nodes[n.watch], func(other *node) bool { return other == n })
	if len(w.nodes[n.watch]) == 0 {
		w.drop(n.watch)
	}
}

func (w *watches) removeAll() {
	for watch := range w.nodes {
		w.drop(watch)
	}
}

func (w *watches) drop(watch int) {
	delete(w.nodes, watch)
	_, _ = unix.InotifyRmWatch(w.fd, uint32(watch)) // fails if the file's removal has already ended it
}

// unlessHarmless forgives what the parent's watch covers: a path that has changed again,
// or one that cannot be read until its permissions change.
func unlessHarmless(err error) error {
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, unix.ENOTDIR) || errors.Is(err, fs.ErrPermission) {
		return nil
	}
	return err
}

// checkLocal accepts only file systems whose every change is known to pass through this kernel.
func checkLocal(folder string) error {
	const zfs = 0x2fc12fc1
	var stat unix.Statfs_t
	if err := unix.Statfs(folder, &stat); err != nil {
		return fmt.Errorf("cannot watch %s: %w", folder, err)
	}
	switch uint32(stat.Type) {
	case unix.EXT4_SUPER_MAGIC, unix.XFS_SUPER_MAGIC, unix.BTRFS_SUPER_MAGIC, unix.F2FS_SUPER_MAGIC, unix.BCACHEFS_SUPER_MAGIC,
		zfs, unix.TMPFS_MAGIC, unix.RAMFS_MAGIC, unix.OVERLAYFS_SUPER_MAGIC:
		return nil
	}
	return fmt.Errorf("%w: %s is on a network or other file system that may change unseen, so each query checks every file",
		errors.ErrUnsupported, folder)
}
