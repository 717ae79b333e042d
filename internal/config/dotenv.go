package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// remark is a whole line that says nothing: a comment in any usual style, or the fence of a pasted code block.
var remark = regexp.MustCompile("^(#|;|//|```)")

// An entry is a value and where it stands in the file.
type entry struct {
	value string
	line  int
}

// readFile reads NAME=value lines one by one, so that a fault can be named by its line.
func readFile(path string) (map[string]entry, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, misnamed(path)
	}
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		return nil, nil // a Python environment, or a volume mounted from a missing file
	}
	if err != nil {
		return nil, err
	}
	return parseFile(path, decode(data))
}

// misnamed reports a file that was meant to be the one at path.
func misnamed(path string) error {
	for _, ending := range []string{".txt", ".rtf"} {
		if _, err := os.Stat(path + ending); err == nil {
			return fmt.Errorf("%s%s must be named %[1]s, and be plain text: the editor added %[2]s, which the file manager may be hiding", path, ending)
		}
	}
	undotted := filepath.Join(filepath.Dir(path), strings.TrimPrefix(filepath.Base(path), "."))
	for _, other := range []string{path + ".example", undotted, undotted + ".txt"} {
		data, _ := os.ReadFile(other)
		if entries, _ := parseFile(other, decode(data)); entries["DISCORD_TOKEN"].value != "" {
			return fmt.Errorf("%s has a token in it, but only %s is read: rename it", other, path)
		}
	}
	return nil
}

func parseFile(path, text string) (map[string]entry, error) {
	if strings.HasPrefix(text, `{\rtf`) {
		return nil, fmt.Errorf("%s is rich text: save it as plain text (in TextEdit, Format, Make Plain Text)", path)
	}
	entries := map[string]entry{}
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || remark.MatchString(line) {
			continue
		}
		name, value, err := parseLine(line)
		if earlier := entries[name]; earlier.value != "" && value != "" && earlier.value != value {
			err = fmt.Errorf("%s is already set on line %d: remove one of the two", name, earlier.line)
		}
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, i+1, err)
		}
		if entries[name].value == "" {
			entries[name] = entry{value, i + 1}
		}
	}
	return entries, nil
}

// decode returns the text of a file in UTF-8 or UTF-16, with plain line ends
// and spaces, and without the invisible characters that copying picks up.
func decode(data []byte) string {
	guess := encoding.UTF8
	if len(data) > 1 && data[0] == 0 {
		guess = encoding.UTF16(encoding.BigEndian, encoding.IgnoreBOM)
	} else if len(data) > 1 && data[1] == 0 {
		guess = encoding.UTF16(encoding.LittleEndian, encoding.IgnoreBOM)
	}
	text, _, _ := transform.Bytes(encoding.BOMOverride(guess.NewDecoder()), data) // what cannot be decoded becomes U+FFFD
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r' || r == '\n':
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Cf, r):
			return -1 // PowerShell's >> appends UTF-16, and so NULs, to a UTF-8 file
		}
		return r
	}, strings.NewReplacer("\r\n", "\n", "\r\x00\n", "\n").Replace(string(text)))
}
