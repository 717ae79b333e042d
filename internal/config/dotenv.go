package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode"

	"github.com/joho/godotenv"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	lineEnd  = regexp.MustCompile(`\r\n|\r|\n`)
	validKey = regexp.MustCompile(`^\w+$`)
	// comment follows an unquoted value. godotenv would cut at the last #, and not at all after an empty value.
	comment = regexp.MustCompile(`^([^"']*?)\s#.*`)

	// godotenv would expand the $ in a password and the \ in a Windows path.
	// They pass through it as control characters, which no line may hold.
	mask   = strings.NewReplacer("$", "\x01", `\`, "\x02")
	unmask = strings.NewReplacer("\x01", "$", "\x02", `\`)
)

// An entry is a value and where it stands in the file.
type entry struct {
	value string
	line  int
}

// readFile reads NAME=value lines one by one, so that a fault can be named by its line.
func readFile(path string) (map[string]entry, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return nil, nil // a folder is a Python environment, or a volume mounted from a missing file
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, _ := transform.String(encoding.BOMOverride(encoding.UTF8.NewDecoder()), string(data)) // what cannot be decoded becomes U+FFFD
	entries := map[string]entry{}
	for i, line := range lineEnd.Split(text, -1) {
		name, value, err := parseLine(strings.TrimSpace(line))
		if earlier := entries[name]; earlier.value != "" && value != "" && earlier.value != value {
			err = fmt.Errorf("%s is already set on line %d: remove one of the two", name, earlier.line)
		}
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, i+1, err)
		}
		if name != "" && entries[name].value == "" {
			entries[name] = entry{value, i + 1}
		}
	}
	return entries, nil
}

// parseLine reads one setting, or none from a blank line or a comment.
// godotenv's errors quote the line, secret and all, so they are never passed on.
func parseLine(line string) (name, value string, err error) {
	if (line == "" || line[0] == '#') && !strings.Contains(line, "\x00") {
		return "", "", nil
	}
	line = comment.ReplaceAllString(line, "$1")
	if strings.HasPrefix(line, `{\rtf`) || strings.ContainsFunc(line, unreadable) {
		return "", "", errors.New("this is not plain text, or has an invisible character: save the file as plain UTF-8 text, and retype the line")
	}
	pairs, err := godotenv.Unmarshal(mask.Replace(line))
	for key, text := range pairs {
		name, value = strings.ToUpper(key), strings.TrimSpace(unmask.Replace(text))
	}
	if err != nil || len(pairs) != 1 || !validKey.MatchString(name) {
		return "", "", errors.New("write NAME=value, with nothing before the name and any quotes closed at the end, or start the line with # to make it a comment")
	}
	for _, other := range new(Settings).list() {
		if strings.Contains(value, other.name+"=") { // as when >> adds to a file with no last line end
			return "", "", fmt.Errorf("%s= is inside the value of %s: give each setting one line", other.name, name)
		}
	}
	return name, value, nil
}

func unreadable(r rune) bool {
	return r == unicode.ReplacementChar || unicode.In(r, unicode.Cc, unicode.Cf) && r != '\t'
}
