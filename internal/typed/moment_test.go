package typed

import (
	"cmp"
	"testing"
	"time"
)

// monday is 10:00 on Monday 4 January 2027 in New York.
var monday = time.Date(2027, time.January, 4, 15, 0, 0, 0, time.UTC)

func readIn(t *testing.T, text, zoneName string) string {
	t.Helper()
	var zone *time.Location
	if zoneName != "" {
		zone, _ = ParseZone(zoneName)
	}
	m, err := ParseMoment(text, monday, zone)
	if err != nil {
		return err.Error()
	}
	return m.At.In(cmp.Or(zone, time.UTC)).Format("Mon 2 Jan 15:04")
}

func TestMomentsAsTyped(t *testing.T) {
	t.Parallel()
	for want, texts := range map[string][]string{
		"Mon 4 Jan 20:00": {"20:00", "8pm", "8 PM", "8 p.m.", "8p", "20h", "20.00", "2000", "20", "20 Uhr", "２０：００", "tonight at 8", "eight o'clock this evening", "monday 8pm", "20:00pm"},
		"Mon 4 Jan 20:30": {"8.30 pm", "8:30pm", "830pm", "20h30", "today, 20:30"},
		"Mon 4 Jan 12:00": {"in 2 hours", "in 2h", "two hours from now", "in 120m", "noon", "12:00", "12pm"},
		"Tue 5 Jan 19:30": {"tomorrow 19h30", "7:30pm tmrw", "Tues 19:30", "tomorrow evening at 7:30"},
		"Tue 5 Jan 08:00": {"8am", "08:00", "8 in the morning"},
		"Tue 5 Jan 00:00": {"midnight", "tonight at 12", "12am", "24:00"},
		"Fri 8 Jan 20:00": {
			"Fri 20:00", "friday at 8pm", "Fridays @ 8pm", "8pm on Fri.", "this friday night at 8", "2027-01-08 20:00", "8 Jan 8pm", "Jan 8 8pm", "8pm Jan 8",
			"Friday, January 8th, 2027 at 8:00 PM", "the 8th of January, 20:00", "20:00 8 jan", "8.1.2027 20:00", "8.1. 20:00", "Fri 1/8 20:00", "Fri 8/1 - 20:00",
			"2027-01-09T01:00:00Z", "2027-01-09T02:00+01:00", "fri 5pm PST", "Sat 02:00 Berlin time", "sat 6:30am (UTC+5:30)",
		},
		"Fri 8 Jan 15:00":  {"<t:1799438400:f>", "<t:1799438400>", "`<t:1799438400:R>`"},
		"Mon 11 Jan 09:00": {"Mon 9am", "next monday 9am"},
		"Wed 13 Jan 10:00": {"13/1 10am", "1/13/27 10am", "2027-01-13 10:00"},

		"could mean 8am or 8pm":                                     {"8", "friday at 8", "8:00"},
		"could mean 8:30am or 8:30pm":                               {"8:30", "8.30"},
		"could mean Sun 1 Aug or Fri 8 Jan":                         {"1/8 20:00"},
		"could mean Fri 8 Jan or Fri 15 Jan":                        {"next friday 8pm"},
		"could mean Sat 9 Jan or Fri 8 Jan":                         {"Fri 9 Jan 8pm"},
		"could mean Tue 5 Jan or Fri 8 Jan":                         {"tomorrow friday 8pm"},
		"could mean Asia/Kolkata or Europe/Dublin":                  {"8pm IST"},
		"could mean 7 Nov 01:30 UTC-04:00 or 7 Nov 01:30 UTC-05:00": {"2027-11-07 01:30"},
		"is skipped by the clocks, which go forward to 03:00":       {"14 March 2:30am"},
		"has passed":          {"today 9am", "3 Jan 8pm", "31 Dec 8pm", "2020-01-08 20:00", "<t:1:f>"},
		"is on no calendar":   {"30 Feb 8pm", "13/13 8pm", "2027-00-10 20:00"},
		"needs a time of day": {"friday", "tomorrow", "8 Jan"},
		"cannot be read":      {"", "soon", "25:00", "8:75pm", "13am", "8pm 9pm", "8:00 - 10:00", "fri sat 8pm", "next week 8pm", "in a bit"},
	} {
		for _, text := range texts {
			if got := readIn(t, text, "New York"); got != want {
				t.Errorf("%q gives %s, want %s", text, got, want)
			}
		}
	}
}

func TestOnlyATimeOfDayNeedsAZone(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Fri 20:00": "needs a time zone", "8": "could mean 8am or 8pm",
		"in 2 hours": "Mon 4 Jan 17:00", "<t:1799438400:f>": "Fri 8 Jan 20:00", "Fri 21:00 CET": "Fri 8 Jan 20:00",
		"7 Nov 2027 01:30 UTC-05:00": "Sun 7 Nov 06:30",
	} {
		if got := readIn(t, text, ""); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
