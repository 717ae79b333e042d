package typed

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestLengthsAsTyped(t *testing.T) {
	t.Parallel()
	const minute, hour, day = time.Minute, time.Hour, 24 * time.Hour
	for want, texts := range map[time.Duration][]string{
		minute:       {"1min", "a minute", "60s", "50 seconds"},
		15 * minute:  {"a quarter of an hour", "fifteen mins"},
		30 * minute:  {"30 minutes", "half an hour", "a half hour", "half-hour", "½ hour", ".5h", "30m 0s"},
		45 * minute:  {"forty-five minutes", "Forty five min."},
		90 * minute:  {"1.5 hours", "1,5 h", "1½ hours", "1 ½ hours", "an hour and a half", "one and a half hours", "1 hr, 30 mins"},
		150 * minute: {"2h30m", "2h 30m", "2H30", "2 hours and 30 minutes", "2 hrs. & 30 min", "30 minutes 2 hours"},
		36 * hour:    {"1d 12h", "1d12h", "a day and a half", "1 day + 12 hours"},
		3 * day:      {"3 Days", "3d", "３ days", "for three days", "3-day", "**3 days**", "3\u00a0days."},
		7 * day:      {"a week", "1w", "one week"},
		14 * day:     {"two weeks", "a fortnight", "2 wks"},
		1000 * hour:  {"1,000 hours"},
		182 * day:    {"6m 2d", "6 months, two days"},
		545 * day:    {"1y6m", "a year and 6 mo"},
		1825 * day:   {"5 years", "5y"},
	} {
		for _, text := range texts {
			if got, err := ParseLength(text); err != nil || time.Duration(got) != want {
				t.Errorf("ParseLength(%q) = %v, %v, want %v", text, got, err, want)
			}
		}
	}
}

func TestRefusedLengthsSayWhy(t *testing.T) {
	t.Parallel()
	check := func(text string, why Misreading, readings ...string) {
		t.Helper()
		length, err := ParseLength(text)
		if got, ok := errors.AsType[*Error](err); !ok || got.Why != why || !slices.Equal(got.Readings, readings) {
			t.Errorf("ParseLength(%q) = %v, %v, want misreading %d with %q", text, length, err, why, readings)
		}
	}
	for _, text := range []string{"", "a while", "forever", "30", "days", "1:30", "-3 days", "2-3 days", "1 day 2", "5ms", "2² days", "1.2.3 days", "1/2 day"} {
		check(text, Unreadable)
	}
	for _, text := range []string{"0 days", "10s", "6 years", "5y 1min", "99999999999999999999999 years"} {
		check(text, OutOfRange)
	}
	check("6m", Ambiguous, "6 minutes", "6 months")
	check("1 M", Ambiguous, "1 minute", "1 month")
	check("30m 2h", Ambiguous, "30 minutes", "30 months")
	check("1.000 hours", Ambiguous, "1 hour", "1000 hours")
	check("1,500 hours", Ambiguous, "1500 hours", "1.5 hours")
}

func TestLengthsPrintAsPeopleSayThem(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"2h30m": "2 hours 30 minutes", "14d": "2 weeks", "10d": "10 days", "6mo": "6 months", "36h": "1 day 12 hours"} {
		if got, _ := ParseLength(text); got.String() != want {
			t.Errorf("%q prints as %q, want %q", text, got, want)
		}
	}
}

func checkLengthReadsBack(t *testing.T, length Length) {
	t.Helper()
	if back, err := ParseLength(length.String()); err != nil || back != length {
		t.Errorf("%v prints as %q, which reads back as %v, %v", time.Duration(length), length, time.Duration(back), err)
	}
}

func TestPrintedLengthsReadBack(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		unit := max(lengthMinute, lengthUnits[random.IntN(len(lengthUnits))].size)
		checkLengthReadsBack(t, unit*Length(1+random.Int64N(int64(MaxLength/unit))))
	}
}

func FuzzParseLength(f *testing.F) {
	for _, text := range []string{"2h30m", "1d 12h", "a week", "two weeks", "1.5 hours", "6m", "an hour and a half"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if length, err := ParseLength(text); err == nil {
			checkLengthReadsBack(t, length)
		}
	})
}
