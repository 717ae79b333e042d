package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/joho/godotenv"
)

var (
	windowsPrefix = regexp.MustCompile(`^(?i:set\s+|\$env:)`)
	assignment    = regexp.MustCompile(`^[A-Za-z_][\w ]*[=:]\s*`)
	comment       = regexp.MustCompile(`(^|\s)#.*`)

	// godotenv would expand the $ in a password and the \ in a Windows path. They
	// pass through it as control characters, of which decode has left none.
	disguise = strings.NewReplacer("$", "\x01", `\`, "\x02")
	unmask   = strings.NewReplacer("\x01", "$", "\x02", `\`)
)

// parseLine reads one setting with godotenv. That library's errors quote the
// line, secret and all, so they are never passed on.
func parseLine(line string) (name, value string, err error) {
	line, assigns := tidy(line)
	if !assigns {
		return "", "", errors.New("write NAME=value on one line, or start the line with # to make it a comment")
	}
	pairs, err := godotenv.Unmarshal(disguise.Replace(line))
	if err != nil || len(pairs) != 1 {
		return "", "", errors.New("the quotes around the value do not match: close them at its end, or remove them")
	}
	for key, text := range pairs {
		name, value = strings.ToUpper(key), strings.TrimSpace(unmask.Replace(text))
	}
	return name, value, checkPair(name, value)
}

// tidy rewrites the habits of Windows shells and word processors as godotenv
// expects them, and reports whether the line assigns a value at all.
func tidy(line string) (_ string, assigns bool) {
	line = windowsPrefix.ReplaceAllString(line, "")
	if inner, rest, quoted := cutQuoted(line); quoted && rest == "" {
		line = inner // the Windows prompt writes the quotes of echo "NAME=value"
	}
	head := assignment.FindString(line)
	value := line[len(head):]
	switch inner, rest, quoted := cutQuoted(value); {
	case strings.IndexAny(value, `"'`) == 0:
	case quoted:
		value = `"` + inner + `" ` + rest
	case strings.IndexAny(value, openQuotes) == 0:
		value = `"` // never closed
	default:
		value = comment.ReplaceAllString(value, "") // godotenv cuts at the last #, and not at all after an empty value
	}
	return head + value, head != ""
}

func checkPair(name, value string) error {
	if strings.Contains(name, " ") {
		return errors.New("write NAME=value with no space in the name, or start the line with # to make it a comment")
	}
	for _, other := range new(Settings).list() {
		if strings.Contains(value, other.name+"=") { // as when >> adds to a file with no last line end
			return fmt.Errorf("%s= is inside the value of %s: give each setting one line", other.name, name)
		}
	}
	if strings.ContainsRune(value, utf8.RuneError) {
		return fmt.Errorf("the value of %s has a character that cannot be read: save the file as UTF-8", name)
	}
	return nil
}

// Word processors and phones curl their quotes, each language in its own way.
const openQuotes, closeQuotes = "`\"'“‘„«", "`\"'”’“»"

// cutQuoted splits `"inner" rest`.
func cutQuoted(text string) (inner, rest string, quoted bool) {
	for i, open := range []rune(openQuotes) {
		if after, ok := strings.CutPrefix(text, string(open)); ok {
			inner, rest, quoted = strings.Cut(after, string([]rune(closeQuotes)[i]))
		}
	}
	return strings.TrimSpace(inner), strings.TrimSpace(rest), quoted
}
