package sevens

import (
	"regexp"
	"strconv"
	"strings"
)

// A strip is the latest results of a sitting, oldest first: "w31l4" is a win with 31 and then a
// loss with 4. It travels in the ids of the message's buttons, and so costs the database nothing.
type strip string

// stripLength keeps a button's id within Discord's 100 characters, and the strip on one line of a phone.
const stripLength = 8

var stripEntry = regexp.MustCompile(`[wl]\d{1,5}`)

func (s strip) entries() []string {
	entries := stripEntry.FindAllString(string(s), -1)
	return entries[max(len(entries)-stripLength, 0):]
}

// with adds a result, and drops the oldest if there is no room.
func (s strip) with(score int, won bool) strip {
	mark := "l"
	if won {
		mark = "w"
	}
	return strip(strings.Join((s + strip(mark+strconv.Itoa(score))).entries(), ""))
}

var stripMarks = strings.NewReplacer("w", "✓", "l", "✗")

// line is the strip in small print, once there is more than one result.
func (s strip) line() string {
	entries := s.entries()
	if len(entries) < 2 {
		return ""
	}
	return "-# Latest: " + stripMarks.Replace(strings.Join(entries, " "))
}
