package commands_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	linkTarget  = regexp.MustCompile(`(?:\]\(|src=")([^)"]+)`)
	headingLine = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

// anchors returns the names by which GitHub lets a page's headings be linked.
func anchors(page string) (names []string) {
	for _, heading := range headingLine.FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return names
}

func TestTheManualsLinksResolveInACloneAndInAReleaseArchive(t *testing.T) {
	t.Parallel()
	root := os.DirFS("..")
	read := func(name string) string {
		data, err := fs.ReadFile(root, name)
		if err != nil {
			t.Error(err)
		}
		return codeBlock.ReplaceAllString(string(data), "")
	}
	packed := strings.Fields(read("deploy/release.sh"))
	pages, _ := fs.Glob(root, "docs/*.md") // the pattern is well formed
	for _, page := range append(pages, "README.md") {
		for _, link := range linkTarget.FindAllStringSubmatch(read(page), -1) {
			if strings.HasPrefix(link[1], "https://") {
				continue
			}
			target, anchor, _ := strings.Cut(link[1], "#")
			file := page
			if target != "" {
				file = path.Join(path.Dir(page), target)
			}
			if _, err := fs.Stat(root, file); err != nil || anchor != "" && !slices.Contains(anchors(read(file)), anchor) {
				t.Errorf("%s links to %s, which does not exist", page, link[1])
			}
			if !strings.HasPrefix(file, "docs/") && !slices.Contains(packed, file) {
				t.Errorf("%s links to %s, which deploy/release.sh does not pack", page, file)
			}
		}
	}
}
