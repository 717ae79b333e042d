package typed

import (
	"regexp"
	"slices"
	"strings"
	"time"
)

// dateWords are what some text says of a day. A number that it does not give is zero.
type dateWords struct {
	year, month, day int
	// slashed says that the day and the month could be either way round. dayFirst is for 8.1.2027, and yearFirst for 2027-01-08.
	named, slashed, dayFirst, yearFirst bool
	// weekday is the first three letters of one, and relative is "today", "tomorrow" or "next".
	weekday, relative string
}

const (
	monthNames = `(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`
	// A year after a month's name is one to come, so that the 2000 of "8 Jan 2000" is a time.
	dayNumber, laterYear = `(\d\d?)(?:st|nd|rd|th|\.)?`, `(?:,? (20[2-9]\d)\b)?`
)

var (
	yearFirstDate = regexp.MustCompile(`\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)\b`)
	dottedDate    = regexp.MustCompile(`\b(\d\d?)\.(\d\d?)\.(\d{4}\b|\d\d\b)?`)
	slashedDate   = regexp.MustCompile(`\b(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?\b`)
	dayThenMonth  = regexp.MustCompile(`(?:^|[ ,])` + dayNumber + ` ?(?:of )?` + monthNames + laterYear)
	monthThenDay  = regexp.MustCompile(`\b` + monthNames + ` ?(?:the )?` + dayNumber + `\b` + laterYear)
	weekdayName   = regexp.MustCompile(`\b(sun|mon|tue|wed|thu|fri|sat)(?:day|s|sday|nesday|r|rs|rsday|urday)?s?\b`)
	relativeDay   = regexp.MustCompile(`\b(?:today|tomorrow|next)\b`)
	tomorrows     = regexp.MustCompile(`\b(?:tmrw?|tomm?orr?ow)\b`)
	tonights      = strings.NewReplacer("tonight", "today night", "tonite", "today night")
)

// cutDate takes what names a day out of some text.
func cutDate(text string) (d dateWords, rest string) {
	relative, text := cutMatch(relativeDay, tomorrows.ReplaceAllString(tonights.Replace(text), "tomorrow"))
	if relative != nil {
		d.relative = relative[0]
	}
	weekday, text := cutMatch(weekdayName, text)
	if weekday != nil {
		d.weekday = weekday[1]
	}
	month := func(name string) int {
		return 1 + strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", name[:3])/4
	}
	d.named = true
	if p, rest := cutMatch(yearFirstDate, text); p != nil {
		d.year, d.month, d.day, d.yearFirst = whole(p[1]), whole(p[2]), whole(p[3]), true
		return d, rest
	}
	if p, rest := cutMatch(dottedDate, text); p != nil {
		d.day, d.month, d.year, d.dayFirst = whole(p[1]), whole(p[2]), whole(p[3]), true
		return d, rest
	}
	if p, rest := cutMatch(slashedDate, text); p != nil {
		d.day, d.month, d.year, d.slashed = whole(p[1]), whole(p[2]), whole(p[3]), true
		return d, rest
	}
	if p, rest := cutMatch(dayThenMonth, text); p != nil {
		d.day, d.month, d.year = whole(p[1]), month(p[2]), whole(p[3])
		return d, rest
	}
	if p, rest := cutMatch(monthThenDay, text); p != nil {
		d.month, d.day, d.year = month(p[1]), whole(p[2]), whole(p[3])
		return d, rest
	}
	d.named = false
	return d, text
}

// dayLayout writes a day so that it reads back.
const dayLayout = "Mon 2 Jan"

// resolve returns the day that is meant, at midnight in UTC as today is. passed says that the time of day has gone by today.
func (d dateWords) resolve(today time.Time, passed bool) (time.Time, error) {
	day := today
	switch {
	case d.named:
		return d.onCalendar(today)
	case d.relative == "tomorrow", d.relative != "today" && passed:
		day = today.AddDate(0, 0, 1)
	}
	coming := d.onWeekday(day)
	switch {
	case d.relative == "next" && d.weekday == "":
		return day, &Error{Why: Unreadable}
	case d.relative == "next" && coming.Weekday() == today.Weekday():
		return today.AddDate(0, 0, 7), nil
	case d.relative == "next":
		return day, eitherDay(coming, coming.AddDate(0, 0, 7))
	case d.relative != "" && !coming.Equal(day):
		return day, eitherDay(day, coming)
	}
	return coming, nil
}

// onWeekday returns the first day from one on that has the weekday, if any was named.
func (d dateWords) onWeekday(day time.Time) time.Time {
	for d.weekday != "" && !strings.EqualFold(day.Format("Mon"), d.weekday) {
		day = day.AddDate(0, 0, 1)
	}
	return day
}

func (d dateWords) onCalendar(today time.Time) (time.Time, error) {
	days := nearestDate(d.year, d.month, d.day, today)
	if d.slashed && d.day != d.month {
		days = append(days, nearestDate(d.year, d.day, d.month, today)...)
	}
	fitting := slices.DeleteFunc(slices.Clone(days), func(day time.Time) bool { return !d.onWeekday(day).Equal(day) })
	switch {
	case len(days) == 0:
		return today, &Error{Why: NoSuchDate}
	case len(fitting) == 0:
		return today, eitherDay(days[0], d.onWeekday(days[0].AddDate(0, 0, -3)))
	case len(fitting) == 2:
		return today, eitherDay(fitting[0], fitting[1])
	}
	return fitting[0], nil
}

// nearestDate returns a date, or none if there is no such date. With no year, it is the first that is not months ago.
func nearestDate(year, month, day int, today time.Time) []time.Time {
	switch {
	case year == 0:
		earliest := today.AddDate(0, -3, 0)
		year = earliest.Year()
		if time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Before(earliest) {
			year++
		}
	case year < 100:
		year += 2000
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || int(date.Month()) != month {
		return nil
	}
	return []time.Time{date}
}

func eitherDay(a, b time.Time) error {
	return &Error{Ambiguous, []string{a.Format(dayLayout), b.Format(dayLayout)}}
}
