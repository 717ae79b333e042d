package playground

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

// A skip moves the clock on by a "minute", an "hour" or a "day", or to the end of the next "countdown".
type skip struct {
	Step string `json:"step"`
}

func (s *site) skip(_ context.Context, seat *standin.Seat, req skip) (outcome, error) {
	step, known := map[string]time.Duration{"minute": time.Minute, "hour": time.Hour, "day": 24 * time.Hour}[req.Step]
	if req.Step == "countdown" {
		waits := countdowns(seat.Messages(), s.discord.Now())
		if len(waits) == 0 {
			return outcome{}, errors.New("no message here is counting down")
		}
		step = slices.Min(waits) + time.Second // a timestamp is rounded down
	} else if !known {
		return outcome{}, errors.New("the clock moves on by a minute, an hour, a day or a countdown")
	}
	s.discord.Advance(step)
	return outcome{}, nil
}

var timestampPattern = regexp.MustCompile(`<t:(\d{1,10})(?::\w)?>`)

// countdowns returns how far off each time still to come in the messages is.
func countdowns(messages []standin.Message, now time.Time) []time.Duration {
	var waits []time.Duration
	for _, m := range messages {
		for _, match := range timestampPattern.FindAllStringSubmatch(m.Text(), -1) {
			seconds, _ := strconv.ParseInt(match[1], 10, 64) // the pattern allows only digits
			if wait := time.Unix(seconds, 0).Sub(now); wait > 0 {
				waits = append(waits, wait)
			}
		}
	}
	return waits
}
