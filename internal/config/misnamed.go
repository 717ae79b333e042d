package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// misnamed reports a file that was meant to be the missing one at path.
func misnamed(path string) error {
	for _, ending := range []string{".txt", ".rtf"} {
		if _, err := os.Stat(path + ending); err == nil {
			return fmt.Errorf("%s%s must be named %[1]s, and be plain text: the editor added %[2]s, which the file manager may be hiding", path, ending)
		}
	}
	undotted := filepath.Join(filepath.Dir(path), strings.TrimPrefix(filepath.Base(path), "."))
	for _, other := range []string{path + ".example", undotted, undotted + ".txt"} {
		if entries, _ := readFile(other); entries["DISCORD_TOKEN"].value != "" {
			return fmt.Errorf("%s has a token in it, but only %s is read: rename it", other, path)
		}
	}
	return nil
}
