package typed

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Moment is a time to come.
type Moment struct {
	At time.Time
	// Zone is the one that it was typed in or read in. It is nil if none was known, and none was needed.
	Zone *time.Location
}

var (
	stampPattern = regexp.MustCompile(`^<t:(\d{1,11})(?::[a-z])?>$`)
	delayPattern = regexp.MustCompile(`^in (.+)$|^(.+) from now$`)
	isoPattern   = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)[t ](\d\d:\d\d)(?::00(?:\.0+)?)?(z|[+-]\d\d:?\d\d)?$`)
	fillers      = regexp.MustCompile(`\b(?:at|on|this|the|of|in|coming|o'? ?clock|sharp)\b|[@,.-]`)
)

// ParseMoment reads a time to come, such as Fri 20:00, tomorrow at 8pm, in 2 hours, 8 Jan 8pm CET or Discord's <t:…:f>.
// A time with no date is the next such time. The zone, which may be nil, is for text that names none.
func ParseMoment(text string, now time.Time, zone *time.Location) (Moment, error) {
	if len(text) > longestText {
		return Moment{}, &Error{Why: Unreadable}
	}
	m, err := readMoment(Fold(text), now, zone)
	if err == nil && !m.At.After(now) {
		return Moment{}, &Error{Why: Past}
	}
	return m, err
}

func readMoment(text string, now time.Time, zone *time.Location) (Moment, error) {
	if parts := stampPattern.FindStringSubmatch(text); parts != nil {
		seconds, _ := strconv.ParseInt(parts[1], 10, 64)
		return Moment{time.Unix(seconds, 0), zone}, nil
	}
	if parts := delayPattern.FindStringSubmatch(text); parts != nil {
		delay, err := ParseLength(shortMinutes.ReplaceAllString(parts[1]+parts[2], "$1 minutes"))
		return Moment{now.Add(time.Duration(delay)), zone}, err
	}
	if parts := isoPattern.FindStringSubmatch(text); parts != nil {
		text = parts[1] + " " + parts[2]
		if parts[3] != "" {
			text += " utc" + strings.TrimSuffix(parts[3], "z")
		}
	}
	text, zone, err := cutZone(withDigits(text), zone)
	if err != nil {
		return Moment{}, err
	}
	date, text := cutDate(text)
	clock, text := cutClock(text, date.dayFirst || date.yearFirst)
	switch {
	case strings.TrimSpace(fillers.ReplaceAllString(text, "")) != "" || clock == nil && date == dateWords{}:
		return Moment{}, &Error{Why: Unreadable}
	case clock == nil:
		return Moment{}, &Error{Why: NoHour}
	}
	sinceMidnight, err := clock.sinceMidnight()
	if err != nil {
		return Moment{}, err
	}
	local := now.In(cmp.Or(zone, time.UTC))
	today := time.Date(local.Year(), local.Month(), local.Day(), 0, 0, 0, 0, time.UTC)
	passed := sinceMidnight <= time.Duration(local.Hour())*time.Hour+time.Duration(local.Minute())*time.Minute
	day, err := date.resolve(today, passed)
	switch {
	case err != nil:
		return Moment{}, err
	case zone == nil:
		return Moment{}, &Error{Why: NoZone}
	}
	at, err := onClocks(day.Add(sinceMidnight), zone)
	return Moment{at, zone}, err
}

// shortMinutes is a delay such as 30m, which nobody means in months.
var shortMinutes = regexp.MustCompile(`^(\d+) ?m$`)

// cutZone takes any zone off the end of some text, and otherwise returns the usual one.
func cutZone(text string, usual *time.Location) (rest string, zone *time.Location, err error) {
	words := strings.Fields(text)
	for i := max(1, len(words)-3); i < len(words); i++ {
		name := strings.Trim(strings.Join(words[i:], " "), "()")
		if strings.HasPrefix(name, "-") { // 8:00 - 10:00
			continue
		}
		zone, err := ParseZone(name)
		if misread, failed := errors.AsType[*Error](err); !failed || misread.Why == Ambiguous {
			return strings.Join(words[:i], " "), zone, err
		}
	}
	return text, usual, nil
}

// onClocks returns when a zone's clocks show what UTC's show at wall.
func onClocks(wall time.Time, zone *time.Location) (time.Time, error) {
	var times []time.Time
	// No zone changes its clocks twice in three days.
	for _, near := range []time.Time{wall.Add(-36 * time.Hour), wall.Add(36 * time.Hour)} {
		_, offset := near.In(zone).Zone()
		at := wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if _, actual := at.Zone(); actual == offset && !slices.ContainsFunc(times, at.Equal) {
			times = append(times, at)
		}
	}
	switch len(times) {
	case 0:
		_, change := wall.Add(-36 * time.Hour).In(zone).ZoneBounds()
		return time.Time{}, &Error{Skipped, []string{change.Format("15:04")}}
	case 1:
		return times[0], nil
	}
	const layout = "2 Jan 15:04 UTC-07:00"
	return time.Time{}, &Error{Ambiguous, []string{times[0].Format(layout), times[1].Format(layout)}}
}

// cutMatch takes the first match of a pattern out of some text, and returns its groups, or nil.
func cutMatch(pattern *regexp.Regexp, text string) (groups []string, rest string) {
	at := pattern.FindStringIndex(text)
	if at == nil {
		return nil, text
	}
	return pattern.FindStringSubmatch(text), text[:at[0]] + " " + text[at[1]:]
}

// whole reads digits that a pattern has matched. None are zero.
func whole(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
