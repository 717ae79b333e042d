package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	assignment = regexp.MustCompile(`^(?i:(?:export|set)\s+|\$env:)?([A-Za-z_][A-Za-z0-9_]*)\s*[=:]\s*(.*)$`)
	comment    = regexp.MustCompile(`(^|\s)#.*`)
)

// An entry is a value and where it stands in the file.
type entry struct {
	value string
	line  int
}

// readFile reads NAME=value lines. Values are taken literally, unlike in the
// usual libraries, which expand the $ in a password and the \ in a Windows
// path, and quote the file, secrets and all, in their errors.
func readFile(path string) (map[string]entry, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(path + ".txt"); err == nil {
			return nil, fmt.Errorf("%s.txt must be named %[1]s: the editor added .txt, which Windows may be hiding", path)
		}
		return nil, nil
	}
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		return nil, nil // a Python environment, or a volume mounted from a missing file
	}
	if err != nil {
		return nil, err
	}
	entries := map[string]entry{}
	for i, line := range strings.Split(decode(data), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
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

func parseLine(line string) (name, value string, err error) {
	match := assignment.FindStringSubmatch(line)
	if match == nil {
		return "", "", errors.New("write NAME=value on one line, or start the line with # to make it a comment")
	}
	name, value = strings.ToUpper(match[1]), match[2]
	if inner, rest, quoted := cutQuoted(value); quoted && comment.ReplaceAllString(rest, "") == "" {
		value = inner
	} else if strings.IndexAny(value, openQuotes) == 0 {
		return name, "", fmt.Errorf("the quotes around the value of %s do not match: close them at its end, or remove them", name)
	} else {
		value = strings.TrimSpace(comment.ReplaceAllString(value, ""))
	}
	if strings.ContainsRune(value, utf8.RuneError) {
		return name, "", fmt.Errorf("the value of %s has a character that cannot be read: save the file as UTF-8", name)
	}
	return name, value, nil
}

// Word processors and phones curl their quotes.
const openQuotes, closeQuotes = `"'“‘`, `"'”’`

// cutQuoted splits `"inner" rest`.
func cutQuoted(text string) (inner, rest string, quoted bool) {
	for i, open := range []rune(openQuotes) {
		if after, ok := strings.CutPrefix(text, string(open)); ok {
			inner, rest, quoted = strings.Cut(after, string([]rune(closeQuotes)[i]))
		}
	}
	return strings.TrimSpace(inner), strings.TrimSpace(rest), quoted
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
