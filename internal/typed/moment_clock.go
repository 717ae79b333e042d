package typed

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

// A clock is a time of day as it was typed.
type clock struct {
	hour, minute int
	half         dayHalf
}

// A dayHalf says how an hour is counted.
type dayHalf int

const (
	eitherHalf dayHalf = iota
	beforeNoon
	afterNoon
	wholeDay
	// nextMorning counts on past 24, for the small hours of a night.
	nextMorning
)

var (
	clockPattern = regexp.MustCompile(`\b(\d\d?)(?:([:.]| ?h ?)?(\d\d))? ?(a\.?m?\b|p\.?m?\b|h\b|hrs\b|uhr\b|\b)`)
	namedHours   = strings.NewReplacer("12 noon", "12pm", "noon", "12pm", "midday", "12pm", "12 midnight", "24:00", "midnight", "24:00")
	partOfDay    = regexp.MustCompile(`\b(?:morning|afternoon|evening|night)\b`)
)

// cutClock takes the time of day out of some text. With a formal date, it is on the 24-hour clock.
func cutClock(text string, formal bool) (*clock, string) {
	part, text := cutMatch(partOfDay, text)
	parts, text := cutMatch(clockPattern, namedHours.Replace(text))
	if parts == nil {
		return nil, text
	}
	c, suffix := &clock{hour: whole(parts[1]), minute: whole(parts[3])}, parts[4]
	switch {
	case strings.HasPrefix(suffix, "a"):
		c.half = beforeNoon
	case strings.HasPrefix(suffix, "p"):
		c.half = afterNoon
	case suffix != "" || strings.Contains(parts[2], "h") || c.hour > 12 || parts[1][0] == '0':
		c.half = wholeDay
	case part != nil && part[0] == "morning":
		c.half = beforeNoon
	case part != nil && part[0] == "night" && (c.hour == 12 || c.hour < 5):
		c.hour, c.half = 24+c.hour%12, nextMorning
	case part != nil:
		c.half = afterNoon
	case parts[3] != "" && (formal || c.hour == 12):
		c.half = wholeDay
	}
	return c, text
}

// sinceMidnight returns the time of day, which may run past the day's end.
func (c clock) sinceMidnight() (time.Duration, error) {
	hour := c.hour
	switch {
	case c.minute > 59, c.half == wholeDay && hour*60+c.minute > 24*60, c.half == beforeNoon && hour > 12, c.half == afterNoon && (hour == 0 || hour > 23):
		return 0, &Error{Why: Unreadable}
	case c.half == eitherHalf:
		short := strings.TrimSuffix(fmt.Sprintf("%d:%02d", hour, c.minute), ":00")
		return 0, &Error{Ambiguous, []string{short + "am", short + "pm"}}
	case c.half == beforeNoon:
		hour %= 12
	case c.half == afterNoon:
		hour = hour%12 + 12
	}
	return time.Duration(hour)*time.Hour + time.Duration(c.minute)*time.Minute, nil
}
